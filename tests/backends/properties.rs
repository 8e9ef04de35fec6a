//! What holds for every valid flame.

use flamewright_auto::BackendKind;
use flamewright_engine::{Backend, Image, Render};
use flamewright_flame::{Flame, Term, Xform};

use crate::pictures::against_cpu;
use crate::random::for_flames;

pub fn writing_and_reading_changes_nothing() {
    for_flames(256, |flame| {
        let again: Flame = flame.to_xml().parse().unwrap();
        assert_eq!(again, flame);
    });
}

/// A random flame may send all its points out of view, but most do not, and those must show.
pub fn any_flame_renders() {
    let mut cpu = BackendKind::Cpu.open(0).unwrap();
    let (mut flames, mut in_view) = (0, 0);
    for_flames(64, |flame| {
        let (mut render, mut image) = (
            Render::start(cpu.as_mut(), &flame, 0).unwrap(),
            Image::default(),
        );
        render.develop(&mut image).unwrap();
        let background = image.bytes().to_vec();
        render.finish().unwrap();
        render.develop(&mut image).unwrap();
        let counts = render.counts();
        assert_eq!(counts.iterations, render.target());
        flames += 1;
        if counts.plotted == 0 {
            assert!(
                image.bytes() == background,
                "the picture has light but no samples"
            );
        } else if 2 * counts.plotted > counts.iterations {
            assert!(
                image.bytes() != background,
                "{counts:?} left no trace in the picture"
            );
            in_view += 1;
        }
    });
    assert!(
        2 * in_view > flames,
        "only {in_view} of {flames} flames are in view"
    );
}

pub fn any_flame_agrees_with_the_cpu(backend: &mut dyn Backend) {
    for_flames(6, |flame| {
        let flame = with_restarts(flame);
        let comparison = against_cpu(backend, &flame, &flame);
        assert!(comparison.agrees, "{comparison:?}");
    });
}

/// Adds an xform that starts the walk anew every few steps. A long walk may end wherever a device's rounding leads it,
/// such as on a fixed point or at infinity, but a short one has the same distribution on all devices.
fn with_restarts(mut flame: Flame) -> Flame {
    for layer in &mut flame.layers {
        let count = layer.xforms.len();
        let mut restart = Xform::default();
        (restart.weight, restart.color, restart.color_speed) = (count as f64, 0.5, 1.0);
        restart.terms.extend(Term::new("blur", 1.5));
        for xform in &mut layer.xforms {
            xform.chaos.truncate(count);
        }
        layer.xforms.push(restart);
    }
    flame.quality = 200.0;
    flame
}
