//! Lets each point choose its own xform, as xaos needs, and sorts the points into vectors that each have one xform.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use flamewright_compiler::POINT_VALUES;
use flamewright_engine::constants::ALIAS_MASK;
use flamewright_engine::work::Work;

use crate::lanes::{Generators, LANES, Vector, count, vectorized};
use crate::points::{HAS_POINT, LEFT_MASK, Points};

/// Up to so many xforms, a pass over the keys for each beats a counting sort, with registers of 16 bytes, 32 or 64.
const FEW_XFORMS: [usize; 3] = [2, 12, 24];

pub struct Sorter {
    generators: Generators,
    /// Each lane's xform. A lane that holds no point has the xform after the last.
    keys: Vec<[u32; LANES]>,
    /// For each lane of the sorted vectors, the lane that its point comes from.
    origins: Vec<u32>,
    /// For each xform, how many points chose it, and later the place of its next one in `origins`.
    cursors: Vec<u32>,
    /// A lane that never holds a point, which fills up each xform's last vector.
    empty_lane: u32,
}

impl Sorter {
    /// `room` is [`Sorter::room`].
    pub fn new(generators: Generators, xforms: usize, room: usize) -> Self {
        Self {
            generators,
            keys: Vec::new(),
            origins: vec![0; room * LANES],
            cursors: vec![0; xforms + 1],
            empty_lane: (room * LANES - 1) as u32,
        }
    }

    /// The vectors that so many points may need: each xform's last can be nearly empty, and one more stays empty.
    pub fn room(points: usize, xforms: usize) -> usize {
        points.div_ceil(LANES) + xforms.min(points) + 1
    }

    /// Chooses an xform for each point of the first `vectors`.
    #[inline(never)]
    pub fn choose<S: Simd>(
        &mut self,
        simd: S,
        work: &Work,
        moment: usize,
        points: &Points,
        vectors: usize,
    ) {
        let (aliases, columns) = (&work.choices_at(moment).aliases[..], work.columns() as u32);
        let row_length = if work.xaos { columns } else { 0 };
        self.keys.resize(vectors, [0; LANES]);
        vectorized!(simd, {
            let none = u32x16::splat(simd, work.xforms() as u32);
            for (vector, keys) in self.keys.iter_mut().enumerate() {
                let draw = self.generators.bits(simd);
                let column = draw & (columns - 1);
                let mut entries =
                    (points.rows[vector].words(simd) * row_length + column).to_array();
                for entry in &mut entries {
                    *entry = aliases[*entry as usize];
                }
                let entry = u32x16::load_array(simd, entries);
                let xform = (draw | ALIAS_MASK)
                    .simd_lt(entry)
                    .select(column, entry & ALIAS_MASK);
                let ended = (points.ages[vector].words(simd) & LEFT_MASK).simd_eq(0);
                ended.select(none, xform).store_array(keys);
            }
        });
    }

    /// Copies the points to vectors of one xform each, in the order `by_path`, and lists each vector's xform.
    pub fn sort<S: Simd>(
        &mut self,
        simd: S,
        by_path: &[u32],
        from: &Points,
        to: &mut Points,
        xforms: &mut Vec<u32>,
    ) {
        xforms.clear();
        // Both ways are stable, so they give the same order.
        if by_path.len() <= FEW_XFORMS[(S::u32s::LEN / 8).min(2)] {
            self.order_by_passes(simd, by_path, xforms);
        } else {
            self.order_by_counting(by_path, xforms);
        }
        let origins = &self.origins[..xforms.len() * LANES];
        let ([x, y, color], channels) = from
            .values
            .split_first_chunk::<POINT_VALUES>()
            .expect(HAS_POINT);
        let ([new_x, new_y, new_color], new_channels) =
            to.values.split_first_chunk_mut().expect(HAS_POINT);
        gather(
            origins,
            [x, y, color, &from.ages, &from.rows],
            [new_x, new_y, new_color, &mut to.ages, &mut to.rows],
        );
        for (from, to) in channels.iter().zip(new_channels) {
            gather(origins, [from], [to]);
        }
    }

    #[inline(never)]
    fn order_by_passes<S: Simd>(&mut self, simd: S, by_path: &[u32], xforms: &mut Vec<u32>) {
        let (keys, origins) = (&self.keys[..], &mut self.origins[..]);
        vectorized!(simd, {
            for &xform in by_path {
                let mut end = xforms.len() * LANES;
                let mut lanes = u32x16::from_fn(simd, |lane| lane as u32);
                for keys in keys {
                    let members = u32x16::load_array_ref(simd, keys).simd_eq(xform);
                    lanes
                        .compress(members)
                        .store_slice(&mut origins[end..][..LANES]);
                    end += count(members);
                    lanes += LANES as u32;
                }
                origins[end..][..LANES].fill(self.empty_lane);
                xforms.resize(end.div_ceil(LANES), xform);
            }
        });
    }

    #[inline(never)]
    fn order_by_counting(&mut self, by_path: &[u32], xforms: &mut Vec<u32>) {
        let (keys, cursors, origins) = (
            self.keys.as_flattened(),
            &mut self.cursors[..],
            &mut self.origins[..],
        );
        cursors.fill(0);
        keys.iter().for_each(|&key| cursors[key as usize] += 1);
        for &xform in by_path {
            let start = xforms.len() * LANES;
            let end =
                start + std::mem::replace(&mut cursors[xform as usize], start as u32) as usize;
            origins[end..][..LANES].fill(self.empty_lane);
            xforms.resize(end.div_ceil(LANES), xform);
        }
        // Lanes that hold no point all go to one place past the end.
        let none = by_path.len() as u32;
        cursors[none as usize] = self.empty_lane;
        for (lane, &key) in (0..).zip(keys) {
            let place = cursors[key as usize];
            origins[place as usize] = lane;
            cursors[key as usize] = place + u32::from(key != none);
        }
    }
}

/// Fills the start of each list in `to` with the lanes of its list in `from` that `origins` names.
#[inline(never)]
fn gather<const N: usize>(origins: &[u32], from: [&Vec<Vector>; N], to: [&mut Vec<Vector>; N]) {
    // Slices of one length need only one check of each index.
    let length = from[0].len() * LANES;
    let from = from.map(|list| &bytemuck::cast_slice::<_, u32>(list)[..length]);
    let mut to = to.map(|list| &mut bytemuck::cast_slice_mut::<_, u32>(list)[..origins.len()]);
    for (place, &origin) in origins.iter().enumerate() {
        for (from, to) in from.iter().zip(&mut to) {
            to[place] = from[origin as usize];
        }
    }
}
