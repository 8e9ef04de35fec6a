//! Tells which program wrote a flame, and rewrites its element to say the same in flam3's terms and our own.
//!
//! A flame with a `dialect` attribute has been through this already.

mod apophysis;
mod fractorium;
mod jwildfire;

use std::f64::consts::LOG10_2;

use crate::model::Named;
use crate::xml::Element;
use crate::{Catalog, Dialect, Error};

/// What each program calls itself in `version`, and attributes that betray it where there is no version.
const SIGNS: [(Dialect, &[&str], &[&str]); 3] = [
    (
        Dialect::Apophysis,
        &["apophysis"],
        &["enable_de", "cam_dist"],
    ),
    (
        Dialect::Fractorium,
        &["ember", "fractorium", "flam3h"],
        &["sub_batch_size"],
    ),
    (
        Dialect::JWildfire,
        &["jwildfire"],
        &["cam_zoom", "filter_kernel"],
    ),
];

pub fn writer(flame: &Element) -> Dialect {
    let version = flame.word("version");
    let by_name = || {
        SIGNS
            .iter()
            .find(|(_, names, _)| names.iter().any(|name| version.contains(name)))
    };
    let by_habit = || {
        SIGNS
            .iter()
            .find(|(.., habits)| habits.iter().any(|name| flame.get(name).is_some()))
    };
    // JWildfire's first releases gave a number and a date.
    let dated = version.starts_with(|c: char| c.is_ascii_digit()) && version.ends_with(')');
    match by_name().or_else(by_habit) {
        Some(&(dialect, ..)) => dialect,
        None if dated || flame.name.eq_ignore_ascii_case("jwf-flame") => Dialect::JWildfire,
        None => Dialect::Flam3,
    }
}

pub fn normalise(
    flame: &mut Element,
    catalog: &Catalog,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    if flame.get("dialect").is_some() {
        return Ok(());
    }
    let dialect = writer(flame);
    jwildfire::hoist_layer(flame)?;
    // Release 0.1.0 kept another program's version, and only it spells out this setting of flam3's beside one. What it
    // saved was tuned by eye on flam3's meanings of opacity, colour and smoothing, so those stay.
    let fresh = flame.get("hsv_rgb_palette_blend").is_none();
    match dialect {
        Dialect::Flam3 => return fractorium::fixed_log_scale(flame),
        Dialect::Apophysis => apophysis::normalise(flame, catalog, fresh)?,
        Dialect::Fractorium => fractorium::normalise(flame, catalog, fresh, warnings)?,
        Dialect::JWildfire => jwildfire::normalise(flame, catalog, fresh, warnings)?,
    }
    if fresh {
        for xform in xforms(flame) {
            opacity(xform, dialect)?;
        }
    }
    flame.put("dialect", dialect.name());
    Ok(())
}

/// The ordinary and the final ones.
fn xforms(flame: &mut Element) -> impl Iterator<Item = &mut Element> {
    flame
        .children
        .iter_mut()
        .filter(|child| child.is("xform") || child.is("finalxform"))
}

/// Outside flam3, an xform's samples count for just its opacity, and only Fractorium's final xform has one.
fn opacity(xform: &mut Element, dialect: Dialect) -> Result<(), Error> {
    let opacity = xform.real_or("opacity", 1.0)?;
    if xform.is("xform") && opacity > 0.0 && opacity != 1.0 {
        xform.put("opacity", opacity.min(1.0).powf(LOG10_2));
    } else if xform.is("finalxform") && dialect != Dialect::Fractorium {
        xform.take("opacity");
    }
    Ok(())
}
