//! Vectors of sixteen values, and their random numbers.
//!
//! A function that takes a `Simd` token is either inlined into its caller or has `vectorized!` round its body, so that
//! it is compiled for that token's instructions.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, mask32x16, u32x16, u64x8};
use flamewright_engine::generator::Generator;

pub const LANES: usize = 16;

/// Compiles the body of a function that is not inlined for a token's instructions.
macro_rules! vectorized {
    ($simd:ident, $body:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;

/// A vector in memory. It holds reals, or the bits of words.
#[derive(Debug, Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub struct Vector(pub [f32; LANES]);

impl Vector {
    #[inline(always)]
    pub fn reals<S: Simd>(&self, simd: S) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn words<S: Simd>(&self, simd: S) -> u32x16<S> {
        self.reals(simd).to_bits()
    }

    #[inline(always)]
    pub fn of_reals<S: Simd>(reals: f32x16<S>) -> Self {
        Self(reals.to_array())
    }

    #[inline(always)]
    pub fn of_words<S: Simd>(words: u32x16<S>) -> Self {
        Self::of_reals(f32x16::from_bits(words))
    }
}

/// The whole part of numbers from 0 to 2³¹. Others give something arbitrary.
#[inline(always)]
pub fn whole<S: Simd>(number: f32x16<S>) -> u32x16<S> {
    number.to_int::<i32x16<S>>().cast_unsigned()
}

/// Words below 2³¹ as reals.
#[inline(always)]
pub fn real<S: Simd>(word: u32x16<S>) -> f32x16<S> {
    word.cast_signed().to_float()
}

#[inline(always)]
pub fn count<S: Simd>(lanes: mask32x16<S>) -> usize {
    lanes.to_bitmask().count_ones() as usize
}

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

#[inline(always)]
fn transpose<S: Simd>(a: f32x16<S>, b: f32x16<S>, c: f32x16<S>, d: f32x16<S>) -> [f32x16<S>; 4] {
    let ((even_low, odd_low), (even_high, odd_high)) = (a.deinterleave(b), c.deinterleave(d));
    let ((x, z), (y, w)) = (
        even_low.deinterleave(even_high),
        odd_low.deinterleave(odd_high),
    );
    [x, y, z, w]
}

/// The reverse of [`load_columns`].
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

/// The generators of sixteen walkers. Those of the even lanes and those of the odd ones each fill a vector of u64.
#[derive(Debug, Clone, Default)]
#[repr(align(64))]
pub struct Generators {
    /// Each has the carry in its high half, and the value in its low half.
    states: [[u64; LANES / 2]; 2],
    multipliers: [[u64; LANES / 2]; 2],
}

const LOW_HALF: u64 = u32::MAX as u64;

impl Generators {
    pub fn new(seed: u64, first_walker: u64) -> Self {
        let mut generators = Self::default();
        for lane in 0..LANES {
            generators.set_lane(lane, Generator::new(seed, first_walker + lane as u64));
        }
        generators
    }

    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, generator: Generator) {
        self.states[lane % 2][lane / 2] =
            u64::from(generator.carry) << 32 | u64::from(generator.value);
        self.multipliers[lane % 2][lane / 2] = generator.multiplier.into();
    }

    pub fn lane(&self, lane: usize) -> Generator {
        let state = self.states[lane % 2][lane / 2];
        Generator {
            value: state as u32,
            carry: (state >> 32) as u32,
            multiplier: self.multipliers[lane % 2][lane / 2] as u32,
        }
    }

    /// The next states of the even lanes, or of the odd ones.
    #[inline(always)]
    fn next<S: Simd>(&self, simd: S, parity: usize) -> u64x8<S> {
        let state = u64x8::load_array_ref(simd, &self.states[parity]);
        // With both high halves cleared, the product is one instruction.
        let multiplier = u64x8::load_array_ref(simd, &self.multipliers[parity]) & LOW_HALF;
        (state & LOW_HALF) * multiplier + (state >> 32)
    }

    #[inline(always)]
    pub fn bits<S: Simd>(&mut self, simd: S) -> u32x16<S> {
        let (even, odd) = (self.next(simd, 0), self.next(simd, 1));
        self.states = [even.to_array(), odd.to_array()];
        (even & LOW_HALF | odd << 32).bitcast()
    }

    /// Uniform in [0, 1), in steps of 2⁻²³.
    #[inline(always)]
    pub fn unit<S: Simd>(&mut self, simd: S) -> f32x16<S> {
        f32x16::from_bits(self.bits(simd) >> 9 | 0x3f80_0000) - 1.0
    }

    /// Like [`Generators::unit`], but the generators of the other lanes stay as they are.
    #[inline(always)]
    pub fn unit_among<S: Simd>(&mut self, simd: S, lanes: mask32x16<S>) -> f32x16<S> {
        let before = self.states;
        let drawn = self.unit(simd);
        let kept: u64x8<S> = lanes
            .select(u32x16::splat(simd, 0), u32x16::splat(simd, 1))
            .bitcast();
        for (parity, kept) in [kept & LOW_HALF, kept >> 32].into_iter().enumerate() {
            let now = u64x8::load_array(simd, self.states[parity]);
            let before = u64x8::load_array(simd, before[parity]);
            self.states[parity] = kept.simd_eq(0).select(now, before).to_array();
        }
        drawn
    }

    /// Uniform in [−1, 1).
    #[inline(always)]
    pub fn anywhere<S: Simd>(&mut self, simd: S) -> f32x16<S> {
        self.unit(simd) * 2.0 - 1.0
    }
}
