//! The path of a point whose velocity is three formulas of its place.

use std::array::from_fn;

use super::{Formula, read_three};
use crate::vector::Vector;
use crate::{Inputs, Table};

/// The most operators spent on a path.
const MAX_WORK: usize = 1 << 28;
/// Thomas's cyclically symmetric attractor.
const DEFAULTS: [&str; 3] = ["sin(y) - 0.2 * x", "sin(z) - 0.2 * y", "sin(x) - 0.2 * z"];

/// For each ring of a tube around the path: its centre, and two directions across the path.
pub fn rings(inputs: &Inputs) -> Table {
    let formulas = read_three(inputs, &["x", "y", "z", "delta_t"], DEFAULTS)?;
    let count = 1000 * inputs.within("steps", 1..=500)?;
    let warmup = inputs.whole("warmup").max(0) as usize;
    let cost: usize = formulas.iter().map(Formula::cost).sum();
    if (warmup + 3 * count).saturating_mul(cost + 30) > MAX_WORK {
        return Err("`steps` and `warmup` are too large for formulas of this length".into());
    }
    let time = inputs.number("stepTime");
    let speed = |axis: usize, Vector([x, y, z]), time| {
        formulas[axis].evaluate(&[&[x], &[y], &[z], &[time]])[0]
    };
    // Each coordinate moves in turn, and sees those that have moved before it.
    let half_step = |mut place: Vector| {
        for axis in 0..3 {
            place.0[axis] += speed(axis, place, 0.5 * time) * (0.5 * time);
        }
        place
    };
    let start = Vector(["start_x", "start_y", "start_z"].map(|name| inputs.number(name)));
    let mut place = (0..warmup).fold(start, |place, _| half_step(place));
    let mut numbers = Vec::with_capacity(9 * count);
    for ring in 0..count {
        let next = half_step(half_step(place));
        let along = (next - place).unit();
        place = next;
        let lean = match ring {
            0 => Vector([1.0, 0.0, 0.0]),
            _ => Vector(from_fn(|axis| speed(axis, place, time) * time)),
        };
        let across = (lean - along * along.dot(lean)).unit();
        numbers.extend(
            [place, across, along.cross(across)]
                .into_iter()
                .flat_map(Vector::numbers),
        );
    }
    Ok(numbers)
}
