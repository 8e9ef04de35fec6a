//! The size, quality and supersample of an export.

use eframe::egui::Ui;
use flamewright_flame::Flame;

use crate::widgets::{row, slider, whole_number};

const PRESETS: [(&str, [u32; 2]); 3] = [
    ("HD", [1920, 1080]),
    ("4K", [3840, 2160]),
    ("8K", [7680, 4320]),
];

pub struct ExportSize {
    size: [u32; 2],
    /// The flame's own height divided by its width.
    height_per_width: f64,
    keep_proportions: bool,
    quality: f64,
    supersample: u32,
}

fn scaled(side: u32, ratio: f64) -> u32 {
    ((f64::from(side) * ratio).round() as u32).max(1)
}

impl ExportSize {
    /// Starts with the flame's own settings.
    pub fn of(flame: &Flame) -> Self {
        Self {
            size: flame.size,
            height_per_width: f64::from(flame.size[1].max(1)) / f64::from(flame.size[0].max(1)),
            keep_proportions: true,
            quality: flame.quality,
            supersample: flame.supersample,
        }
    }

    /// A copy of the flame with these settings.
    pub fn applied_to(&self, flame: &Flame) -> Flame {
        let mut flame = flame.clone();
        flame.resize(self.size);
        (flame.quality, flame.supersample) = (self.quality, self.supersample);
        flame
    }

    pub fn show(&mut self, ui: &mut Ui) {
        row(ui, "Size", |ui| {
            if whole_number(ui, "Export width", &mut self.size[0], 1..=65_536).changed() {
                self.match_height_to_width();
            }
            if whole_number(ui, "Export height", &mut self.size[1], 1..=65_536).changed()
                && self.keep_proportions
            {
                self.size[0] = scaled(self.size[1], self.height_per_width.recip());
            }
            ui.checkbox(&mut self.keep_proportions, "Keep proportions");
        });
        row(ui, "", |ui| {
            for (name, size) in PRESETS {
                if ui.button(name).clicked() {
                    self.size = size;
                    self.match_height_to_width();
                }
            }
        });
        slider(
            ui,
            "Quality",
            &mut self.quality,
            10.0..=20_000.0,
            0.01..=1e7,
        )
        .on_hover_text("Samples per pixel");
        row(ui, "Supersample", |ui| {
            whole_number(ui, "Export supersample", &mut self.supersample, 1..=16)
        });
    }

    fn match_height_to_width(&mut self) {
        if self.keep_proportions {
            self.size[1] = scaled(self.size[0], self.height_per_width);
        }
    }
}
