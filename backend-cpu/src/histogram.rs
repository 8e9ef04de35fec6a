//! The cells, and what a sample adds to them. The atomics only let threads share the lists: each cell has one writer.

use std::hint::black_box;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use flamewright_engine::histogram::{Cell, HIT, HITS_FULL, overflows, pack, unpack};
use flamewright_engine::work::{ALIAS_MASK, FRACTION_BITS, Work};
use flamewright_engine::{Cells, Error};
use rayon::prelude::*;

use crate::lanes::LANES;

const CELL_BITS: u32 = 30;
const LEVEL_BITS: u32 = 12;
const DITHER_MASK: u32 = (1 << FRACTION_BITS) - 1;
/// Fraction bits of a weight.
const WEIGHT_BITS: u32 = 30;
/// Cells that are fetched ahead. They must stay in the first-level cache until they are added to.
const FETCHED: usize = 128;
/// A one in each field of a word.
const FIELDS: u64 = 0x0001_0001_0001_0001;

/// A plotted point on its way to its cell.
#[derive(Debug, Clone, Copy, Zeroable, bytemuck::Pod)]
#[repr(C)]
pub struct Sample {
    /// The cell, and above it the top of the xform's number.
    place: u32,
    /// From the low bits up: the level, the dither and the rest of the xform's number.
    look: u32,
}

impl Sample {
    fn cell(&self) -> usize {
        (self.place & ((1 << CELL_BITS) - 1)) as usize
    }
}

#[derive(Clone, Copy)]
pub struct Samples<S: Simd> {
    pub cells: u32x16<S>,
    xforms: u32x16<S>,
    looks: u32x16<S>,
}

const XFORM_SHIFT: u32 = LEVEL_BITS + FRACTION_BITS;
const LOW_XFORM_BITS: u32 = 32 - XFORM_SHIFT;
const _: () = assert!(ALIAS_MASK >> LOW_XFORM_BITS < 1 << (32 - CELL_BITS));

impl<S: Simd> Samples<S> {
    #[inline(always)]
    pub fn new(cells: u32x16<S>, levels: u32x16<S>, xforms: u32x16<S>, draws: u32x16<S>) -> Self {
        Self {
            cells,
            xforms,
            looks: levels | (draws & DITHER_MASK) << LEVEL_BITS | xforms << XFORM_SHIFT,
        }
    }

    #[inline(always)]
    pub fn to_array(self) -> [Sample; LANES] {
        let (low, high) =
            (self.cells | self.xforms >> LOW_XFORM_BITS << CELL_BITS).interleave(self.looks);
        bytemuck::cast([low.to_array(), high.to_array()])
    }
}

/// One moment's levels, each as the four fields of a word, and its xforms' weights.
struct Ink {
    levels: Vec<u64>,
    weights: Vec<u64>,
}

pub struct Histogram {
    words: Vec<AtomicU64>,
    carries: Vec<[AtomicU64; 4]>,
    /// Empty unless the flame is translucent.
    hits: Vec<AtomicU32>,
    inks: Vec<Ink>,
    gain: u64,
}

pub fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, Error> {
    let refused =
        |()| Error::out_of_memory((length * size_of::<T>()) as u64, "the system refused it");
    bytemuck::try_zeroed_vec(length).map_err(refused)
}

impl Histogram {
    pub fn bytes(work: &Work) -> u64 {
        work.grid.cells()
            * if work.quantization.translucent {
                44
            } else {
                40
            }
    }

    pub fn new(work: &Work) -> Result<Self, Error> {
        let cells = work.grid.cells() as usize;
        let word = |level: &[u16; 4]| {
            level
                .iter()
                .rev()
                .fold(0, |word, &field| word << 16 | u64::from(field))
        };
        let weight = |weight: &f32| (weight * (1 << WEIGHT_BITS) as f32) as u64;
        let inks = work
            .moments
            .iter()
            .zip(
                work.palette
                    .chunks(work.quantization.last_level as usize + 1),
            )
            .map(|(moment, row)| Ink {
                levels: row.iter().map(word).collect(),
                weights: moment.weights.iter().map(weight).collect(),
            });
        Ok(Self {
            words: zeroed(cells)?,
            carries: zeroed(cells)?,
            hits: zeroed(if work.quantization.translucent {
                cells
            } else {
                0
            })?,
            inks: inks.collect(),
            gain: work.quantization.gain.into(),
        })
    }

