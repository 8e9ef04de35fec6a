//! A crew's points, with one list of vectors for each of their numbers.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};
use flamewright_compiler::{OUT_OF_ROUNDS, POINT_VALUES};
use flamewright_engine::constants::BAD_ABOVE;

use crate::lanes::{Generators, Vector};

// A point's age, from the low bits up: the steps that it has left to plot, its bad steps in a row, and what is left of
// its fuse. A lane with no step left holds no point.
pub const BAD_SHIFT: u32 = 16;
pub const FUSE_SHIFT: u32 = 24;
pub const LEFT_MASK: u32 = (1 << BAD_SHIFT) - 1;
pub const BAD_MASK: u32 = (1 << FUSE_SHIFT) - 1 - LEFT_MASK;

pub const HAS_POINT: &str = "the values begin with x, y and colour";

#[derive(Clone)]
pub struct Points {
    /// x, y, colour and then the channels.
    pub values: Vec<Vec<Vector>>,
    pub ages: Vec<Vector>,
    /// The alias table of each point's next choice. This list is empty in a crew that is dealt to.
    pub rows: Vec<Vector>,
}

impl Points {
    /// Room for so many vectors, with no point in any lane.
    pub fn empty(vectors: usize, values: usize, has_rows: bool) -> Self {
        let list = vec![Vector::default(); vectors];
        Self {
            values: vec![list.clone(); values],
            rows: if has_rows { list.clone() } else { Vec::new() },
            ages: list,
        }
    }

    /// Gives the lanes that hold no point the channels of one that does. With blank channels, they would start a subflame
    /// anew at each step, and the other lanes would wait for its fuse.
    #[inline(always)]
    pub fn fill_empty_lanes<S: Simd>(&mut self, simd: S, vectors: usize) {
        let channels = &mut self.values[POINT_VALUES..];
        if channels.is_empty() {
            return;
        }
        for (vector, ages) in self.ages[..vectors].iter().enumerate() {
            let is_empty = (ages.words(simd) & LEFT_MASK).simd_eq(0);
            if !is_empty.any_true() {
                continue;
            }
            let held = ages.0.iter().position(|age| age.to_bits() & LEFT_MASK != 0);
            for channel in &mut *channels {
                let own = &mut channel[vector];
                let copied = f32x16::splat(simd, own.0[held.unwrap_or(0)]);
                *own = Vector::of_reals(is_empty.select(copied, own.reals(simd)));
            }
        }
    }

    /// All the lists that are in use.
    pub fn lists(&mut self) -> impl Iterator<Item = &mut [Vector]> {
        let all = self
            .values
            .iter_mut()
            .chain([&mut self.ages, &mut self.rows]);
        all.map(Vec::as_mut_slice).filter(|list| !list.is_empty())
    }
}

/// Puts those of the points `among` that are NaN or too far out at random places. Says which they were, if any were.
/// Sets `ran_out` if one of them is that of a step which ran out of rounds.
#[inline(always)]
pub fn replace_bad<S: Simd>(
    x: &mut f32x16<S>,
    y: &mut f32x16<S>,
    among: mask32x16<S>,
    generators: &mut Generators,
    ran_out: &mut bool,
) -> Option<mask32x16<S>> {
    let sizes = (x.to_bits() << 1).max(y.to_bits() << 1);
    let bad = among & sizes.simd_gt(BAD_ABOVE << 1);
    if !bad.any_true() {
        return None;
    }
    *ran_out |= (bad & x.simd_eq(OUT_OF_ROUNDS[0]) & y.simd_eq(OUT_OF_ROUNDS[1])).any_true();
    *x = bad.select(generators.anywhere(x.simd), *x);
    *y = bad.select(generators.anywhere(y.simd), *y);
    Some(bad)
}
