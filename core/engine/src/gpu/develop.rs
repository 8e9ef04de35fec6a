//! Develops the histogram on the device, in bands, so that working memory and each launch stay bounded.

use bytemuck::bytes_of;

use super::device::{Device, Pass, ReusedBuffer};
use super::histogram::DeviceHistogram;
use super::layout::{DEVELOP_THREADS, DevelopArguments, ToneArguments};
use crate::exposure::{Exposure, ToneMap};
use crate::{Depth, Error, Image};

/// Cells in a band, and pixels toned at a time.
const BAND: u32 = 1 << 22;
/// Cells in a band times the square of the widest reach, which bounds the time of a launch.
const BAND_EFFORT: u32 = 1 << 31;
/// Rows of blocks that every API allows in a launch.
const MAX_ROWS: u32 = 65_535;

pub struct Developer<D: Device> {
    /// Four f32s a pixel.
    exposure: ReusedBuffer<D>,
    /// Four f32s a cell of the band, twice: each pass reads one and writes the other.
    lights: [ReusedBuffer<D>; 2],
    /// For each cell of the band the disc it spreads over, and for each 32 which have light and how far it reaches.
    shapes: ReusedBuffer<D>,
    runs: ReusedBuffer<D>,
    discs: ReusedBuffer<D>,
    taps: ReusedBuffer<D>,
    record: ReusedBuffer<D>,
    pixels: ReusedBuffer<D>,
}

impl<D: Device> Developer<D> {
    pub const EMPTY: Self = Self {
        exposure: ReusedBuffer::EMPTY,
        lights: [ReusedBuffer::EMPTY; 2],
        shapes: ReusedBuffer::EMPTY,
        runs: ReusedBuffer::EMPTY,
        discs: ReusedBuffer::EMPTY,
        taps: ReusedBuffer::EMPTY,
        record: ReusedBuffer::EMPTY,
        pixels: ReusedBuffer::EMPTY,
    };

    /// Takes all the memory that developing needs, so that a render which cannot end does not begin.
    pub fn reserve(&mut self, device: &mut D, exposure: &Exposure) -> Result<(), Error> {
        let [first, second] = &mut self.lights;
        let slots = [
            &mut self.exposure,
            first,
            second,
            &mut self.shapes,
            &mut self.runs,
            &mut self.pixels,
        ];
        slots
            .into_iter()
            .zip(sizes(exposure))
            .try_for_each(|(slot, bytes)| slot.reserve(device, bytes).map(drop))
    }

    pub fn expose(
        &mut self,
        device: &mut D,
        histogram: &DeviceHistogram<D>,
        exposure: &Exposure,
    ) -> Result<(), Error> {
        self.reserve(device, exposure)?;
        let discs = self.discs.fill(device, &exposure.discs)?;
        let taps = self.taps.fill(device, &exposure.taps)?;
        let (shapes, runs) = (self.shapes.get()?, self.runs.get()?);
        let (counters, cells, carries) = (
            histogram.counters.get()?,
            histogram.cells.get()?,
            histogram.carries.get()?,
        );
        let grid = exposure.grid;
        let band = band_rows(exposure);
        for first_pixel_row in (0..grid.pixels[1]).step_by(band as usize) {
            let pixel_rows = band.min(grid.pixels[1] - first_pixel_row);
            let [rows, sources] = exposure.rows(first_pixel_row..first_pixel_row + pixel_rows);
            let arguments = DevelopArguments {
                width: grid.width,
                height: grid.height,
                supersample: grid.supersample,
                hits_at: histogram.hits_at,
                density: exposure.density,
                count_scale: exposure.count_scale,
                curve: exposure.curve,
                discs: exposure.discs.len() as u32,
                reach: exposure.reach(),
                first_source: sources.start,
                sources: sources.len() as u32,
                first_row: rows.start,
                taps: exposure.taps.len() as u32,
                first_tap: exposure.first_tap(),
                pixel_width: grid.pixels[0],
                first_pixel_row,
                keep: exposure.keep,
                share: exposure.share,
            };
            let mut run = |pass, width: u32, rows: usize, buffers: &[&D::Buffer]| {
                let kernel = device.kernel(pass)?;
                device.launch(
                    &kernel,
                    [width.div_ceil(DEVELOP_THREADS), rows as u32],
                    bytes_of(&arguments),
                    buffers,
                )
            };
            let (mut from, mut to) = (self.lights[0].get()?, self.lights[1].get()?);
            run(
                Pass::Light,
                grid.width,
                sources.len(),
                &[counters, cells, carries, discs, from, shapes, runs],
            )?;
            if !exposure.discs.is_empty() {
                run(
                    Pass::Spread,
                    grid.width,
                    rows.len(),
                    &[from, shapes, runs, to],
                )?;
                (from, to) = (to, from);
            }
            run(
                Pass::FilterRows,
                grid.pixels[0],
                rows.len(),
                &[taps, from, to],
            )?;
            run(
                Pass::FilterColumns,
                grid.pixels[0],
                pixel_rows as usize,
                &[taps, to, self.exposure.get()?],
            )?;
        }
        Ok(())
    }

    pub fn tone(
        &mut self,
        device: &mut D,
        map: &ToneMap,
        first: u32,
        image: &mut Image,
    ) -> Result<(), Error> {
        let kernel = device.kernel(Pass::Tone(map.routine))?;
        let buffers = [
            self.record.fill(device, &map.record)?,
            self.exposure.get()?,
            self.pixels.get()?,
        ];
        let depth = image.format().depth;
        let [color_scale, alpha_scale] = depth.scales();
        let bands = image
            .bytes_mut()
            .chunks_mut(BAND as usize * depth.pixel_bytes());
        for (first, band) in (first..).step_by(BAND as usize).zip(bands) {
            let pixels = (band.len() / depth.pixel_bytes()) as u32;
            let wide = u32::from(depth != Depth::Eight);
            let arguments = ToneArguments {
                first,
                pixels,
                wide,
                color_scale,
                alpha_scale,
            };
            device.launch(
                &kernel,
                [pixels.div_ceil(DEVELOP_THREADS), 1],
                bytes_of(&arguments),
                &buffers,
            )?;
            device.read(buffers[2], 0, band)?;
        }
        Ok(())
    }
}

/// Of the exposure, both lights, the shapes, the runs and the pixels.
pub fn sizes(exposure: &Exposure) -> [u64; 6] {
    let (grid, pixels) = (exposure.grid, exposure.grid.pixel_count());
    let rows =
        band_rows(exposure) * grid.supersample + exposure.taps.len() as u32 + 2 * exposure.reach();
    let cells =
        u64::from(rows.min(grid.height)) * u64::from(grid.width.next_multiple_of(DEVELOP_THREADS));
    let spread_cells = if exposure.discs.is_empty() { 0 } else { cells };
    [
        16 * pixels,
        16 * cells,
        16 * cells,
        8 * spread_cells,
        8 * spread_cells / 32,
        8 * pixels.min(BAND.into()),
    ]
}

/// Rows of pixels in a band.
fn band_rows(exposure: &Exposure) -> u32 {
    let grid = exposure.grid;
    let cells = BAND.min(BAND_EFFORT / (exposure.reach() + 1).pow(2));
    ((cells / grid.width).min(MAX_ROWS / 2) / grid.supersample).clamp(1, grid.pixels[1])
}
