//! One recorded step, and its comparison with ours.

use flamewright_engine::generator::Generator;
use flamewright_engine::work::Work;
use serde::Deserialize;

/// What is recorded of a step's result, in the order of the record.
const MEASURES: [&str; 7] = ["x", "y", "z", "colour", "hidden", "radius", "x + y"];
/// The shares of a random step's results that lie below each of its recorded numbers.
const QUANTILES: [f64; 7] = [0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98];
/// How often the other program took a random step, and how often we take it.
const RECORDED_SAMPLES: f64 = 4000.0;
const SAMPLES: usize = 1000;
/// How far an input is moved to learn how much the rounding of parameters to f32 may change the result.
const NUDGE: f64 = 3e-6;

type Measures = [f64; MEASURES.len()];

/// First the input: x, y, z and colour. Then for each measure its value or, if that is random, its quantiles. A number
/// that is not finite is `None`.
#[derive(Deserialize)]
pub struct Step(Vec<Vec<Option<f64>>>);

impl Step {
    /// Describes how our step differs from this one, if it does.
    pub fn mismatch(&self, work: &Work) -> Option<String> {
        let input: [f64; 4] = std::array::from_fn(|index| self.0[0][index].unwrap());
        let recorded = &self.0[1..];
        if recorded.len() > MEASURES.len() {
            return Some("the recorded step sets red, green and blue".into());
        }
        let is_random = recorded.iter().any(|numbers| numbers.len() > 1);
        let mut generator = Generator::new(1, 0);
        let count = if is_random { SAMPLES } else { 5 };
        let samples: Vec<_> = (0..count)
            .map(|_| take_step(work, input, &mut generator))
            .collect();
        let sensitivity = sensitivity(work, input);
        recorded.iter().enumerate().find_map(|(measure, numbers)| {
            let mut ours: Vec<_> = samples.iter().map(|sample| sample[measure]).collect();
            ours.sort_by(f64::total_cmp);
            (!agree(&ours, numbers, sensitivity[measure])).then(|| {
                let ours = QUANTILES.map(|share| ours[(share * count as f64) as usize] as f32);
                let ours = if ours[0] == ours[6] {
                    &ours[..1]
                } else {
                    &ours
                };
                let theirs: Vec<_> = numbers
                    .iter()
                    .map(|number| number.unwrap_or(f64::INFINITY))
                    .collect();
                format!(
                    "from {input:?}, {} is {ours:?} and not {theirs:?}",
                    MEASURES[measure]
                )
            })
        })
    }
}

/// Evaluates the first xform in f64. All that is not finite counts as infinite.
fn take_step(work: &Work, [x, y, z, color]: [f64; 4], generator: &mut Generator) -> Measures {
    let mut values = vec![0.0; work.program.xform.values()];
    values[..4].copy_from_slice(&[x, y, color, z]);
    let weight = work
        .program
        .xform
        .evaluate(work.record(0, 0), &mut values, || generator.unit().into());
    let [x, y, color, z] = [0, 1, 2, 3].map(|index| values[index]);
    [x, y, z, color, f64::from(weight == 0.0), x.hypot(y), x + y].map(|value| {
        if value.abs() <= 1e30 {
            value
        } else {
            f64::INFINITY
        }
    })
}

/// How much each measure changes when the input moves by a few roundings of f32. A jump does not count.
fn sensitivity(work: &Work, input: [f64; 4]) -> Measures {
    let moved = |distance: f64| {
        let input = [0, 1, 2, 3].map(|axis| input[axis] + distance * [1.0, 0.7, -0.6, 0.0][axis]);
        take_step(work, input, &mut Generator::new(2, 0))
    };
    let [before, here, after] = [-NUDGE, 0.0, NUDGE].map(moved);
    std::array::from_fn(|measure| {
        let change = (before[measure] - here[measure])
            .abs()
            .min((after[measure] - here[measure]).abs());
        if change.is_finite() {
            4.0 * change
        } else {
            0.0
        }
    })
}

/// Whether our sorted samples have the recorded value or quantiles.
fn agree(ours: &[f64], recorded: &[Option<f64>], sensitivity: f64) -> bool {
    // The share of our samples that are clearly below a number, and the share that are not clearly above it.
    let shares = |number: Option<f64>| {
        let slack = number.map_or(0.0, |number| 1e-4 * (1.0 + number.abs()) + sensitivity);
        let number = number.unwrap_or(f64::INFINITY);
        let below = ours.partition_point(|&ours| ours < number - slack);
        let through = ours.partition_point(|&ours| ours <= number + slack);
        [below, through].map(|count| count as f64 / ours.len() as f64)
    };
    if let [constant] = recorded {
        let [below, through] = shares(*constant);
        return through - below > 0.75;
    }
    recorded.iter().zip(QUANTILES).all(|(&number, share)| {
        let variance = share * (1.0 - share) * (1.0 / ours.len() as f64 + 1.0 / RECORDED_SAMPLES);
        let ([below, through], allowed) = (shares(number), 4.5 * variance.sqrt());
        below <= share + allowed && through >= share - allowed
    })
}
