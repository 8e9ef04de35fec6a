//! Finds unknown attributes and elements that are probably misspellings of known ones.

use std::collections::HashSet;

use flamewright_shaders::variations;

use crate::catalog::OTHER_XFORM_ATTRIBUTES;
use crate::error::excerpt;
use crate::parameter::HasParameters;
use crate::xml::Attribute;
use crate::{Flame, Layer, Stage, Xform};

/// The attributes of a flame that are read, but are not in the table of parameters.
const OTHER_FLAME_ATTRIBUTES: [&str; 8] = [
    "palette",
    "soloxform",
    "angle",
    "curves",
    "overall_curve",
    "red_curve",
    "green_curve",
    "blue_curve",
];
const ELEMENTS: [&str; 10] = [
    "track",
    "film",
    "xform",
    "finalxform",
    "symmetry",
    "color",
    "colors",
    "palette",
    "layer",
    "motion",
];
/// Other programs' names that are near one of ours by chance.
const GENUINE: [&str; 2] = ["frame", "timer"];
/// Only so many distinct unknown names of one flame are looked at, which bounds the time that this takes.
const MOST_NAMES: usize = 2000;

/// A warning for each misspelt name of a flame, once, with the name that was probably meant.
pub fn warnings(flame: &Flame) -> Vec<String> {
    let (mut warnings, mut seen) = (Vec::new(), HashSet::new());
    let mut look_at = |attribute: &Attribute, likely: &dyn Fn(&str) -> Option<String>| {
        let is_new = seen.len() < MOST_NAMES && seen.insert(attribute.name.to_lowercase());
        if let Some(name) = is_new.then(|| likely(&attribute.name)).flatten() {
            warnings.push(
                attribute.warning(format!("this attribute is unknown; did you mean `{name}`?")),
            );
        }
    };
    for attribute in &flame.extra.attributes {
        look_at(attribute, &|name| {
            nearest(name, names::<Flame>().chain(OTHER_FLAME_ATTRIBUTES))
        });
    }
    let mut children: Vec<_> = flame.extra.children.iter().collect();
    for layer in &flame.layers {
        children.extend(&layer.extra.children);
        for attribute in &layer.extra.attributes {
            look_at(attribute, &|name| nearest(name, names::<Layer>()));
        }
        for xform in layer.all_xforms() {
            children.extend(&xform.extra.children);
            for attribute in &xform.extra.attributes {
                look_at(attribute, &|name| likely_on_xform(name, xform));
            }
        }
    }
    for child in children.into_iter().take(MOST_NAMES) {
        if let Some(name) =
            nearest(&child.name, ELEMENTS).filter(|_| seen.insert(child.name.to_lowercase()))
        {
            let unknown = excerpt(&child.name);
            warnings.push(child.line.warning(format!(
                "the element <{unknown}> is unknown; did you mean <{name}>?"
            )));
        }
    }
    warnings
}

/// The attribute of an xform that an unknown name was probably meant to be.
pub fn likely_on_xform(name: &str, xform: &Xform) -> Option<String> {
    // JWildfire gives each of its variations a priority, so a name that has one was not typed by hand.
    let priority = format!("{name}_fx_priority");
    if xform
        .extra
        .attributes
        .iter()
        .any(|attribute| attribute.is(&priority))
    {
        return None;
    }
    let parameters = xform
        .terms
        .iter()
        .flat_map(|term| term.parameters().map(|(name, _)| name));
    nearest(
        name,
        names::<Xform>()
            .chain(OTHER_XFORM_ATTRIBUTES)
            .chain(parameters),
    )
    .or_else(|| likely_variation(name))
}

/// Many real variations have short names, or differ from another in a last letter. Those are no misspellings.
fn likely_variation(name: &str) -> Option<String> {
    let (stage, bare) = Stage::of(name);
    let is_sibling = |known: &str| {
        let stem = bare
            .get(..bare.len().saturating_sub(1))
            .unwrap_or(bare)
            .to_ascii_lowercase();
        known.len() <= bare.len() && known.to_ascii_lowercase().starts_with(&stem)
    };
    let known = variations()
        .iter()
        .map(|variation| variation.name)
        .filter(|known| known.len() > 4);
    let found =
        nearest(bare, known).filter(|known| !is_sibling(known) && distance(bare, known) == 1)?;
    Some(format!("{}{found}", stage.prefix()))
}

fn names<T: HasParameters>() -> impl Iterator<Item = &'static str> {
    T::parameters().flat_map(|parameter| parameter.names())
}

/// The known name that is one slip of the keys away from an unknown one, or two slips if the name is long.
fn nearest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    if GENUINE
        .iter()
        .any(|name| name.eq_ignore_ascii_case(unknown))
    {
        return None;
    }
    let most = match unknown.len() {
        ..3 => 0,
        3..8 => 1,
        _ => 2,
    };
    let similar = known
        .into_iter()
        .filter(|known| known.len().abs_diff(unknown.len()) <= most);
    let (slips, name) = similar
        .map(|known| (distance(unknown, known), known))
        .min_by_key(|&(slips, _)| slips)?;
    ((1..=most).contains(&slips) && !is_other_member(unknown, name)).then(|| name.into())
}

/// Names that differ in a digit or in an axis, such as `waves3` or `curl_z`, are other members of one family.
fn is_other_member(one: &str, other: &str) -> bool {
    let without = |name: &str, marks: fn(&char) -> bool| -> String {
        name.to_ascii_lowercase()
            .chars()
            .filter(|c| !marks(c))
            .collect()
    };
    let digits = |name| without(name, |c| !c.is_ascii_digit());
    let stem = |name| without(name, |c| matches!(c, 'x'..='z'));
    digits(one) != digits(other) || one.len() == other.len() && stem(one) == stem(other)
}

fn distance(one: &str, other: &str) -> usize {
    strsim::osa_distance(&one.to_ascii_lowercase(), &other.to_ascii_lowercase())
}
