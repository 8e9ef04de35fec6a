//! What the program prints. Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write, stderr, stdout};

use anyhow::{Context, Result};
pub use flamewright_lab::words::{amount, bytes, quality, time};
use serde::Serialize;

/// A message that nobody reads is no reason to stop a render.
pub fn note(message: impl Display) {
    let _ = writeln!(stderr(), "{message}");
}

pub fn line(text: impl Display) -> Result<()> {
    match writeln!(stdout(), "{text}") {
        // The reader has seen enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

pub fn json(value: &impl Serialize) -> Result<()> {
    line(serde_json::to_string_pretty(value)?)
}
