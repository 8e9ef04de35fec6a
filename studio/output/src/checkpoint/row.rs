//! One row of a histogram as a checkpoint stores it.
//!
//! A prefix holds the row's iterations and its length. Then each cell that is not empty has the number of empty cells
//! before it and its totals, all in LEB128.

use flamewright_engine::histogram::{Cell, HITS_FULL};
use unsigned_varint::decode;

/// No sample adds this much to any total.
const MAX_PER_SAMPLE: u64 = 1 << 12;
pub const MAX_CELL_BYTES: u64 = 50;
/// Eight bytes of iterations and four of length.
pub const PREFIX_BYTES: usize = 12;

/// A row's bytes, prefix included. Encoding or reading into it reuses its memory.
#[derive(Debug, Clone)]
pub struct Row {
    pub(super) bytes: Vec<u8>,
}

/// Where a row lies in its file.
#[derive(Debug, Clone, Copy)]
pub struct RowEntry {
    /// The iterations that were made for this row, wherever they landed.
    pub iterations: u64,
    /// The position of the prefix.
    pub offset: u64,
    /// The bytes that follow the prefix.
    pub length: u32,
}

impl RowEntry {
    pub fn from_prefix(prefix: &[u8], offset: u64) -> Self {
        Self {
            iterations: u64::from_le_bytes(bytemuck::pod_read_unaligned(&prefix[..8])),
            offset,
            length: u32::from_le_bytes(bytemuck::pod_read_unaligned(&prefix[8..PREFIX_BYTES])),
        }
    }

    /// The position just after the row.
    pub fn end(&self) -> u64 {
        self.offset + PREFIX_BYTES as u64 + u64::from(self.length)
    }
}

/// A row without samples.
impl Default for Row {
    fn default() -> Self {
        Self {
            bytes: vec![0; PREFIX_BYTES],
        }
    }
}

impl Row {
    pub fn encode(&mut self, iterations: u64, cells: impl Iterator<Item = Cell>, with_hits: bool) {
        let mut bytes = std::mem::take(&mut self.bytes);
        bytes.resize(PREFIX_BYTES, 0);
        let mut empty = 0;
        for Cell { totals, hits } in cells {
            if totals
                .iter()
                .fold(u64::from(hits), |all, total| all | total)
                == 0
            {
                empty += 1;
                continue;
            }
            push_leb128(&mut bytes, std::mem::take(&mut empty));
            totals
                .into_iter()
                .for_each(|total| push_leb128(&mut bytes, total));
            if with_hits {
                push_leb128(&mut bytes, hits.into());
            }
        }
        let length = (bytes.len() - PREFIX_BYTES) as u32;
        bytes[..8].copy_from_slice(&iterations.to_le_bytes());
        bytes[8..PREFIX_BYTES].copy_from_slice(&length.to_le_bytes());
        self.bytes = bytes;
    }

    /// Passes each cell that is not empty to `take`, with its column. `None` if the bytes are not a row of this width.
    pub fn decode(
        &self,
        width: usize,
        with_hits: bool,
        mut take: impl FnMut(usize, Cell),
    ) -> Option<()> {
        let max_total = RowEntry::from_prefix(&self.bytes, 0)
            .iterations
            .checked_mul(MAX_PER_SAMPLE)?;
        let (mut bytes, mut column) = (&self.bytes[PREFIX_BYTES..], 0);
        while !bytes.is_empty() {
            let mut numbers = [0; 6];
            for number in &mut numbers[..5 + usize::from(with_hits)] {
                (*number, bytes) = decode::u64(bytes).ok()?;
            }
            let [empty, totals @ .., hits] = numbers;
            column = empty
                .checked_add(column)
                .filter(|&column| column < width as u64)?;
            if totals.iter().any(|&total| total > max_total) || hits > HITS_FULL.into() {
                return None;
            }
            take(
                column as usize,
                Cell {
                    totals,
                    hits: hits as u32,
                },
            );
            column += 1;
        }
        Some(())
    }
}

/// The library's encoder goes by way of a buffer, whose copying would cost more than the encoding.
#[inline(always)]
fn push_leb128(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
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
        cells[299].hits = 1;
        let (mut row, mut read) = (Row::default(), [Cell::default(); 300]);
        row.encode(1 << 49, cells.into_iter(), true);
        row.decode(300, true, |column, cell| read[column] = cell)
            .unwrap();
        assert_eq!(read, cells);
        assert!(row.decode(299, true, |_, _| ()).is_none());

        // So few iterations cannot have made such totals.
        row.encode(1000, cells.into_iter(), true);
        assert!(row.decode(300, true, |_, _| ()).is_none());
    }
}
