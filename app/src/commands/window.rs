//! `flamewright [--variations DIR] [--backend NAME] [--device N] [FILE]`

use anyhow::{Context, Result};
use flamewright_auto::DeviceId;
use flamewright_editor::settings::Folders;
use flamewright_engine::Error;

use crate::device;
use crate::input::read_document;
use crate::stdio::Input;
use crate::system;
use crate::variations::VariationsOption;

pub fn run(
    input: Option<Input>,
    variations: &VariationsOption,
    device: &device::Options,
) -> Result<()> {
    let is_unheard = !matches!(input, Some(Input::Standard)) && system::leave_own_console();
    open(input, variations, device).inspect_err(|error| {
        if is_unheard {
            flamewright_window::show_error(&format!("{error:#}"));
        }
    })
}

fn open(
    input: Option<Input>,
    variations: &VariationsOption,
    device: &device::Options,
) -> Result<()> {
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
    let device = chosen_device(device)?;
    let folders = Folders::of_user().context("there is no home folder to keep unsaved work in")?;
    flamewright_window::run(file, piped, variations.folder.clone(), device, folders).map_err(
        |reason| {
            Error::Unavailable(format!(
                "{reason}; `flamewright render [FILE] -o OUT.png` draws without a window"
            ))
            .into()
        },
    )
}

/// The device that the options name, if they name one. It is opened once here, so that the terminal gets any error.
fn chosen_device(options: &device::Options) -> Result<Option<DeviceId>> {
    if options.named().is_none() && options.device == 0 {
        return Ok(None);
    }
    let (backend, _) = options.open()?;
    Ok(Some(DeviceId {
        backend,
        index: options.device,
    }))
}
