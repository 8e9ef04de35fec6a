//! Sorts a step's points by a small key: by xform to make vectors of them, and by thread to post them.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use crate::lanes::LANES;

/// Up to so many groups, a pass over the keys for each beats a counting sort, given vectors of 16 bytes, 32 or 64.
const FEW_GROUPS: [usize; 3] = [0, 4, 24];

pub struct Groups {
    /// The points' keys, to be filled by the user. A key that is the number of groups leaves its point out.
    pub keys: Vec<[u32; LANES]>,
    /// The points' places in `keys`, group after group. A vector that runs past the end finds valid places too.
    order: Vec<u32>,
    /// Where each group ends in `order`, and then where those end that were left out.
    ends: Vec<u32>,
}

impl Groups {
    pub fn new(groups: usize) -> Self {
        Self {
            keys: Vec::new(),
            order: Vec::new(),
            ends: vec![0; groups + 1],
        }
    }

    /// Both ways are stable, so they give the same order.
    #[inline(always)]
    pub fn sort<S: Simd>(&mut self, simd: S) {
        self.order.resize((self.keys.len() + 1) * LANES, 0);
        let (keys, order, ends) = (&self.keys[..], &mut self.order[..], &mut self.ends[..]);
        let groups = ends.len() - 1;
        if groups <= FEW_GROUPS[(S::u32s::LEN / 8).min(2)] {
            let mut length = 0;
            for (key, end) in (0..).zip(&mut ends[..groups]) {
                let mut places = u32x16::from_fn(simd, |lane| lane as u32);
                for keys in keys {
                    let members = u32x16::load_array_ref(simd, keys).simd_eq(key as u32);
                    places
                        .compress(members)
                        .store_slice(&mut order[length..][..LANES]);
                    length += members.to_bitmask().count_ones() as usize;
                    places += LANES as u32;
                }
                *end = length as u32;
            }
        } else {
            ends.fill(0);
            keys.as_flattened()
                .iter()
                .for_each(|&key| ends[key as usize] += 1);
            let mut start = 0;
            for count in ends.iter_mut() {
                start += std::mem::replace(count, start);
            }
            for (place, &key) in (0..).zip(keys.as_flattened()) {
                let next = ends[key as usize];
                order[next as usize] = place;
                ends[key as usize] = next + 1;
            }
            order[start as usize..].fill(0);
        }
    }

    /// Where a group stands in [`Groups::order`].
    pub fn range(&self, key: usize) -> Range<usize> {
        key.checked_sub(1)
            .map_or(0, |before| self.ends[before] as usize)..self.ends[key] as usize
    }

    pub fn order(&self) -> &[u32] {
        &self.order
    }
}
