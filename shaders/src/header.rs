//! What a variation's file says about it: its summary, its `//!` lines and its parameters.

use crate::files::common;
use crate::tokens::{Token, tokens};
use crate::variation::{Difference, Fault, Parameter, ResourceKind, Tabulation, Variation};

const MAX_PARAMETERS: usize = 100;
/// The most bytes of a name. Long names would be costly, since each parameter's attribute repeats them.
const MAX_NAME: usize = 100;
/// The most other names of a variation or of a parameter, and the most `differs` lines.
const MAX_LIST: usize = 32;
const UNKNOWN_DIRECTIVE: &str =
    "after `//!` comes `carries z`, `adds`, `last`, `around`, `image:`, `also:` or `differs:`";

impl Variation {
    pub(crate) fn read_header(&mut self) -> Result<(), Fault> {
        let source = self.source;
        let comments = source
            .trim_start()
            .lines()
            .map_while(|line| line.trim().strip_prefix("//"));
        self.summary = comments
            .take_while(|text| !text.starts_with('!'))
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(" ");

        let (mut words, last) = (tokens(source), source.rfind("override").unwrap_or(0));
        while let Some((start, "override")) =
            words.find(|&(at, word)| word == "override" || at > last)
        {
            if self.parameters.len() == MAX_PARAMETERS {
                return Err(Fault::new(
                    start,
                    format!("there are more parameters than the limit of {MAX_PARAMETERS}"),
                ));
            }
            let declaration: Vec<_> = words
                .by_ref()
                .take_while(|&(_, word)| word != ";")
                .collect();
            let parameter = parameter(source, start, &declaration)?;
            check_names(&[parameter.name])
                .and(check_names(&parameter.also))
                .map_err(|why| Fault::new(start, why))?;
            self.parameters.push(parameter);
        }

        let mut start = 0;
        for line in source.split_inclusive('\n') {
            if let Some(directive) = line.trim().strip_prefix("//!") {
                self.follow(directive.trim())
                    .map_err(|message| Fault::new(start, message))?;
            }
            start += line.len();
        }
        Ok(())
    }

    /// Follows the text of one `//!` line.
    fn follow(&mut self, directive: &'static str) -> Result<(), String> {
        let (key, value) = directive.split_once(':').unwrap_or((directive, ""));
        let key = key.to_ascii_lowercase();
        match key.split_whitespace().collect::<Vec<_>>()[..] {
            ["carries", "z"] => self.carries_z = true,
            ["adds"] => self.adds = true,
            ["last"] => self.last = true,
            ["around"] => self.around = true,
            ["image"] => self.add_resource(value, ResourceKind::Image)?,
            ["text"] if self.is_built_in() => self.add_resource(value, ResourceKind::Text)?,
            ["flame"] if self.is_built_in() => self.add_resource(value, ResourceKind::Flame)?,
            ["table"] if self.is_built_in() => {
                (self.table, self.takes_fields) = (Some(value.trim()), false)
            }
            ["tabulates"] if self.is_built_in() => self.read_tabulation(value)?,
            ["ignores", "fields"] if self.is_built_in() => self.takes_fields = false,
            ["also"] => {
                let names: Vec<_> = self.also.iter().copied().chain(names_in(value)).collect();
                check_names(&names)?;
                self.also = names;
            }
            ["differs", ref condition @ ..] => {
                self.read_difference(condition, value.trim(), false)?
            }
            ["lacks", ref condition @ ..] if self.is_built_in() => {
                self.read_difference(condition, value.trim(), true)?
            }
            ["revision"] if self.is_built_in() => self.read_revision(value)?,
            ["uses"] if self.is_built_in() => self.add_helpers(value)?,
            _ => return Err(UNKNOWN_DIRECTIVE.into()),
        }
        Ok(())
    }

