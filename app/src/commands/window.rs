//! `flamewright [--variations DIR] [FILE]`

use std::path::PathBuf;

use anyhow::{Context, Result};
use flamewright_engine::Error;
use flamewright_studio::settings::Folders;

use crate::variations::VariationsOption;

pub fn run(file: Option<PathBuf>, variations: &VariationsOption) -> Result<()> {
    // This may be a mistyped command.
    if let Some(file) = &file {
        file.metadata().with_context(|| format!("{} is neither a command (see --help) nor a file", file.display()))?;
    }
    // A mistyped folder is told here, where it was typed.
    variations.catalog()?;
    let folders = Folders::of_user().context("there is no home folder to keep unsaved work in")?;
    flamewright_window::run(file, variations.folder.clone(), folders).map_err(|error| {
        let advice = "`flamewright render [FILE] -o OUT.png` draws without one";
        // The windowing library starts its messages with a place in its own source.
        let cause = error.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_owned();
        Error::Unavailable(format!("there is no display to open a window on ({cause}); {advice}")).into()
    })
}
