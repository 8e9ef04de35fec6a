//! The size, quality and supersample of an export.

use eframe::egui::{Button, Ui};
use flamewright_editor::settings::ExportChoices;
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
    /// The flame with its own settings.
    original: Flame,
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
            original: flame.clone(),
            keep_proportions: true,
        }
    }

    /// Takes over what an earlier export had in place of its flame's settings.
    pub fn with_choices(mut self, choices: ExportChoices) -> Self {
        let settings = &mut self.settings;
        settings.quality = choices.quality.unwrap_or(settings.quality);
        settings.supersample = choices.supersample.unwrap_or(settings.supersample);
        if let Some(width) = choices.width {
            settings.size = [width, choices.height.unwrap_or(1)];
            self.keep_proportions = choices.height.is_none();
            self.match_height_to_width();
        }
        self
    }

    /// The settings that differ from the flame's own.
    pub fn choices(&self) -> ExportChoices {
        let (new, old) = (&self.settings, &self.original);
        let size = Some(new.size).filter(|&size| size != old.size);
        ExportChoices {
            width: size.map(|[width, _]| width),
            height: size
                .filter(|_| !self.keep_proportions)
                .map(|[_, height]| height),
            quality: Some(new.quality).filter(|&quality| quality != old.quality),
            supersample: Some(new.supersample).filter(|&cells| cells != old.supersample),
        }
    }

    fn height_per_width(&self) -> f64 {
        let [width, height] = self.original.size.map(|side| f64::from(side.max(1)));
        height / width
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
            .on_hover_text("The width in pixels")
            .changed()
            {
                self.match_height_to_width();
            }
            let width_per_height = self.height_per_width().recip();
            let [width, height] = &mut self.settings.size;
            if whole_number(ui, "Export height", height, sides)
                .on_hover_text("The height in pixels")
                .changed()
                && self.keep_proportions
            {
                *width = scaled(*height, width_per_height);
            }
            ui.checkbox(&mut self.keep_proportions, "Keep proportions")
                .on_hover_text("Keep the flame's own ratio of width to height");
        });
        row(ui, "", |ui| {
            for (name, size) in PRESETS {
                if ui
                    .button(name)
                    .on_hover_text(format!("{} pixels wide", size[0]))
                    .clicked()
                {
                    self.settings.size = size;
                    self.match_height_to_width();
                }
            }
            let own = ui.add_enabled(
                self.choices() != ExportChoices::default(),
                Button::new("Flame's own"),
            );
            if own
                .on_hover_text("Go back to the size, quality and supersample of the flame")
                .clicked()
            {
                *self = Self::of(&self.original);
            }
        });
        parameters::show(ui, &mut self.settings, &["quality", "supersample"]);
    }

    fn match_height_to_width(&mut self) {
        if self.keep_proportions {
            self.settings.size[1] = scaled(self.settings.size[0], self.height_per_width());
        }
    }
}
