//! `-v` and `RUST_LOG`, which tell on standard error what the program does.

use std::io::{self, Write};

use env_logger::{Builder, Target};
use log::LevelFilter;

use crate::progress;

#[derive(clap::Args)]
pub struct VerboseOption {
    /// Tell what is done and why, on standard error; -vv and -vvv tell more. RUST_LOG chooses by module
    #[arg(short, long, global = true, action = clap::ArgAction::Count, display_order = 900)]
    verbose: u8,
}

impl VerboseOption {
    pub fn start_logging(&self) {
        let (own, libraries) = match self.verbose {
            0 => (LevelFilter::Off, LevelFilter::Off),
            1 => (LevelFilter::Info, LevelFilter::Off),
            2 => (LevelFilter::Debug, LevelFilter::Warn),
            _ => (LevelFilter::Trace, LevelFilter::Info),
        };
        let mut builder = Builder::new();
        builder.filter_level(libraries);
        if self.verbose > 0 {
            // A module's filter covers all names that start with it, and so all of our crates.
            builder.filter_module("flamewright", own);
        }
        builder
            .parse_default_env()
            .format_timestamp_millis()
            .target(Target::Pipe(Box::new(AboveBar)))
            .init();
    }
}

/// Standard error, with any progress bar taken away for each write. The logger writes whole lines.
struct AboveBar;

impl Write for AboveBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        progress::suspended(|| io::stderr().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}
