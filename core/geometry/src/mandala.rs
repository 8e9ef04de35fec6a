//! The periods of a rotation of the whole-numbered grid that is made of rounded shears.

use std::f64::consts::TAU;

use crate::{Inputs, Table};

/// The period given to each cell that takes longer to return, or never does.
const ENDLESS: u32 = 20_001;
/// The most rotations that one table may take.
const MAX_ROTATIONS: usize = 1_000_000_000;
/// The angle wobbles along each axis with this wavelength.
const WAVELENGTH: i64 = 512;
/// A cell that is thrown further than this is taken never to return.
const FAR: i64 = 1 << 30;
/// What the parameters `wrap_range` and `hskew` choose among: sizes of the torus in widths, and shifts in cells.
const WRAPS: [f64; 9] = [0.0, 12.0, 8.0, 6.0, 4.0, 3.0, 2.0, 1.5, 1.0];
const SHIFTS: [i64; 23] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 15, 16, 23, 24, 25, 31, 32, 36, 47, 48, 63, 64,
];

struct Rotation {
    /// The slopes of the shears along x and along y, for each phase of the wobble.
    slopes: Vec<[f64; 2]>,
    /// Minsky's circle takes two shears in place of three.
    minsky: bool,
    shift: i64,
    /// The grid is a torus that reaches this far each way.
    reach: Option<i64>,
    /// So many rotations would make whole turns but for the rounding.
    order: i32,
}

impl Rotation {
    fn new(inputs: &Inputs, width: i32) -> Self {
        // JWildfire steps past half turns as it reads the fraction, testing the numerator against the default of 3.
        let numerator = inputs.whole("num").max(1);
        let numerator = numerator
            .saturating_add(i32::from(numerator % 3 == 0))
            .min(15);
        let order = inputs.whole("denom").max(3);
        let order = (order + i32::from(2 * numerator % order == 0)).min(16);

        // One past the last choice is the first again.
        let choice = |name, count: usize| (inputs.whole(name).max(0) as usize).min(count) % count;
        let wobble = match choice("wobble", 9) {
            0 => 0.0,
            level => 10f64.powf(0.5 * level as f64 - 6.0),
        };
        let wrap = WRAPS[choice("wrap_range", WRAPS.len())];
        let minsky = inputs.whole("minsky") > 0;
        let [least, most] = [1.0 + wobble, 1.0 - wobble]
            .map(|stretch| f64::from(numerator) / (stretch * f64::from(order)));
        let slopes = (0..WAVELENGTH).map(|phase| {
            let swell = 0.5 - 0.5 * (TAU * phase as f64 / WAVELENGTH as f64).cos();
            let half = 0.5 * TAU * (least + swell * (most - least));
            if minsky {
                [2.0 * half.sin().abs(); 2]
            } else {
                [-half.tan(), (2.0 * half).sin()]
            }
        });
        Self {
            slopes: slopes.collect(),
            minsky,
            shift: SHIFTS[choice("hskew", SHIFTS.len())],
            reach: (wrap > 0.0).then_some((f64::from(width) * wrap) as i64 / 2),
            order,
        }
    }

    /// How far the row or column `line` slides along `axis`. Halves round up.
    fn slide(&self, axis: usize, line: i64) -> i64 {
        let slope = self.slopes[line.rem_euclid(WAVELENGTH) as usize][axis];
        ((slope * line as f64 + 0.500_000_01).floor() as i64).clamp(-4 * FAR, 4 * FAR)
    }

    fn wrap(&self, x: i64) -> i64 {
        match self.reach {
            Some(reach) if x.abs() > reach => (x + reach).rem_euclid(2 * reach + 1) - reach,
            _ => x,
        }
    }

    /// Where a cell is after `order` rotations.
    fn lap(&self, [mut x, mut y]: [i64; 2]) -> [i64; 2] {
        for _ in 0..self.order {
            if self.minsky {
                x = self.wrap(x - self.slide(0, y) + self.shift);
                y = self.wrap(y + self.slide(1, x));
            } else {
                x = self.wrap(x + self.slide(0, y));
                y = self.wrap(y + self.slide(1, x));
                x = self.wrap(x + self.slide(0, y) + self.shift);
            }
        }
        [x, y]
    }
}

/// The width of a square of cells about the origin, and then each cell's period in laps, row by row.
pub fn periods(inputs: &Inputs, widest: i32) -> Table {
    let width = inputs.whole("width").clamp(100, widest);
    let rotation = Rotation::new(inputs, width);
    let side = i64::from(width);
    let index_of = |cell: [i64; 2]| {
        let [x, y] = cell.map(|x| x + side / 2);
        ((0..side).contains(&x) && (0..side).contains(&y)).then(|| (y * side + x) as usize)
    };

    let mut periods = vec![0; (side * side) as usize];
    let (mut orbit, mut rotations) = (Vec::new(), 0);
    for first in 0..periods.len() {
        if periods[first] != 0 {
            continue;
        }
        let start = [first as i64 % side, first as i64 / side].map(|x| x - side / 2);
        let (mut cell, mut period) = (start, ENDLESS);
        for laps in 1..ENDLESS {
            let index = index_of(cell);
            // Orbits do not merge, so only an endless one can lead to a cell that is known already.
            if index.is_some_and(|index| periods[index] != 0) || cell[0].abs() > FAR {
                break;
            }
            orbit.extend(index);
            cell = rotation.lap(cell);
            rotations += rotation.order as usize;
            if cell == start {
                period = laps;
                break;
            }
        }
        if rotations > MAX_ROTATIONS {
            return Err("its pattern takes too long to work out; lower its `width`".into());
        }
        orbit.drain(..).for_each(|index| periods[index] = period);
    }
    let numbers = std::iter::once(width as u32).chain(periods);
    Ok(numbers.map(|number| number as f32).collect())
}
