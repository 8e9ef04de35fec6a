//! A script's text, with the description and the inputs that its first comment gives.

use std::io::Read;
use std::path::Path;

const MOST_BYTES: u64 = 1 << 20;

macro_rules! bundled {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../scripts/", $name, ".rhai")))),*]
    };
}

/// The name and the text of each script that comes with flamewright.
pub const BUNDLED: [(&str, &str); 7] = bundled!(
    "grand-julians",
    "n-flake",
    "kaleidoscope",
    "try-finals",
    "try-palettes",
    "sweep",
    "resize-all"
);

#[derive(Debug, Clone)]
pub struct Script {
    /// What messages call the script: its path, or the name of a bundled one.
    pub label: String,
    /// The text of the comment at the script's start, without its inputs.
    pub description: String,
    pub inputs: Vec<Input>,
    pub(crate) source: String,
}

/// A number that the user gives a script. A line `// ask arms = 5: How many arms` declares one.
#[derive(Debug, Clone)]
pub struct Input {
    pub name: String,
    pub value: f64,
    /// Whether the default is written without a decimal point, which makes the input a whole number.
    pub is_whole: bool,
    pub help: String,
}

impl Input {
    /// Reads what follows `ask`.
    fn parse(text: &str) -> Option<Self> {
        let (declaration, help) = text.split_once(':').unwrap_or((text, ""));
        let (name, value) = declaration.split_once('=')?;
        let (name, value) = (name.trim(), value.trim());
        let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        is_word.then_some(Self {
            name: name.into(),
            value: value.parse().ok().filter(|value: &f64| value.is_finite())?,
            is_whole: value.parse::<i64>().is_ok(),
            help: printable(help.trim()),
        })
    }
}

impl Script {
    /// An error names the script and its line.
    pub fn new(label: &str, text: &str) -> Result<Self, String> {
        let source = text
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let (mut description, mut inputs) = (Vec::new(), Vec::new());
        let lines = (1..)
            .zip(source.lines())
            .filter(|(_, line)| !line.trim().is_empty());
        for (number, line) in lines {
            let Some(comment) = line.trim().strip_prefix("//").map(str::trim) else {
                break;
            };
            match comment.split_once(' ') {
                Some((word, rest)) if word.eq_ignore_ascii_case("ask") && rest.contains('=') => {
                    let malformed = || {
                        format!(
                            "{label}: line {number}: an input is written as // ask name = 5: What it means"
                        )
                    };
                    inputs.push(Input::parse(rest).ok_or_else(malformed)?);
                }
                _ => description.push(comment),
            }
        }
        Ok(Self {
            label: label.into(),
            description: printable(description.join(" ").trim()),
            inputs,
            source,
        })
    }

    /// An error names the file.
    pub fn open(path: &Path) -> Result<Self, String> {
        Self::read(&path.display().to_string(), std::fs::File::open(path))
    }

    /// Reads UTF-8 from a stream. A failure to open the stream is reported like one to read it.
    pub fn read(label: &str, stream: std::io::Result<impl Read>) -> Result<Self, String> {
        let mut bytes = Vec::new();
        match stream.and_then(|stream| stream.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
            Ok(count) if count as u64 <= MOST_BYTES => {
                Self::new(label, &encoding_rs::UTF_8.decode(&bytes).0)
            }
            Ok(_) => Err(format!(
                "{label}: the script is larger than the limit of {} MiB",
                MOST_BYTES >> 20
            )),
            Err(error) => Err(format!("{label}: {error}")),
        }
    }

    pub fn bundled(name: &str) -> Option<Self> {
        let (name, text) = BUNDLED
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(Self::new(name, text).expect("the bundled scripts are well-formed"))
    }
}

/// A script's text without the control codes that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ")
}
