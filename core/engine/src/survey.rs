//! Plays the chaos game on the host, to find out where a flame's points lie.

use flamewright_flame::{Flame, Layer, Precision};

use crate::Error;
use crate::constants::BAD_ABOVE;
use crate::generator::Generator;
use crate::work::Work;

const WALKERS: usize = 16;
/// The steps that each walker takes before any is plotted.
const FUSE: usize = 100;
const PLOTTED_STEPS: usize = 400;
/// The operations that a survey may take before a render. The host needs about 50 ms for so many.
const MOST_OPERATIONS: usize = 20_000_000;

/// A few thousand of the points that a render of the flame would plot. The result is the same each time.
pub fn plotted_points(flame: &Flame) -> Result<Vec<[f64; 2]>, Error> {
    let mut flame = flame.clone();
    (flame.precision, flame.zoom) = (Some(Precision::F32), 0.0);
    let work = Work::new(&[(&flame, 1.0)])?;
    let steps =
        steps(&work, &flame, FUSE).take(WALKERS.next_multiple_of(work.layers) * PLOTTED_STEPS);
    Ok(steps.filter_map(|step| step.shown).collect())
}

/// Where one step has taken a walker.
pub struct Visit {
    pub point: [f64; 2],
    /// What the final routine made of the point, unless it is hidden.
    pub shown: Option<[f64; 2]>,
    /// The color coordinate and the weight that it would be plotted with.
    pub color: f64,
    pub weight: f64,
}

/// Whether a coordinate is near enough for its point not to be restarted.
pub(crate) fn is_sound(coordinate: f64) -> bool {
    coordinate.abs() < f32::from_bits(BAD_ABOVE).into()
}

/// So many steps, or fewer if the host would take long over them.
pub(crate) fn affordable(work: &Work, steps: usize) -> usize {
    let costs = [&work.program.xform, &work.program.final_xform]
        .map(|routine| routine.costs().into_iter().max());
    steps.min(MOST_OPERATIONS / costs.into_iter().flatten().fold(1, usize::saturating_add))
}

/// The steps of one walker after another, without their fuses. The layers take turns.
pub fn steps<'a>(
    work: &'a Work,
    flame: &'a Flame,
    fuse: usize,
) -> impl Iterator<Item = Visit> + 'a {
    let layers = flame.drawn_layers().enumerate().cycle();
    layers.zip(0..).flat_map(move |((number, layer), walker)| {
        walk(work, number, layer, walker)
            .skip(fuse)
            .take(PLOTTED_STEPS)
    })
}

/// Follows one walker of the layer that has this number, for ever.
pub(crate) fn walk<'a>(
    work: &'a Work,
    number: usize,
    layer: &'a Layer,
    walker: u64,
) -> impl Iterator<Item = Visit> + 'a {
    let (program, moment) = (&work.program, number * work.times());
    let is_near = |point: &[f64]| is_sound(point[0]) && is_sound(point[1]);
    let (mut point, mut xform) = (vec![f64::NAN; program.xform.values()], None);
    let mut generator = Generator::new(0, walker);
    std::iter::repeat_with(move || {
        let mut random = || f64::from(generator.unit());
        if !is_near(&point) {
            point.fill(0.0);
            point[..2].fill_with(|| 2.0 * random() - 1.0);
        }
        xform = choose_xform(layer, xform, random());
        let record = work.record(moment, xform.unwrap_or(0));
        let mut weight = program.xform.evaluate(record, &mut point, &mut random);
        let (mut shown, moment) = (point.clone(), &work.moments[moment]);
        if random() < moment.final_probability.into() {
            weight *= program
                .final_xform
                .evaluate(&moment.final_record, &mut shown, &mut random);
        }
        Visit {
            point: [point[0], point[1]],
            shown: (weight > 0.0 && is_near(&point) && is_near(&shown))
                .then(|| [shown[0], shown[1]]),
            color: shown[2],
            weight,
        }
    })
}

fn choose_xform(layer: &Layer, previous: Option<usize>, draw: f64) -> Option<usize> {
    let mut left = draw * layer.odds_after(previous).sum::<f64>();
    layer.odds_after(previous).position(|odds| {
        left -= odds;
        left < 0.0
    })
}
