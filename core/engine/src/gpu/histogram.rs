//! The histogram in device memory: 24 bytes a cell, and four more where hits are counted apart.

use std::ops::Range;

use super::device::{Device, ReusedBuffer, read_values};
use super::layout::{COUNTER_WORDS, WRAP_COUNT, WRAPS};
use crate::Error;
use crate::histogram::{Cell, HITS_FULL, pack, unpack};
use crate::work::Work;

pub struct DeviceHistogram<D: Device> {
    /// A packed word a cell, then the hits.
    pub cells: ReusedBuffer<D>,
    /// Four 32-bit carry counters a cell.
    pub carries: ReusedBuffer<D>,
    pub counters: ReusedBuffer<D>,
    pub count: usize,
    /// The word of `cells` at which the hits start, or 0.
    pub hits_at: u32,
}

impl<D: Device> DeviceHistogram<D> {
    pub const EMPTY: Self = Self {
        cells: ReusedBuffer::EMPTY,
        carries: ReusedBuffer::EMPTY,
        counters: ReusedBuffer::EMPTY,
        count: 0,
        hits_at: 0,
    };

    /// Of the carries, the cells and the counters.
    pub fn sizes(work: &Work) -> [u64; 3] {
        let count = work.grid.cells();
        [
            16 * count,
            if work.quantization.translucent { 12 } else { 8 } * count,
            4 * u64::from(COUNTER_WORDS),
        ]
    }

    pub fn clear_for(&mut self, device: &mut D, work: &Work) -> Result<(), Error> {
        let [carries, cells, counters] = Self::sizes(work);
        self.carries.zero(device, carries)?;
        self.cells.zero(device, cells)?;
        self.count = work.grid.cells() as usize;
        self.hits_at = if work.quantization.translucent {
            2 * self.count as u32
        } else {
            0
        };
        self.counters.zero(device, counters)
    }

    /// Forgets the counts, and which assignments were claimed.
    pub fn clear_counts(&self, device: &mut D) -> Result<(), Error> {
        device.clear(self.counters.get()?, 0..4 * u64::from(WRAP_COUNT))
    }

    pub fn read(&self, device: &mut D, range: Range<usize>) -> Result<Vec<Cell>, Error> {
        let (first, count) = (range.start as u64, range.len());
        let words: Vec<u64> = read_values(device, self.cells.get()?, 8 * first, count)?;
        let carries: Vec<[u32; 4]> = read_values(device, self.carries.get()?, 16 * first, count)?;
        let mut cells: Vec<_> = carries
            .iter()
            .map(|carries| Cell {
                totals: carries.map(u64::from),
                hits: 0,
            })
            .collect();
        for counter in self
            .wraps(device)?
            .into_iter()
            .map(|counter| counter as usize)
        {
            if range.contains(&(counter / 4)) {
                cells[counter / 4 - range.start].totals[counter % 4] += 1 << 32;
            }
        }
        cells
            .iter_mut()
            .zip(words)
            .for_each(|(cell, word)| cell.totals = unpack(word, cell.totals));
        if self.hits_at > 0 {
            let hits: Vec<u32> = read_values(
                device,
                self.cells.get()?,
                4 * (u64::from(self.hits_at) + first),
                count,
            )?;
            cells
                .iter_mut()
                .zip(hits)
                .for_each(|(cell, hits)| cell.hits = hits.min(HITS_FULL));
        }
        Ok(cells)
    }

    pub fn write(&self, device: &mut D, first: usize, cells: &[Cell]) -> Result<(), Error> {
        assert!(
            first + cells.len() <= self.count,
            "the histogram has fewer cells"
        );
        let (words, carries): (Vec<u64>, Vec<[u64; 4]>) =
            cells.iter().map(|cell| pack(cell.totals)).unzip();
        let carries = carries.as_flattened();
        let low: Vec<u32> = carries.iter().map(|&carries| carries as u32).collect();
        let replaced = 4 * first..4 * (first + cells.len());
        let mut wraps = self.wraps(device)?;
        wraps.retain(|&counter| !replaced.contains(&(counter as usize)));
        let wrapped = replaced
            .zip(carries)
            .flat_map(|(at, carries)| (0..carries >> 32).map(move |_| at as u32));
        wraps.extend(wrapped.take((COUNTER_WORDS - WRAPS) as usize - wraps.len()));

        let first = first as u64;
        device.write(self.cells.get()?, 8 * first, bytemuck::cast_slice(&words))?;
        device.write(self.carries.get()?, 16 * first, bytemuck::cast_slice(&low))?;
        if self.hits_at > 0 {
            let hits: Vec<u32> = cells.iter().map(|cell| cell.hits).collect();
            device.write(
                self.cells.get()?,
                4 * (u64::from(self.hits_at) + first),
                bytemuck::cast_slice(&hits),
            )?;
        }
        device.write(
            self.counters.get()?,
            4 * u64::from(WRAP_COUNT),
            &(wraps.len() as u32).to_le_bytes(),
        )?;
        if !wraps.is_empty() {
            device.write(
                self.counters.get()?,
                4 * u64::from(WRAPS),
                bytemuck::cast_slice(&wraps),
            )?;
        }
        Ok(())
    }

    /// The number of a carry counter for each time that it has wrapped.
    fn wraps(&self, device: &mut D) -> Result<Vec<u32>, Error> {
        match read_values::<D, u32>(device, self.counters.get()?, 4 * u64::from(WRAP_COUNT), 1)?[0]
        {
            0 => Ok(Vec::new()),
            count => read_values(
                device,
                self.counters.get()?,
                4 * u64::from(WRAPS),
                count as usize,
            ),
        }
    }
}
