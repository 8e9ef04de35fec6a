//! George Marsaglia's generators of 1999, with the full-period shifts that he gave SHR3 in 2003, and the renderer's own.

use flamewright_engine::generator::Generator;
use flamewright_engine::gpu::Code;
use flamewright_shaders::lab::{INSIDE, RANDOM};
use rayon::prelude::*;

use crate::harness::KernelRunner;

/// The kernels know a generator by its number in this order.
#[derive(
    Debug, Clone, Copy, PartialEq, strum::Display, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    Shr3,
    Cong,
    Mwc,
    Kiss,
    /// The generator of the renderer's walkers.
    Walker,
}

/// The two halves of MWC, then SHR3 and CONG. For a walker it is the value, the carry and the multiplier.
pub type State = [u32; 4];

impl Algorithm {
    #[inline(always)]
    pub fn next(self, [z, w, shifted, congruent]: &mut State) -> u32 {
        let mut shr3 = || {
            *shifted ^= *shifted << 13;
            *shifted ^= *shifted >> 17;
            *shifted ^= *shifted << 5;
            *shifted
        };
        let mut cong = || {
            *congruent = congruent.wrapping_mul(69_069).wrapping_add(1_234_567);
            *congruent
        };
        let mut mwc = || {
            *z = 36_969 * (*z & 0xffff) + (*z >> 16);
            *w = 18_000 * (*w & 0xffff) + (*w >> 16);
            (*z << 16).wrapping_add(*w)
        };
        match self {
            Self::Shr3 => shr3(),
            Self::Cong => cong(),
            Self::Mwc => mwc(),
            Self::Kiss => (mwc() ^ cong()).wrapping_add(shr3()),
            Self::Walker => {
                let mut walker = Generator {
                    value: *z,
                    carry: *w,
                    multiplier: *shifted,
                };
                (*z, *w) = (walker.bits(), walker.carry);
                *z
            }
        }
    }

    /// A starting state for each stream. States that would never change are avoided.
    pub fn states(self, seed: u64, streams: usize) -> Vec<State> {
        let state = |stream: usize| {
            let mut walker = Generator::new(seed, stream as u64);
            if self == Self::Walker {
                return [walker.value, walker.carry, walker.multiplier, 0];
            }
            // Each half of MWC sticks at 0 and at one value above 2³⁰.
            [
                (walker.bits() >> 2).max(1),
                (walker.bits() >> 2).max(1),
                walker.bits().max(1),
                walker.bits(),
            ]
        };
        (0..streams).into_par_iter().map(state).collect()
    }
}

/// The number type in which `pi` tests a point. The kernels know it by its number in this order.
#[derive(
    Debug, Clone, Copy, PartialEq, strum::Display, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Arithmetic {
    Int32,
    Int64,
    Fp32,
    Fp64,
}

/// How `pi` counts a point that is inside the circle. The kernels know it by its number in this order.
#[derive(
    Debug, Clone, Copy, PartialEq, strum::Display, strum::VariantArray, strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Counting {
    BranchFree,
    Branch,
}

/// What the kernels of random.cu and random.wgsl are compiled for. Only `pi` uses the arithmetic and the counting.
#[derive(Debug, Clone, Copy)]
pub struct Variant {
    pub generator: Algorithm,
    pub arithmetic: Arithmetic,
    pub counting: Counting,
}

impl Variant {
    pub fn of(generator: Algorithm) -> Self {
        Self {
            generator,
            arithmetic: Arithmetic::Int32,
            counting: Counting::BranchFree,
        }
    }

    pub fn code(self, runner: &dyn KernelRunner, name: &'static str, threads: u32) -> Code {
        let generators = RANDOM[usize::from(runner.abilities().int64)];
        Code {
            name,
            ptx: flamewright_kernels::lab::RANDOM,
            wgsl: [generators, INSIDE[self.arithmetic as usize]].concat(),
            settings: vec![
                ("GENERATOR", self.generator as u32),
                ("ARITHMETIC", self.arithmetic as u32),
                ("BRANCH", self.counting as u32),
            ],
            threads,
            buffers: 2,
        }
    }
}

/// Picks streams evenly from the first to the last: as many as the host has time to follow for `steps` each.
pub fn streams_to_check(streams: usize, steps: u32) -> Vec<usize> {
    let count = ((1 << 22) / steps.max(1) as usize).max(2).min(streams);
    (0..count)
        .map(|index| index * (streams - 1) / (count - 1).max(1))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Algorithm::*;

    #[test]
    fn the_first_draws_are_those_of_the_definitions() {
        let first = [Shr3, Cong, Mwc, Kiss]
            .map(|generator| generator.next(&mut [0x0001_0001, 0x0002_0003, 2_463_534_242, 1]));
        // SHR3's is the number that opens Marsaglia's xorshift sequence.
        let (shr3, cong, mwc) = (723_471_715, 69_069 + 1_234_567, (36_970 << 16) + 54_002);
        assert_eq!(first, [shr3, cong, mwc, (mwc ^ cong) + shr3]);
    }
}
