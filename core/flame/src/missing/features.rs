//! Tells other programs' bookkeeping, which changes no picture, from their features that flamewright lacks.

use super::{Missing, MissingKind, curve_families, is_set};
use crate::xml::{Attribute, Element};
use crate::{Flame, Xform};

/// A feature, its attribute, and the values at which it does nothing.
type Switch = (&'static str, &'static str, &'static [&'static str]);

const OF_FLAME: &[Switch] = &[
    (
        "solid rendering with lighting",
        "sld_render_enabled",
        &["0"],
    ),
    ("solid rendering with lighting", "solid_rendering", &["0"]),
    ("shading", "shading_shading", &["FLAT"]),
    ("a channel mixer", "mixer_mode", &["OFF"]),
    ("post symmetry", "post_symmetry_type", &["NONE"]),
    ("post blur", "post_blur_radius", &["0"]),
    ("stereo 3D", "stereo3d_mode", &["NONE"]),
    ("fading with depth", "cam_zdimish", &["0"]),
    (
        "a gradient in the background",
        "background_type",
        &["SINGLE_COLOR"],
    ),
    ("a background image", "background_image", &[""]),
    ("a gradient map", "gradient_map", &[""]),
    ("a fixed log scale", "logscale_k2", &["0"]),
];
const BLUR_SHAPE: Switch = ("a shaped depth of field", "cam_dof_shape", &["BUBBLE"]);
const OF_LAYER: &[Switch] = &[
    ("a layer's weight", "weight", &["1"]),
    ("a layer's density", "density", &["1"]),
    ("a gradient map", "gradient_map", &[""]),
];
const OF_XFORM: &[Switch] = &[
    ("gamma modulation", "mod_gamma", &["0"]),
    ("contrast modulation", "mod_contrast", &["0"]),
    ("saturation modulation", "mod_saturation", &["0"]),
    ("hue modulation", "mod_hue", &["0"]),
    (
        "a colouring rule",
        "color_type",
        &["DIFFUSION", "NONE", "UNSET"],
    ),
];
const FIELD: Switch = ("a weighting field", "wfield_type", &["NONE"]);

pub fn of_flame(flame: &Flame) -> Vec<Missing> {
    let attributes = &flame.extra.attributes;
    let mut missing: Vec<_> = switched(attributes, OF_FLAME)
        .chain(motion(attributes))
        .collect();
    if flame.view.depth_of_field != 0.0 {
        missing.extend(switched(attributes, &[BLUR_SHAPE]));
    }
    let feature = |name, child: &Element| Missing::new(MissingKind::Feature, name, child.line);
    for child in &flame.extra.children {
        if child.is("bgxform") {
            missing.push(feature("xforms for the background", child));
        } else if child.is("layer") && child.real_or("visible", 1.0) != Ok(0.0) {
            if child.children.is_empty() {
                missing.extend(switched(&child.attributes, OF_LAYER));
            } else {
                missing.push(feature("JWildfire layers", child));
            }
        }
    }
    missing
}

pub fn of_xform(xform: &Xform) -> Vec<Missing> {
    let attributes = &xform.extra.attributes;
    let mut missing: Vec<_> = switched(attributes, OF_XFORM)
        .chain(motion(attributes))
        .collect();
    let is_strength = |name: &str| name.starts_with("wfield_") && name.ends_with("_intensity");
    if attributes
        .iter()
        .any(|attribute| is_strength(&attribute.name.to_lowercase()) && is_set(attribute))
    {
        missing.extend(switched(attributes, &[FIELD]));
    }
    missing
}

fn switched(attributes: &[Attribute], switches: &[Switch]) -> impl Iterator<Item = Missing> {
    attributes.iter().filter_map(|attribute| {
        let (feature, name, idle) = switches
            .iter()
            .find(|(_, name, _)| attribute.name.eq_ignore_ascii_case(name))?;
        let value = attribute.value.trim();
        let same = |idle: &&str| {
            value.eq_ignore_ascii_case(idle)
                || idle.parse().is_ok_and(|x: f64| value.parse() == Ok(x))
        };
        (!idle.iter().any(same)).then(|| {
            Missing::new(
                MissingKind::Feature,
                &format!("{feature} ({name})"),
                attribute.line,
            )
        })
    })
}

/// JWildfire takes an animated value from its curve even in a still. The palette editor's curves only draw palettes.
fn motion(attributes: &[Attribute]) -> Option<Missing> {
    let families = curve_families(attributes);
    let animates = |family: &str| {
        families.contains(family) && !family.starts_with("grad") && !family.starts_with("mixer")
    };
    let is_on = |switch: &&Attribute| {
        switch.value.trim().eq_ignore_ascii_case("true")
            && switch
                .name
                .to_lowercase()
                .strip_suffix("_enabled")
                .is_some_and(animates)
    };
    attributes
        .iter()
        .find(is_on)
        .map(|switch| Missing::new(MissingKind::Feature, "JWildfire motion curves", switch.line))
}