    /// Adds the named files of common/, and those that they name in a `//! uses:` line of their own.
    fn add_helpers(&mut self, names: &str) -> Result<(), String> {
        for name in names.split_whitespace() {
            let helper = common(name).ok_or_else(|| format!("there is no common/{name}.wgsl"))?;
            if self.helpers.contains(&helper) {
                continue;
            }
            self.helpers.push(helper);
            let header = helper.lines().take_while(|line| line.starts_with("//"));
            for names in header.filter_map(|line| line.strip_prefix("//! uses:")) {
                self.add_helpers(names)?;
            }
        }
        Ok(())
    }

    fn add_resource(&mut self, name: &'static str, kind: ResourceKind) -> Result<(), String> {
        let name = name.trim();
        check_names(&[name])?;
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err(
                "a name of letters, digits and _ must follow, as in `//! image: file`".into(),
            );
        }
        if kind != ResourceKind::Text && self.resources.iter().any(|&(_, other)| other == kind) {
            return Err("a variation has at most one image".into());
        }
        self.resources.push((name, kind));
        Ok(())
    }

    fn read_difference(
        &mut self,
        condition: &[&str],
        text: &'static str,
        is_refused: bool,
    ) -> Result<(), String> {
        if self.differences.len() == MAX_LIST {
            return Err(format!(
                "there are more `differs` lines than the limit of {MAX_LIST}"
            ));
        }
        let (parameter, only) = match *condition {
            [] => (None, None),
            ["if", name] => (Some(self.parameter_index(name)?), None),
            ["if", name, "is", value] => (Some(self.parameter_index(name)?), Some(number(value)?)),
            _ => return Err("a condition is `if PARAMETER` or `if PARAMETER is NUMBER`".into()),
        };
        self.differences.push(Difference {
            parameter,
            only,
            text,
            is_refused,
        });
        Ok(())
    }

    fn read_tabulation(&mut self, text: &'static str) -> Result<(), String> {
        let [function, argument, "if", condition] = Vec::from_iter(text.split_whitespace())[..]
        else {
            return Err("`FUNCTION PARAMETER if PARAMETER` must follow".into());
        };
        self.tabulation = Some(Tabulation {
            function,
            argument: self.parameter_index(argument)?,
            condition: self.parameter_index(condition)?,
        });
        Ok(())
    }

    /// Reads `2`, `2 in PROGRAM`, or `2 if PARAMETER above NUMBER or PARAMETER below NUMBER or …`.
    fn read_revision(&mut self, text: &'static str) -> Result<(), String> {
        let words: Vec<_> = text.split_whitespace().collect();
        let (revision, conditions) = words
            .split_first()
            .ok_or("the revision's number is missing")?;
        self.revision = number(revision)?;
        if let ["in", program] = *conditions {
            self.revised_in = Some(program);
            return Ok(());
        }
        for condition in conditions.chunks(4) {
            let (name, unchanged) = match *condition {
                ["if" | "or", name, "above", value] => (name, f64::MIN..=number(value)?),
                ["if" | "or", name, "below", value] => (name, number(value)?..=f64::MAX),
                _ => return Err("a revision's condition is `if PARAMETER above NUMBER` or `below`, with `or` before others".into()),
            };
            self.revised_outside
                .push((self.parameter_index(name)?, unchanged));
        }
        Ok(())
    }

    fn parameter_index(&self, name: &str) -> Result<usize, String> {
        let mut parameters = self.parameters.iter();
        let index = parameters.position(|parameter| parameter.name.eq_ignore_ascii_case(name));
        index.ok_or(format!("`{name}` is not a parameter"))
    }
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, String> {
    text.parse()
        .map_err(|_| format!("`{text}` is not a number"))
}

/// The names in a list. One that holds a blank, as some of JWildfire's do, stands in double quotes.
fn names_in(list: &str) -> impl Iterator<Item = &str> {
    let parts = list.split('"').enumerate();
    parts
        .flat_map(|(index, part)| part.split(move |c: char| index % 2 == 0 && c.is_whitespace()))
        .filter(|name| !name.is_empty())
}