    /// The caller is the only thread that adds to these samples' cells.
    pub fn add(&self, moment: usize, samples: &[Sample]) {
        for samples in samples.chunks(FETCHED) {
            // A loop that only loads has many more cache misses under way at once than one that also adds.
            black_box(samples.iter().fold(0, |all, sample| {
                all | self.words[sample.cell()].load(Relaxed)
            }));
            self.add_fetched(moment, samples);
        }
    }

    fn add_fetched(&self, moment: usize, samples: &[Sample]) {
        let (levels, weights) = (
            &self.inks[moment].levels[..],
            &self.inks[moment].weights[..],
        );
        let (words, gain) = (&self.words[..], self.gain);
        let whole_weight = if self.hits.is_empty() {
            1 << WEIGHT_BITS
        } else {
            u64::MAX
        };
        for sample @ &Sample { place, look } in samples {
            let cell = sample.cell();
            let level = levels[(look & ((1 << LEVEL_BITS) - 1)) as usize];
            let dither = u64::from(look >> LEVEL_BITS & DITHER_MASK);
            let weight =
                weights[(place >> CELL_BITS << LOW_XFORM_BITS | look >> XFORM_SHIFT) as usize];
            let added = if weight == whole_weight {
                ((level + dither * FIELDS) >> FRACTION_BITS & ((0xffff >> FRACTION_BITS) * FIELDS))
                    * gain
            } else {
                self.weigh(cell, level, weight, dither)
            };
            let old = words[cell].load(Relaxed);
            words[cell].store(old.wrapping_add(added), Relaxed);
            if overflows(old, added) != 0 {
                self.count_carries(cell, overflows(old, added));
            }
        }
    }

    /// The word that a sample adds if it is not opaque. Its hit is counted on the way.
    #[inline(always)]
    fn weigh(&self, cell: usize, level: u64, weight: u64, dither: u64) -> u64 {
        let dither = (2 * dither + 1) << (WEIGHT_BITS - 1);
        let scale = |amount: u64| (amount * weight + dither) >> (WEIGHT_BITS + FRACTION_BITS);
        if let Some(hits) = self.hits.get(cell) {
            hits.store(
                (hits.load(Relaxed) + scale(u64::from(HIT) << FRACTION_BITS) as u32).min(HITS_FULL),
                Relaxed,
            );
        }
        (0..4)
            .map(|field| scale((level >> (16 * field) & 0xffff) * self.gain) << (16 * field))
            .sum()
    }

    #[cold]
    fn count_carries(&self, cell: usize, tops: u64) {
        for (field, carries) in self.carries[cell].iter().enumerate() {
            carries.store(
                carries.load(Relaxed) + (tops >> (16 * field + 15) & 1),
                Relaxed,
            );
        }
    }

    #[inline(always)]
    pub fn totals(&self, cell: usize) -> [u64; 4] {
        let [red, green, blue, alpha] = &self.carries[cell];
        let carries = [
            red.load(Relaxed),
            green.load(Relaxed),
            blue.load(Relaxed),
            alpha.load(Relaxed),
        ];
        unpack(self.words[cell].load(Relaxed), carries)
    }

    /// What density estimation counts, given the cell's alpha.
    #[inline(always)]
    pub fn hits(&self, cell: usize, alpha: f32) -> f32 {
        self.hits
            .get(cell)
            .map_or(alpha, |hits| hits.load(Relaxed) as f32)
    }

    pub fn cells(&self) -> usize {
        self.words.len()
    }

    pub fn read(&self, range: Range<usize>, cells: &mut Cells) {
        let hits = |cell: usize| self.hits.get(cell).map_or(0, |hits| hits.load(Relaxed));
        cells.fill(range.len(), |index| Cell {
            totals: self.totals(range.start + index),
            hits: hits(range.start + index),
        });
    }

    pub fn write(&self, first: usize, cells: &Cells) {
        (0..cells.len()).into_par_iter().for_each(|index| {
            let (at, cell) = (first + index, cells.get(index));
            let (word, carries) = pack(cell.totals);
            self.words[at].store(word, Relaxed);
            self.hits
                .get(at)
                .inspect(|hits| hits.store(cell.hits, Relaxed));
            // A page of counters that is never written to takes no memory.
            let changed = self.carries[at]
                .iter()
                .zip(carries)
                .filter(|(counter, new)| counter.load(Relaxed) != *new);
            changed.for_each(|(counter, carries)| counter.store(carries, Relaxed));
        });
    }
}
