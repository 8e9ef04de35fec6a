//! Shapes that grow on a grid. A cell's record starts with its place and a unit vector along which it may be jittered.

use crate::random::Marsaglia;
use crate::{Inputs, Table};

/// The most steps of all the particles of an aggregate together.
const MOST_STEPS: u32 = 400_000_000;
/// The most cells times rounds of a snowflake.
const MOST_UPDATES: usize = 400_000_000;

/// Witten and Sander's diffusion-limited aggregate, in a square of side 1. A record has four numbers.
pub fn aggregate(inputs: &Inputs) -> Table {
    let (side, seed) = (
        inputs.within("buffer_size", 8..=4096)? as i32,
        inputs.whole("seed"),
    );
    let index = |[x, y]: [i32; 2]| (x * side + y) as usize;
    let (middle, mut random) = (side / 2, Marsaglia::new(seed));
    let [mut taken, mut sticky] = [(); 2].map(|()| vec![false; index([side, 0])]);
    let mut settle = |sticky: &mut [bool], [x, y]: [i32; 2]| {
        taken[index([x, y])] = true;
        for neighbour in [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] {
            sticky[index(neighbour)] = true;
        }
    };
    settle(&mut sticky, [middle; 2]);

    // Particles start on a circle through the furthest cell, and are lost beyond a wider one.
    let (mut radius, mut lost, mut steps) = (3.0_f64, 81.0, 0);
    let mut left = inputs.whole("max_iter");
    while left > 0 {
        let mut place = random
            .direction()
            .map(|part| middle + (radius * part + 0.5) as i32);
        loop {
            steps += 1;
            if steps > MOST_STEPS {
                return Err(format!(
                    "the cluster needs more steps than the limit of {MOST_STEPS}; lower `max_iter` or change `seed`"
                ));
            }
            let [right, up] =
                [[1, 0], [0, -1], [-1, 0], [0, 1]][((4.0 * random.uniform()) as usize).min(3)];
            place = [place[0] + right, place[1] + up];
            if !place.iter().all(|part| (1..side - 1).contains(part)) {
                // A new start costs as much as many steps.
                steps += 16;
                break;
            }
            let square = f64::from((place[0] - middle).pow(2) + (place[1] - middle).pow(2));
            if sticky[index(place)] {
                settle(&mut sticky, place);
                if square.sqrt() > radius {
                    (radius, lost) = (square.sqrt(), 2.1 * 2.1 * square);
                }
                (left, steps) = (left - 1, steps + 16);
                break;
            }
            if square > lost {
                break;
            }
        }
    }

    let (mut random, mut records) = (Marsaglia::new(seed), Vec::new());
    for (cell, is_taken) in (0..).zip(taken) {
        if is_taken {
            records.extend(
                [cell / side, cell % side].map(|part| (part - middle) as f32 / side as f32),
            );
            records.extend(random.direction().map(|part| part as f32));
        } else {
            random.uniform();
        }
    }
    Ok(records)
}

/// Reiter's snow crystal, about 1 wide. A record's fifth number is how far the ice is above `threshold`.
pub fn snowflake(inputs: &Inputs) -> Table {
    /// The distance between columns of hexagons, whose rows are 1 apart.
    const PITCH: f64 = 1.5 / 1.7321;
    let width = inputs.within("buffer_size", 2..=640)?;
    let (rows, water) = (2 * width - 1, freeze(inputs, width)?);
    let columns = (2.0 * width as f64 * PITCH) as usize;
    let (threshold, mut random) = (
        inputs.number("threshold"),
        Marsaglia::new(inputs.whole("seed")),
    );
    let mut records = Vec::new();
    for row in 0..rows {
        let mut ice = vec![0.0; columns];
        for column in 0..2 * width {
            // Every other column lies half a row off, and is sampled between two of its cells.
            let cell = rows * row + column / 2;
            let between = || {
                Some(0.5 * (water.get((cell + 1).checked_sub(width)?)? + water.get(cell + width)?))
            };
            let level = if column % 2 == 0 {
                Some(water[cell])
            } else {
                between()
            };
            if let Some(level) = level.filter(|level| level - threshold > 1e-8)
                && let Some(ice) = ice.get_mut((column as f64 * PITCH).round() as usize)
            {
                *ice = level - threshold;
            }
        }
        for (column, ice) in ice.into_iter().enumerate() {
            let [jitter_x, jitter_y] = random.direction();
            if ice > 0.0 {
                let [x, y] = [
                    row as f64 / rows as f64 - 0.5,
                    (column as f64 / columns as f64 - 0.5) * PITCH,
                ];
                records.extend([x, y, jitter_x, jitter_y, ice].map(|number| number as f32));
            }
        }
    }
    records.resize(records.len().max(5), 0.0);
    Ok(records)
}

