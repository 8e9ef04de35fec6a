//! The spatial filters, which turn the histogram's cells into pixels.

use std::f64::consts::PI;

use flamewright_flame::{FilterShape, Flame};

use crate::square_filter;

/// The number of taps across the filter. flam3's has the parity of the supersample, which centres the taps on a pixel.
pub fn width(flame: &Flame) -> u32 {
    if flame.has_kernel_filter() {
        return square_filter::side(flame);
    }
    let width =
        (2.0 * shape(flame).support() * f64::from(flame.supersample) * flame.filter) as u32 + 1;
    width + ((width ^ flame.supersample) & 1)
}

/// The weights of the taps along one axis, scaled to a sum of 1. There are none if the weights cancel out.
pub fn taps(flame: &Flame) -> Option<Vec<f32>> {
    let width = width(flame);
    let reach = if flame.filter > 0.0 {
        f64::from(flame.supersample) * flame.filter
    } else {
        f64::from(width) / 2.0
    };
    let position = |tap: u32| (f64::from(tap) - f64::from(width - 1) / 2.0) / reach;
    let windows = flame.dialect.rules().lanczos_windows;
    let taps: Vec<f64> = (0..width)
        .map(|tap| curve(shape(flame), windows, position(tap)))
        .collect();
    let sum: f64 = taps.iter().sum();
    sum.is_normal()
        .then(|| taps.iter().map(|tap| (tap / sum) as f32).collect())
}

/// The filter whose curve the flame's `filter_shape` selects in its dialect.
fn shape(flame: &Flame) -> FilterShape {
    flame.dialect.rules().filter_curve(flame.filter_shape)
}

/// The height of a filter at `x` filter radii from its middle. A Lanczos filter's window is applied so many times.
pub fn curve(shape: FilterShape, windows: i32, x: f64) -> f64 {
    use FilterShape::*;
    let a = x.abs();
    let inside = |end: f64| (end - a).max(0.0);
    let windowed =
        |[c0, c1, c2]: [f64; 3]| sinc(x) * (c0 + c1 * (PI * x).cos() + c2 * (2.0 * PI * x).cos());
    let lanczos = |lobes: f64| {
        if a < lobes {
            sinc(x) * sinc(x / lobes).powi(windows)
        } else {
            0.0
        }
    };
    match shape {
        Gaussian => (-2.0 * x * x).exp(),
        Hermite => inside(1.0).powi(2) * (1.0 + 2.0 * a),
        Box => f64::from(-0.5 < x && x <= 0.5),
        Triangle => inside(1.0),
        Bell | Quadratic => (inside(1.5).powi(2) - 3.0 * inside(0.5).powi(2)) / 2.0,
        BSpline => cubic(1.0, 0.0, a),
        Mitchell => cubic(1.0 / 3.0, 1.0 / 3.0, a),
        Catrom => cubic(0.0, 0.5, a),
        Blackman => windowed([0.42, 0.5, 0.08]),
        Hanning => windowed([0.5, 0.5, 0.0]),
        Hamming => windowed([0.54, 0.46, 0.0]),
        Lanczos3 => lanczos(3.0),
        Lanczos2 => lanczos(2.0),
    }
}

fn sinc(x: f64) -> f64 {
    if x == 0.0 {
        1.0
    } else {
        (PI * x).sin() / (PI * x)
    }
}

/// Mitchell and Netravali's cubic with the parameters `b` and `c`, at the distance `a` from its middle.
pub fn cubic(b: f64, c: f64, a: f64) -> f64 {
    match a {
        ..1.0 => ((2.0 - 1.5 * b - c) * a + 2.0 * b + c - 3.0) * a * a + 1.0 - b / 3.0,
        1.0..2.0 => (2.0 - a).powi(2) * (b / 6.0 * (2.0 - a) + c * (1.0 - a)),
        _ => 0.0,
    }
}
