//! What the program prints. Results go to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{ErrorKind, Write, stderr, stdout};

use anyhow::{Context, Result};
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

/// Three digits and a prefix, as in `12.3 G`.
pub fn amount(number: f64) -> String {
    let prefixes = [(1e12, " T"), (1e9, " G"), (1e6, " M"), (1e3, " k")];
    let Some((unit, prefix)) = prefixes.into_iter().find(|&(unit, _)| number >= 0.9995 * unit) else {
        return format!("{number:.0}");
    };
    let scaled = number / unit;
    format!("{scaled:.*}{prefix}", usize::from(scaled < 9.995) + usize::from(scaled < 99.95))
}

/// A duration in the unit that suits it.
pub fn time(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", 1e3 * seconds),
        ..1.0 => format!("{:.0} ms", 1e3 * seconds),
        _ => format!("{seconds:.1} s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_keep_three_digits() {
        let printed = [0.0, 999.0, 1234.0, 9.996e6, 999.9e6, 123.4e9].map(amount);
        assert_eq!(printed, ["0", "999", "1.23 k", "10.0 M", "1.00 G", "123 G"]);
    }
}