/// The water in each hexagon after all rounds. Lines of `width` cells take turns with lines that have one less.
fn freeze(inputs: &Inputs, width: usize) -> Result<Vec<f64>, String> {
    let stride = 2 * width - 1;
    let cells = width * stride + (width - 1) * (stride - 1);
    let rounds = inputs.whole("max_iter").max(0) as usize;
    if cells.saturating_mul(rounds) > MOST_UPDATES {
        return Err(format!(
            "{cells} cells and {rounds} rounds are more than the limit of {MOST_UPDATES} updates"
        ));
    }
    let [level, noise] = ["bg_freeze_level", "rnd_bg_noise"].map(|name| inputs.number(name));
    let mut random = Marsaglia::new(inputs.whole("seed"));
    let mut water: Vec<_> = (0..cells)
        .map(|_| level + (noise - 2.0 * noise * random.uniform()))
        .collect();
    water[cells / 2] = 1.0;

    let (deposit, gain) = (
        inputs.number("fg_freeze_speed") / 1000.0,
        1.0 + inputs.number("diffusion_speed") / 1000.0,
    );
    let kept = 0.5 * inputs.number("diffusion_asymmetry") / gain;
    let shared = (gain - kept) / 6.0;
    // These lists have a margin of `stride` at each end, and a cell's neighbours lie this far from its own index.
    let around = [
        0,
        width,
        stride + width,
        2 * stride,
        stride + width - 1,
        width - 1,
    ];
    let (mut vapour, mut is_held) = (
        vec![0.0; cells + 2 * stride],
        vec![false; cells + 2 * stride],
    );
    for _ in 0..rounds {
        is_held.fill(false);
        for cell in (0..cells).filter(|&cell| water[cell] >= 1.0) {
            around
                .iter()
                .for_each(|offset| is_held[cell + offset] = true);
        }
        for ((water, vapour), &is_held) in water
            .iter_mut()
            .zip(&mut vapour[stride..])
            .zip(&is_held[stride..])
        {
            (*vapour, *water) = match is_held {
                true if *water > 0.0 => (0.0, *water + deposit),
                true => (0.0, *water),
                // A lone cell of ice gives off its water and keeps it too.
                false if *water >= 1.0 => (*water, *water),
                false => (*water, 0.0),
            };
        }
        let [a, b, c, d, e, f] = around;
        for (water, near) in water.iter_mut().zip(vapour.windows(2 * stride + 1)) {
            *water += kept * near[stride]
                + shared * (near[a] + near[b] + near[c] + near[d] + near[e] + near[f]);
        }
    }
    Ok(water)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cluster(side: f64, particles: f64) -> Table {
        aggregate(&Inputs::of(&[
            ("buffer_size", side),
            ("max_iter", particles),
            ("seed", 5.0),
        ]))
    }

    #[test]
    fn each_cell_of_an_aggregate_touches_another() {
        let records = cluster(64.0, 100.0).unwrap();
        let touch = |a: &[f32], b: &[f32]| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() == 1.0 / 64.0;
        assert!((50..=101).contains(&(records.len() / 4)));
        assert!(
            records
                .chunks(4)
                .all(|a| records.chunks(4).any(|b| touch(a, b)))
        );
    }

    #[test]
    fn sizes_are_limited() {
        assert!(cluster(-1.0, 1.0).is_err() && cluster(1e9, 1.0).is_err());
        assert!(snowflake(&Inputs::of(&[("buffer_size", 128.0), ("max_iter", 1e9)])).is_err());
    }

    #[test]
    fn a_crystal_in_still_air_is_the_same_upside_down() {
        let inputs = Inputs::of(&[
            ("max_iter", 30.0),
            ("bg_freeze_level", 0.5),
            ("rnd_bg_noise", 0.0),
            ("seed", 1.0),
            ("fg_freeze_speed", 1.0),
            ("diffusion_speed", 0.0),
            ("diffusion_asymmetry", 1.0),
        ]);
        let water = freeze(&inputs, 13).unwrap();
        assert!(
            water
                .iter()
                .zip(water.iter().rev())
                .all(|(a, b)| (a - b).abs() < 1e-9)
        );
        assert!(water.iter().filter(|&&water| water >= 1.0).count() >= 7);
    }
}
