//! One thing that is lacking, and the tests of attributes by which such things are found.

use std::collections::HashSet;
use std::fmt;

use crate::error::{Line, excerpt};
use crate::xml::Attribute;

/// One thing without which the picture would not be the author's.
#[derive(Debug, Clone, PartialEq)]
pub struct Missing {
    pub kind: MissingKind,
    /// A variation's or a parameter's name as the file spells it, or a few words for a feature.
    pub name: String,
    /// The xform that first uses it, as messages call it.
    pub(super) place: Option<String>,
    /// The known name that this one may be a misspelling of.
    pub(super) likely: Option<String>,
    pub(super) line: Line,
}

/// The kind of thing that is lacking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MissingKind {
    Variation,
    Parameter,
    Feature,
}

impl Missing {
    pub(super) fn new(kind: MissingKind, name: &str, line: Line) -> Self {
        Self {
            kind,
            name: excerpt(name),
            place: None,
            likely: None,
            line,
        }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            MissingKind::Variation => write!(f, "`{}`", self.name),
            MissingKind::Parameter => write!(f, "the parameter `{}`", self.name),
            MissingKind::Feature => f.write_str(&self.name),
        }
    }
}

/// Whether an attribute is a number other than 0.
pub fn is_set(attribute: &Attribute) -> bool {
    attribute
        .value
        .trim()
        .parse::<f64>()
        .is_ok_and(|number| number != 0.0)
}

/// JWildfire spells a curve as a family of attributes. These are the names that their members begin with,
/// in lower case.
pub fn curve_families(attributes: &[Attribute]) -> HashSet<String> {
    attributes
        .iter()
        .filter_map(|attribute| {
            Some(
                attribute
                    .name
                    .to_lowercase()
                    .strip_suffix("_point_count")?
                    .to_owned(),
            )
        })
        .collect()
}
