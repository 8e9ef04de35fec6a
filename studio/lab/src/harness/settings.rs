//! An experiment's parameters, and their values as people type them.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::error::Error;

/// The most values in one list.
const MAX_VALUES: usize = 256;

#[derive(Debug, Clone, Copy)]
pub enum Values {
    /// A whole number from the first bound to the second.
    Number(u64, u64),
    /// A list of such numbers, written as `1,5,9`, or `32..1024` by doubling, or `100..500+100` by steps.
    Numbers(u64, u64),
    /// Some of these words.
    Words(&'static [&'static str]),
    Text,
}

#[derive(Debug, Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    pub about: &'static str,
    pub values: Values,
    /// The default on a GPU, and the small default for a quick run or a device that is no GPU.
    pub defaults: [&'static str; 2],
}

impl Parameter {
    pub const REPEATS: Self = Self::new(
        "repeats",
        "The number of timed runs, which follow one run to warm up",
        Values::Number(1, 1000),
        ["5", "2"],
    );
    pub const SEED: Self = Self::new(
        "seed",
        "The seed of the random numbers",
        Values::Number(0, u32::MAX as u64),
        ["1"; 2],
    );

    pub const fn new(
        name: &'static str,
        about: &'static str,
        values: Values,
        defaults: [&'static str; 2],
    ) -> Self {
        Self {
            name,
            about,
            values,
            defaults,
        }
    }

    /// Describes the values that can be typed, worded to follow "the value is".
    pub fn syntax(&self) -> String {
        match self.values {
            Values::Number(least, most) => {
                format!("a whole number from {least} to {most}, such as 4096, 2^12 or 1e6")
            }
            Values::Numbers(least, most) => {
                format!(
                    "whole numbers from {least} to {most}, as in 1,5,9 or 32..1024 (doubling) or 100..500+100"
                )
            }
            Values::Words(words) => format!("all, or some of {}", words.join(",")),
            Values::Text => "text".into(),
        }
    }

    /// The numbers in `text`, or the indices of its words. `None` means that it is malformed or out of range.
    fn parse(&self, text: &str) -> Option<Vec<u64>> {
        let parts = || text.split(',').map(str::trim);
        let (values, [least, most]): (Vec<u64>, _) = match self.values {
            Values::Text => return Some(Vec::new()),
            Values::Words(words) if text.trim().eq_ignore_ascii_case("all") => {
                return Some((0..words.len() as u64).collect());
            }
            Values::Words(words) => {
                let place = |part: &str| {
                    words
                        .iter()
                        .position(|word| word.eq_ignore_ascii_case(part))
                        .map(|place| place as u64)
                };
                (parts().map(place).collect::<Option<_>>()?, [0, u64::MAX])
            }
            Values::Number(least, most) => (vec![number(text)?], [least, most]),
            Values::Numbers(least, most) => (
                parts().map(range).collect::<Option<Vec<_>>>()?.concat(),
                [least, most],
            ),
        };
        ((1..=MAX_VALUES).contains(&values.len())
            && values.iter().all(|value| (least..=most).contains(value)))
        .then_some(values)
    }
}

fn number(text: &str) -> Option<u64> {
    let text = text.trim();
    if let Some((base, power)) = text.split_once('^') {
        return base
            .trim()
            .parse::<u64>()
            .ok()?
            .checked_pow(power.trim().parse().ok()?);
    }
    text.parse()
        .ok()
        .filter(|real: &f64| real.fract() == 0.0 && (0.0..9e15).contains(real))
        .map(|real| real as u64)
}

fn range(text: &str) -> Option<Vec<u64>> {
    let Some((first, rest)) = text.split_once("..") else {
        return Some(vec![number(text)?]);
    };
    let (last, step) = rest
        .split_once('+')
        .map_or((rest, Some(None)), |(last, step)| {
            (last, number(step).map(Some))
        });
    let (first, last, step) = (number(first)?, number(last)?, step?);
    let values = std::iter::successors(Some(first), |&value| {
        value.checked_add(step.unwrap_or(value))
    });
    (first <= last).then(|| {
        values
            .take_while(|&value| value <= last)
            .take(MAX_VALUES + 1)
            .collect()
    })
}

/// Each parameter's value, as typed and as parsed.
#[derive(Debug, Clone)]
pub struct Settings(BTreeMap<&'static str, (String, Vec<u64>)>);

impl Settings {
    pub fn new(
        parameters: &[Parameter],
        given: &[(String, String)],
        small: bool,
    ) -> Result<Self, Error> {
        let setting = |parameter: &Parameter| {
            let given = given.iter().rfind(|(name, _)| name == parameter.name);
            let text = given.map_or(parameter.defaults[usize::from(small)], |(_, text)| {
                text.trim()
            });
            let wrong = || {
                Error::Setting(format!(
                    "{} is {text:?}; it must be {}",
                    parameter.name,
                    parameter.syntax()
                ))
            };
            Ok((
                parameter.name,
                (text.to_owned(), parameter.parse(text).ok_or_else(wrong)?),
            ))
        };
        parameters
            .iter()
            .map(setting)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0
            .iter()
            .map(|(&name, (text, _))| (name.into(), text.clone()))
            .collect()
    }

    pub fn text(&self, name: &str) -> &str {
        &self.0[name].0
    }

    pub fn number(&self, name: &str) -> u64 {
        self.0[name].1[0]
    }

    /// Several settings whose ranges fit in 32 bits.
    pub fn numbers<const N: usize>(&self, names: [&str; N]) -> [u32; N] {
        names.map(|name| self.number(name) as u32)
    }

    /// The chosen variants, for a parameter whose words are the names of an enum's variants.
    pub fn choices<T: VariantArray + Copy>(&self, name: &str) -> Vec<T> {
        let indices = self.0[name].1.iter();
        indices.map(|&index| T::VARIANTS[index as usize]).collect()
    }

    /// A list of numbers that fit in 32 bits, or the indices of the chosen words.
    pub fn list(&self, name: &str) -> Vec<u32> {
        self.0[name].1.iter().map(|&value| value as u32).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_ranges_are_read_as_typed_and_nonsense_is_not() {
        let numbers = Parameter::new("n", "", Values::Numbers(0, 5000), [""; 2]);
        assert_eq!(
            numbers.parse(" 7, 2^3 .. 40 ,1e3,100..300+100").unwrap(),
            [7, 8, 16, 32, 1000, 100, 200, 300]
        );
        for text in [
            "",
            "1,,2",
            "9..3",
            "0..4",
            "1..9+0",
            "1..5000+1",
            "5001",
            "-1",
            "1.5",
            "nan",
            "9^99",
        ] {
            assert_eq!(numbers.parse(text), None, "{text}");
        }
        let words = Parameter::new("w", "", Values::Words(&["a", "b"]), [""; 2]);
        assert_eq!(
            ["B, a", "All", "c"].map(|text| words.parse(text)),
            [Some(vec![1, 0]), Some(vec![0, 1]), None]
        );
    }
}
