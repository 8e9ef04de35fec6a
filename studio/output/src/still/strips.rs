//! Cuts a picture into strips that fit its devices.
//!
//! A strip's histogram is some rows of the whole picture's, with enough rows to spare at each cut that the estimator and
//! the filter see all that they would have seen. So from the same cells it develops the same pixels.

use std::ops::Range;
use std::sync::Arc;

use flamewright_engine::Error;
use flamewright_engine::exposure::Exposure;
use flamewright_engine::grid::{Grid, MAX_CELLS};
use flamewright_engine::work::Work;

use super::pool::DevicePool;

/// Each strip takes all the iterations of the picture, so more would be a mistake.
const MAX_STRIPS: u32 = 1000;
/// A strip of this many cells is allocated on trial, to see whether the devices really have the memory.
const TRIAL_CELLS: u64 = 1 << 24;
/// A CUDA context takes over 500 MiB of a large GPU.
const DRIVER_BYTES: u64 = 600 << 20;

pub struct Strip {
    /// The strip's number, counted from the top.
    pub index: u32,
    pub work: Work,
    pub exposure: Exposure,
    /// The strip's rows of cells, numbered as in the whole histogram.
    pub rows: Range<u32>,
    first_new_row: u32,
    /// The rows of the strip's own pixels that go into the picture.
    pub shown: Range<u32>,
}

impl Strip {
    /// The cells in a row.
    pub fn width(&self) -> usize {
        self.work.grid.width as usize
    }

    /// The rows that the strip above does not have.
    pub fn new_rows(&self) -> Range<u32> {
        self.first_new_row..self.rows.end
    }

    /// The strip's own numbers for the cells of some rows of the whole histogram.
    pub fn cells(&self, rows: &Range<u32>) -> Range<usize> {
        let first = |row: u32| (row - self.rows.start) as usize * self.width();
        first(rows.start)..first(rows.end)
    }
}

pub struct Strips {
    /// The work of the whole picture.
    pub work: Work,
    pub exposure: Exposure,
    /// The rows of pixels in each strip but the last.
    height: u32,
    /// The most memory that a strip takes of any device.
    pub bytes_per_device: u64,
}

impl Strips {
    /// Makes as few strips as will fit in `memory`, or by default in what each device has.
    pub fn new(
        work: Work,
        exposure: Exposure,
        pool: &mut DevicePool,
        memory: Option<u64>,
    ) -> Result<Self, Error> {
        let rows = work.grid.pixels[1];
        let mut strips = Self {
            work,
            exposure,
            height: rows,
            bytes_per_device: 0,
        };
        pool.backends()
            .into_iter()
            .for_each(|backend| backend.limit_memory(memory));
        let least = rows.div_ceil(MAX_STRIPS);
        let mut most = rows;
        if strips.needs(rows, pool, memory).is_none() {
            let heights: Vec<u32> = (least..rows).collect();
            let fitting =
                heights.partition_point(|&height| strips.needs(height, pool, memory).is_some());
            most = heights[..fitting]
                .last()
                .copied()
                .ok_or_else(|| strips.too_large(least, pool))?;
        }
        // Not every API tells how much memory there is, and none how much others will have taken.
        loop {
            strips.height = rows.div_ceil(rows.div_ceil(most));
            strips.bytes_per_device = strips.needs(strips.height, pool, memory).unwrap_or(0);
            let Strip { work, exposure, .. } = strips.tallest(strips.height);
            if work.grid.cells() < TRIAL_CELLS {
                return Ok(strips);
            }
            let work = Arc::new(work);
            match pool
                .backends()
                .into_iter()
                .try_for_each(|backend| backend.start(work.clone(), &exposure, 0))
            {
                Err(Error::Limit(_)) if most / 2 >= least => {
                    log::info!(
                        "a device refused the memory for {} rows, so the strips are made thinner",
                        strips.height
                    );
                    most /= 2;
                }
                started => return started.map(|()| strips),
            }
        }
    }

    pub fn count(&self) -> u32 {
        self.work.grid.pixels[1].div_ceil(self.height)
    }

