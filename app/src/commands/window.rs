//! `flamewright [--variations DIR] [FILE]`

use anyhow::{Context, Result};
use flamewright_editor::settings::Folders;
use flamewright_engine::Error;

use crate::input::read_document;
use crate::stdio::Input;
use crate::system;
use crate::variations::VariationsOption;

pub fn run(input: Option<Input>, variations: &VariationsOption) -> Result<()> {
    let is_unheard = !matches!(input, Some(Input::Standard)) && system::leave_own_console();
    open(input, variations).inspect_err(|error| {
        if is_unheard {
            flamewright_window::show_error(&format!("{error:#}"));
        }
    })
}

fn open(input: Option<Input>, variations: &VariationsOption) -> Result<()> {
    let (file, piped) = match input {
        None => (None, None),
        Some(Input::Standard) => (None, Some(read_document(&Input::Standard)?)),
        Some(Input::File(file)) => {
            let mistyped = || {
                format!(
                    "{} is neither a command (see --help) nor a file",
                    file.display()
                )
            };
            file.metadata().with_context(mistyped)?;
            (Some(file), None)
        }
    };
    // A mistyped folder is reported in the terminal, where it was typed.
    variations.catalog()?;
    let folders = Folders::of_user().context("there is no home folder to keep unsaved work in")?;
    flamewright_window::run(file, piped, variations.folder.clone(), folders).map_err(|reason| {
        Error::Unavailable(format!(
            "{reason}; `flamewright render [FILE] -o OUT.png` draws without a window"
        ))
        .into()
    })
}
