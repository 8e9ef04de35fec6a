//! Tells other programs' bookkeeping, which changes no picture, from their features that flamewright lacks.

use super::item::{Missing, MissingKind, curve_families};
use crate::error::Line;
use crate::xml::Attribute;
use crate::{BlurShape, Dialect, Flame, Layer, Xform};

/// A feature, its attribute, and the values at which it does nothing.
type Switch = (&'static str, &'static str, &'static [&'static str]);

const OF_FLAME: &[Switch] = &[
    (
        "the lighting of early JWildfire releases",
        "solid_rendering",
        &["0"],
    ),
    ("shading", "shading_shading", &["FLAT"]),
    ("post blur", "post_blur_radius", &["0"]),
    ("stereo 3D", "stereo3d_mode", &["NONE"]),
    ("a fixed log scale", "logscale_k2", &["0"]),
];

pub fn of_flame(flame: &Flame) -> Vec<Missing> {
    let attributes = &flame.extra.attributes;
    let mut missing: Vec<_> = switched(attributes, OF_FLAME)
        .chain(motion(attributes))
        .collect();
    let (shape, is_blurred) = (flame.view.blur_shape, flame.view.depth_of_field != 0.0);
    if flame.solid.enabled {
        missing
            .extend(is_blurred.then(|| feature("depth of field in a solid (cam_dof)", flame.line)));
        let is_map = |attribute: &&Attribute| {
            attribute
                .name
                .starts_with("sld_render_material_refl_map_filename")
                && !attribute.value.is_empty()
        };
        missing.extend(
            attributes
                .iter()
                .find(is_map)
                .map(|map| feature("a reflection map", map.line)),
        );
    } else if is_blurred && shape != BlurShape::Bubble && flame.view.blur_xform().is_none() {
        missing.push(feature(
            &format!("the blur shape {shape} (cam_dof_shape)"),
            flame.line,
        ));
    }
    let of_layers = flame.drawn_layers().flat_map(|layer| &layer.extra.children);
    let children = flame.extra.children.iter().chain(of_layers);
    let backgrounds = children.filter(|child| child.is("bgxform"));
    missing.extend(backgrounds.map(|child| feature("xforms for the background", child.line)));
    let xforms = flame.drawn_layers().flat_map(Layer::active_xforms);
    missing.extend(
        xforms
            .filter(|_| flame.dialect == Dialect::JWildfire)
            .flat_map(refused_differences),
    );
    missing.extend(
        flame
            .drawn_layers()
            .filter_map(|layer| motion(&layer.extra.attributes)),
    );
    missing
}

/// What JWildfire does with an xform's variations, and flamewright cannot.
fn refused_differences(xform: &Xform) -> impl Iterator<Item = Missing> {
    xform
        .terms
        .iter()
        .filter(|term| term.weight != 0.0)
        .flat_map(|term| {
            let differences = term.variation().differences.iter();
            let refused = differences
                .filter(|difference| difference.is_refused && difference.shows(term.values()));
            refused.map(|difference| {
                feature(
                    &format!("`{}`'s {}", term.name(), difference.text),
                    xform.line,
                )
            })
        })
}

fn feature(name: &str, line: Line) -> Missing {
    Missing::new(MissingKind::Feature, name, line)
}

pub fn of_xform(xform: &Xform) -> Option<Missing> {
    motion(&xform.extra.attributes)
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

/// A motion curve that has not become a track, and that JWildfire would follow even in a still. The curves of the
/// palette editor and the mixer are no motion curves.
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
    let switch = attributes.iter().find(is_on)?;
    let (curve, _) = switch.name.rsplit_once('_')?;
    Some(feature(
        &format!("JWildfire's motion curve {curve}"),
        switch.line,
    ))
}
