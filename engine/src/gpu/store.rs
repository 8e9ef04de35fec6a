//! The histogram in device memory: 24 bytes a cell, and four more where hits are counted apart.

use super::device::{Device, Slot, read_values};
use super::layout::{LEDGER_WORDS, WRAP_COUNT, WRAPS};
use crate::Error;
use crate::histogram::{pack, unpack};
use crate::work::Work;

pub struct Store<D: Device> {
    /// A packed word a cell, then the hits.
    pub cells: Slot<D>,
    /// Four 32-bit carry counters a cell.
    pub carries: Slot<D>,
    pub ledger: Slot<D>,
    count: usize,
    /// The word of `cells` at which the hits start, or 0.
    pub hits_at: u32,
}

impl<D: Device> Store<D> {
    pub const EMPTY: Self =
        Self { cells: Slot::EMPTY, carries: Slot::EMPTY, ledger: Slot::EMPTY, count: 0, hits_at: 0 };

    pub fn clear_for(&mut self, device: &mut D, work: &Work) -> Result<(), Error> {
        let count = work.grid.cells();
        self.carries.zero(device, 16 * count)?;
        self.cells.zero(device, if work.tint.translucent { 12 } else { 8 } * count)?;
        self.count = count as usize;
        self.hits_at = if work.tint.translucent { 2 * count as u32 } else { 0 };
        self.ledger.zero(device, 4 * u64::from(LEDGER_WORDS))
    }

    pub fn read(&self, device: &mut D) -> Result<Vec<[u64; 4]>, Error> {
        let words: Vec<u64> = read_values(device, self.cells.get()?, 0, self.count)?;
        let carries: Vec<[u32; 4]> = read_values(device, self.carries.get()?, 0, self.count)?;
        let ledger: Vec<u32> = read_values(device, self.ledger.get()?, 0, LEDGER_WORDS as usize)?;
        let mut totals: Vec<_> = carries.into_iter().map(|carries| carries.map(u64::from)).collect();
        for &counter in &ledger[WRAPS as usize..][..ledger[WRAP_COUNT as usize] as usize] {
            totals.as_flattened_mut()[counter as usize] += 1 << 32;
        }
        totals.iter_mut().zip(words).for_each(|(cell, word)| *cell = unpack(word, *cell));
        Ok(totals)
    }

    pub fn write(&self, device: &mut D, totals: &[[u64; 4]]) -> Result<(), Error> {
        assert_eq!(totals.len(), self.count, "the histogram has another size");
        let (words, carries): (Vec<u64>, Vec<[u64; 4]>) = totals.iter().map(|&cell| pack(cell)).unzip();
        let counters = carries.as_flattened();
        let low: Vec<u32> = counters.iter().map(|&carries| carries as u32).collect();
        let wrapped = (0..).zip(counters).flat_map(|(counter, carries)| (0..carries >> 32).map(move |_| counter));
        let wraps: Vec<u32> = wrapped.take((LEDGER_WORDS - WRAPS) as usize).collect();
        device.write(self.cells.get()?, 0, bytemuck::cast_slice(&words))?;
        device.write(self.carries.get()?, 0, bytemuck::cast_slice(&low))?;
        device.write(self.ledger.get()?, 4 * u64::from(WRAP_COUNT), &(wraps.len() as u32).to_le_bytes())?;
        if !wraps.is_empty() {
            device.write(self.ledger.get()?, 4 * u64::from(WRAPS), bytemuck::cast_slice(&wraps))?;
        }
        Ok(())
    }
}
