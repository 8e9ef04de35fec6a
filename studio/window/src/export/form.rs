//! The parts that the picture's and the film's export dialogs share.

use std::path::{Path, PathBuf};

use eframe::egui::{Button, Checkbox, Context, Id, Modal, Ui};
use flamewright_editor::task::{Task, Wake};
use flamewright_output::encode::Encoding;

use crate::paths::{path_field, save_dialog, typed_path};
use crate::state::AppState;
use crate::theme;
use crate::widgets::row;

/// The button that closed an export dialog, or tried to.
pub enum Choice {
    Export,
    Cancel,
}

/// Shows an export dialog. `body` returns whether a file is in the way, or else why nothing can be exported.
pub fn show_dialog(
    context: &Context,
    title: &str,
    body: impl FnOnce(&mut Ui) -> Result<bool, String>,
) -> Option<Choice> {
    let modal = Modal::new(Id::unique(title)).show(context, |ui| {
        ui.set_width(480.0);
        ui.heading(title);
        ui.add_space(6.0);
        let file_exists = body(ui);
        match &file_exists {
            Ok(false) => (),
            Ok(true) => drop(ui.colored_label(theme::ACCENT, "A file of that name exists.")),
            Err(reason) => {
                drop(ui.colored_label(theme::BAD, format!("This cannot be exported: {reason}.")))
            }
        }
        ui.add_space(6.0);
        let buttons = |ui: &mut Ui| {
            let label = if file_exists == Ok(true) {
                "Replace"
            } else {
                "Export"
            };
            let export = ui.add_enabled(file_exists.is_ok(), Button::new(label).selected(true));
            let cancel = ui.button("Cancel").clicked().then_some(Choice::Cancel);
            export.clicked().then_some(Choice::Export).or(cancel)
        };
        ui.horizontal(buttons).inner
    });
    let escaped = modal.should_close().then_some(Choice::Cancel);
    modal.inner.or(escaped)
}

/// Shows a checkbox that looks unticked while it is not `possible`, but remembers its value.
fn option(ui: &mut Ui, label: &str, tooltip: &str, value: &mut bool, possible: bool) -> bool {
    let mut shown = *value && possible;
    let checkbox = ui.add_enabled(possible, Checkbox::new(&mut shown, label));
    let changed = checkbox.on_hover_text(tooltip).changed();
    *value ^= changed;
    changed
}

/// Shows the choice of a picture's format, which `path` follows, and the options that the format has.
pub fn show_format(
    ui: &mut Ui,
    state: &mut AppState,
    chosen: &mut Encoding,
    transparent: &mut bool,
    path: &mut PathRow,
) {
    row(ui, "Format", |ui| {
        for encoding in Encoding::ALL {
            let tooltip = match encoding {
                Encoding::Png8 => "Lossless, and able to carry the flame",
                Encoding::Png16 => "Lossless, with finer levels for further editing or a print",
                Encoding::Jpeg => "A small file for the web",
                Encoding::Exr => "Linear light in floating point, for compositing",
            };
            let choice = ui.selectable_value(chosen, encoding, encoding.name());
            if choice.on_hover_text(tooltip).changed() {
                path.set_extension(encoding.extension());
            }
        }
    });
    let is_png = matches!(chosen, Encoding::Png8 | Encoding::Png16);
    show_options(ui, state, transparent, *chosen != Encoding::Jpeg, is_png);
}

/// Shows the choices of a transparent background and of embedding the flame, each if the format allows it.
pub fn show_options(
    ui: &mut Ui,
    state: &mut AppState,
    transparent: &mut bool,
    has_alpha: bool,
    is_png: bool,
) {
    row(ui, "", |ui| {
        let tooltip = "Leave out the background colour, and store an alpha channel";
        option(
            ui,
            "Transparent background",
            tooltip,
            transparent,
            has_alpha,
        );
        let tooltip = "Store the flame in the PNG, so that anyone who has the picture can open and render it. \
                       Its edit history is always left out";
        let mut embeds = !state.settings.embed_nothing;
        if option(ui, "Embed the flame", tooltip, &mut embeds, is_png) {
            state.settings.embed_nothing = !embeds;
            state.save_settings();
        }
    });
}

/// The field for the path to export to, with its Browse button.
pub struct PathRow {
    text: String,
    dialog: Option<Task<Option<PathBuf>>>,
}

impl PathRow {
    pub fn new(path: &Path) -> Self {
        Self {
            text: path.display().to_string(),
            dialog: None,
        }
    }

    /// The typed path, with `extension` added if it has none.
    pub fn path(&self, extension: &str) -> PathBuf {
        typed_path(&self.text, extension)
    }

    pub fn set_extension(&mut self, extension: &str) {
        self.text = self
            .path("")
            .with_extension(extension)
            .display()
            .to_string();
    }

    pub fn show(&mut self, ui: &mut Ui, label: &str, extension: &str, wake: &Wake) {
        if let Some(Some(path)) = Task::poll(&mut self.dialog) {
            *self = Self::new(&path);
        }
        row(ui, label, |ui| {
            path_field(ui, &mut self.text, ui.available_width() - 86.0);
            if ui
                .add_enabled(self.dialog.is_none(), Button::new("Browse…"))
                .on_hover_text("Choose the file in the desktop's dialog")
                .clicked()
            {
                self.dialog = Some(save_dialog(wake, &self.path(extension)));
            }
        });
    }
}
