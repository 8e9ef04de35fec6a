//! Fits a flame's layers, xforms and parameters to what a program has.

use super::program::Program;
use super::report::Report;
use crate::history::tells_origin;
use crate::parameter::{
    BACKDROP, COLORING, Cost, DEPTH, HasParameters, KERNEL, POST_SYMMETRY, Parameter, SOLID,
    XFORM_AFFINES,
};
use crate::xml::Element;
use crate::{
    BackgroundKind, BlurShape, ColorRule, Dialect, Field, FilterKernel, FilterShape, Flame,
    GradientMap, Layer, MissingKind, MixerMode, View, Xform,
};

/// Leaves out the layers, final xforms, motion and other programs' features that a program cannot hold.
pub fn structure(flame: &mut Flame, program: &Program, report: &mut Report) {
    if !program.has_layers {
        if flame.drawn_layers().count() > 1 {
            report.lacks("layers, so only the first is drawn");
        }
        let first = flame.layers.iter().position(Layer::is_drawn);
        flame.layers.drain(..first.unwrap_or(0));
        flame.layers.truncate(1);
    }
    if program.dialect != Dialect::JWildfire {
        jwildfires_features(flame, report);
    }
    if flame.dialect != program.dialect || program.dialect == Dialect::Flam3 {
        foreign_features(flame, program, report);
    }
    for layer in &mut flame.layers {
        if program.dialect != Dialect::JWildfire
            && !std::mem::take(&mut layer.backgrounds).is_empty()
        {
            report.lacks("xforms for the background");
        }
        if layer.xforms.len() > program.most_xforms {
            report.lose(format_args!("holds at most {} xforms", program.most_xforms));
        }
        if let Some(solo) = layer.solo_xform.take_if(|_| !program.has("soloxform")) {
            let others = layer
                .xforms
                .iter_mut()
                .enumerate()
                .filter(|&(index, _)| index != solo);
            others.for_each(|(_, xform)| xform.opacity = 0.0);
        }
        finals(layer, program, report);
        layer
            .all_xforms_mut()
            .for_each(|xform| motion(xform, program, report));
    }
}

/// Deals with what flamewright keeps but does not draw. Another program's bookkeeping could mean something else here.
fn foreign_features(flame: &mut Flame, program: &Program, report: &mut Report) {
    // flamewright has all of flam3's variations, but the other programs may have one that it lacks.
    let may_have_more = program.dialect != Dialect::Flam3;
    for missing in flame.missing() {
        if may_have_more && missing.kind != MissingKind::Feature {
            report.lose(format_args!(
                "may lack {missing}, which is written as it was read"
            ));
        } else {
            report.lacks(missing);
        }
    }
    flame.extra.attributes.retain(tells_origin);
    for layer in &mut flame.layers {
        (layer.weight, layer.density) = if program.has_layers {
            (layer.weight, layer.density)
        } else {
            (1.0, 1.0)
        };
        layer.extra.attributes.clear();
        if !may_have_more {
            layer
                .all_xforms_mut()
                .for_each(|xform| xform.extra.attributes.clear());
        }
    }
}

/// Puts JWildfire's way of framing a picture into the camera.
fn reframe(flame: &mut Flame) {
    let ([across, down], cells) = flame.kernel_framing();
    flame.scale *= across.midpoint(down);
    let shift = cells / (flame.pixels_per_unit() * f64::from(flame.supersample));
    let (sin, cos) = flame.rotate.to_radians().sin_cos();
    flame.center[0] -= shift * (cos + sin);
    flame.center[1] -= shift * (cos - sin);
}

/// Leaves out what only JWildfire has, and names what of it was in use.
fn jwildfires_features(flame: &mut Flame, report: &mut Report) {
    let xforms = || flame.drawn_layers().flat_map(Layer::active_xforms);
    let is_ruled = |xform: &Xform| xform.color_rule > ColorRule::None;
    let is_modulated = |xform: &Xform| xform.modulation.iter().any(|pull| pull.target != 0.0);
    let is_blurred = flame.view.depth_of_field != 0.0;
    for (feature, in_use) in [
        ("post symmetry", flame.post_symmetry.copies() > 1.0),
        ("solid rendering", flame.solid.enabled),
        ("a channel mixer", flame.mixer.mode != MixerMode::Off),
        (
            "a gradient in the background",
            flame.tone.background_kind != BackgroundKind::Color,
        ),
        ("a background image", !flame.background_image.is_empty()),
        ("fading with depth", flame.view.fading > 0.0),
        (
            "shapes for the depth of field",
            is_blurred && flame.view.blur_shape != BlurShape::Bubble,
        ),
        (
            "gradient maps",
            flame
                .drawn_layers()
                .any(|layer| !layer.gradient_map.image.is_empty()),
        ),
        (
            "weighting fields",
            xforms().any(|xform| xform.field.is_active()),
        ),
        ("colour rules", xforms().any(is_ruled)),
        ("colour modulation", xforms().any(is_modulated)),
    ] {
        if in_use {
            report.lacks(feature);
        }
    }
    if flame.filter_kernel != FilterKernel::None {
        report.restate("has other filters, and neither antialiasing nor glow");
        reframe(flame);
        flame.filter_shape = FilterShape::Gaussian;
        if flame.filter_kernel.shape().has_negative_lobes() {
            // A Gaussian of this share of the radius is about as sharp.
            flame.filter *= 0.6;
        }
    }
    let plain = Flame::default();
    for parameter in [KERNEL, POST_SYMMETRY, BACKDROP, DEPTH, SOLID]
        .into_iter()
        .flatten()
    {
        parameter.copy(&plain, flame);
    }
    (flame.mixer, flame.solid, flame.background_image) = Default::default();
    for layer in &mut flame.layers {
        layer.gradient_map = GradientMap::default();
    }
    let plain = Xform::default();
    for xform in flame.all_xforms_mut() {
        COLORING
            .iter()
            .for_each(|parameter| parameter.copy(&plain, xform));
        xform.field = Field::default();
    }
}

