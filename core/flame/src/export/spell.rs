//! Spells an adapted flame as a program's reader expects it.

use std::collections::HashMap;
use std::f64::consts::LOG2_10;

use super::names::spelled;
use super::program::Program;
use crate::catalog::without_repeat;
use crate::parameter::{Cost, HasParameters};
use crate::read::curves;
use crate::write::color_elements;
use crate::xml::{Element, list};
use crate::{BlurShape, Dialect, FilterKernel, Flame, Layer, PaletteMode, Xform};

pub fn xml(mut flame: Flame, program: &Program) -> String {
    let is_own_file = flame.dialect == program.dialect;
    flame.dialect = program.dialect;
    let mut element = flame.to_element();
    element.take("dialect");
    element.put("version", program.version);
    element
        .children
        .retain(|child| !child.is("variation") && !child.is("image"));
    for parameter in Flame::parameters().filter(|parameter| parameter.cost != Cost::Nothing) {
        if !program.has(parameter.name) {
            element.take(parameter.name);
        }
    }
    // flamewright's own element for a layer is no program's.
    let mut layers: Vec<_> = element
        .children
        .extract_if(.., |child| child.is("layer"))
        .collect();
    if let Some(first) = flame.layers.first() {
        xforms(&mut element, first, program);
    }
    match program.dialect {
        Dialect::Flam3 => {}
        Dialect::Apophysis => apophysis(&mut element, &flame),
        Dialect::Fractorium => fractorium(&mut element, &flame),
        Dialect::JWildfire => {
            jwildfire(&mut element, &flame, is_own_file);
            jwildfire_layers(&mut element, &mut layers, &flame, program);
        }
    }
    let text = if program.has_priorities {
        element.with_raw_names()
    } else {
        Element::lines([&element])
    };
    Element::lines(&flame.extra.comments.0) + &text
}

/// Respells the xform elements of a layer.
fn xforms(parent: &mut Element, layer: &Layer, program: &Program) {
    for (element, xform) in parent.xforms_mut().zip(layer.all_xforms()) {
        if element.is("xform") && program.dialect.rules().opacity_is_linear {
            element.put("opacity", xform.opacity.powf(LOG2_10).min(1.0));
        }
        if program.dialect == Dialect::JWildfire {
            color_rule(element, xform);
        }
        if !program.has("var_color") {
            element.take("var_color");
        }
        term_names(element, xform, program.dialect);
    }
}

fn term_names(element: &mut Element, xform: &Xform, dialect: Dialect) {
    // For each attribute of a term: the program's name for the variation, and for the attribute if it has one.
    let mut names = HashMap::new();
    for term in &xform.terms {
        let Some(variation) = spelled(term.name(), dialect) else {
            continue;
        };
        let priority = (
            format!("{}_fx_priority", term.name()),
            Some(format!("{variation}_fx_priority")),
        );
        let attributes = [term.name()]
            .into_iter()
            .chain(term.parameters().map(|(name, _)| name));
        for (ours, theirs) in attributes
            .map(|name| (name.to_owned(), spelled(name, dialect)))
            .chain([priority])
            .chain(term.resource_names().map(|name| (name.clone(), Some(name))))
        {
            names.insert(ours, (variation.clone(), theirs));
        }
    }
    element.attributes.retain_mut(|attribute| {
        let (plain, repeat) = without_repeat(&attribute.name);
        match names.get(&plain) {
            Some((_, None)) => return false,
            Some((_, Some(theirs))) if repeat == 0 => attribute.name.clone_from(theirs),
            Some((variation, Some(theirs))) => {
                attribute.name = theirs.replacen(variation, &format!("{variation}#{repeat}#"), 1)
            }
            None => {}
        }
        true
    });
}

fn apophysis(element: &mut Element, flame: &Flame) {
    element.rename(|name| (name == "supersample").then(|| "oversample".into()));
    element.put("angle", 0.0 - flame.rotate.to_radians());
    element.put("new_linear", 1);
    element.put("enable_de", 0);
    for name in curves::ATTRIBUTES.into_iter().chain(["flam3_compat"]) {
        element.take(name);
    }
}

