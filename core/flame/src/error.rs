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

/// Where something stood in its file. This is no part of a flame's value, so all lines are equal.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Line(pub Option<usize>);

impl Line {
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
