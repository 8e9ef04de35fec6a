//! File arguments. This is the one place that reads `-` as standard input or output, and `jpg:-` as the same with an
//! extension.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use clap::builder::{MapValueParser, PathBufValueParser, TypedValueParser, ValueParserFactory};
use flamewright_output::Destination;
use flamewright_output::checkpoint::Checkpoint;

use crate::status::UsageError;

/// A file to read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    File(PathBuf),
    Standard,
}

/// A file to write.
#[derive(Debug, Clone)]
pub struct Output(pub Destination);

impl Output {
    pub fn parse(argument: PathBuf) -> Self {
        let is_extension = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let extension = match argument.to_str().and_then(|text| text.strip_suffix('-')) {
            Some("") => Some(""),
            start => start
                .and_then(|start| start.strip_suffix(':'))
                .filter(is_extension),
        };
        Self(match extension {
            Some("") => Destination::StandardOutput { extension: None },
            Some(extension) => Destination::StandardOutput {
                extension: Some(extension.into()),
            },
            None => Destination::File(argument),
        })
    }

    /// The same, except that a bare `-` takes this extension.
    pub fn or_extension(&self, usual: &str) -> Self {
        match self.0 {
            Destination::StandardOutput { extension: None } => Self(Destination::StandardOutput {
                extension: Some(usual.into()),
            }),
            _ => self.clone(),
        }
    }

    /// Refuses to mix a picture, a video or a checkpoint with JSON, or to write one to a terminal.
    pub fn check_binary(&self, json: bool) -> Result<()> {
        if self.is_standard_output() {
            ensure!(
                !json,
                UsageError(
                    "--json and -o - both want standard output; write one of them to a file"
                )
            );
            ensure!(
                !io::stdout().is_terminal(),
                UsageError("-o - would write binary data to the terminal; pipe or redirect it")
            );
        }
        Ok(())
    }
}

impl Input {
    pub fn parse(argument: PathBuf) -> Self {
        match Output::parse(argument).0 {
            Destination::File(path) => Self::File(path),
            Destination::StandardOutput { .. } => Self::Standard,
        }
    }

    /// The path by which the overwrite rule knows this input. Standard input may have been redirected from a file.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) => path,
            Self::Standard => Path::new("/dev/stdin"),
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read>> {
        static STANDARD_INPUT_TAKEN: AtomicBool = AtomicBool::new(false);
        match self {
            Self::File(path) => Ok(Box::new(File::open(path)?)),
            Self::Standard if STANDARD_INPUT_TAKEN.swap(true, Ordering::Relaxed) => {
                Err(io::Error::other("standard input can be read only once"))
            }
            Self::Standard => Ok(Box::new(io::stdin())),
        }
    }

    pub fn open_checkpoint(&self) -> Result<Checkpoint> {
        Ok(match self {
            Self::File(path) => Checkpoint::open(path)?,
            Self::Standard => Checkpoint::read(self.open()?, self)?,
        })
    }
}

impl Deref for Output {
    type Target = Destination;

    fn deref(&self) -> &Destination {
        &self.0
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Standard => f.write_str("-"),
        }
    }
}

impl ValueParserFactory for Input {
    type Parser = MapValueParser<PathBufValueParser, fn(PathBuf) -> Self>;

    fn value_parser() -> Self::Parser {
        PathBufValueParser::new().map(Self::parse)
    }
}

impl ValueParserFactory for Output {
    type Parser = MapValueParser<PathBufValueParser, fn(PathBuf) -> Self>;

    fn value_parser() -> Self::Parser {
        PathBufValueParser::new().map(Self::parse)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_bare_dash_is_a_stream_and_a_word_before_it_is_its_extension() {
        let read = |name: &str| {
            let output = Output::parse(name.into());
            assert_eq!(output.to_string(), name);
            (
                output.is_standard_output(),
                output.extension().unwrap_or_default(),
            )
        };
        assert_eq!(
            ["-", "JPG:-", "mp4:-"].map(read),
            ["", "jpg", "mp4"].map(|extension| (true, extension.into()))
        );
        let files = ["./-", "a-", "a/b:-", "-.PNG"].map(read);
        assert_eq!(
            files,
            ["", "", "", "png"].map(|extension| (false, extension.into()))
        );
    }
}
