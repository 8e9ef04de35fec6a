//! The steps of a path. Their random numbers are hashes, so any step can be taken again.

use flamewright_compiler::OFFSETS;

use crate::generator::{Generator, scramble, unit};
use crate::gpu::layout::{DITHER_STEP, PIXEL_MULTIPLIER};

/// The multiplier of the generator that each step has.
pub const STEP_MULTIPLIER: u32 = PIXEL_MULTIPLIER;

/// A row of random words, any of which can be had at once.
#[derive(Debug, Clone, Copy, Default)]
pub struct Draws(pub u32);

impl Draws {
    /// The row of a job, or of a step of the pool.
    #[inline(always)]
    pub fn of(number: u32, key: u32) -> Self {
        Self(scramble(scramble(number ^ key).wrapping_add(key)))
    }

    #[inline(always)]
    pub fn word(self, index: u32) -> u32 {
        scramble(self.0.wrapping_add(index.wrapping_mul(DITHER_STEP)))
    }

    /// The first word, which is then left behind.
    #[inline(always)]
    pub fn take(&mut self) -> u32 {
        let word = self.word(0);
        self.0 = self.0.wrapping_add(DITHER_STEP);
        word
    }

    /// The row for one step of an attempt. A step uses word 0 for its choice, 1 to 5 for itself, and 6 and 7 for the
    /// place that a bad point is put at.
    #[inline(always)]
    pub fn for_step(self, index: u32) -> Self {
        Self(self.0.wrapping_add((8 * index).wrapping_mul(DITHER_STEP)))
    }

    /// A place in the square that trajectories start in.
    pub fn anywhere(self) -> [f32; 2] {
        [6, 7].map(|index| 2.0 * unit(self.word(index)) - 1.0)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Step {
    pub xform: u32,
    pub seed: u32,
    /// The top 23 bits of each make a [`Channel::Offset`](flamewright_compiler::Channel::Offset).
    pub offsets: [u32; OFFSETS],
}

impl Step {
    #[inline(always)]
    pub fn new(xform: u32, draws: Draws) -> Self {
        Self {
            xform,
            seed: draws.word(1),
            offsets: [draws.word(2), draws.word(3), draws.word(4), draws.word(5)],
        }
    }

    /// The step with new random numbers, apart from so many leading bits of its offsets. If it keeps any, it keeps its
    /// seed too, so that a blur moves only a little and a root keeps its branch. A path's oldest held step keeps none,
    /// and each newer step one more.
    #[inline(always)]
    pub fn redrawn(self, kept_bits: u32, draws: Draws) -> Self {
        let new = Self::new(self.xform, draws);
        let offset = |index: usize| {
            let bits = kept_bits.saturating_sub(23 * (index as u32 / 2)).min(23);
            let mask = !(u32::MAX >> bits);
            self.offsets[index] & mask | new.offsets[index] & !mask
        };
        Self {
            seed: if kept_bits > 0 { self.seed } else { new.seed },
            offsets: [offset(0), offset(1), offset(2), offset(3)],
            ..new
        }
    }

    #[inline(always)]
    pub fn generator(self) -> Generator {
        Generator {
            value: self.seed,
            carry: scramble(self.seed) >> 1 | 1,
            multiplier: STEP_MULTIPLIER,
        }
    }
}
