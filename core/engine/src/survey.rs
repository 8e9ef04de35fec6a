//! Plays the chaos game on the host, to find out where a flame's points lie.

use flamewright_flame::{Flame, Layer};

use crate::Error;
use crate::generator::Generator;
use crate::work::Work;

const WALKERS: usize = 16;
/// The steps that each walker takes before any is plotted.
const FUSE: usize = 100;
const PLOTTED_STEPS: usize = 400;

/// A few thousand of the points that a render of the flame would plot. The result is the same each time.
pub fn plotted_points(flame: &Flame) -> Result<Vec<[f64; 2]>, Error> {
    let (work, mut generator) = (Work::new(&[(flame, 1.0)])?, Generator::new(0, 0));
    let mut random = || f64::from(generator.unit());
    let layers = flame
        .drawn_layers()
        .enumerate()
        .cycle()
        .take(WALKERS.next_multiple_of(work.layers));
    Ok(layers
        .flat_map(|(number, layer)| walk(&work, number, layer, &mut random))
        .collect())
}

/// Follows one walker of the layer that has this number, and returns the points that it plots.
fn walk(
    work: &Work,
    number: usize,
    layer: &Layer,
    random: &mut impl FnMut() -> f64,
) -> Vec<[f64; 2]> {
    let (program, moment) = (&work.program, &work.moments[number]);
    let is_near = |point: &[f64]| point[0].abs() < 1e10 && point[1].abs() < 1e10;
    let (mut point, mut xform) = (vec![f64::NAN; program.xform.values()], None);
    let mut plotted = Vec::new();
    for step in 0..FUSE + PLOTTED_STEPS {
        if !is_near(&point) {
            point.fill(0.0);
            point[..2].fill_with(|| 2.0 * random() - 1.0);
        }
        xform = choose_xform(layer, xform, random());
        let record = work.record(number, xform.unwrap_or(0));
        let mut weight = program.xform.evaluate(record, &mut point, &mut *random);
        let mut shown = point.clone();
        if random() < moment.final_probability.into() {
            weight *= program
                .final_xform
                .evaluate(&moment.final_record, &mut shown, &mut *random);
        }
        if step >= FUSE && weight > 0.0 && is_near(&point) && is_near(&shown) {
            plotted.push([shown[0], shown[1]]);
        }
    }
    plotted
}

fn choose_xform(layer: &Layer, previous: Option<usize>, draw: f64) -> Option<usize> {
    let mut left = draw * layer.odds_after(previous).sum::<f64>();
    layer.odds_after(previous).position(|odds| {
        left -= odds;
        left < 0.0
    })
}
