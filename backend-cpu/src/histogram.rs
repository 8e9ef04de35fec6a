//! The cells. Each has one writer, so the atomics are there only to let threads share the lists.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use bytemuck::Zeroable;
use flamewright_engine::histogram::{Cell, HITS_FULL, overflows, pack, unpack};
use flamewright_engine::solid::Surface;
use flamewright_engine::work::Work;
use flamewright_engine::{Cells, Error};
use rayon::prelude::*;

use crate::memory::{prefer_huge_pages, prefetch, zeroed};

/// How many additions ahead a cell is fetched. So many cache misses are under way at once.
const AHEAD: usize = 64;

/// What one sample adds to its cell.
#[derive(Debug, Clone, Copy, Default, Zeroable, bytemuck::Pod)]
#[repr(C)]
pub struct Addition {
    cell: u32,
    /// 0 unless the flame is translucent.
    hits: u32,
    /// Red, green, blue and alpha, as the four fields of a cell's word.
    fields: u64,
}

impl Addition {
    pub fn of_surface(cell: u32, surface: Surface) -> Self {
        Self {
            cell,
            hits: 0,
            fields: surface.0,
        }
    }
}

pub struct Histogram {
    /// Each cell keeps its nearest sample, and adds up nothing.
    is_solid: bool,
    words: Vec<AtomicU64>,
    carries: Vec<[AtomicU64; 4]>,
    /// This list is empty unless the flame is translucent.
    hits: Vec<AtomicU32>,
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
        let mut histogram = Self {
            is_solid: work.quantization.is_solid(),
            words: zeroed(cells)?,
            carries: zeroed(cells)?,
            hits: zeroed(usize::from(work.quantization.translucent) * cells)?,
        };
        prefer_huge_pages(&mut histogram.words);
        prefer_huge_pages(&mut histogram.hits);
        Ok(histogram)
    }

    /// The caller must be the only thread that adds to these cells.
    #[inline(never)]
    pub fn add(&self, additions: &[Addition]) {
        let words = &self.words[..];
        if self.is_solid {
            return for_each_fetched(words, additions, |word, addition| {
                word.store(word.load(Relaxed).max(addition.fields), Relaxed)
            });
        }
        for_each_fetched(words, additions, |word, addition| {
            let old = word.load(Relaxed);
            word.store(old.wrapping_add(addition.fields), Relaxed);
            let tops = overflows(old, addition.fields);
            if tops != 0 {
                self.count_carries(addition.cell as usize, tops);
            }
        });
        if !self.hits.is_empty() {
            for_each_fetched(&self.hits, additions, |hits, addition| {
                hits.store((hits.load(Relaxed) + addition.hits).min(HITS_FULL), Relaxed);
            });
        }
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

/// Visits the entry of each addition's cell, while those of later additions are being fetched.
#[inline(always)]
fn for_each_fetched<T>(list: &[T], additions: &[Addition], visit: impl Fn(&T, &Addition)) {
    let (first, later) = additions.split_at(AHEAD.min(additions.len()));
    first
        .iter()
        .for_each(|addition| prefetch(list, addition.cell as usize));
    for (addition, ahead) in additions.iter().zip(later) {
        prefetch(list, ahead.cell as usize);
        visit(&list[addition.cell as usize], addition);
    }
    for addition in &additions[later.len()..] {
        visit(&list[addition.cell as usize], addition);
    }
}