fn fractorium(element: &mut Element, flame: &Flame) {
    // Fractorium ignores this attribute, but it tells flamewright which formulas are meant.
    element.put("flam3_compat", u8::from(flame.flam3_compat));
    if element.word("palette_interpolation") != "sweep" {
        element.put("palette_interpolation", "hsv");
    }
    let [width, height] = flame.size.map(f64::from);
    let mut log_scale = 0.0;
    if element.take("contrast").is_some() {
        let cells_per_unit = flame.scale * f64::from(flame.supersample);
        log_scale = cells_per_unit.powi(2) / (flame.contrast * width * height * flame.quality);
        element.put("brightness", flame.tone.brightness * flame.contrast);
    }
    element.put("logscale_k2", log_scale);
    element.take("cam_dof_growth_y");
    let growth = element
        .take("cam_dof_growth_x")
        .map(|_| flame.view.blur_growth[0]);
    element.put(
        "blur_curve",
        growth.map_or(0.0, |growth| (10.0 * flame.scale / width).powi(2) / growth),
    );

    element.children.retain(|child| {
        !["palette", "color", "long_palette"]
            .iter()
            .any(|name| child.is(name))
    });
    let colors = flame
        .layers
        .iter()
        .flat_map(|layer| color_elements(layer.palette.entries()));
    element.children.extend(colors);
}

/// A final xform's default rule in JWildfire leaves the colour alone.
fn color_rule(element: &mut Element, xform: &Xform) {
    let is_final = element.is("finalxform");
    let rule = element.word("color_type");
    if xform.color_speed == 0.0 && (rule == "none" || is_final && xform.direct_color == 0.0) {
        element.put("color_type", "NONE");
    } else if ["", "none", "unset"].contains(&&*rule) {
        element.put("color_type", "DIFFUSION");
    }
}

fn jwildfire(element: &mut Element, flame: &Flame, is_own_file: bool) {
    element.rename(|name| (name == "supersample").then(|| "oversample".into()));
    element.take("flam3_compat");
    element.put("contrast", flame.contrast / f64::from(flame.supersample));
    element.put(
        "smooth_gradient",
        u8::from(flame.palette_mode == PaletteMode::Linear),
    );
    element.put("estimator_radius", 0);
    // JWildfire's defaults for these differ from ours.
    element.put("antialias_amount", flame.antialias_amount);
    element.put("low_density_brightness", flame.glow);
    element.put("background_type", flame.tone.background_kind);
    if flame.filter_kernel == FilterKernel::None {
        element.put("filter_type", "GLOBAL_SMOOTHING");
        element.put("filter_kernel", FilterKernel::Gaussian);
    }
    if !is_own_file {
        element.put("ai_post_denoiser", "NONE");
        element.put("bg_transparency", 0);
    }
    jwildfire_camera(element, flame);
}

fn jwildfire_camera(element: &mut Element, flame: &Flame) {
    let view = &flame.view;
    for name in ["cam_dof_rim", "cam_focus_radius", "cam_focus_power"] {
        element.take(name);
    }
    if view.depth_of_field != 0.0 {
        element.put("cam_dof_fade", 1.0 - view.rim);
        if view.blur_shape != BlurShape::Bubble {
            element.put("cam_dof_rotate", view.blur_rotation + flame.rotate);
        }
        element.put("new_dof", u8::from(view.focus_power != 0.0));
        if view.focus_power != 0.0 {
            element.put("cam_dof_area", view.focus_radius);
            element.put("cam_dof_exponent", view.focus_power.recip());
        }
    }
    if view.is_active() && flame.rotate != 0.0 {
        // JWildfire's 3D camera turns the picture first, so places in the picture are turned with it.
        let (sin, cos) = flame.rotate.to_radians().sin_cos();
        let turned = |x: f64, y: f64| [cos * x - sin * y, cos * y + sin * x];
        element.put("center", list(&turned(flame.center[0], flame.center[1])));
        for (names, [x, y, _]) in [
            (["cam_pos_x", "cam_pos_y"], view.position),
            (["cam_xfocus", "cam_yfocus"], view.focus),
        ] {
            names
                .into_iter()
                .zip(turned(x, y))
                .for_each(|(name, value)| element.put(name, value));
        }
    }
}

/// A flame with more than one plain layer becomes a `<jwf-flame>`, with a `<layer>` for each.
fn jwildfire_layers(
    element: &mut Element,
    layers: &mut Vec<Element>,
    flame: &Flame,
    program: &Program,
) {
    if layers.is_empty() {
        return;
    }
    if layers.len() < flame.layers.len() {
        layers.insert(0, Element::new("layer"));
    }
    let is_content = |child: &mut Element| {
        ["xform", "finalxform", "palette"]
            .iter()
            .any(|name| child.is(name))
    };
    layers[0].children = element.children.extract_if(.., is_content).collect();
    layers[0].put("smooth_gradient", element.word("smooth_gradient"));
    for (index, (layer_element, layer)) in layers.iter_mut().zip(&flame.layers).enumerate() {
        layer_element.take("dialect");
        layer_element.put("weight", layer.weight);
        if index > 0 {
            xforms(layer_element, layer, program);
        }
    }
    element.name = "jwf-flame".into();
    element.children.append(layers);
}
