//! Deals one xform to each vector of a crew, and shuffles the points among the vectors.
//!
//! A point's xforms are as random as if it chose them itself. Points that share a vector, and so an xform, are in
//! different vectors at the next step, so their samples are nearly independent.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
use flamewright_engine::constants::GRAINS;
use flamewright_engine::generator::Generator;

use crate::lanes::{LANES, Vector, vectorized};
use crate::points::Points;

/// A crew that is dealt to has a multiple of so many vectors, which exchange their points with one another.
pub const GROUP: usize = LANES;
const HALF: usize = LANES / 2;

pub struct Dealer {
    generator: Generator,
    /// The place that each vector goes to.
    places: Vec<u32>,
}

impl Dealer {
    pub fn new(generator: Generator, vectors: usize) -> Self {
        Self {
            generator,
            places: (0..vectors as u32).collect(),
        }
    }

    /// Lists each vector's xform, in the order `by_path`. Vectors draw grains that are evenly spaced from one random
    /// start, so each xform gets its share of them as nearly as it can.
    pub fn deal(&mut self, cumulative: &[u32], by_path: &[u32], xforms: &mut Vec<u32>) {
        let (vectors, mut reached) = (self.places.len() as u32, self.below(GRAINS));
        xforms.clear();
        for &xform in by_path {
            let before = xform
                .checked_sub(1)
                .map_or(0, |before| cumulative[before as usize]);
            reached += (cumulative[xform as usize] - before) * vectors;
            xforms.resize((reached / GRAINS) as usize, xform);
        }
    }

    /// Copies the points to new vectors, in a random order.
    #[inline(never)]
    pub fn shuffle<S: Simd>(&mut self, simd: S, from: &mut Points, to: &mut Points) {
        for last in 1..self.places.len() {
            let other = self.below(last as u32 + 1);
            self.places.swap(last, other as usize);
        }
        vectorized!(simd, {
            for (from, to) in from.lists().zip(to.lists()) {
                exchange(simd, from, to, &self.places);
            }
        });
    }

    fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.generator.bits()) * u64::from(limit)) >> 32) as u32
    }
}

/// Lane l of a group's new vector n comes from its old vector n XOR l. Points keep their lanes, so this takes only
/// blends, which are cheap at every width. A group's old vectors are far apart, and so had different xforms.
#[inline(always)]
fn exchange<S: Simd>(simd: S, from: &[Vector], to: &mut [Vector], places: &[u32]) {
    let groups = places.len() / GROUP;
    for (group, places) in places.as_chunks::<GROUP>().0.iter().enumerate() {
        // The top bit of the XOR picks one half of the lanes and one half of the group, and blends do the other three.
        for (lane_half, group_half) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let mut parts = [f32x8::splat(simd, 0.0); HALF];
            for (index, part) in parts.iter_mut().enumerate() {
                let old = group + ((lane_half ^ group_half) * HALF + index) * groups;
                *part = f32x8::load_array_ref(simd, &from[old].0.as_chunks().0[lane_half]);
            }
            let parts = blend(simd, blend(simd, blend(simd, parts, 1), 2), 4);
            for (part, &place) in parts.iter().zip(&places[group_half * HALF..]) {
                part.store_array(&mut to[place as usize].0.as_chunks_mut().0[lane_half]);
            }
        }
    }
}

/// In the lanes whose number has `bit`, swaps the parts whose numbers differ in that bit.
#[inline(always)]
fn blend<S: Simd>(simd: S, parts: [f32x8<S>; HALF], bit: usize) -> [f32x8<S>; HALF] {
    let lanes = mask32x8::from_bitmask(simd, [0xaa, 0xcc, 0xf0][bit / 2]);
    let mut blended = parts;
    for index in 0..HALF {
        blended[index] = lanes.select(parts[index ^ bit], parts[index]);
    }
    blended
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn a_shuffle_keeps_every_point_and_parts_all_that_shared_a_vector() {
        let [mut from, mut to] = [(); 2].map(|()| Points::empty(3 * GROUP, 0, false));
        let numbers: &mut [u32] = bytemuck::cast_slice_mut(&mut from.ages);
        (0..).zip(numbers).for_each(|(number, age)| *age = number);
        let mut dealer = Dealer::new(Generator::new(0, 0), 3 * GROUP);
        dispatch!(Level::new(), simd => dealer.shuffle(simd, &mut from, &mut to));
        let numbers: &[u32] = bytemuck::cast_slice(&to.ages);
        assert_eq!(BTreeSet::from_iter(numbers).len(), numbers.len());
        for vector in numbers.chunks(LANES) {
            let old_vectors = vector.iter().map(|number| number / LANES as u32);
            assert_eq!(BTreeSet::from_iter(old_vectors).len(), LANES);
        }
    }

    #[test]
    fn an_xform_too_rare_for_a_vector_at_each_step_still_gets_its_share() {
        let (mut dealer, mut xforms) = (Dealer::new(Generator::new(0, 0), GROUP), Vec::new());
        let mut counts = [0.0; 4];
        for _ in 0..100_000 {
            dealer.deal(&[100, 100, 5000, GRAINS], &[2, 0, 1, 3], &mut xforms);
            assert_eq!(xforms.len(), GROUP);
            xforms
                .iter()
                .for_each(|&xform| counts[xform as usize] += 1.0);
        }
        for (count, grains) in counts.into_iter().zip([100.0, 0.0, 4900.0, 11_384.0]) {
            let found: f64 = count / (100_000 * GROUP) as f64 * f64::from(GRAINS);
            // The standard deviation is at most 1.7 grains.
            assert!((found - grains).abs() < 6.0, "{found} for {grains}");
        }
    }
}
