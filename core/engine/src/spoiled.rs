//! How many of JWildfire's points have a colour that is not a number, in the long run.
//!
//! JWildfire's trajectories never end, so they reach a balance between losing points and restarting them. Ours are too
//! short for that, and start at the balance instead. The compiler's `builder/lost.rs` explains lost points.

use flamewright_compiler::{Channel, SPOILED, STEPS_PER_CHECK};
use flamewright_flame::Layer;

use crate::generator::Generator;
use crate::work::Work;

/// The steps that tell whether an xform gives a lost point a place again, and then those that look for a loss in it.
const FIRST_TRIALS: usize = 8;
const TRIALS: usize = 2048;

/// The share for the layer of a moment. It is 0 unless an xform that ignores its input loses points.
pub fn share(work: &Work, moment: usize, layer: &Layer) -> f64 {
    let routine = &work.program.xform;
    let [Some(lost), Some(color)] =
        [Channel::Lost, Channel::Spoiled].map(|own| routine.place_of(own))
    else {
        return 0.0;
    };
    let mut generator = Generator::new(0, 0);
    let total: f64 = layer.odds_after(None).sum();
    let (mut finding, mut spoiling, mut loses) = (0.0, 0.0, false);
    for (xform, odds) in layer.odds_after(None).enumerate() {
        let mut step_from_lost = || {
            let mut values = vec![0.0; routine.values()];
            values[lost] = 1.0;
            routine.evaluate(work.record(moment, xform), &mut values, || {
                generator.unit().into()
            });
            (values[lost] > 0.0, values[color] == SPOILED)
        };
        let first: Vec<_> = (0..FIRST_TRIALS).map(|_| step_from_lost()).collect();
        if 2 * first.iter().filter(|(is_lost, _)| *is_lost).count() < FIRST_TRIALS {
            finding += odds / total;
            loses |= odds > 0.0 && (0..TRIALS).any(|_| step_from_lost().0);
        } else if first.iter().any(|&(_, is_spoiled)| is_spoiled) {
            spoiling += odds / total;
        }
    }
    if !loses {
        return 0.0;
    }
    // What becomes of a lost point: it is restarted, or it is spoiled and then found.
    let restarted = 1.0 / (1.0 + STEPS_PER_CHECK * finding);
    let spoiled = (1.0 - restarted) * spoiling / (spoiling + finding);
    spoiled / (spoiled + restarted)
}
