//! Saves the image on screen to the user's pictures folder.

use std::path::PathBuf;

use flamewright_editor::task::Task;
use flamewright_flame::Flame;
use flamewright_output::AtomicFile;
use flamewright_output::encode::Encoding;

use crate::paths::free_path;
use crate::state::AppState;

/// Writes the PNG in the background, under a name that no file has. The task gives its path, or an error message.
pub fn start(state: &AppState) -> Option<Task<Result<PathBuf, String>>> {
    let shown = state.canvas.image()?;
    let (image, mut flame) = (shown.image.clone(), Flame::clone(&shown.flame));
    let (folder, embed) = (state.folders.pictures.clone(), state.settings.embed());
    Some(Task::spawn(&state.wake, move || {
        flame.resize(image.size());
        let path = free_path(&folder, &flame.name, "png");
        let file = AtomicFile::new(&path);
        match file
            .and_then(|file| file.write(|out| Encoding::Png8.write(&image, embed.of(&flame), out)))
        {
            Ok(()) => Ok(path),
            Err(error) => Err(format!(
                "The screenshot cannot be written to {}: {error}",
                path.display()
            )),
        }
    }))
}
