//! Numbers and words from an attribute's text.

use crate::error::excerpt;
use crate::model::Named;
use crate::xml::Attribute;
use crate::{Error, limits};

impl Attribute {
    pub(crate) fn error(&self, problem: impl std::fmt::Display) -> Error {
        self.line.error(format!(
            "{}=\"{}\": {problem}",
            excerpt(&self.name),
            excerpt(&self.value)
        ))
    }

    /// Finite reals, parted by white space.
    pub(crate) fn list(&self) -> Result<Vec<f64>, Error> {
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

    pub(crate) fn reals<const N: usize>(&self) -> Result<[f64; N], Error> {
        let expected = if N == 1 {
            "one number".into()
        } else {
            format!("{N} numbers")
        };
        self.list()?.try_into().map_err(|found: Vec<_>| {
            self.error(format!("expected {expected}, found {}", found.len()))
        })
    }

    pub(crate) fn real(&self) -> Result<f64, Error> {
        self.reals().map(|[number]| number)
    }

    /// Whole numbers, which some programs write as `1.0`.
    pub(super) fn wholes<T: TryFrom<i64> + Copy + Default, const N: usize>(
        &self,
    ) -> Result<[T; N], Error> {
        let mut wholes = [T::default(); N];
        for (whole, real) in wholes.iter_mut().zip(self.reals::<N>()?) {
            if real.fract() != 0.0 {
                return Err(self.error(format!("{real} is not a whole number")));
            }
            *whole =
                T::try_from(real as i64).map_err(|_| self.error("a number is out of range"))?;
        }
        Ok(wholes)
    }

    pub(super) fn whole<T: TryFrom<i64> + Copy + Default>(&self) -> Result<T, Error> {
        self.wholes().map(|[number]| number)
    }

    /// One of a few words. Another word gives the default and a warning, as in flam3.
    pub(super) fn choice<T: Named + Default>(&self, warnings: &mut Vec<String>) -> T {
        match T::NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(self.value.trim()))
        {
            Some(&(_, choice)) => choice,
            None => {
                warnings.push(
                    self.error(format!("unknown; using {}", T::default().name()))
                        .to_string(),
                );
                T::default()
            }
        }
    }
}
