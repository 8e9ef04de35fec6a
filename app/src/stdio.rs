//! What must hold before a command is given standard input or output in the place of a file.

use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;

use anyhow::{Result, ensure};
use flamewright_output::streams::is_standard;

use crate::report::note;
use crate::status::Misuse;

/// Refuses to mix a picture, a video or a checkpoint with JSON, or to pour it over a terminal.
pub fn check_output(path: &Path, json: bool) -> Result<()> {
    if is_standard(path) {
        ensure!(
            !json,
            Misuse("--json and -o - both want standard output; write one of them to a file")
        );
        ensure!(
            !stdout().is_terminal(),
            Misuse("-o - would write binary data to the terminal; pipe or redirect it")
        );
    }
    Ok(())
}

/// Says why the program waits, if it will.
pub fn announce_input(path: &Path) {
    if is_standard(path) && stdin().is_terminal() {
        note(format_args!(
            "Paste the flame, and end it with {}.",
            if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
        ));
    }
}
