//! Ultra Fractal's gradients, as .ugr and .gradient files hold them: `name { gradient: index=i color=n … }`.

use crate::error::{Line, excerpt};
use crate::palette::{Color, ENTRIES};
use crate::{Error, Palette};

/// A gradient is a ring of so many places.
pub const PLACES: i64 = 400;

/// Reads each gradient of a text, with its title or else its name.
pub fn all(text: &str) -> impl Iterator<Item = (String, Result<Palette, Error>)> {
    let mut words = words(text).peekable();
    std::iter::from_fn(move || {
        loop {
            // The name is the last line of words before the brace.
            let (mut name, mut named_on) = (Vec::new(), 0);
            let line = loop {
                match words.next()? {
                    (line, "{") => break line,
                    (line, word) if std::mem::replace(&mut named_on, line) == line => {
                        name.push(word)
                    }
                    (_, word) => name = vec![word],
                }
            };
            let mut draft = Draft::new(name.join(" "));
            while let Some((line, word)) = words.next_if(|(_, word)| !matches!(*word, "{" | "}")) {
                draft.take(Line(Some(line)), word, &mut words);
            }
            let closed = words.next_if(|(_, word)| *word == "}").is_some();
            if draft.is_gradient {
                return Some(draft.finish(Line(Some(line)), closed));
            }
        }
    })
}

/// The words of a text with their lines. A brace, `=` and a string in quotes are one word each; `;` starts a comment.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).flat_map(|(line, mut rest)| {
        std::iter::from_fn(move || {
            rest = rest.trim_start();
            let length = match rest.chars().next().filter(|&first| first != ';')? {
                '{' | '}' | '=' => 1,
                '"' => rest[1..].find('"').map_or(rest.len(), |end| end + 2),
                _ => rest
                    .find(|c: char| c.is_whitespace() || "{}=;".contains(c))
                    .unwrap_or(rest.len()),
            };
            let word;
            (word, rest) = rest.split_at(length);
            Some((line, word))
        })
    })
}

/// A gradient that is being read.
struct Draft {
    name: String,
    is_gradient: bool,
    /// The reader is in the section `gradient:`. Others, such as `opacity:`, have an `index` too.
    in_colors: bool,
    /// The entry that waits for its colour, and where it was given.
    entry: Option<(Line, usize)>,
    entries: Result<Vec<Option<Color>>, Error>,
}

impl Draft {
    fn new(name: String) -> Self {
        Self {
            name,
            is_gradient: false,
            in_colors: false,
            entry: None,
            entries: Ok(Vec::new()),
        }
    }

    fn take<'a>(
        &mut self,
        line: Line,
        word: &str,
        rest: &mut std::iter::Peekable<impl Iterator<Item = (usize, &'a str)>>,
    ) {
        if let Some(section) = word.strip_suffix(':') {
            self.in_colors = section.eq_ignore_ascii_case("gradient");
            self.is_gradient |= self.in_colors;
        } else if self.in_colors && rest.next_if(|(_, word)| *word == "=").is_some() {
            let value = rest
                .next_if(|(_, word)| !matches!(*word, "{" | "}"))
                .map_or("", |(_, value)| value);
            if let Err(error) = self.set(
                line,
                &word.to_ascii_lowercase(),
                value.trim_matches('"').trim(),
            ) {
                self.fail(error);
            }
        }
    }

    fn set(&mut self, line: Line, key: &str, value: &str) -> Result<(), Error> {
        let whole = || {
            value.parse::<i64>().map_err(|_| {
                line.error(format!(
                    "{key}={}: this is not a whole number",
                    excerpt(value)
                ))
            })
        };
        match key {
            "title" if !value.is_empty() => self.name = value.into(),
            "index" => {
                let share = whole()?.rem_euclid(PLACES) as f64 / (PLACES - 1) as f64;
                let entry = (share * (ENTRIES - 1) as f64).round() as usize;
                self.entry
                    .replace((line, entry))
                    .map_or(Ok(()), |(line, _)| Err(no_color(line)))?;
            }
            "color" => {
                let (_, entry) = self
                    .entry
                    .take()
                    .ok_or_else(|| line.error("a color has no index before it"))?;
                let [r, g, b, ..] = whole()?.to_le_bytes();
                if let Ok(entries) = &mut self.entries {
                    entries.resize(ENTRIES, None);
                    entries[entry] = Some([r, g, b, 255].map(f64::from));
                }
            }
            _ => (),
        }
        Ok(())
    }

    /// Records an error, unless an earlier one has been recorded.
    fn fail(&mut self, error: Error) {
        if self.entries.is_ok() {
            self.entries = Err(error);
        }
    }

    fn finish(mut self, line: Line, closed: bool) -> (String, Result<Palette, Error>) {
        match self.entry {
            _ if !closed => {
                self.fail(line.error("the gradient's { is never closed; is the file cut short?"))
            }
            Some((line, _)) => self.fail(no_color(line)),
            None if self.entries.as_ref().is_ok_and(Vec::is_empty) => {
                self.fail(line.error("the gradient has no colours"))
            }
            None => (),
        }
        (
            self.name,
            self.entries
                .map(|entries| Palette::with_gaps_filled(&entries).rounded()),
        )
    }
}

fn no_color(line: Line) -> Error {
    line.error("an index has no color after it")
}
