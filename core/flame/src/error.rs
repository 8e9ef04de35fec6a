//! Errors, and the lines of a file that they point to.

use std::fmt;

/// Why a file or a flame cannot be used. It reads `line 3: …` where the line is known; the caller names the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    line: Option<usize>,
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Line::default().error(message)
    }

    /// Names the part of a file or a flame that the error is in.
    pub(crate) fn within(self, part: impl fmt::Display) -> Self {
        Self {
            message: format!("in {part}, {}", self.message),
            ..self
        }
    }

    /// The line of the file at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The line on which something stood in its file. It is no part of a flame's value, so all lines are equal.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Line(pub Option<usize>);

impl Line {
    /// This line if it is known, and otherwise the other.
    pub fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    /// The text of a warning about this line.
    pub fn warning(self, message: impl Into<String>) -> String {
        self.error(message).to_string()
    }

    /// An error for something that `owner` has more of than a limit allows.
    pub fn too_many(self, owner: &str, things: &str, limit: usize) -> Error {
        self.error(format!(
            "{owner} has more {things} than the limit of {limit}"
        ))
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error {
            line: self.0,
            message: message.into(),
        }
    }
}

impl PartialEq for Line {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A fact about how a flame was saved. Like a [`Line`], it does not count when flames are compared.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Incidental<T>(pub T);

impl<T> PartialEq for Incidental<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The start of a user's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut short: String = text
        .chars()
        .take(60)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    if text.chars().nth(60).is_some() {
        short.push('…');
    }
    short
}
