//! The spatial filters, as flam3 has them: seven of its names select another filter's curve.

use std::f64::consts::PI;

use flamewright_flame::{Dialect, FilterShape, Flame};

/// Taps across the filter. Their number has the parity of the supersample, which centres them on a pixel.
pub fn width(flame: &Flame) -> u32 {
    let width =
        (2.0 * support(shape(flame)) * f64::from(flame.supersample) * flame.filter) as u32 + 1;
    width + ((width ^ flame.supersample) & 1)
}

/// The taps along one axis, summing to 1, unless they sum to 0.
pub fn taps(flame: &Flame) -> Option<Vec<f32>> {
    let width = width(flame);
    let reach = if flame.filter > 0.0 {
        f64::from(flame.supersample) * flame.filter
    } else {
        f64::from(width) / 2.0
    };
    let position = |tap: u32| (f64::from(tap) - f64::from(width - 1) / 2.0) / reach;
    let taps: Vec<f64> = (0..width).map(|tap| curve(flame, position(tap))).collect();
    let sum: f64 = taps.iter().sum();
    sum.is_normal()
        .then(|| taps.iter().map(|tap| (tap / sum) as f32).collect())
}

/// Fractorium's names select the curves that they stand for. This gives flam3's name for the same curve.
fn shape(flame: &Flame) -> FilterShape {
    use FilterShape::*;
    match flame.filter_shape {
        shape if flame.dialect != Dialect::Fractorium => shape,
        Mitchell => Lanczos3,
        Catrom => Mitchell,
        Blackman => Lanczos2,
        Hanning => Blackman,
        Hamming => Catrom,
        Lanczos3 => Hamming,
        Lanczos2 => Hanning,
        shape => shape,
    }
}

fn support(shape: FilterShape) -> f64 {
    use FilterShape::*;
    match shape {
        Box => 0.5,
        Hermite | Triangle | Lanczos2 | Blackman | Catrom => 1.0,
        Gaussian | Bell | Quadratic => 1.5,
        BSpline | Lanczos3 | Mitchell | Hanning => 2.0,
        Hamming => 3.0,
    }
}

fn curve(flame: &Flame, x: f64) -> f64 {
    use FilterShape::*;
    let a = x.abs();
    let inside = |end: f64| (end - a).max(0.0);
    let windowed =
        |[c0, c1, c2]: [f64; 3]| sinc(x) * (c0 + c1 * (PI * x).cos() + c2 * (2.0 * PI * x).cos());
    // flam3 applies Lanczos's window twice.
    let windows = if flame.dialect == Dialect::Fractorium {
        1
    } else {
        2
    };
    let lobes = |count: f64| {
        if a < count {
            sinc(x) * sinc(x / count).powi(windows)
        } else {
            0.0
        }
    };
    match shape(flame) {
        Gaussian => (-2.0 * x * x).exp(),
        Hermite => inside(1.0).powi(2) * (1.0 + 2.0 * a),
        Box => f64::from(-0.5 < x && x <= 0.5),
        Triangle => inside(1.0),
        Bell | Quadratic => (inside(1.5).powi(2) - 3.0 * inside(0.5).powi(2)) / 2.0,
        BSpline => cubic(1.0, 0.0, a),
        Lanczos3 => cubic(1.0 / 3.0, 1.0 / 3.0, a),
        Mitchell => cubic(0.0, 0.5, a),
        Lanczos2 => windowed([0.42, 0.5, 0.08]),
        Blackman => windowed([0.5, 0.5, 0.0]),
        Catrom => windowed([0.54, 0.46, 0.0]),
        Hamming => lobes(3.0),
        Hanning => lobes(2.0),
    }
}

fn sinc(x: f64) -> f64 {
    if x == 0.0 {
        1.0
    } else {
        (PI * x).sin() / (PI * x)
    }
}

/// Mitchell and Netravali's family.
fn cubic(b: f64, c: f64, a: f64) -> f64 {
    match a {
        ..1.0 => ((2.0 - 1.5 * b - c) * a + 2.0 * b + c - 3.0) * a * a + 1.0 - b / 3.0,
        1.0..2.0 => (2.0 - a).powi(2) * (b / 6.0 * (2.0 - a) + c * (1.0 - a)),
        _ => 0.0,
    }
}
