//! Reads numbers from an attribute's text, and spells them for one.

use super::tree::{Attribute, Element};
use crate::error::excerpt;
use crate::{Error, limits};

/// Numbers as the value of an attribute, each with all its digits.
pub fn list(numbers: &[f64]) -> String {
    numbers
        .iter()
        .map(f64::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

impl Element {
    /// The number in an attribute, or `default` if there is no such attribute.
    pub fn real_or(&self, name: &str, default: f64) -> Result<f64, Error> {
        self.get(name).map_or(Ok(default), Attribute::real)
    }
}

impl Attribute {
    /// An error that gives the attribute's line and quotes it.
    pub fn error(&self, problem: impl std::fmt::Display) -> Error {
        self.line.error(format!(
            "{}=\"{}\": {problem}",
            excerpt(&self.name),
            excerpt(&self.value)
        ))
    }

    /// The text of a warning that gives the attribute's line and quotes it.
    pub fn warning(&self, problem: impl std::fmt::Display) -> String {
        self.error(problem).to_string()
    }

    /// Any number of finite reals, separated by white space.
    pub fn list(&self) -> Result<Vec<f64>, Error> {
        let number = |word: &str| match word.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number),
            Ok(number) if number.is_nan() => {
                Err(self.error("NaN is not a number that can be rendered"))
            }
            Ok(_) => Err(self.error("a number must be finite")),
            Err(_) if word.contains(',') => {
                Err(self.error("numbers take a decimal point, and spaces between them"))
            }
            Err(_) => Err(self.error(format!("`{}` is not a number", excerpt(word)))),
        };
        let words = self.value.split_whitespace();
        if words.clone().nth(limits::LIST).is_some() {
            return Err(self.error(format!(
                "there are more numbers than the limit of {}",
                limits::LIST
            )));
        }
        words.map(number).collect()
    }

    /// Exactly `count` finite reals.
    pub fn numbers(&self, count: usize) -> Result<Vec<f64>, Error> {
        let numbers = self.list()?;
        match numbers.len() {
            found if found == count => Ok(numbers),
            found if count == 1 => Err(self.error(format!("expected one number, found {found}"))),
            found => Err(self.error(format!("expected {count} numbers, found {found}"))),
        }
    }

    pub fn reals<const N: usize>(&self) -> Result<[f64; N], Error> {
        self.numbers(N)
            .map(|numbers| std::array::from_fn(|index| numbers[index]))
    }

    pub fn real(&self) -> Result<f64, Error> {
        self.reals().map(|[number]| number)
    }

    /// Exactly `count` whole numbers, which some programs write as `1.0`.
    pub fn wholes<T: TryFrom<i64>>(&self, count: usize) -> Result<Vec<T>, Error> {
        let whole = |real: f64| {
            if real.fract() != 0.0 {
                return Err(self.error(format!("{real} is not a whole number")));
            }
            T::try_from(real as i64).map_err(|_| self.error("a number is out of range"))
        };
        self.numbers(count)?.into_iter().map(whole).collect()
    }

    pub fn whole<T: TryFrom<i64>>(&self) -> Result<T, Error> {
        Ok(self.wholes(1)?.remove(0))
    }
}
