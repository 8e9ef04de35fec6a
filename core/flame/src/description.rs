//! The text by which stored frames and farm folders recognise their flames.
//!
//! Users keep checksums of this text, so its names, order and spelling are fixed. It looks like a saved flame, but
//! does not follow changes to the XML writer. `tests/descriptions.rs` holds checksums from release 0.1.0.

use crate::parameter::{HasParameters, Saved};
use crate::resource::image_elements;
use crate::write::{
    field_names, flame_additions, kept_extras, layer_settings, palette_elements, switch_off,
    term_attributes, variation_elements,
};
use crate::xml::{Element, list};
use crate::{Curve, Flame, IDENTITY, Layer, Xform};

impl Flame {
    /// Text that differs between two flames if their pictures do, and that is the same in every release.
    pub fn description(&self) -> String {
        let mut element = Element::new("flame");
        describe_settings(self, &mut element);
        describe_additions(self, &mut element);
        describe_newer_parameters(self, &mut element);
        flame_additions(self, &mut element);
        for (index, layer) in self.drawn_layers().enumerate() {
            let mut settings = layer_settings(layer);
            if index == 0 {
                settings.take("soloxform");
            }
            element.children.extend(
                Some(settings).filter(|settings| index > 0 || !settings.attributes.is_empty()),
            );
            describe_layer(layer, &mut element);
        }
        element
            .children
            .extend(variation_elements(self).chain(image_elements(self)));
        let mut element = kept_extras(self, element);
        element.remove_comments();
        let text = Element::lines([&element]);
        match self.legacy_encoding.0 {
            // Release 0.1.0 took every file for UTF-8, so its text had U+FFFD for the letters of other encodings.
            Some(encoding) => String::from_utf8_lossy(&encoding.encode(&text).0).into_owned(),
            None => text,
        }
    }
}

/// Adds the parameters that the table has gained since the lists here were fixed, where they are in use.
fn describe_newer_parameters<T: HasParameters>(owner: &T, element: &mut Element) {
    let default = T::default();
    for parameter in T::parameters().filter(|parameter| parameter.saved == Saved::UnlessDefault) {
        if element.get(parameter.name).is_none() {
            parameter.write(owner, &default, element);
        }
    }
}

fn describe_layer(layer: &Layer, flame: &mut Element) {
    for xform in &layer.xforms {
        let mut child = Element::new("xform");
        child.set("weight", xform.weight);
        flame.children.push(describe_xform(child, xform));
    }
    for (index, xform) in layer.finals.iter().enumerate() {
        let mut child = describe_xform(Element::new("finalxform"), xform);
        if index == 0 && !layer.finals_enabled {
            switch_off(&mut child, xform.opacity);
        }
        flame.children.push(child);
    }
    for xform in &layer.backgrounds {
        let mut child = Element::new("bgxform");
        child.set("weight", xform.weight);
        flame.children.push(describe_xform(child, xform));
    }
    flame.children.extend(palette_elements(&layer.palette));
}

fn describe_settings(flame: &Flame, element: &mut Element) {
    let (tone, animation) = (&flame.tone, &flame.animation);
    element.set("name", &flame.name);
    element.set("size", list(&flame.size.map(f64::from)));
    element.set("center", list(&flame.center));
    element.set("background", list(&tone.background));
    for (name, value) in [
        ("time", animation.time),
        ("scale", flame.scale),
        ("zoom", flame.zoom),
        ("rotate", flame.rotate),
        ("quality", flame.quality),
        ("filter", flame.filter),
        ("brightness", tone.brightness),
        ("gamma", tone.gamma),
        ("gamma_threshold", tone.gamma_threshold),
        ("vibrancy", tone.vibrancy),
        ("highlight_power", tone.highlight_power),
        ("estimator_radius", flame.estimator.radius),
        ("estimator_minimum", flame.estimator.minimum),
        ("estimator_curve", flame.estimator.curve),
        ("temporal_filter_width", animation.temporal_filter_width),
        ("temporal_filter_exp", animation.temporal_filter_exp),
        ("hsv_rgb_palette_blend", animation.hsv_rgb_palette_blend),
        ("supersample", flame.supersample.into()),
        ("passes", flame.passes.into()),
    ] {
        element.set(name, value);
    }
    element.set("filter_shape", flame.filter_shape);
    element.set("palette_mode", flame.palette_mode);
    element.set("temporal_samples", animation.temporal_samples);
    element.set("temporal_filter_type", animation.temporal_filter);
    element.set("interpolation", animation.interpolation);
    element.set("interpolation_type", animation.interpolation_type);
    element.set("palette_interpolation", animation.palette_interpolation);
    if let Some(index) = flame.layers.first().and_then(|layer| layer.solo_xform) {
        element.set("soloxform", index);
    }
}

