//! Fits a flame's layers, xforms and parameters to what a program has.

use super::program::Program;
use super::report::Report;
use crate::history::tells_origin;
use crate::parameter::{Cost, HasParameters, Parameter, XFORM_AFFINES};
use crate::xml::Element;
use crate::{Dialect, Flame, Layer, MissingKind, View, Xform};

/// Leaves out the layers, final xforms, motion and other programs' features that a program cannot hold.
pub fn structure(flame: &mut Flame, program: &Program, report: &mut Report) {
    if !program.has_layers {
        if flame.shown_layers().count() > 1 {
            report.lacks("layers, so only the first is drawn");
        }
        flame.layers.truncate(1);
    }
    if flame.dialect != program.dialect || program.dialect == Dialect::Flam3 {
        foreign_features(flame, program, report);
    }
    for layer in &mut flame.layers {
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
        if !program.dialect.rules().has_several_finals {
            flame.contrast *= drop_post_symmetry(layer, report);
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

/// Removes the final xform that JWildfire's post symmetry was read as, and returns how many copies it made.
fn drop_post_symmetry(layer: &mut Layer, report: &mut Report) -> f64 {
    let copies = layer
        .active_finals()
        .last()
        .and_then(|xform| match &xform.terms[..] {
            [linear, symmetry] if linear.name() == "linear3D" => match symmetry.name() {
                "post_axis_symmetry_wf" => Some(2.0),
                "post_point_symmetry_wf" => symmetry
                    .parameters()
                    .find(|(name, _)| name.ends_with("_order"))
                    .map(|(_, order)| order),
                _ => None,
            },
            _ => None,
        });
    if copies.is_some() {
        layer.finals.pop();
        report.lacks("post symmetry");
    }
    copies.unwrap_or(1.0).max(1.0)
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
            ..
        } = view;
        flame.view = View {
            pitch,
            yaw,
            roll,
            perspective,
            height,
            position,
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
