//! Plays the chaos game on the host, to find out where a flame's points lie.

use flamewright_engine::Error;
use flamewright_engine::work::Work;
use flamewright_flame::{Flame, Layer};

const WALKERS: usize = 16;
/// The steps that each walker takes before any is plotted.
const FUSE: usize = 100;
const PLOTTED_STEPS: usize = 400;

/// A few thousand of the points that a render of the flame would plot. The result is the same each time.
pub(super) fn plotted_points(flame: &Flame) -> Result<Vec<[f64; 2]>, Error> {
    // The engine makes its work of the flame's first layer.
    let (work, layer) = (Work::new(&[(flame, 1.0)])?, &flame.layers[0]);
    let mut rng = fastrand::Rng::with_seed(0);
    Ok((0..WALKERS)
        .flat_map(|_| walk(&work, layer, &mut rng))
        .collect())
}

/// Follows one walker, and returns the points that it plots.
fn walk(work: &Work, layer: &Layer, rng: &mut fastrand::Rng) -> Vec<[f64; 2]> {
    let (program, moment) = (&work.program, &work.moments[0]);
    let is_near = |point: &[f64]| point[0].abs() < 1e10 && point[1].abs() < 1e10;
    let (mut point, mut xform) = (vec![f64::NAN; program.xform.values()], None);
    let mut plotted = Vec::new();
    for step in 0..FUSE + PLOTTED_STEPS {
        if !is_near(&point) {
            point.fill(0.0);
            point[..2].fill_with(|| 2.0 * rng.f64() - 1.0);
        }
        xform = choose_xform(layer, xform, rng);
        let record = work.record(0, xform.unwrap_or(0));
        let mut weight = program.xform.evaluate(record, &mut point, || rng.f64());
        let mut shown = point.clone();
        if rng.f32() < moment.final_probability {
            weight *= program
                .final_xform
                .evaluate(&moment.final_record, &mut shown, || rng.f64());
        }
        if step >= FUSE && weight > 0.0 && is_near(&point) && is_near(&shown) {
            plotted.push([shown[0], shown[1]]);
        }
    }
    plotted
}

fn choose_xform(layer: &Layer, previous: Option<usize>, rng: &mut fastrand::Rng) -> Option<usize> {
    let mut left = rng.f64() * layer.odds_after(previous).sum::<f64>();
    layer.odds_after(previous).position(|odds| {
        left -= odds;
        left < 0.0
    })
}
