//! Tells other programs' bookkeeping, which changes no picture, from their features that flamewright lacks.

use std::collections::{BTreeSet, HashMap};

use crate::error::excerpt;
use crate::xml::Attribute;
use crate::{Flame, Term, Xform};

/// Attributes of a flame or an xform that shape the picture in their own program, and the value at which they do not.
const FEATURES: &[(&str, &[(&str, &str)])] = &[
    ("JWildfire's camera zoom", &[("cam_zoom", "1")]),
    ("a fixed log scale", &[("logscale_k2", "0")]),
    (
        "colour balance",
        &[("saturation", "1"), ("balancing_red", "1"), ("balancing_green", "1"), ("balancing_blue", "1")],
    ),
    ("a channel mixer", &[("mixer_mode", "OFF")]),
    ("post symmetry", &[("post_symmetry_type", "NONE")]),
    ("solid rendering", &[("sld_render_enabled", "0")]),
    ("tone modulation", &[("mod_gamma", "0"), ("mod_contrast", "0"), ("mod_saturation", "0"), ("mod_hue", "0")]),
    ("a weighting field", &[("wfield_type", "NONE")]),
    ("a colouring rule", &[("color_type", "DIFFUSION")]),
];

/// Numeric attributes of an xform that are not variations.
const NOT_VARIATIONS: &[&str] = &["name", "enabled", "var_type", "material", "animate_origin"];
const NOT_VARIATION_PREFIXES: &[&str] =
    &["mod_", "wfield_", "material_", "motion_", "flam3h_", "target_", "targetcolor_"];

/// A warning for each feature that the flame uses and the picture will not show.
pub fn ignored_features(flame: &Flame) -> Vec<String> {
    let xforms = flame.xforms.iter().chain(flame.active_final());
    let attributes = flame.extra.attributes.iter().chain(xforms.flat_map(|xform| &xform.extra.attributes));
    let mut seen = BTreeSet::new();
    attributes
        .filter_map(|attribute| {
            let feature = feature_in_use(attribute).filter(|&feature| seen.insert(feature))?;
            let name = excerpt(&attribute.name);
            let warning = format!("`{name}` asks for {feature}, which flamewright lacks; it is left out, as in flam3");
            Some(attribute.line.error(warning).to_string())
        })
        .collect()
}

fn feature_in_use(attribute: &Attribute) -> Option<&'static str> {
    let name = attribute.name.to_ascii_lowercase();
    // A colour curve is neutral when each of its points, (x, y) or (x, y, weight), has x = y.
    let bent = |stride| attribute.list().is_ok_and(|n| n.chunks_exact(stride).any(|p| (p[0] - p[1]).abs() > 1e-6));
    let differs = |neutral: &str| {
        let neutral = Attribute { value: neutral.into(), name: String::new(), ..*attribute };
        match (attribute.list(), neutral.list()) {
            (Ok(numbers), Ok(neutral)) => numbers != neutral,
            _ => !attribute.value.trim().eq_ignore_ascii_case(&neutral.value),
        }
    };
    match name.as_str() {
        "curves" => bent(3).then_some("colour curves"),
        "overall_curve" | "red_curve" | "green_curve" | "blue_curve" => bent(2).then_some("colour curves"),
        _ if name.ends_with("_fx_priority") => {
            differs(if name.starts_with("pre_") { "-1" } else { "0" }).then_some("another order of variations")
        }
        _ => FEATURES
            .iter()
            .find(|(_, attributes)| attributes.iter().any(|&(known, neutral)| known == name && differs(neutral)))
            .map(|&(feature, _)| feature),
    }
}

/// The attributes of an xform that must be variations which flamewright lacks: unknown, numeric and not zero.
pub fn missing_variations(xform: &Xform) -> Vec<&Attribute> {
    let numeric: HashMap<String, f64> = xform
        .extra
        .attributes
        .iter()
        .filter_map(|attribute| Some((attribute.name.to_ascii_lowercase(), attribute.value.trim().parse().ok()?)))
        .collect();
    let is_missing = |name: &str| {
        let mut owners = name.match_indices('_').take(8).map(|(end, _)| &name[..end]);
        let bookkeeping = NOT_VARIATIONS.contains(&name)
            || NOT_VARIATION_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || name.ends_with("_fx_priority");
        // A parameter is named after its variation, which speaks for it. 3D programs give ours parameters for z.
        let for_z = ["_z", "freqz", "scalez"].iter().any(|end| name.ends_with(end));
        let parameter = owners.any(|owner| numeric.contains_key(owner) || for_z && Term::new(owner, 0.0).is_some());
        numeric.get(name).is_some_and(|&weight| weight != 0.0) && !bookkeeping && !parameter
    };
    xform.extra.attributes.iter().filter(|attribute| is_missing(&attribute.name.to_ascii_lowercase())).collect()
}