    pub fn get(&self, index: u32) -> Strip {
        let (grid, spare) = (self.work.grid, self.spare_rows());
        let (top, bottom) = (
            index * self.height,
            ((index + 1) * self.height).min(grid.pixels[1]),
        );
        let held = top.saturating_sub(spare)..(bottom + spare).min(grid.pixels[1]);
        let above = (top + spare).min(grid.pixels[1]) * grid.supersample + 2 * grid.gutter;
        let shown = top - held.start..bottom - held.start;
        Strip {
            index,
            shown,
            first_new_row: if index == 0 { 0 } else { above },
            ..self.holding(held)
        }
    }

    /// The rows of pixels that a strip holds beyond each cut. The gutter covers the reach of the estimator or of the
    /// filter, but a cut must allow for both together.
    fn spare_rows(&self) -> u32 {
        let supersample = self.work.grid.supersample;
        (self.exposure.reach() + supersample - 1)
            .saturating_sub(self.exposure.first_tap())
            .div_ceil(supersample)
    }

    /// A strip with just these rows of pixels.
    fn holding(&self, pixel_rows: Range<u32>) -> Strip {
        let (whole, count) = (self.work.grid, pixel_rows.len() as u32);
        let (first, height) = (
            pixel_rows.start * whole.supersample,
            count * whole.supersample + 2 * whole.gutter,
        );
        let grid = Grid {
            pixels: [whole.pixels[0], count],
            height,
            ..whole
        };
        let (mut work, mut exposure) = (self.work.clone(), self.exposure.clone());
        (work.grid, work.first_row) = (grid, first);
        exposure.restrict_to(grid, first);
        work.moments
            .iter_mut()
            .for_each(|moment| moment.camera[5] -= first as f32);
        Strip {
            index: 0,
            work,
            exposure,
            rows: first..first + height,
            first_new_row: first,
            shown: 0..count,
        }
    }

    fn tallest(&self, height: u32) -> Strip {
        self.holding(0..(height + 2 * self.spare_rows()).min(self.work.grid.pixels[1]))
    }

    /// The most memory that strips of this height take of any device. `None` unless they fit on all.
    fn needs(&self, height: u32, pool: &mut DevicePool, memory: Option<u64>) -> Option<u64> {
        let Strip { work, exposure, .. } = self.tallest(height);
        pool.backends().into_iter().try_fold(0, |most, backend| {
            let device = backend.device();
            let own = device
                .memory
                .map(|bytes| if device.gpu { bytes } else { bytes / 8 * 7 });
            let room = memory
                .into_iter()
                .chain(own)
                .min()
                .map_or(u64::MAX, |memory| room(memory, device.gpu));
            let bytes = backend.needs(&work, &exposure)?;
            (bytes <= room && work.grid.cells() <= MAX_CELLS).then_some(bytes.max(most))
        })
    }

    fn too_large(&self, height: u32, pool: &mut DevicePool) -> Error {
        let Strip { work, exposure, .. } = self.tallest(height);
        let mebibytes = pool.backends().into_iter().try_fold(0, |most, backend| {
            let (bytes, gpu) = (backend.needs(&work, &exposure)?, backend.device().gpu);
            (most..).find(|mebibytes| room(mebibytes << 20, gpu) >= bytes)
        });
        let reason = match mebibytes.filter(|_| work.grid.cells() <= MAX_CELLS) {
            Some(mebibytes) => format!("needs {mebibytes} MiB of memory; allow more, or"),
            None => "is larger than one histogram can be on this device;".into(),
        };
        Error::Limit(format!(
            "the picture does not fit: even its thinnest strip {reason} lower its size, supersample or estimator_radius"
        ))
    }
}

/// The part of some memory that strips may take. The rest is for a GPU's driver, or for the rows on their way to a file.
fn room(memory: u64, gpu: bool) -> u64 {
    let for_driver = if gpu { DRIVER_BYTES.min(memory / 3) } else { 0 };
    memory - for_driver.max(memory / 8)
}
