//! George Marsaglia's generators of 1999, with the full-period shifts that he gave SHR3 in 2003, and the renderer's.

use flamewright_engine::generator::Generator;
use flamewright_engine::gpu::Code;
use flamewright_shaders::lab::{INSIDE, RANDOM};
use rayon::prelude::*;

use crate::harness::Rig;

pub const NAMES: [&str; 5] = ["shr3", "cong", "mwc", "kiss", "walker"];
const WALKER: u32 = 4;

/// MWC's two halves, SHR3 and CONG; or the value, the carry and the multiplier of a walker.
pub type State = [u32; 4];

#[inline(always)]
pub fn next(generator: u32, [z, w, shifted, congruent]: &mut State) -> u32 {
    if generator == WALKER {
        let mut walker = Generator {
            value: *z,
            carry: *w,
            multiplier: *shifted,
        };
        (*z, *w) = (walker.bits(), walker.carry);
        return *z;
    }
    if matches!(generator, 0 | 3) {
        *shifted ^= *shifted << 13;
        *shifted ^= *shifted >> 17;
        *shifted ^= *shifted << 5;
    }
    if matches!(generator, 1 | 3) {
        *congruent = congruent.wrapping_mul(69_069).wrapping_add(1_234_567);
    }
    if generator >= 2 {
        (*z, *w) = (
            36_969 * (*z & 0xffff) + (*z >> 16),
            18_000 * (*w & 0xffff) + (*w >> 16),
        );
    }
    let mwc = (*z << 16).wrapping_add(*w);
    [
        *shifted,
        *congruent,
        mwc,
        (mwc ^ *congruent).wrapping_add(*shifted),
    ][generator as usize]
}

/// The starting states of so many streams, none of them one that never changes.
pub fn states(generator: u32, seed: u64, streams: usize) -> Vec<State> {
    let state = |stream: usize| {
        let mut walker = Generator::new(seed, stream as u64);
        if generator == WALKER {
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

/// One of the kernels that draw. Only `pi` has a use for the arithmetic and the branch.
pub fn code(
    rig: &dyn Rig,
    name: &'static str,
    threads: u32,
    [generator, arithmetic, branch]: [u32; 3],
) -> Code {
    Code {
        name,
        ptx: flamewright_kernels::lab::RANDOM,
        wgsl: [
            RANDOM[usize::from(rig.abilities().int64)],
            INSIDE[arithmetic as usize],
        ]
        .concat(),
        settings: vec![
            ("GENERATOR", generator),
            ("ARITHMETIC", arithmetic),
            ("BRANCH", branch),
        ],
        threads,
        buffers: 2,
    }
}

/// Streams to check, evenly spread from the first to the last, and as many as the host can follow for `steps` each.
pub fn sample(streams: usize, steps: u32) -> Vec<usize> {
    let count = ((1 << 22) / steps.max(1) as usize).max(2).min(streams);
    (0..count)
        .map(|index| index * (streams - 1) / (count - 1).max(1))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_draws_are_those_of_the_definitions() {
        let first = [0, 1, 2, 3]
            .map(|generator| next(generator, &mut [0x0001_0001, 0x0002_0003, 2_463_534_242, 1]));
        // The first is the number that opens Marsaglia's xorshift sequence.
        let (shr3, cong, mwc) = (723_471_715, 69_069 + 1_234_567, (36_970 << 16) + 54_002);
        assert_eq!(first, [shr3, cong, mwc, (mwc ^ cong) + shr3]);
    }
}
