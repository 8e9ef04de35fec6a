//! What a table is made from.

use std::ops::RangeInclusive;

/// A variation's compiled-in parameters and its texts. Names are those in its file, without the variation's own.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Inputs {
    pub numbers: Vec<(&'static str, f64)>,
    pub texts: Vec<(&'static str, String)>,
}

impl Inputs {
    /// # Panics
    /// If the variation has no such compiled-in parameter.
    pub fn number(&self, name: &str) -> f64 {
        *find(&self.numbers, name)
    }

    /// A parameter, rounded to a whole number.
    pub fn whole(&self, name: &str) -> i32 {
        self.number(name).round() as i32
    }

    /// A whole parameter, or a complaint that it is out of range.
    pub(crate) fn within(&self, name: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
        let value = usize::try_from(self.whole(name))
            .ok()
            .filter(|value| range.contains(value));
        value.ok_or_else(|| format!("`{name}` must be from {} to {}", range.start(), range.end()))
    }

    #[cfg(test)]
    pub(crate) fn of(numbers: &[(&'static str, f64)]) -> Self {
        Self {
            numbers: numbers.into(),
            texts: Vec::new(),
        }
    }

    #[cfg(test)]
    pub(crate) fn with(mut self, name: &'static str, text: &str) -> Self {
        self.texts.push((name, text.into()));
        self
    }

    /// # Panics
    /// If the variation has no such text.
    pub fn text(&self, name: &str) -> &str {
        find::<String>(&self.texts, name)
    }
}

fn find<'a, T>(list: &'a [(&str, T)], name: &str) -> &'a T {
    let found = list.iter().find(|(known, _)| *known == name);
    &found
        .unwrap_or_else(|| panic!("the variation declares no `{name}` for its table"))
        .1
}