fn check_names(names: &[&str]) -> Result<(), String> {
    if names.len() > MAX_LIST {
        Err(format!(
            "there are more other names than the limit of {MAX_LIST}"
        ))
    } else if names.iter().any(|name| name.len() > MAX_NAME) {
        Err(format!(
            "a name is longer than the limit of {MAX_NAME} bytes"
        ))
    } else {
        Ok(())
    }
}

/// Reads a parameter from the tokens between the `override` at byte `start` and its semicolon.
fn parameter(
    source: &'static str,
    start: usize,
    declaration: &[Token<'static>],
) -> Result<Parameter, Fault> {
    let malformed = || {
        let forms = "`override NAME: f32 = 1.5;` or `override NAME: i32 = 3;`";
        Fault::new(
            start,
            format!("a parameter reads {forms}, with a plain number as its default"),
        )
    };
    let (name, kind, value) = match declaration {
        [
            (_, name),
            (_, ":"),
            (_, kind @ ("f32" | "i32")),
            (_, "="),
            value @ ..,
        ] => (name, Some(*kind), value),
        [(_, name), (_, ":"), (_, kind @ ("f32" | "i32"))] => (name, Some(*kind), &[(0, "0")][..]),
        [(_, name), (_, "="), value @ ..] => (name, None, value),
        _ => return Err(malformed()),
    };
    let value: String = value.iter().map(|&(_, text)| text).collect();
    let default = value
        .trim_end_matches(['f', 'i'])
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite());
    let rest_of_line = source[start..].lines().next().unwrap_or_default();
    let directives = || rest_of_line.split("//!").skip(1).map(str::trim);
    let is = |word| directives().any(|directive| directive.starts_with(word));
    let whole = kind.map_or(!value.contains(['.', 'e', 'E', 'f']), |kind| kind == "i32");
    Ok(Parameter {
        name,
        default: default.ok_or_else(malformed)?,
        whole,
        compiled_in: whole || is("compiled in"),
        rounded: is("rounded"),
        optional: is("optional"),
        also: directives()
            .filter_map(|text| text.split_once("also:"))
            .flat_map(|s| names_in(s.1))
            .collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variation::Home;

    fn read(source: &'static str) -> Variation {
        Variation::new("twirl", source, Home::Embedded)
    }

    #[test]
    fn parameters_are_read_however_they_are_spaced() {
        let source = "\r\n// Turns.\r\n// Twice.\r\n//! Carries Z\r\n  override rate : f32=-2.5e-1f; //! also: tw_rate\r\n\
            // override gone: f32;\noverride twirl_arms = 3; override\n lag: f32;";
        let twirl = read(source);
        assert_eq!(
            (twirl.summary.as_str(), twirl.carries_z, &twirl.fault),
            ("Turns. Twice.", true, &None)
        );
        let parameters: Vec<_> = twirl
            .parameters
            .iter()
            .map(|p| (p.name, p.default, p.whole))
            .collect();
        assert_eq!(
            parameters,
            [
                ("rate", -0.25, false),
                ("twirl_arms", 3.0, true),
                ("lag", 0.0, false)
            ]
        );
        let attributes: Vec<_> = twirl.attributes().map(|(name, _)| name).collect();
        assert_eq!(
            attributes,
            ["twirl", "twirl_rate", "twirl_arms", "twirl_lag", "tw_rate"]
        );
    }

    #[test]
    fn a_bad_header_is_a_fault_with_its_place() {
        for (source, place) in [
            ("\n  override a: f32 = PI;", ":2:3: "),
            ("\n\n//! uses: noise", ":3:1: "),
        ] {
            let twirl = read(source);
            assert!(
                twirl
                    .describe(twirl.fault.as_ref().unwrap())
                    .contains(place),
                "{source}"
            );
        }
    }
}
