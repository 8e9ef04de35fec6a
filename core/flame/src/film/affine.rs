//! Turning and blending affines.

use std::f64::consts::{PI, TAU};

use super::weights::Weights;
use crate::Affine;

/// A little less than half a turn, so that a half turn goes clockwise even with a rounding error.
const SHORT_OF_HALF: f64 = PI - 1e-10;
/// The logarithm of a column's length below which lengths blend plainly.
const SHORTEST_LOG: f64 = -10.0;

/// Turns an affine's two columns by so many whole turns, and leaves its offset alone.
pub fn turn(affine: &mut Affine, turns: f64) {
    let (sin, cos) = (TAU * turns).sin_cos();
    let [a, b, c, d, e, f] = *affine;
    *affine = [
        cos * a - sin * b,
        sin * a + cos * b,
        cos * c - sin * d,
        sin * c + cos * d,
        e,
        f,
    ];
}

/// The angles of the two columns.
pub fn angles(affine: &Affine) -> [f64; 2] {
    [affine[1].atan2(affine[0]), affine[3].atan2(affine[2])]
}

/// Adds whole turns to `angle` until it is within half a turn of `from`.
pub fn near(angle: f64, from: f64) -> f64 {
    angle - TAU * ((angle - from + SHORT_OF_HALF) / TAU).floor()
}

/// Blends each coefficient on its own.
pub fn linear(affines: &[Affine], weights: Weights) -> Affine {
    std::array::from_fn(|index| weights.mix(affines.iter().map(|affine| affine[index])))
}

/// Blends each column's angle and the logarithm of its length. The angles take the short way, unless they are to stay
/// within one turn above their `floors`.
pub fn polar(affines: &[Affine], weights: Weights, floors: Option<[f64; 2]>) -> Affine {
    let mut blended = linear(affines, weights);
    if affines.iter().all(|affine| affine[..4] == affines[0][..4]) {
        return blended;
    }
    for column in 0..2 {
        let length = |affine: &Affine| affine[2 * column].hypot(affine[2 * column + 1]);
        let placed = affines.iter().scan(None, |before, affine| {
            // A column of no length points where the other does.
            let own = angles(affine)[if length(affine) == 0.0 {
                1 - column
            } else {
                column
            }];
            *before = Some(match floors.map(|floors| floors[column]) {
                Some(floor) if (floor..=floor + TAU).contains(&own) => own,
                Some(floor) => floor + (own - floor).rem_euclid(TAU),
                None => before.map_or(own, |before| near(own, before)),
            });
            *before
        });
        let (sin, cos) = weights.mix(placed).sin_cos();
        let logs = affines.iter().map(|affine| length(affine).ln());
        let length = if logs.clone().any(|log| log < SHORTEST_LOG) {
            weights.mix(affines.iter().map(length))
        } else {
            weights.mix(logs).exp()
        };
        blended[2 * column..][..2].copy_from_slice(&[length * cos, length * sin]);
    }
    blended
}
