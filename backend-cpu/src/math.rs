//! Elementary functions of sixteen numbers at a time, as accurate as a GPU's. The polynomials are minimax fits.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, PI, TAU};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};
use flamewright_compiler::ATAN_COEFFICIENTS;

/// sin 2πt = t·(c₀ + c₁t² + …) on [−¼, ¼].
const SINE: [f32; 5] = [TAU, -41.34168, 81.602234, -76.575, 39.710945];
/// 2ᵗ on [−½, ½].
const POWER: [f32; 6] = [
    1.0,
    0.693_146_94,
    0.24022242,
    0.055507336,
    0.009671513,
    0.0013264727,
];
/// log₂((1 + t) / (1 − t)) = t·(c₀ + c₁t² + …) for ratios from √½ to √2.
const LOGARITHM: [f32; 3] = [2.8853912, 0.9614706, 0.5989811];

#[inline(always)]
fn polynomial<S: Simd, const N: usize>(t: f32x16<S>, coefficients: [f32; N]) -> f32x16<S> {
    let mut sum = f32x16::splat(t.simd, coefficients[N - 1]);
    for index in (0..N - 1).rev() {
        sum = sum.mul_add(t, coefficients[index]);
    }
    sum
}

/// An angle in turns, from −½ to ½.
#[inline(always)]
fn turns<S: Simd>(angle: f32x16<S>) -> f32x16<S> {
    let turns = angle * TAU.recip();
    turns - turns.round_ties_even()
}

#[inline(always)]
pub fn wrap<S: Simd>(angle: f32x16<S>) -> f32x16<S> {
    (angle * TAU.recip()).round_ties_even().mul_add(-TAU, angle)
}

#[inline(always)]
pub fn sin<S: Simd>(angle: f32x16<S>) -> f32x16<S> {
    let turns = turns(angle);
    let t = turns.abs().min(0.5 - turns.abs()).copysign(turns);
    t * polynomial(t * t, SINE)
}

#[inline(always)]
pub fn cos<S: Simd>(angle: f32x16<S>) -> f32x16<S> {
    let t = 0.25 - turns(angle).abs();
    t * polynomial(t * t, SINE)
}

#[inline(always)]
pub fn exp2<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    // At these two ends the exponent's bits are those of zero and of infinity.
    let clamped = x.max(-127.0).min(128.0);
    let whole = clamped.round_ties_even();
    let scale: f32x16<S> = ((whole.to_int::<i32x16<S>>() + 127) << 23).bitcast();
    x.is_nan()
        .select(x, polynomial(clamped - whole, POWER) * scale)
}

#[inline(always)]
pub fn log2<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let bits: i32x16<S> = x.bitcast();
    let exponent = (bits - FRAC_1_SQRT_2.to_bits() as i32) >> 23;
    let mantissa: f32x16<S> = (bits - (exponent << 23)).bitcast();
    let t = (mantissa - 1.0) / (mantissa + 1.0);
    let ordinary = t.mul_add(
        polynomial(t * t, LOGARITHM),
        exponent.to_float::<f32x16<S>>(),
    );
    let (nan, lowest) = (
        f32x16::splat(x.simd, f32::NAN),
        f32x16::splat(x.simd, f32::NEG_INFINITY),
    );
    let small = x.simd_lt(0.0).select(nan, lowest);
    x.simd_lt(f32::MIN_POSITIVE)
        .select(small, x.simd_lt(f32::INFINITY).select(ordinary, x))
}

#[inline(always)]
pub fn atan2<S: Simd>(y: f32x16<S>, x: f32x16<S>) -> f32x16<S> {
    let steep = y.abs().simd_gt(x.abs());
    let (short, long) = (steep.select(x, y).abs(), steep.select(y, x).abs());
    let t = long.simd_eq(0.0).select(short, short / long);
    let angle = t * polynomial(t * t, ATAN_COEFFICIENTS);
    let angle = steep.select(FRAC_PI_2 - angle, angle);
    let angle = x.simd_lt(0.0).select(PI - angle, angle);
    y.simd_lt(0.0).select(-angle, angle)
}

/// A number that keeps shrinking would stay subnormal, which is slow on a CPU and zero on a GPU.
#[inline(always)]
pub fn flush<S: Simd>(number: f32x16<S>) -> f32x16<S> {
    number
        .abs()
        .simd_lt(f32::MIN_POSITIVE)
        .select(f32x16::splat(number.simd, 0.0), number)
}
