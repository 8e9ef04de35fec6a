//! The histogram in device memory: 24 bytes a cell, and four more where hits are counted apart.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};

use super::buffer::{ReusedBuffer, read_values};
use super::device::Device;
use super::layout::{COUNTER_WORDS, WRAP_COUNT, WRAPS};
use crate::solid::Surface;
use crate::work::Work;
use crate::{Cells, Error};

pub struct DeviceHistogram<D: Device> {
    /// A packed word a cell, then the hits.
    pub cells: ReusedBuffer<D>,
    /// Four 32-bit carry counters a cell.
    pub carries: ReusedBuffer<D>,
    pub counters: ReusedBuffer<D>,
    pub count: usize,
    /// The word of `cells` at which the hits start, or 0.
    pub hits_at: u32,
    /// Without 64-bit atomics, a solid keeps each byte of its sample under the nearness, in a carry counter of its own.
    /// The nearness over the place is the low half of the cell's word.
    is_solid: bool,
}

impl<D: Device> DeviceHistogram<D> {
    pub const EMPTY: Self = Self {
        cells: ReusedBuffer::named("cells"),
        carries: ReusedBuffer::named("carries"),
        counters: ReusedBuffer::named("counters"),
        count: 0,
        hits_at: 0,
        is_solid: false,
    };

    /// The bytes of the three buffers: the carries, the cells and the counters.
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
        self.is_solid = work.quantization.is_solid();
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

    pub fn read(
        &self,
        device: &mut D,
        range: Range<usize>,
        cells: &mut Cells,
    ) -> Result<(), Error> {
        let first = range.start as u64;
        cells.resize(range.len());
        device.read(
            self.cells.get()?,
            8 * first,
            cast_slice_mut(&mut cells.words),
        )?;
        device.read(
            self.carries.get()?,
            16 * first,
            cast_slice_mut(&mut cells.carries),
        )?;
        if self.is_solid {
            // Without 64-bit atomics, a sample's bytes are in the carry counters.
            let apart = cells.words.iter_mut().zip(&mut cells.carries);
            for (word, parts) in apart.filter(|(_, parts)| parts[0] != 0) {
                let bytes = std::mem::take(parts).map(|part| part as u8);
                *word = Surface::new((*word >> 32) as u32, u32::from_le_bytes(bytes)).0;
            }
        }
        match self.hits_offset(first) {
            Some(offset) => {
                device.read(self.cells.get()?, offset, cast_slice_mut(&mut cells.hits))?
            }
            None => cells.hits.fill(0),
        }
        let wraps = self
            .wraps(device)?
            .into_iter()
            .map(|counter| counter as usize);
        let inside = wraps.filter(|counter| range.contains(&(counter / 4)));
        cells.wraps = inside.map(|counter| counter - 4 * range.start).collect();
        cells.wraps.sort_unstable();
        Ok(())
    }

    pub fn write(&self, device: &mut D, first: usize, cells: &Cells) -> Result<(), Error> {
        let range = first..first + cells.len();
        assert!(range.end <= self.count, "the histogram has fewer cells");
        let mut wraps = self.wraps(device)?;
        wraps.retain(|&counter| !range.contains(&(counter as usize / 4)));
        wraps.extend(
            cells
                .wraps
                .iter()
                .map(|counter| (4 * first + counter) as u32),
        );
        wraps.truncate((COUNTER_WORDS - WRAPS) as usize);

        let first = first as u64;
        device.write(self.cells.get()?, 8 * first, cast_slice(&cells.words))?;
        device.write(self.carries.get()?, 16 * first, cast_slice(&cells.carries))?;
        if let Some(offset) = self.hits_offset(first) {
            device.write(self.cells.get()?, offset, cast_slice(&cells.hits))?;
        }
        let (counters, count) = (self.counters.get()?, wraps.len() as u32);
        device.write(counters, 4 * u64::from(WRAP_COUNT), &count.to_le_bytes())?;
        if count > 0 {
            device.write(counters, 4 * u64::from(WRAPS), cast_slice(&wraps))?;
        }
        Ok(())
    }

    /// The byte of `cells` at which a cell's hits lie, if hits are counted apart.
    fn hits_offset(&self, cell: u64) -> Option<u64> {
        (self.hits_at > 0).then(|| 4 * (u64::from(self.hits_at) + cell))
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
