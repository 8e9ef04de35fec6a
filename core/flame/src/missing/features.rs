//! Tells other programs' bookkeeping, which changes no picture, from their features that flamewright lacks.

use super::item::{Missing, MissingKind, curve_families, is_set};
use crate::error::Line;
use crate::xml::Attribute;
use crate::{Flame, Layer, Xform};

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
    GRADIENT_MAP,
    ("a fixed log scale", "logscale_k2", &["0"]),
];
const BLUR_SHAPE: Switch = ("a shaped depth of field", "cam_dof_shape", &["BUBBLE"]);
const GRADIENT_MAP: Switch = ("a gradient map", "gradient_map", &[""]);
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
    let backgrounds = flame
        .extra
        .children
        .iter()
        .filter(|child| child.is("bgxform"));
    missing.extend(backgrounds.map(|child| feature("xforms for the background", child.line)));
    missing.extend(flame.drawn_layers().iter().flat_map(of_layer));
    let undrawn = flame.shown_layers().skip(flame.drawn_layers().len());
    missing.extend(undrawn.map(|(_, layer)| feature("JWildfire layers", layer.line)));
    missing
}

fn of_layer(layer: &Layer) -> impl Iterator<Item = Missing> {
    let factors = [
        ("a layer's weight (weight)", layer.weight),
        ("a layer's density (density)", layer.density),
    ];
    let in_use = factors.into_iter().filter(|&(_, factor)| factor != 1.0);
    in_use
        .map(|(name, _)| feature(name, layer.line))
        .chain(switched(&layer.extra.attributes, &[GRADIENT_MAP]))
}

fn feature(name: &str, line: Line) -> Missing {
    Missing::new(MissingKind::Feature, name, line)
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

/// The features whose attributes have a value at which they do something.
fn switched(attributes: &[Attribute], switches: &[Switch]) -> impl Iterator<Item = Missing> {
    attributes.iter().filter_map(|attribute| {
        let (title, name, idle) = switches
            .iter()
            .find(|(_, name, _)| attribute.name.eq_ignore_ascii_case(name))?;
        let value = attribute.value.trim();
        let same = |idle: &&str| {
            value.eq_ignore_ascii_case(idle)
                || idle.parse().is_ok_and(|x: f64| value.parse() == Ok(x))
        };
        (!idle.iter().any(same)).then(|| feature(&format!("{title} ({name})"), attribute.line))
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
        .map(|switch| feature("JWildfire motion curves", switch.line))
}
