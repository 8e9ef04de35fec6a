//! One row of a histogram as bytes: for each cell that is not empty, the number of empty ones before it and then its
//! totals, all in LEB128.

use flamewright_engine::histogram::{Cell, HITS_FULL};
use rayon::prelude::*;
use unsigned_varint::{decode, encode};

/// More than a sample adds to any total.
const MOST_A_SAMPLE: u64 = 1 << 12;
/// The most bytes that a cell takes.
pub const CELL_BYTES: u64 = 50;

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// How many were made while this row was in the histogram, wherever they landed.
    pub iterations: u64,
    pub bytes: Vec<u8>,
}

impl Row {
    pub fn new(iterations: u64, cells: &[Cell], with_hits: bool) -> Self {
        let (mut bytes, mut buffer, mut next) = (Vec::new(), encode::u64_buffer(), 0);
        for (column, cell) in cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| **cell != Cell::default())
        {
            let [red, green, blue, alpha] = cell.totals;
            let numbers = [
                (column - next) as u64,
                red,
                green,
                blue,
                alpha,
                cell.hits.into(),
            ];
            for &number in &numbers[..5 + usize::from(with_hits)] {
                match u8::try_from(number) {
                    Ok(small @ ..0x80) => bytes.push(small),
                    _ => bytes.extend_from_slice(encode::u64(number, &mut buffer)),
                }
            }
            next = column + 1;
        }
        Self { iterations, bytes }
    }

    /// One for each `width` cells.
    pub fn several(iterations: u64, cells: &[Cell], width: u32, with_hits: bool) -> Vec<Self> {
        cells
            .par_chunks(width as usize)
            .map(|cells| Self::new(iterations, cells, with_hits))
            .collect()
    }

    /// `None` if the bytes are not those of such a row.
    pub fn add_to(&self, mut cells: &mut [Cell], with_hits: bool) -> Option<()> {
        let (mut bytes, most) = (&self.bytes[..], self.iterations.checked_mul(MOST_A_SAMPLE)?);
        while !bytes.is_empty() {
            let mut numbers = [0; 6];
            for number in &mut numbers[..5 + usize::from(with_hits)] {
                (*number, bytes) = decode::u64(bytes).ok()?;
            }
            let [empty, totals @ .., hits] = numbers;
            let (cell, rest) = cells
                .get_mut(usize::try_from(empty).ok()?..)?
                .split_first_mut()?;
            if totals.iter().any(|&total| total > most) || hits > HITS_FULL.into() {
                return None;
            }
            *cell += Cell {
                totals,
                hits: hits as u32,
            };
            cells = rest;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_comes_back_whole_and_only_into_as_many_cells() {
        let mut cells = [Cell::default(); 300];
        cells[0] = Cell {
            totals: [0, 127, 128, 1 << 60],
            hits: HITS_FULL,
        };
        cells[299] = Cell {
            totals: [0; 4],
            hits: 1,
        };
        let (row, mut read) = (Row::new(1 << 49, &cells, true), [Cell::default(); 300]);
        row.add_to(&mut read, true).unwrap();
        assert_eq!(read, cells);
        assert!(row.add_to(&mut read[1..], true).is_none());
        assert!(
            Row {
                iterations: 1000,
                ..row
            }
            .add_to(&mut read, true)
            .is_none()
        );
    }
}