fn finals(layer: &mut Layer, program: &Program, report: &mut Report) {
    let rules = program.dialect.rules();
    if layer.finals.len() > 1 && !rules.has_several_finals {
        report.lose("takes only one final xform");
        layer.finals.truncate(1);
    }
    if let Some(first) = layer
        .finals
        .first_mut()
        .filter(|_| !rules.finals_have_opacity)
    {
        match std::mem::replace(&mut first.opacity, 1.0) {
            0.0 => layer.finals_enabled = false,
            ..1.0 if layer.finals_enabled => report.lacks("the opacity of a final xform"),
            _ => {}
        }
    }
    if !layer.finals_enabled && !program.has_idle_finals {
        (layer.finals, layer.finals_enabled) = (Vec::new(), true);
    }
}

fn motion(xform: &mut Xform, program: &Program, report: &mut Report) {
    let children = &mut xform.extra.children;
    if !program.has_motion {
        if children.iter().any(|child| child.is("motion")) {
            report.lacks("<motion> elements");
        }
        // These programs misread an xform that has children of any kind.
        xform
            .extra
            .comments
            .0
            .extend(children.drain(..).filter(Element::is_comment));
    } else if program.dialect == Dialect::Flam3 {
        let is_fractoriums = |motion: &mut Element| {
            motion.word("motion_function") == "saw"
                || motion
                    .real_or("motion_frequency", 0.0)
                    .is_ok_and(|frequency| frequency.fract() != 0.0)
                || motion.real_or("motion_offset", 0.0) != Ok(0.0)
        };
        if children.extract_if(.., is_fractoriums).count() > 0 {
            report.lacks("<motion> with a saw wave, an offset or a frequency that is not whole");
        }
    }
}

/// Gives each parameter that a program lacks the value that it has there, and names those that were in use.
pub fn parameters(flame: &mut Flame, program: &Program, report: &mut Report) {
    if !program.has("zoom") {
        (flame.scale, flame.quality) = (flame.pixels_per_unit(), flame.samples_per_pixel());
        flame.zoom = 0.0;
    }
    forget_idle_camera(flame, program);
    if std::mem::take(&mut flame.early_clip) {
        match program.dialect {
            Dialect::Flam3 => {
                report.lose("clips early only with the environment variable earlyclip=1")
            }
            Dialect::Fractorium => report.lose("clips early only with its option Early Clip"),
            _ => report.lacks("early clipping"),
        }
    }
    let mut fixed = Flame::default();
    fixed.estimator.radius = 0.0;
    let drawn = Flame::parameters().filter(|parameter| parameter.cost != Cost::Nothing);
    drawn.for_each(|parameter| reset(parameter, flame, &fixed, program, report));

    let plain = Xform::default();
    for xform in flame.all_xforms_mut() {
        XFORM_AFFINES
            .iter()
            .for_each(|parameter| reset(parameter, xform, &plain, program, report));
        let sets_color = xform
            .terms
            .iter()
            .any(|term| term.weight != 0.0 && term.name().contains("dc_"));
        if !program.has("var_color") && sets_color && xform.direct_color != 1.0 {
            report.lacks("the setting var_color (Direct colour)");
        }
    }
}

/// Resets the settings of the 3D camera that change nothing, so that they are not named as losses.
fn forget_idle_camera(flame: &mut Flame, program: &Program) {
    let view = flame.view;
    if !view.is_active() {
        // Fractorium and Apophysis have variations that turn z into x and y, but only JWildfire has this setting.
        flame.preserve_z &= program.has("preserve_z");
        flame.view = View::default();
    } else if view.depth_of_field == 0.0 {
        let View {
            pitch,
            yaw,
            roll,
            perspective,
            height,
            position,
            fading,
            fading_start,
            fading_color,
            ..
        } = view;
        flame.view = View {
            pitch,
            yaw,
            roll,
            perspective,
            height,
            position,
            fading,
            fading_start,
            fading_color,
            ..View::default()
        };
    }
}

fn reset<T>(
    parameter: &Parameter<T>,
    owner: &mut T,
    fixed: &T,
    program: &Program,
    report: &mut Report,
) {
    if !program.has(parameter.name) && parameter.differs(owner, fixed) {
        report.lacks(format_args!(
            "the setting {} ({})",
            parameter.name, parameter.label
        ));
        parameter.copy(fixed, owner);
    }
}
