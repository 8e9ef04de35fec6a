//! What a flame uses and flamewright lacks, and what may show otherwise than its author meant.

mod features;
mod variations;

use std::collections::HashSet;
use std::fmt;

use crate::error::{Line, excerpt};
use crate::xml::Attribute;
use crate::{Error, Flame};

/// One thing without which the picture would not be the author's.
#[derive(Debug, Clone, PartialEq)]
pub struct Missing {
    pub kind: MissingKind,
    /// A variation's or a parameter's name as the file spells it, or a few words for a feature.
    pub name: String,
    /// The xform that first uses it, as messages call it.
    place: Option<String>,
    line: Line,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum MissingKind {
    Variation,
    Parameter,
    Feature,
}

impl Missing {
    fn new(kind: MissingKind, name: &str, line: Line) -> Self {
        Self {
            kind,
            name: excerpt(name),
            place: None,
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

impl Flame {
    /// Each variation, parameter and feature that is in use and that flamewright lacks, once.
    pub fn missing(&self) -> Vec<Missing> {
        let mut missing = features::of_flame(self);
        for (title, xform) in self.layers[0]
            .titled_xforms()
            .filter(|(_, xform)| !xform.extra.attributes.is_empty())
        {
            let found = variations::of_xform(xform, self)
                .into_iter()
                .chain(features::of_xform(xform));
            missing.extend(found.map(|found| Missing {
                place: Some(title.clone()),
                ..found
            }));
        }
        let mut seen = HashSet::new();
        missing.retain(|found| seen.insert((found.kind, found.name.to_lowercase())));
        missing
    }

    /// Says so if f32's steps, in which points are computed, are as wide as the histogram's cells.
    pub fn depth_warning(&self) -> Option<String> {
        let step = self.center[0].abs().max(self.center[1].abs()) * f64::from(f32::EPSILON);
        let pixels = step * self.pixels_per_unit();
        (pixels * f64::from(self.supersample) > 0.5).then(|| {
            format!(
                "the zoom is too deep for f32, whose precision here is {pixels:.1} pixels, so the picture will be \
                 blocky or striped"
            )
        })
    }

    pub(crate) fn check_complete(&self) -> Result<(), Error> {
        const NAMED: usize = 30;
        let missing = if self.allow_missing {
            Vec::new()
        } else {
            self.missing()
        };
        let Some(first) = missing.first() else {
            return Ok(());
        };
        let mut names: Vec<_> = missing.iter().take(NAMED).map(Missing::to_string).collect();
        names
            .extend((missing.len() > NAMED).then(|| format!("and {} more", missing.len() - NAMED)));
        let place = first
            .place
            .as_deref()
            .filter(|_| missing.iter().all(|other| other.place == first.place));
        let what = match missing
            .iter()
            .all(|found| found.kind == MissingKind::Variation)
        {
            true if missing.len() == 1 => "a variation that",
            true => "variations that",
            false => "what",
        };
        let place = place.unwrap_or("the flame");
        Err(first.line.error(format!(
            "{place} uses {what} flamewright lacks: {}",
            names.join(", ")
        )))
    }
}

/// Whether it is a number other than 0.
fn is_set(attribute: &Attribute) -> bool {
    attribute
        .value
        .trim()
        .parse::<f64>()
        .is_ok_and(|number| number != 0.0)
}

/// JWildfire spells a curve as a family of attributes. These are the names that their members begin with,
/// in lower case.
fn curve_families(attributes: &[Attribute]) -> HashSet<String> {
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
