//! Choosing a file: by the desktop's dialog, by typing, or by finding a free name.

use std::path::{Path, PathBuf};

use eframe::egui::{Response, TextEdit, Ui};
use flamewright_editor::task::{Task, Wake};

/// Opens the desktop's dialog for saving, which suggests `target`. The task gives `None` if the user cancels, and
/// also if the desktop has no dialogs.
pub fn save_dialog(wake: &Wake, target: &Path) -> Task<Option<PathBuf>> {
    let dialog = rfd::AsyncFileDialog::new().set_directory(target.parent().unwrap_or(target));
    await_dialog(
        wake,
        dialog
            .set_file_name(target.file_name().unwrap_or_default().to_string_lossy())
            .save_file(),
    )
}

/// Opens the desktop's dialog for choosing a file with one of the `extensions`, which it lists under the name `kind`.
pub fn open_dialog(
    wake: &Wake,
    folder: &Path,
    kind: &str,
    extensions: &[&str],
) -> Task<Option<PathBuf>> {
    let dialog = rfd::AsyncFileDialog::new().set_directory(folder);
    await_dialog(
        wake,
        dialog
            .add_filter(kind, extensions)
            .add_filter("All files", &["*"])
            .pick_file(),
    )
}

/// Opens the desktop's dialog for choosing a folder.
pub fn folder_dialog(wake: &Wake, start: &Path) -> Task<Option<PathBuf>> {
    await_dialog(
        wake,
        rfd::AsyncFileDialog::new()
            .set_directory(start)
            .pick_folder(),
    )
}

/// Waits for a dialog on another thread. The caller makes the dialog, because macOS needs that done on the main thread.
fn await_dialog(
    wake: &Wake,
    dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
) -> Task<Option<PathBuf>> {
    Task::spawn(wake, move || {
        pollster::block_on(dialog).map(|file| file.path().into())
    })
}

pub fn path_field(ui: &mut Ui, text: &mut String, width: f32) -> Response {
    ui.add(TextEdit::singleline(text).desired_width(width))
        .accessible_name("Path")
        .on_hover_text("The path of the file. ~ stands for your home folder")
}

/// Reads a path as people type or paste it: perhaps in quotes, starting with `~`, or without its extension.
pub fn typed_path(text: &str, extension: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    let path = in_home.map_or(path.into(), |(rest, home)| home.join(rest));
    if path.extension().is_none() && !path.exists() {
        path.with_extension(extension)
    } else {
        path
    }
}

/// The last part of a path, for showing to the user.
pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// A path in `folder` at which there is no file yet, made from a flame's name.
pub fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    let words: Vec<_> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = if words.is_empty() {
        "flame".into()
    } else {
        words.join("-").chars().take(50).collect()
    };
    let mut names = (1..).map(|number| {
        if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{number}.{extension}")
        }
    });
    folder.join(
        names
            .find(|name| !folder.join(name).exists())
            .unwrap_or_default(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flames_name_cannot_lead_out_of_the_folder_or_onto_a_file() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("up-é.png"), "").unwrap();
        let found = ["../up/é", "/.."].map(|name| free_path(folder.path(), name, "png"));
        assert_eq!(
            found,
            ["up-é-2.png", "flame.png"].map(|name| folder.path().join(name))
        );
    }
}
