//! The exit status, which tells the kind of a failure.

use std::fmt;
use std::process::ExitCode;

use flamewright_engine::Error;

pub const HELP: &str =
    "Exit status: 0 done, 1 bad input or output, 2 bad options, 3 device absent or failed.";

/// Options that do not go together, for reasons that the parser cannot see.
#[derive(Debug)]
pub struct UsageError(pub &'static str);

impl fmt::Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for UsageError {}

pub fn is_device_error(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref(),
        Some(Error::Unavailable(_) | Error::Device(_))
    )
}

pub fn of(error: &anyhow::Error) -> ExitCode {
    match error {
        _ if is_device_error(error) => ExitCode::from(3),
        _ if error.is::<UsageError>() => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    }
}
