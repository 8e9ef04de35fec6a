//! Valid flames of every kind, made up by proptest.

use flamewright_flame::{
    Affine, Curve, Dialect, FilterShape, Flame, Palette, PaletteMode, Stage, Term, Variation, Xform,
};
use flamewright_shaders::variations;
use proptest::array::{uniform2, uniform3, uniform4, uniform6};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use proptest::{option, prop_compose, prop_oneof};

/// Checks random flames, which are the same at each run. `PROPTEST_RNG_SEED` gives others, and `PROPTEST_CASES` more.
pub fn for_flames(cases: u32, check: impl FnMut(Flame)) {
    let mut config = ProptestConfig {
        failure_persistence: None,
        max_shrink_time: 60_000,
        ..ProptestConfig::default()
    };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    let check = std::cell::RefCell::new(check);
    let outcome = TestRunner::new(config).run(&flame(), |flame| {
        check.borrow_mut()(flame);
        Ok(())
    });
    if let Err(proptest::test_runner::TestError::Fail(why, flame)) = &outcome {
        panic!("{why}\n{}", flame.to_xml());
    }
    outcome.unwrap();
}

/// Round numbers, at which formulas divide by zero, are as likely as they are in real flames.
fn number() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![3 => -1.5..1.5, 1 => select(&[0.0, 1.0, -1.0, 0.5, 2.0][..])]
}

fn affine() -> impl Strategy<Value = Affine> + Clone {
    uniform6(-1.0..1.0)
}

/// Whether it needs no table, text, image or subflame, and is refused at no value of its parameters.
fn is_self_contained(variation: &&Variation) -> bool {
    let is_refused = variation
        .differences
        .iter()
        .any(|difference| difference.is_refused);
    variation.table.is_none() && variation.resources.is_empty() && !is_refused
}

prop_compose! {
    fn term()(
        variation in select(Vec::from_iter(variations().iter().filter(is_self_contained))),
        stage in select(&[Stage::Sum, Stage::Sum, Stage::Sum, Stage::Pre, Stage::Post][..]),
        weight in number(),
        changes in vec(option::of(number()), 0..12),
    ) -> Term {
        let mut term = Term::of(variation, stage, weight);
        let parameters = &term.variation().parameters;
        for (((_, value), change), parameter) in term.parameters_mut().zip(changes).zip(parameters) {
            *value += change.map_or(0.0, |change| if parameter.whole { change.round() } else { change });
        }
        term
    }
}

prop_compose! {
    fn xform()(
        (weight, opacity) in (0.1..1.0, prop_oneof![Just(1.0), 0.3..1.0]),
        [color, color_speed, direct_color] in uniform3(0.0..=1.0),
        (coefs, post, tilts) in (affine(), option::of(affine()), option::weighted(0.2, uniform4(affine()))),
        terms in vec(term(), 1..4),
        chaos in option::weighted(0.3, vec(prop_oneof![Just(0.0), 0.0..2.0], 1..4)),
    ) -> Xform {
        let mut xform = Xform::default();
        (xform.weight, xform.opacity) = (weight, opacity);
        (xform.color, xform.color_speed, xform.direct_color) = (color, color_speed, direct_color);
        (xform.coefs, xform.post, xform.tilts) = (coefs, post.unwrap_or(xform.post), tilts);
        terms.into_iter().for_each(|term| _ = xform.term(term, usize::MAX));
        // The first xform can always follow, so that no walk is left without a way on.
        xform.chaos = chaos.map_or(Vec::new(), |chaos| [vec![1.0], chaos].concat());
        xform
    }
}

fn final_xform() -> impl Strategy<Value = Xform> {
    xform().prop_map(|mut xform| {
        (xform.weight, xform.chaos) = (0.0, Vec::new());
        xform
    })
}

fn palette() -> impl Strategy<Value = Palette> {
    let colors = vec(
        uniform3(40.0..=255.0).prop_map(|[r, g, b]| [r, g, b, 255.0]),
        2..6,
    );
    (colors, option::weighted(0.3, 256..600_usize)).prop_map(|(colors, length)| match length {
        Some(length) => Palette::new(colors.into_iter().cycle().take(length)),
        None => Palette::through(&colors),
    })
}

prop_compose! {
    fn flame()(
        name in r#"[a-z <>&"'=/\t\n;#é😀]{0,12}"#,
        dialect in select(&[Dialect::Flam3, Dialect::Apophysis, Dialect::Fractorium, Dialect::JWildfire][..]),
        xforms in vec(xform(), 1..5),
        (finals, final_enabled) in (vec(final_xform(), 0..3), prop::bool::weighted(0.8)),
        (view, preserve_z) in (option::of(vec(0.0..0.5, 1..=17)), any::<bool>()),
        (size, supersample) in (uniform2(24..48_u32), 1..=2_u32),
        (center, rotate) in (uniform2(-0.3..0.3), -180.0..180.0),
        (filter, estimator) in (0.5..1.5, option::of(0.0..4.0)),
        filter_shape in select(&[FilterShape::Gaussian, FilterShape::Box, FilterShape::Mitchell][..]),
        (palette, palette_mode) in (palette(), select(&[PaletteMode::Step, PaletteMode::Linear][..])),
        (gamma, vibrancy, background) in (1.0..4.0, 0.0..=1.0, uniform3(0.0..0.2)),
        bend in option::weighted(0.2, uniform2(0.3..0.7)),
    ) -> Flame {
        let mut flame = Flame::default();
        (flame.name, flame.dialect, flame.tone.grade.dialect) = (name, dialect, dialect);
        let layer = &mut flame.layers[0];
        (layer.xforms, layer.finals, layer.palette) = (xforms, finals, palette);
        // Only JWildfire's flames have more than one final xform.
        layer.finals.truncate(if dialect == Dialect::JWildfire { usize::MAX } else { 1 });
        layer.finals_enabled = final_enabled || layer.finals.is_empty();
        // Except in JWildfire's flames, the reader turns `linear3D` into `linear`.
        for xform in layer.all_xforms_mut().filter(|_| dialect != Dialect::JWildfire) {
            xform.terms.retain(|term| term.name() != "linear3D");
        }
        for (parameter, value) in flamewright_flame::parameter::CAMERA_3D.iter().zip(view.unwrap_or_default()) {
            parameter.set(&mut flame, 0, value);
        }
        (flame.size, flame.supersample, flame.preserve_z) = (size, supersample, preserve_z);
        (flame.center, flame.rotate, flame.scale, flame.quality) = (center, rotate, 9.0, 20.0);
        (flame.filter, flame.filter_shape, flame.estimator.radius) = (filter, filter_shape, estimator.unwrap_or(0.0));
        flame.palette_mode = palette_mode;
        (flame.tone.gamma, flame.tone.vibrancy, flame.tone.background) = (gamma, vibrancy, background);
        flame.tone.curves[1] = bend.map_or(Curve::default(), |bend| Curve::new([[0.0; 2], bend, [1.0; 2]]));
        flame
    }
}
