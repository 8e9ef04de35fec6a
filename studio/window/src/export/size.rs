//! The size, quality and supersample of an export.

use eframe::egui::Ui;
use flamewright_flame::Flame;

use crate::parameters;
use crate::widgets::{row, whole_number};

const PRESETS: [(&str, [u32; 2]); 3] = [
    ("HD", [1920, 1080]),
    ("4K", [3840, 2160]),
    ("8K", [7680, 4320]),
];

pub struct ExportSize {
    /// A copy of the flame, of which only the size, quality and supersample are used.
    settings: Flame,
    /// The flame's own height divided by its width.
    height_per_width: f64,
    keep_proportions: bool,
}

fn scaled(side: u32, ratio: f64) -> u32 {
    ((f64::from(side) * ratio).round() as u32).max(1)
}

impl ExportSize {
    /// Starts with the flame's own settings.
    pub fn of(flame: &Flame) -> Self {
        Self {
            settings: flame.clone(),
            height_per_width: f64::from(flame.size[1].max(1)) / f64::from(flame.size[0].max(1)),
            keep_proportions: true,
        }
    }

    /// A copy of the flame with these settings.
    pub fn applied_to(&self, flame: &Flame) -> Flame {
        let mut flame = flame.clone();
        flame.resize(self.settings.size);
        (flame.quality, flame.supersample) = (self.settings.quality, self.settings.supersample);
        flame
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (least, most) =
            parameters::limits(parameters::named("size"), &self.settings).into_inner();
        let sides = least as u32..=most as u32;
        row(ui, "Size", |ui| {
            if whole_number(
                ui,
                "Export width",
                &mut self.settings.size[0],
                sides.clone(),
            )
            .changed()
            {
                self.match_height_to_width();
            }
            let [width, height] = &mut self.settings.size;
            if whole_number(ui, "Export height", height, sides).changed() && self.keep_proportions {
                *width = scaled(*height, self.height_per_width.recip());
            }
            ui.checkbox(&mut self.keep_proportions, "Keep proportions");
        });
        row(ui, "", |ui| {
            for (name, size) in PRESETS {
                if ui.button(name).clicked() {
                    self.settings.size = size;
                    self.match_height_to_width();
                }
            }
        });
        parameters::show(ui, &mut self.settings, &["quality", "supersample"]);
    }

    fn match_height_to_width(&mut self) {
        if self.keep_proportions {
            self.settings.size[1] = scaled(self.settings.size[0], self.height_per_width);
        }
    }
}
