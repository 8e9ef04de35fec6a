//! Cells on their way between a histogram and the host.

use std::convert::Infallible;

use rayon::prelude::*;

use crate::histogram::{Cell, HITS_FULL, pack, unpack};

/// The cells that one thread fills at a time in [`Cells::fill`].
const CHUNK_CELLS: usize = 1 << 12;

/// Consecutive cells, packed as a GPU holds them, so that moving them to or from one is a plain copy. Whoever uses the
/// cells unpacks them, on as many threads as they like. Filling it again reuses its memory.
#[derive(Debug, Clone, Default)]
pub struct Cells {
    pub(crate) words: Vec<u64>,
    /// The low 32 bits of each field's count of carries.
    pub(crate) carries: Vec<[u32; 4]>,
    pub(crate) hits: Vec<u32>,
    /// For each time that a count of carries has passed 2³², its number: 4 × cell + field. Sorted, and nearly always empty.
    pub(crate) wraps: Vec<usize>,
}

/// One row of [`Cells`] that is being filled. Its cells are empty at first.
pub struct CellRow<'a> {
    words: &'a mut [u64],
    carries: &'a mut [[u32; 4]],
    hits: &'a mut [u32],
    /// The number of the row's first cell.
    first: usize,
    wraps: Vec<usize>,
}

impl Cells {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Cell {
        let mut carries = self.carries[index].map(u64::from);
        if !self.wraps.is_empty() {
            carries = self.with_wraps(index, carries);
        }
        Cell {
            totals: unpack(self.words[index], carries),
            hits: self.hits[index].min(HITS_FULL),
        }
    }

    #[cold]
    fn with_wraps(&self, index: usize, carries: [u64; 4]) -> [u64; 4] {
        let before =
            |counter: usize| self.wraps.partition_point(|&wrapped| wrapped < counter) as u64;
        std::array::from_fn(|field| {
            let counter = 4 * index + field;
            carries[field] + ((before(counter + 1) - before(counter)) << 32)
        })
    }

    /// Makes room for `count` cells, whose content is then arbitrary.
    pub(crate) fn resize(&mut self, count: usize) {
        self.words.resize(count, 0);
        self.carries.resize(count, [0; 4]);
        self.hits.resize(count, 0);
    }

    /// Replaces the content by `count` cells, on all cores.
    pub fn fill(&mut self, count: usize, cell_at: impl Fn(usize) -> Cell + Sync) {
        self.resize(count);
        let Ok(()) = self.try_fill_chunks::<Infallible>(CHUNK_CELLS, |_, row| {
            (0..row.words.len()).for_each(|column| row.set(column, cell_at(row.first + column)));
            Ok(())
        });
    }

    /// Replaces the content by some rows, on all cores. `fill` gets each row with its index.
    pub fn try_fill_rows<E: Send>(
        &mut self,
        rows: usize,
        width: usize,
        fill: impl Fn(usize, &mut CellRow) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        self.resize(rows * width);
        self.try_fill_chunks(width, |index, row| {
            row.words.fill(0);
            row.carries.fill([0; 4]);
            row.hits.fill(0);
            fill(index, row)
        })
    }

    fn try_fill_chunks<E: Send>(
        &mut self,
        width: usize,
        fill: impl Fn(usize, &mut CellRow) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let chunks = (
            self.words.par_chunks_mut(width),
            self.carries.par_chunks_mut(width),
            self.hits.par_chunks_mut(width),
        );
        let fill_chunk = |(index, (words, carries, hits))| {
            let mut row = CellRow {
                words,
                carries,
                hits,
                first: index * width,
                wraps: Vec::new(),
            };
            fill(index, &mut row).map(|()| row.wraps)
        };
        let wraps: Vec<_> = chunks
            .into_par_iter()
            .enumerate()
            .map(fill_chunk)
            .collect::<Result<_, E>>()?;
        self.wraps = wraps.concat();
        self.wraps.sort_unstable();
        Ok(())
    }
}

impl CellRow<'_> {
    /// Each column may be set only once.
    #[inline(always)]
    pub fn set(&mut self, column: usize, cell: Cell) {
        let (word, carries) = pack(cell.totals);
        self.words[column] = word;
        self.carries[column] = carries.map(|carries| carries as u32);
        self.hits[column] = cell.hits;
        if (carries[0] | carries[1] | carries[2] | carries[3]) >> 32 != 0 {
            self.add_wraps(column, carries);
        }
    }

    #[cold]
    fn add_wraps(&mut self, column: usize, carries: [u64; 4]) {
        for (counter, carries) in (4 * (self.first + column)..).zip(carries) {
            self.wraps
                .extend(std::iter::repeat_n(counter, (carries >> 32) as usize));
        }
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let (cells, mut packed) = (Vec::from_iter(cells), Self::default());
        packed.fill(cells.len(), |index| cells[index]);
        packed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_back_exactly_and_refilling_leaves_nothing_behind() {
        let cell_at = |index: usize| {
            let huge = if index % 4099 == 7 {
                (index as u64 + 1) << 47
            } else {
                0
            };
            Cell {
                totals: [index as u64, 0xffff, huge + 0x1_0000, huge / 3],
                hits: index as u32,
            }
        };
        let mut cells: Cells = (0..3 * CHUNK_CELLS + 5).map(cell_at).collect();
        assert!(
            !cells.wraps.is_empty()
                && (0..cells.len()).all(|index| cells.get(index) == cell_at(index))
        );

        let Ok(()) = cells.try_fill_rows::<Infallible>(2, 8, |index, row| {
            row.set(index, cell_at(4106));
            Ok(())
        });
        let expected = |index| {
            if index % 9 == 0 {
                cell_at(4106)
            } else {
                Cell::default()
            }
        };
        assert!(cells.len() == 16 && (0..16).all(|index| cells.get(index) == expected(index)));
    }
}
