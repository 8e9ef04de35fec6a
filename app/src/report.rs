//! What the program prints. Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{Write, stderr};

use anyhow::{Context, Result};
use flamewright_output::streams;
pub use flamewright_output::words::{amount, bytes, quality, time};
use serde::Serialize;

/// A message that nobody reads is no reason to stop a render.
pub fn note(message: impl Display) {
    let _ = writeln!(stderr(), "{message}");
}

pub fn line(text: impl Display) -> Result<()> {
    streams::offer(|out| writeln!(out, "{text}")).context("cannot write to standard output")
}

pub fn json(value: &impl Serialize) -> Result<()> {
    line(serde_json::to_string_pretty(value)?)
}
