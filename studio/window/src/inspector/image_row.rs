//! The control that gives a flame an image file.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, TextEdit, Ui};
use flamewright_editor::images;
use flamewright_editor::task::Task;
use flamewright_flame::Resource;

use crate::paths::{open_dialog, typed_path};
use crate::state::AppState;
use crate::widgets::{action_button, close_button, row};

/// The desktop's dialog for an image, with the control that has opened it.
#[derive(Default)]
pub struct ImageDialog {
    task: Option<Task<Option<PathBuf>>>,
    owner: Option<eframe::egui::Id>,
}

/// Shows the image's path in a field, with buttons that choose and remove it.
pub fn show(ui: &mut Ui, label: &str, tooltip: &str, image: &mut Resource, state: &mut AppState) {
    let id = ui.scope_id().with(label);
    let mut chosen = None;
    if state.image_dialog.owner == Some(id) {
        chosen = Task::poll(&mut state.image_dialog.task).flatten();
    }
    row(ui, label, |ui| {
        let typed = ui.data_mut(|data| data.remove_temp::<String>(id));
        let mut text = typed.unwrap_or_else(|| image.text().into());
        let field = TextEdit::singleline(&mut text).hint_text("PNG or JPEG file");
        let field = ui.add(field.desired_width(ui.available_width() - 68.0));
        let field = field.accessible_name(label).on_hover_text(tooltip);
        if field.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text));
        } else if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            chosen = Some(typed_path(&text, "")).filter(|_| text != image.text());
        }
        if action_button(
            ui,
            "…",
            &format!("Choose {label}"),
            "Choose the image in the desktop's dialog",
            true,
        ) {
            let task = open_dialog(
                &state.wake,
                state.last_folder(),
                "Images",
                &images::EXTENSIONS,
            );
            state.image_dialog = ImageDialog {
                task: Some(task),
                owner: Some(id),
            };
        }
        if !image.is_empty() && close_button(ui, &format!("Remove {label}")) {
            *image = Resource::default();
        }
    });
    match chosen {
        Some(path) if path == Path::new("") => *image = Resource::default(),
        Some(path) => match images::open(&path) {
            Ok(opened) => *image = opened,
            Err(reason) => state.notices.error(reason),
        },
        None => (),
    }
}
