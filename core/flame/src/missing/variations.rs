//! Finds variations and parameters among the attributes of an xform that its reader did not know.

use std::collections::{HashMap, HashSet};

use super::item::{Missing, MissingKind, curve_families, is_set};
use crate::catalog::without_repeat;
use crate::xml::OWNER_WORDS;
use crate::{Flame, Term, Xform};

/// Other programs' numeric attributes that are neither variations nor their parameters.
const BOOKKEEPING: &[&str] = &[
    "name",
    "enabled",
    "var_type",
    "material",
    "animate_origin",
    "mirror_pre_post_translations",
];
const BOOKKEEPING_PREFIXES: &[&str] = &[
    "mod_",
    "wfield_",
    "material_",
    "motion_",
    "flam3h_",
    "target_",
    "targetcolor",
    "antialias_",
];
/// The release of JWildfire whose variations and parameters flamewright follows.
const JWILDFIRE_RELEASE: u32 = 9;
/// Fractorium saves this parameter, but works it out anew from another parameter.
const DERIVED: &str = "auger_half_scale";
/// How the attributes of one of JWildfire's motion curves go on after the curve's name.
const CURVE_MEMBERS: &[&str] = &["view_", "selected_idx", "point_count", "x", "y", "parent_"];

pub fn of_xform(xform: &Xform, flame: &Flame) -> Vec<Missing> {
    let attributes = &xform.extra.attributes;
    let plain = |name: &str| without_repeat(&name.to_lowercase()).0;
    let numbers = attributes
        .iter()
        .filter(|attribute| attribute.value.trim().parse::<f64>().is_ok());
    let unknown: HashSet<_> = numbers.map(|attribute| plain(&attribute.name)).collect();
    let in_use = xform.terms.iter().rev().filter(|term| term.weight != 0.0);
    let in_use: HashMap<_, _> = in_use
        .map(|term| (term.name().to_ascii_lowercase(), term))
        .collect();
    let families = curve_families(attributes);
    let in_curve = |name: &str| {
        let is_member = |end: usize| {
            CURVE_MEMBERS
                .iter()
                .any(|member| name[end + 1..].starts_with(member))
        };
        splits(name).any(|end| families.contains(&name[..end]) && is_member(end))
    };

    let mut missing = Vec::new();
    for attribute in attributes
        .iter()
        .filter(|attribute| !in_curve(&attribute.name.to_lowercase()))
    {
        let name = plain(&attribute.name);
        let kind = match name.strip_suffix("_fx_priority") {
            // The reader has taken each priority that it could follow.
            Some(owner) => term(&in_use, owner)
                .filter(|term| term.weight != 0.0)
                .map(|_| MissingKind::Parameter),
            None if is_set(attribute) => kind(&name, &unknown, &in_use, flame),
            None => None,
        };
        missing.extend(
            kind.map(|kind| Missing::new(kind, &without_repeat(&attribute.name).0, attribute.line)),
        );
    }
    missing
}

/// What an unknown numeric attribute stands for, if it shapes the picture. `unknown` has the names of all of them.
fn kind(
    name: &str,
    unknown: &HashSet<String>,
    in_use: &HashMap<String, &Term>,
    flame: &Flame,
) -> Option<MissingKind> {
    let is_bookkeeping = BOOKKEEPING.contains(&name)
        || BOOKKEEPING_PREFIXES
            .iter()
            .any(|start| name.starts_with(start));
    if is_bookkeeping || name.ends_with(DERIVED) {
        return None;
    }
    // JWildfire gives each variation a priority, which tells it from a parameter of a shorter name.
    if unknown.contains(&format!("{name}_fx_priority")) {
        return Some(MissingKind::Variation);
    }
    // A parameter is named after its variation. One that is missing itself speaks for its parameters.
    let owners = || splits(name).map(|end| &name[..end]);
    if owners().any(|owner| unknown.contains(owner)) {
        return None;
    }
    let known = owners().filter_map(|owner| term(in_use, owner)).last();
    // 3D programs give flat variations parameters for z, and some save those of variations that are not in use.
    let for_z = ["_z", "freqz", "scalez"]
        .iter()
        .any(|end| name.ends_with(end));
    match known {
        // JWildfire passes over the parameters of its earlier releases that it has since dropped or renamed.
        Some(term)
            if term.weight != 0.0
                && term.parameters().next().is_some()
                && is_from_earlier_jwildfire(flame) =>
        {
            None
        }
        Some(term) if for_z && (term.weight == 0.0 || !flame.view.is_active()) => None,
        Some(term) if term.weight != 0.0 && (for_z || term.parameters().next().is_some()) => {
            Some(MissingKind::Parameter)
        }
        _ => Some(MissingKind::Variation),
    }
}

fn is_from_earlier_jwildfire(flame: &Flame) -> bool {
    let release = flame.writer().and_then(|writer| {
        writer
            .strip_prefix("JWildfire V")?
            .split('.')
            .next()?
            .parse()
            .ok()
    });
    release.is_some_and(|release: u32| release < JWILDFIRE_RELEASE)
}

/// The indices at which a name's first few words end.
fn splits(name: &str) -> impl Iterator<Item = usize> {
    name.match_indices('_')
        .take(OWNER_WORDS)
        .map(|(end, _)| end)
}

/// The xform's term of this name, or else the built-in variation of this name with weight 0.
fn term(in_use: &HashMap<String, &Term>, name: &str) -> Option<Term> {
    let built_in = Term::new(name, 0.0);
    let name = built_in.as_ref().map_or(name, |term| term.name());
    in_use
        .get(&name.to_ascii_lowercase())
        .map(|&term| term.clone())
        .or(built_in)
}
