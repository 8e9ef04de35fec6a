//! What the program prints. Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{Write, stderr};

use anyhow::{Context, Result};
use flamewright_output::stdout;
pub use flamewright_output::words::{amount, bytes, quality, time};
use serde::Serialize;

use crate::progress;

/// The warning for a picture without samples.
pub const BLANK: &str =
    "nothing landed on screen; look at the flame's center, scale and zoom, and its xforms' opacity";

/// Prints a line on standard error. A failure is ignored, because a closed terminal is no reason to lose a render.
pub fn note(message: impl Display) {
    let _ = progress::suspended(|| writeln!(stderr(), "{message}"));
}

pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

/// Prints a line on standard output.
pub fn line(text: impl Display) -> Result<()> {
    stdout::write_result(|out| writeln!(out, "{text}")).context("cannot write to standard output")
}

pub fn json(value: &impl Serialize) -> Result<()> {
    line(serde_json::to_string_pretty(value)?)
}
