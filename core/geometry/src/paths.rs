//! Paths of straight lines. A table has four numbers for each line: its start and its end.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use crate::Inputs;
use crate::random::Java;

/// A closed path from the origin, made by moving the middle of each line at random, `level` times over.
pub fn brownian_loop(inputs: &Inputs) -> Vec<f32> {
    let mut lines = Vec::new();
    // JWildfire takes the clock for seed 0, so any path is right for it.
    let mut random = Java::new(inputs.whole("seed"));
    let mut waiting = vec![(
        [0.0; 2],
        [0.0; 2],
        FRAC_1_SQRT_2,
        inputs.whole("level").clamp(1, 15),
    )];
    while let Some((start, end, variance, level)) = waiting.pop() {
        if level == 0 {
            lines.extend(
                [start, end]
                    .as_flattened()
                    .iter()
                    .map(|&number| number as f32),
            );
            continue;
        }
        let middle: [f64; 2] =
            [0, 1].map(|axis| 0.5 * (start[axis] + end[axis]) + variance.sqrt() * random.normal());
        waiting.extend(
            [(middle, end), (start, middle)]
                .map(|(from, to)| (from, to, variance / 2.7, level - 1)),
        );
    }
    lines
}

/// Steps of 0.01, between which the turn grows by an angle that the seed chooses.
pub fn curlicue(inputs: &Inputs) -> Vec<f32> {
    let growth = Java::new(inputs.whole("seed")).uniform();
    let (mut place, mut lines) = ([0.0; 2], Vec::new());
    for step in 0..inputs.whole("Points").clamp(1, 10_000) {
        let turns = growth * f64::from(step * (step - 1) / 2);
        let (sine, cosine) = (TAU * turns.fract()).sin_cos();
        lines.extend(place.map(|number| number as f32));
        place = [place[0] + 0.01 * cosine, place[1] + 0.01 * sine];
        lines.extend(place.map(|number| number as f32));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brownian_loop_doubles_its_lines_and_closes() {
        let lines = brownian_loop(&Inputs::of(&[("level", 5.0), ("seed", 3.0)]));
        assert_eq!(lines.len(), 4 * 32);
        assert_eq!(lines[..2], lines[126..]);
    }

    #[test]
    fn a_curlicue_starts_straight_and_is_bounded() {
        let lines = curlicue(&Inputs::of(&[("Points", 1e30), ("seed", 3.0)]));
        assert_eq!(lines[4..8], [0.01, 0.0, 0.02, 0.0]);
        assert_eq!(lines.len(), 40_000);
    }
}