/// Adds the settings that flam3 lacks, each only where it differs from its neutral value.
fn describe_additions(flame: &Flame, element: &mut Element) {
    let (view, grade) = (&flame.view, &flame.tone.grade);
    for (name, value, neutral) in [
        ("preserve_z", flame.preserve_z.into(), 0.0),
        ("flam3_compat", flame.flam3_compat.into(), 0.0),
        ("contrast", flame.contrast, 1.0),
        ("cam_pitch", view.pitch, 0.0),
        ("cam_yaw", view.yaw, 0.0),
        ("cam_roll", view.roll, 0.0),
        ("cam_perspective", view.perspective, 0.0),
        ("cam_zpos", view.height, 0.0),
        ("cam_dof", view.depth_of_field, 0.0),
        ("cam_pos_x", view.position[0], 0.0),
        ("cam_pos_y", view.position[1], 0.0),
        ("cam_pos_z", view.position[2], 0.0),
        ("cam_dof_rim", view.rim, 0.0),
        ("cam_xfocus", view.focus[0], 0.0),
        ("cam_yfocus", view.focus[1], 0.0),
        ("cam_zfocus", view.focus[2], 0.0),
        ("cam_focus_radius", view.focus_radius, 0.0),
        ("cam_focus_power", view.focus_power, 0.0),
        ("cam_dof_growth_x", view.blur_growth[0], 0.0),
        ("cam_dof_growth_y", view.blur_growth[1], 0.0),
        ("white_level", grade.white_level, 0.0),
        ("balancing_red", grade.balance[0], 1.0),
        ("balancing_green", grade.balance[1], 1.0),
        ("balancing_blue", grade.balance[2], 1.0),
        ("saturation", grade.saturation, 1.0),
        ("fg_opacity", grade.translucency, 1.0),
    ] {
        if value != neutral {
            element.set(name, value);
        }
    }
    if flame.tone.curves != [Curve::default(); 4] {
        let names = ["overall_curve", "red_curve", "green_curve", "blue_curve"];
        for (name, curve) in names.into_iter().zip(&flame.tone.curves) {
            element.set(name, list(curve.points().as_flattened()));
        }
    }
}

fn describe_xform(mut element: Element, xform: &Xform) -> Element {
    element.set("color", xform.color);
    element.set("symmetry", 1.0 - 2.0 * xform.color_speed);
    element.set("color_speed", xform.color_speed);
    element.set("animate", xform.animate);
    element.set("opacity", xform.opacity);
    if xform.direct_color != 1.0 {
        element.set("var_color", xform.direct_color);
    }
    term_attributes(&mut element, &xform.terms);
    element.set("coefs", list(&xform.coefs));
    let affines = [&xform.post]
        .into_iter()
        .chain(xform.tilts.iter().flatten());
    let names = ["post", "yzCoefs", "zxCoefs", "yzPost", "zxPost"];
    for (name, affine) in names.into_iter().zip(affines) {
        if *affine != IDENTITY {
            element.set(name, list(affine));
        }
    }
    if !xform.chaos.is_empty() {
        element.set("chaos", list(&xform.chaos));
    }
    describe_newer_parameters(xform, &mut element);
    field_names(xform, &mut element);
    element.with_extra(&xform.extra)
}
