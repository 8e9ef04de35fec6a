//! The names of numbered frames, as in `frames/%05d.png`.

use std::path::{Path, PathBuf};

const IN_A_FOLDER: &str = "%05d.png";
const MAX_DIGITS: usize = 20;

#[derive(Debug, Clone, PartialEq)]
pub struct Pattern {
    folder: PathBuf,
    /// The text before and after the number in a file's name.
    before: String,
    after: String,
    /// The number is padded with zeros to this many digits. `None` for the name of a single picture.
    digits: Option<usize>,
}

impl Pattern {
    /// Only the file's name has a number, and `%%` there is a per cent sign. A folder stands for `%05d.png` in it.
    pub fn new(path: &Path) -> Result<Self, &'static str> {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_str()
            .ok_or("the frames' name must be UTF-8")?;
        let slashed = path.to_string_lossy().ends_with(std::path::is_separator);
        if slashed || path.is_dir() || path.extension().is_none() && !name.contains('%') {
            return Self::new(&path.join(IN_A_FOLDER));
        }
        let folder = path.parent().unwrap_or(Path::new("")).into();
        let mut pattern = Self {
            folder,
            before: String::new(),
            after: String::new(),
            digits: None,
        };
        let mut rest = name;
        while let Some((text, code)) = rest.split_once('%') {
            pattern.text().push_str(text);
            let end = code.trim_start_matches(|c: char| c.is_ascii_digit());
            let digits = format!("0{}", &code[..code.len() - end.len()])
                .parse()
                .ok()
                .filter(|&n| n <= MAX_DIGITS);
            rest = match (code.strip_prefix('%'), end.strip_prefix('d').zip(digits)) {
                (Some(rest), _) => {
                    pattern.text().push('%');
                    rest
                }
                (_, Some((rest, digits))) if pattern.digits.is_none() => {
                    pattern.digits = Some(digits);
                    rest
                }
                _ => {
                    return Err(
                        "the name may have one number, such as %05d, and %% for a per cent sign",
                    );
                }
            };
        }
        pattern.text().push_str(rest);
        Ok(pattern)
    }

    fn text(&mut self) -> &mut String {
        if self.digits.is_none() {
            &mut self.before
        } else {
            &mut self.after
        }
    }

    pub fn is_numbered(&self) -> bool {
        self.digits.is_some()
    }

    pub fn folder(&self) -> &Path {
        if self.folder.as_os_str().is_empty() {
            Path::new(".")
        } else {
            &self.folder
        }
    }

    pub fn path(&self, number: i64) -> PathBuf {
        self.folder.join(self.name(number))
    }

    fn name(&self, number: i64) -> String {
        let number = self
            .digits
            .map_or(String::new(), |digits| format!("{number:0digits$}"));
        format!("{}{number}{}", self.before, self.after)
    }

    /// The numbers of the frames that exist, in order.
    pub fn existing(&self) -> std::io::Result<Vec<i64>> {
        let number = |name: &str| {
            let number = name
                .strip_prefix(&self.before)?
                .strip_suffix(&self.after)?
                .parse()
                .ok()?;
            (self.name(number) == name).then_some(number)
        };
        let mut numbers = Vec::new();
        for entry in self.folder().read_dir()? {
            numbers.extend(entry?.file_name().to_str().and_then(number));
        }
        numbers.sort_unstable();
        Ok(numbers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_files_name_is_a_pattern() {
        let seventh = |path: &str| Pattern::new(Path::new(path)).map(|pattern| pattern.path(7));
        assert_eq!(
            seventh("100%d/a%%%03d b.png"),
            Ok("100%d/a%007 b.png".into())
        );
        assert_eq!(seventh("%d.jpg"), Ok("7.jpg".into()));
        assert_eq!(seventh("frames"), Ok("frames/00007.png".into()));
        assert_eq!(seventh("take.2/"), Ok("take.2/00007.png".into()));
        assert!(
            ["%s.png", "%d%d.png", "%999999d.png", "a%.png"]
                .iter()
                .all(|path| seventh(path).is_err())
        );
    }
}
