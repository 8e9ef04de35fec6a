//! A custom variation: its header, and its code at each stage and for each backend.
#![no_main]

use flamewright_compiler::{Program, Scene, check_variation};
use flamewright_flame::{Flame, Stage, Term, Variation, Xform};
use flamewright_shaders::Home;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let variation = Box::leak(Box::new(Variation::new(
        "fuzzed",
        source.to_owned().leak(),
        Home::Embedded,
    )));
    variation.attributes().for_each(drop);
    if check_variation(variation).is_err() {
        return;
    }
    let mut xform = Xform::default();
    xform.terms = [Stage::Pre, Stage::Sum, Stage::Post]
        .map(|stage| Term::of(variation, stage, 0.5))
        .into();
    let mut flame = Flame::default();
    flame.layers[0].xforms = vec![xform];
    let Ok(program) = Program::new(&[&flame]) else {
        return;
    };
    let record = program.xform_record(Scene::of(&flame), 0, 1.0);
    program
        .xform
        .evaluate(&record, &mut vec![0.3; program.xform.values()], || 0.25);
    drop((program.xform.tapes(), program.xform.to_wgsl()));
});
