//! One recorded step, and its comparison with ours.

use fastrand::Rng;
use flamewright_compiler::{Channel, Error, Program, Routine, Scene};
use flamewright_flame::Flame;
use serde::Deserialize;

/// What is recorded of a step's result, in the order of the record.
const MEASURES: [&str; 10] = [
    "x", "y", "z", "colour", "hidden", "radius", "x + y", "red", "green", "blue",
];
/// The red, green and blue that each recorded step began with.
const RGB: [f64; 3] = [0.2, 0.4, 0.6];
/// The shares of a random step's results that lie below each of its recorded numbers.
const QUANTILES: [f64; 7] = [0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98];
/// How often the other program took a random step, and how often we take it.
const RECORDED_SAMPLES: f64 = 4000.0;
const SAMPLES: usize = 1000;
/// How far an input is moved to learn how much the rounding of parameters to f32 may change the result.
const NUDGE: f64 = 3e-6;

type Input = [f64; 5];
type Measures = [f64; MEASURES.len()];

/// First the input: x, y, z, colour, and perhaps 1 for a hidden point. Then for each measure its value or, if that is random, its quantiles. A number
/// that is not finite is `None`.
#[derive(Deserialize)]
pub struct Step(Vec<Vec<Option<f64>>>);

impl Step {
    /// Describes how our step differs from this one, if it does.
    pub fn mismatch(&self, stepper: &Stepper) -> Option<String> {
        let input: Input =
            std::array::from_fn(|index| self.0[0].get(index).map_or(0.0, |number| number.unwrap()));
        let recorded = &self.0[1..];
        let count = if recorded.iter().any(|numbers| numbers.len() > 1) {
            SAMPLES
        } else {
            5
        };
        let (mut rng, mut values) = (Rng::with_seed(1), Vec::new());
        let samples: Vec<_> = (0..count)
            .map(|_| stepper.step(input, &mut values, &mut rng))
            .collect();
        let mut sensitivity = stepper.sensitivity(input);
        // Other programs round red, green and blue to bytes at various stages.
        sensitivity[7..]
            .iter_mut()
            .for_each(|slack| *slack += 1.01 / 255.0);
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

/// Takes steps through a flame's first xform, in f64.
pub struct Stepper {
    routine: Routine,
    record: Vec<[f32; 4]>,
}

impl Stepper {
    pub fn new(flame: &Flame) -> Result<Self, Error> {
        let channels = [
            Channel::Z,
            Channel::Hidden,
            Channel::Rgb(0),
            Channel::Rgb(1),
            Channel::Rgb(2),
        ];
        let mut program = Program::carrying(flame, &channels)?;
        let palette_at = program.add_table(&flame.layers[0].palette.words());
        let record = program.xform_record(
            Scene {
                palette_at,
                ..Scene::of(flame)
            },
            0,
            1.0,
        );
        Ok(Self {
            routine: program.xform,
            record,
        })
    }

    /// What the variations remember stays in `values`. All that is not finite counts as infinite.
    fn step(
        &self,
        [x, y, z, color, hidden]: Input,
        values: &mut Vec<f64>,
        rng: &mut Rng,
    ) -> Measures {
        values.resize(self.routine.values(), 0.0);
        values[..8].copy_from_slice(&[x, y, color, z, hidden, RGB[0], RGB[1], RGB[2]]);
        let weight = self.routine.evaluate(&self.record, values, || rng.f64());
        let [x, y, color, z, _, red, green, blue] = std::array::from_fn(|index| values[index]);
        let measures = [
            x,
            y,
            z,
            color,
            f64::from(weight == 0.0),
            x.hypot(y),
            x + y,
            red,
            green,
            blue,
        ];
        measures.map(|value| {
            if value.abs() <= 1e30 {
                value
            } else {
                f64::INFINITY
            }
        })
    }

    /// How much each measure changes when the input moves by a few roundings of f32. A jump does not count.
    fn sensitivity(&self, input: Input) -> Measures {
        let moved = |distance: f64| {
            let input = std::array::from_fn(|axis| {
                input[axis] + distance * [1.0, 0.7, -0.6, 0.0, 0.0][axis]
            });
            self.step(input, &mut Vec::new(), &mut Rng::with_seed(2))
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
