//! What holds for every valid flame.

use flamewright_auto::BackendKind;
use flamewright_engine::{Backend, picture};
use flamewright_flame::{Flame, Term, Xform};

use crate::pictures::against_cpu;
use crate::random::for_flames;

pub fn writing_and_reading_changes_nothing() {
    for_flames(256, |flame| {
        let again: Flame = flame.to_xml().parse().unwrap();
        assert!(again == flame, "it comes back as\n{}", again.to_xml());
    });
}

pub fn any_flame_renders() {
    let mut cpu = BackendKind::Cpu.open(0).unwrap();
    for_flames(64, |flame| {
        assert_eq!(picture(cpu.as_mut(), &flame, 0).unwrap().size(), flame.size)
    });
}

pub fn any_flame_agrees_with_the_cpu(backend: &mut dyn Backend) {
    for_flames(6, |flame| {
        let flame = forgetful(flame);
        let comparison = against_cpu(backend, &flame, &flame);
        assert!(comparison.agrees, "{comparison:?}");
    });
}

/// With one more xform, which starts the walk anew every few steps. A long walk may end wherever a device's rounding
/// leads it, as on a fixed point or at infinity, but a short one has the same distribution on all.
fn forgetful(mut flame: Flame) -> Flame {
    let mut restart = Xform::default();
    (restart.weight, restart.color, restart.color_speed) =
        (flame.layers[0].xforms.len() as f64, 0.5, 1.0);
    restart.terms.extend(Term::new("blur", 1.5));
    let count = flame.layers[0].xforms.len();
    flame.layers[0]
        .xforms
        .iter_mut()
        .for_each(|xform| xform.chaos.truncate(count));
    flame.layers[0].xforms.push(restart);
    flame.quality = 200.0;
    flame
}
