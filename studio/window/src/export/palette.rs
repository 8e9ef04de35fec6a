//! The dialog that saves palettes for other programs.

use std::ops::ControlFlow;
use std::path::PathBuf;

use eframe::egui::{Checkbox, Context, Ui};
use flamewright_flame::Flame;
use flamewright_output::AtomicFile;
use flamewright_output::overwrite::Kind;

use super::form::{self, Choice, PathRow};
use crate::paths::free_path;
use crate::question::{AllowedWrite, PendingWrite};
use crate::state::AppState;
use crate::widgets::row;

/// Each format's extension and tooltip.
const FORMATS: [(&str, &str); 3] = [
    (
        "ugr",
        "A collection of gradients, for Apophysis, Fractorium and Ultra Fractal",
    ),
    (
        "gradient",
        "The same format under the name that JWildfire and Apophysis also use",
    ),
    ("map", "A Fractint colour map, which holds one palette"),
];

pub struct PaletteDialog {
    extension: &'static str,
    all_flames: bool,
    path: PathRow,
    pending: PendingWrite<PathBuf>,
}

impl PaletteDialog {
    /// Returns `None` if the current flame cannot be read.
    pub fn new(state: &AppState) -> Option<Self> {
        let (name, extension) = (&state.document.flame()?.name, FORMATS[0].0);
        Some(Self {
            extension,
            all_flames: false,
            path: PathRow::new(&free_path(state.export_folder(), name, extension)),
            pending: PendingWrite::default(),
        })
    }

    /// Breaks when the dialog should close.
    pub fn show(&mut self, context: &Context, state: &mut AppState) -> ControlFlow<()> {
        let choice = form::show_dialog(context, "Export the palette", |ui| {
            self.show_controls(ui, state);
            let path = self.path.path(self.extension);
            let typed = path.extension().unwrap_or_default();
            let format = FORMATS
                .iter()
                .find(|format| typed.eq_ignore_ascii_case(format.0));
            self.extension = format
                .ok_or("the name must end in .ugr, .gradient or .map")?
                .0;
            if self.flames(state).is_empty() {
                return Err("the flame has no palette".into());
            }
            Ok(path.exists())
        });
        match choice {
            Some(Choice::Cancel) => return ControlFlow::Break(()),
            Some(Choice::Export) => {
                let path = self.path.path(self.extension);
                let check = state.overwrite_rule().check(&path, Kind::Palettes);
                self.pending.submit(path, check);
            }
            None => (),
        }
        let Some(AllowedWrite { write: path, .. }) = self.pending.poll(context) else {
            return ControlFlow::Continue(());
        };
        let text = self.text(state);
        match AtomicFile::new(&path)
            .and_then(|file| file.write(|out| out.write_all(text.as_bytes())))
        {
            Ok(()) => {
                state.notices.info(format!("Saved {}", path.display()));
                state.settings.remember_palettes(&path);
                state.save_settings();
            }
            Err(error) => state.notices.error(format!("{}: {error}", path.display())),
        }
        ControlFlow::Break(())
    }

    fn show_controls(&mut self, ui: &mut Ui, state: &AppState) {
        row(ui, "Format", |ui| {
            for (extension, tooltip) in FORMATS {
                let choice =
                    ui.selectable_value(&mut self.extension, extension, format!(".{extension}"));
                if choice.on_hover_text(tooltip).changed() {
                    self.path.set_extension(extension);
                }
            }
        });
        self.all_flames &= !self.is_map();
        row(ui, "", |ui| {
            ui.add_enabled(
                !self.is_map(),
                Checkbox::new(&mut self.all_flames, "The palettes of all flames"),
            )
            .on_hover_text("Save one gradient for each flame of the file, named after it");
        });
        self.path.show(ui, "File", self.extension, &state.wake);
    }

    fn is_map(&self) -> bool {
        self.extension == "map"
    }

    /// The flames whose palettes are saved.
    fn flames<'a>(&self, state: &'a AppState) -> Vec<&'a Flame> {
        let mut flames: Vec<_> = if self.all_flames && !self.is_map() {
            state.document.snapshot().flames().collect()
        } else {
            Vec::from_iter(state.document.flame().map(|flame| &**flame))
        };
        flames.retain(|flame| !state.edited_layer.of(flame).palette.entries().is_empty());
        flames
    }

    fn text(&self, state: &AppState) -> String {
        let text = |flame: &Flame| {
            let palette = &state.edited_layer.of(flame).palette;
            if self.is_map() {
                palette.to_map()
            } else {
                palette.to_gradient(&flame.name)
            }
        };
        self.flames(state).into_iter().map(text).collect()
    }
}
