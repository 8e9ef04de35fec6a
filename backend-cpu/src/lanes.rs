//! Sixteen values at a time, and their random numbers.
//!
//! All that takes a `Simd` token is inlined into a caller that `dispatch!` or `vectorize` compiled for its instructions.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16, mask32x16, u32x16};
use flamewright_engine::generator::Generator;

pub const LANES: usize = 16;

/// Sixteen groups of four numbers as four vectors.
#[inline(always)]
pub fn load_columns<S: Simd>(simd: S, rows: &[[f32; 4]]) -> [f32x16<S>; 4] {
    let quarter = |index: usize| rows[4 * index..][..4].as_flattened();
    transpose(
        f32x16::from_slice(simd, quarter(0)),
        f32x16::from_slice(simd, quarter(1)),
        f32x16::from_slice(simd, quarter(2)),
        f32x16::from_slice(simd, quarter(3)),
    )
}

/// The same, of the groups at sixteen places.
#[inline(always)]
pub fn gather_columns<S: Simd>(simd: S, rows: &[[f32; 4]], places: &[u32]) -> [f32x16<S>; 4] {
    let mut quarters = [f32x16::splat(simd, 0.0); 4];
    for (quarter, places) in quarters.iter_mut().zip(places.as_chunks::<4>().0) {
        let row = |index: usize| f32x4::load_array(simd, rows[places[index] as usize]);
        *quarter = row(0).combine(row(1)).combine(row(2).combine(row(3)));
    }
    transpose(quarters[0], quarters[1], quarters[2], quarters[3])
}

#[inline(always)]
fn transpose<S: Simd>(a: f32x16<S>, b: f32x16<S>, c: f32x16<S>, d: f32x16<S>) -> [f32x16<S>; 4] {
    let ((even_low, odd_low), (even_high, odd_high)) = (a.deinterleave(b), c.deinterleave(d));
    let ((x, z), (y, w)) = (
        even_low.deinterleave(even_high),
        odd_low.deinterleave(odd_high),
    );
    [x, y, z, w]
}

#[inline(always)]
pub fn store_columns<S: Simd>([x, y, z, w]: [f32x16<S>; 4], rows: &mut [[f32; 4]]) {
    let ((even_low, even_high), (odd_low, odd_high)) = (x.interleave(z), y.interleave(w));
    let ((a, b), (c, d)) = (even_low.interleave(odd_low), even_high.interleave(odd_high));
    for (vector, out) in [a, b, c, d]
        .iter()
        .zip(rows[..LANES].as_flattened_mut().as_chunks_mut().0)
    {
        vector.store_array(out);
    }
}

/// The generators of sixteen walkers.
#[derive(Debug, Clone)]
#[repr(align(64))]
pub struct Generators {
    values: [u32; LANES],
    carries: [u32; LANES],
    multipliers: [u32; LANES],
}

impl Generators {
    pub fn new(seed: u64, first_walker: u64) -> Self {
        let each: [Generator; LANES] =
            std::array::from_fn(|lane| Generator::new(seed, first_walker + lane as u64));
        Self {
            values: each.map(|generator| generator.value),
            carries: each.map(|generator| generator.carry),
            multipliers: each.map(|generator| generator.multiplier),
        }
    }

    pub fn lane(&self, lane: usize) -> Generator {
        Generator {
            value: self.values[lane],
            carry: self.carries[lane],
            multiplier: self.multipliers[lane],
        }
    }

    #[inline(always)]
    pub fn bits<S: Simd>(&mut self, simd: S) -> u32x16<S> {
        let (low, high) = u32x16::load_array(simd, self.values)
            .widening_mul(u32x16::load_array(simd, self.multipliers));
        let (low_carries, high_carries) = u32x16::load_array(simd, self.carries).widen();
        let (low, high) = (low + low_carries, high + high_carries);
        let values = low.narrow(high);
        (self.values, self.carries) =
            (values.to_array(), (low >> 32).narrow(high >> 32).to_array());
        values
    }

    /// Uniform in [0, 1).
    #[inline(always)]
    pub fn unit<S: Simd>(&mut self, simd: S) -> f32x16<S> {
        unit(self.bits(simd))
    }

    /// Uniform in [0, 1). The generators of the other lanes stay as they are.
    #[inline(always)]
    pub fn unit_among<S: Simd>(&mut self, simd: S, lanes: mask32x16<S>) -> f32x16<S> {
        let before = [self.values, self.carries];
        let drawn = self.unit(simd);
        for (now, before) in [&mut self.values, &mut self.carries]
            .into_iter()
            .zip(before)
        {
            *now = lanes
                .select(
                    u32x16::load_array(simd, *now),
                    u32x16::load_array(simd, before),
                )
                .to_array();
        }
        drawn
    }

    /// Uniform in [−1, 1).
    #[inline(always)]
    pub fn anywhere<S: Simd>(&mut self, simd: S) -> f32x16<S> {
        self.unit(simd) * 2.0 - 1.0
    }
}

/// The top 23 bits as a fraction.
#[inline(always)]
pub fn unit<S: Simd>(bits: u32x16<S>) -> f32x16<S> {
    f32x16::from_bits(bits >> 9 | 0x3f80_0000) - 1.0
}
