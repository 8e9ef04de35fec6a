//! Samples, and the whole numbers that they add to their cells.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16, u32x16};
use flamewright_engine::histogram::HIT;
use flamewright_engine::solid::Surface;
use flamewright_engine::work::{FRACTION_BITS, Quantization, Work};

use crate::histogram::Addition;
use crate::lanes::{Generators, LANES, count, real, store_columns, vectorized, whole};
use crate::machine::CHUNK;

/// The lists have room for a vector that is written past their end.
const ROOM: usize = CHUNK + LANES;

/// Up to a chunk of plotted points. Each is a cell, a colour and a weight.
#[repr(C, align(64))]
pub struct Samples {
    pub cells: [u32; ROOM],
    /// The places in the palette that `colors` are looked up at, or the bytes of a sample's own colour and material.
    levels: [u32; ROOM],
    /// Red, green, blue and alpha, in the fixed-point units of the palette.
    colors: [[u16; 4]; ROOM],
    /// What each sample counts for, from 0 to 1, or in a solid the bits of its nearness over its place.
    weights: [f32; ROOM],
    additions: [Addition; ROOM],
    length: usize,
}

impl Samples {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            cells: [0; ROOM],
            levels: [0; ROOM],
            colors: [[0; 4]; ROOM],
            weights: [0.0; ROOM],
            additions: [Addition::default(); ROOM],
            length: 0,
        })
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Adds the lanes that are `shown`.
    #[inline(always)]
    pub fn push<S: Simd>(
        &mut self,
        shown: mask32x16<S>,
        cells: u32x16<S>,
        levels: u32x16<S>,
        weights: f32x16<S>,
    ) {
        let end = self.length..self.length + LANES;
        cells
            .compress(shown)
            .store_slice(&mut self.cells[end.clone()]);
        levels
            .compress(shown)
            .store_slice(&mut self.levels[end.clone()]);
        weights.compress(shown).store_slice(&mut self.weights[end]);
        self.length += count(shown);
    }

    /// The cells of the samples, which are of one of the work's moments, and what they add to them.
    pub fn finish<S: Simd>(
        &mut self,
        simd: S,
        work: &Work,
        moment: usize,
        rounding: &mut Generators,
    ) -> (&[u32], &[Addition]) {
        let levels = work.quantization.last_level as usize + 1;
        let palette = &work.palette[moment * levels..][..levels];
        if work.quantization.is_solid() {
            return self.surfaces();
        }
        match work.program.plots_rgb {
            true => self.unpack_colors(palette[0][3]),
            false => self.look_up_colors(palette),
        }
        self.round(simd, &work.quantization, rounding)
    }

    /// Gives each sample the colour of its level.
    #[inline(never)]
    fn look_up_colors(&mut self, palette: &[[u16; 4]]) {
        for (color, &level) in self.colors.iter_mut().zip(&self.levels[..self.length]) {
            *color = palette[level as usize];
        }
    }

    /// Gives each sample its own red, green and blue, as shares of the level `white`.
    #[inline(never)]
    fn unpack_colors(&mut self, white: u16) {
        for (color, &bytes) in self.colors.iter_mut().zip(&self.levels[..self.length]) {
            *color = (bytes | 255 << 24)
                .to_le_bytes()
                .map(|byte| (u32::from(byte) * u32::from(white) / 255) as u16);
        }
    }

    /// The samples of a solid, with their cells.
    fn surfaces(&mut self) -> (&[u32], &[Addition]) {
        for index in 0..self.length {
            let surface = Surface::new(self.weights[index].to_bits(), self.levels[index]);
            self.additions[index] = Addition::of_surface(self.cells[index], surface);
        }
        self.additions()
    }

    fn additions(&self) -> (&[u32], &[Addition]) {
        (
            &self.cells[..self.length.next_multiple_of(LANES)],
            &self.additions[..self.length],
        )
    }

    /// Multiplies colours by weights, and rounds up or down at random so that sums have no bias. The chance of rounding
    /// up is right to 2⁻³¹, so even a weight of 2⁻²⁰ adds what it should. Gives the samples' cells too.
    #[inline(never)]
    fn round<S: Simd>(
        &mut self,
        simd: S,
        quantization: &Quantization,
        generators: &mut Generators,
    ) -> (&[u32], &[Addition]) {
        let units = quantization.gain as f32 / (1 << FRACTION_BITS) as f32;
        let colors: &[u32] = bytemuck::cast_slice(&self.colors);
        let additions: &mut [[f32; 4]] = bytemuck::cast_slice_mut(&mut self.additions);
        vectorized!(simd, {
            for at in (0..self.length.min(CHUNK)).step_by(LANES) {
                let draw = real(generators.bits(simd) >> 1) * 0.5_f32.powi(31);
                let weight = f32x16::from_slice(simd, &self.weights[at..][..LANES]);
                let first = u32x16::from_slice(simd, &colors[2 * at..][..LANES]);
                let (red_green, blue_alpha) = first
                    .deinterleave(u32x16::from_slice(simd, &colors[2 * at + LANES..][..LANES]));
                let mut hits = u32x16::splat(simd, 0);
                if quantization.translucent {
                    hits = rounded(weight * HIT as f32, draw);
                }
                let columns = [
                    f32x16::from_bits(u32x16::from_slice(simd, &self.cells[at..][..LANES])),
                    f32x16::from_bits(hits),
                    f32x16::from_bits(scaled_pair(red_green, weight * units, draw)),
                    f32x16::from_bits(scaled_pair(blue_alpha, weight * units, draw)),
                ];
                store_columns(columns, &mut additions[at..]);
            }
        });
        self.additions()
    }
}

/// The place in the palette that a colour selects, or the bytes of its red, green and blue.
#[inline(always)]
pub fn level_of<S: Simd>(work: &Work, color: f32x16<S>, generators: &mut Generators) -> u32x16<S> {
    let quantization = &work.quantization;
    if work.program.plots_rgb {
        return whole(color);
    }
    let mut level = color * quantization.scale;
    if quantization.spread > 0.0 {
        level = generators
            .unit(color.simd)
            .mul_add(quantization.spread, level);
    }
    whole(level.max_precise(0.0).min(quantization.last_level as f32))
}

/// Scales both 16-bit halves of each word.
#[inline(always)]
fn scaled_pair<S: Simd>(pair: u32x16<S>, factor: f32x16<S>, draw: f32x16<S>) -> u32x16<S> {
    rounded(real(pair & 0xffff) * factor, draw) | rounded(real(pair >> 16) * factor, draw) << 16
}

/// Rounds up where the draw is below the fraction. Adding the draw would lose a tiny fraction in f32.
#[inline(always)]
fn rounded<S: Simd>(amount: f32x16<S>, draw: f32x16<S>) -> u32x16<S> {
    let below = whole(amount);
    draw.simd_lt(amount - real(below)).select(below + 1, below)
}
