//! Tells which program wrote a flame.

use crate::Dialect;
use crate::xml::Element;

/// What each program calls itself in `version`, and the attributes that only it writes.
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

/// The dialect of the program that wrote a flame, by its `version` or else by its attributes.
pub fn writer(flame: &Element) -> Dialect {
    let version = flame.word("version");
    let by_name = || {
        SIGNS
            .iter()
            .find(|(_, names, _)| names.iter().any(|name| version.contains(name)))
    };
    let by_attribute = || {
        SIGNS
            .iter()
            .find(|(.., own)| own.iter().any(|name| flame.get(name).is_some()))
    };
    // JWildfire's first releases gave a number and a date.
    let dated = version.starts_with(|c: char| c.is_ascii_digit()) && version.ends_with(')');
    match by_name().or_else(by_attribute) {
        Some(&(dialect, ..)) => dialect,
        None if dated || flame.is("jwf-flame") => Dialect::JWildfire,
        None => Dialect::Flam3,
    }
}
