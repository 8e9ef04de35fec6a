//! Restates a flame's brightness, opacities, palette and filter so that a program gives them the same look.

use std::f64::consts::LOG10_2;

use strum::VariantArray;

use super::program::Program;
use super::report::Report;
use crate::palette::{Color, ENTRIES, mix};
use crate::{
    Curve, Dialect, DialectRules, FilterShape, Flame, Grade, Palette, PaletteMode, limits,
};

pub fn adapt(flame: &mut Flame, program: &Program, report: &mut Report) {
    let gains = brightness(flame, program, report);
    contrast(flame, program, report);
    filter(flame, program, report);
    curves(flame, program, report);
    let (own, theirs) = (flame.dialect.rules(), program.dialect.rules());
    for layer in &mut flame.layers {
        if theirs.opacity_is_linear && layer.xforms.iter().any(|xform| xform.opacity > 1.0) {
            report.lacks("opacities above 1");
        }
        let mut colors = resampled(
            layer.palette.entries(),
            flame.palette_mode,
            own,
            program,
            report,
        );
        for color in &mut colors {
            color
                .iter_mut()
                .zip(gains)
                .for_each(|(level, gain)| *level *= gain);
        }
        if colors.as_flattened().iter().any(|&level| level > 256.0) {
            report.lacks("a white level or a colour balance that takes the palette past white");
        }
        if !program.has_fine_palettes {
            if colors.iter().any(|color| color[3] != 255.0) {
                report.lacks("an alpha in the palette");
            }
            colors = colors
                .into_iter()
                .map(|[r, g, b, _]| [r.round(), g.round(), b.round(), 255.0])
                .collect();
        }
        layer.palette = Palette::new(colors);
    }
}

/// Moves the flame to the program's scale of brightness, and returns what the palette must be multiplied by.
fn brightness(flame: &mut Flame, program: &Program, report: &mut Report) -> [f64; 3] {
    let old = flame.tone.grade;
    let mut new = Grade {
        dialect: program.dialect,
        ..old
    };
    if !program.has("white_level") {
        (new.white_level, new.balance) = (0.0, [1.0; 3]);
    } else if old.white_level <= 0.0 {
        new.white_level = Grade::NEUTRAL_WHITE_LEVEL;
    }
    if old.brightness_scale() != new.brightness_scale() {
        report.restate("has another scale of brightness");
        flame.tone.brightness *= old.brightness_scale() / new.brightness_scale();
    }
    flame.tone.grade = new;
    let gains = if program.has("white_level") {
        [1.0; 3]
    } else {
        old.channel_gains()
    };
    if gains != [1.0; 3] {
        report.restate("has no white level or colour balance");
    }
    gains
}

/// A contrast divides the density before the logarithm and multiplies the light after it. Opacities can do the first.
fn contrast(flame: &mut Flame, program: &Program, report: &mut Report) {
    let factor = flame.contrast.powf(-LOG10_2);
    let most = if program.dialect.rules().opacity_is_linear {
        1.0
    } else {
        limits::OPACITY
    };
    let fits = flame
        .layers
        .iter()
        .flat_map(|layer| &layer.xforms)
        .all(|xform| xform.opacity * factor <= most);
    if flame.contrast == 1.0 || program.has("contrast") || !fits {
        return;
    }
    report.restate("has no contrast");
    if flame.estimator.radius > 0.0 && program.has("estimator_radius") {
        report.lose("estimates density differently, because opacities stand in for the contrast");
    }
    flame.tone.brightness *= std::mem::replace(&mut flame.contrast, 1.0);
    for xform in flame.layers.iter_mut().flat_map(|layer| &mut layer.xforms) {
        xform.opacity *= factor;
    }
}

fn filter(flame: &mut Flame, program: &Program, report: &mut Report) {
    let (own, theirs) = (flame.dialect.rules(), program.dialect.rules());
    let curve = own.filter_curve(flame.filter_shape);
    let name = FilterShape::VARIANTS
        .iter()
        .find(|&&name| theirs.filter_curve(name) == curve);
    if let Some(&name) = name.filter(|&&name| name != flame.filter_shape) {
        report.restate(format_args!(
            "calls the filter {} `{name}`",
            flame.filter_shape
        ));
        flame.filter_shape = name;
    }
    if curve.has_negative_lobes() && theirs.draws_specks && !own.draws_specks {
        report.lose("draws bright specks with this filter, so a Gaussian may look closer");
    }
    let is_lanczos = matches!(curve, FilterShape::Lanczos2 | FilterShape::Lanczos3);
    if is_lanczos && program.has("filter_shape") && own.lanczos_windows != theirs.lanczos_windows {
        report.lose("has a slightly different Lanczos filter");
    }
}

/// Fractorium's curves are like ours. Apophysis's can only be kept as they were read, since they are Béziers.
fn curves(flame: &mut Flame, program: &Program, report: &mut Report) {
    let (own, theirs) = (flame.dialect.rules(), program.dialect.rules());
    let are_bent = !flame.tone.curves.iter().all(Curve::changes_nothing);
    if are_bent && theirs.curves_are_splines {
        if own.curves_spare_background && flame.tone.background != [0.0; 3] {
            report.lose("applies the colour curves to the background too");
        }
        // Fractorium's reader expects at least four points.
        for curve in flame
            .tone
            .curves
            .iter_mut()
            .filter(|curve| curve.points().len() < 4)
        {
            *curve = Curve::sampled(Curve::MAX_POINTS, &|x| curve.at(x));
        }
    } else if program.dialect != Dialect::Apophysis || flame.to_element().get("curves").is_none() {
        if are_bent {
            report.lacks("these colour curves");
        }
        flame.tone.curves = Default::default();
    }
}

/// The entries that give each colour coordinate the same colour in the program as `colors` do in the flame's dialect.
fn resampled(
    colors: &[Color],
    mode: PaletteMode,
    own: &DialectRules,
    program: &Program,
    report: &mut Report,
) -> Vec<Color> {
    let theirs = program.dialect.rules();
    let count = if program.has_long_palettes {
        colors.len()
    } else {
        ENTRIES
    };
    if colors.len() > count {
        report.lose(format_args!(
            "holds only {count} of the palette's {} colours",
            colors.len()
        ));
    }
    let span = |rules: &DialectRules, count: usize| {
        count.saturating_sub(rules.unreached_palette_entries).max(1) as f64
    };
    // Where an entry's colour is purest, in entries: in a step palette that is the middle of the entry's stretch.
    let middle = |rules: &DialectRules| {
        if mode == PaletteMode::Step && !rules.nearest_palette_entry {
            0.5
        } else {
            0.0
        }
    };
    let (own_span, their_span) = (span(own, colors.len()), span(theirs, count));
    if colors.is_empty() || (colors.len(), own_span) == (count, their_span) {
        return colors.to_vec();
    }
    let at = |entry: f64| colors[(entry.max(0.0) as usize).min(colors.len() - 1)];
    let entry = |index: usize| {
        let place = (index as f64 + middle(theirs)) / their_span * own_span - middle(own);
        match mode {
            PaletteMode::Step => at(place.round()),
            PaletteMode::Linear => mix(at(place.floor()), at(place.ceil()), place.fract()),
        }
    };
    (0..count).map(entry).collect()
}
