//! `flamewright [--variations DIR] [FILE]`

use std::path::PathBuf;

use anyhow::{Context, Result};
use flamewright_editor::settings::Folders;
use flamewright_engine::Error;
use flamewright_output::streams;

use crate::variations::VariationsOption;

pub fn run(file: Option<PathBuf>, variations: &VariationsOption) -> Result<()> {
    // This may be a mistyped command.
    if let Some(file) = file.as_ref().filter(|file| !streams::is_standard(file)) {
        file.metadata().with_context(|| {
            format!(
                "{} is neither a command (see --help) nor a file",
                file.display()
            )
        })?;
    }
    // A mistyped folder is told here, where it was typed.
    variations.catalog()?;
    let folders = Folders::of_user().context("there is no home folder to keep unsaved work in")?;
    flamewright_window::run(file, variations.folder.clone(), folders).map_err(|reason| {
        Error::Unavailable(format!(
            "{reason}; `flamewright render [FILE] -o OUT.png` draws without a window"
        ))
        .into()
    })
}
