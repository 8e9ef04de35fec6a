//! Launches the kernels that expose and tone.

use std::ops::Range;

use bytemuck::bytes_of;

use super::speed::Speed;
use crate::cells::Cells;
use crate::error::Error;
use crate::exposure::{Exposure, SpatialFilter, Taps};
use crate::gpu::buffer::ReusedBuffer;
use crate::gpu::device::{Device, traced};
use crate::gpu::histogram::DeviceHistogram;
use crate::gpu::layout::{DEVELOP_THREADS, DevelopArguments, ToneArguments};
use crate::gpu::numbers::with_tables;
use crate::gpu::pass::Pass;
use crate::image::{Depth, Image};
use crate::solid::Shading;
use crate::tone::ToneMap;

/// Cells in a band, and pixels toned at a time.
const BAND: u32 = 1 << 22;
/// Rows of blocks that every API allows in a launch.
const MAX_ROWS: u32 = 65_535;
/// Visiting a lit cell in density estimation costs about so many taps of a filter.
const TAPS_PER_VISIT: u64 = 8;

pub struct Developer<D: Device> {
    /// Four f32s a pixel or, with early clipping, a cell.
    exposure: ReusedBuffer<D>,
    /// Four f32s a cell of the band, twice: each kernel reads one and writes the other.
    lights: [ReusedBuffer<D>; 2],
    /// For each cell of the band, the disc that it spreads over.
    shapes: ReusedBuffer<D>,
    /// For each 32 cells of the band, which of them have light and how far it reaches.
    runs: ReusedBuffer<D>,
    discs: ReusedBuffer<D>,
    taps: ReusedBuffer<D>,
    mixer: ReusedBuffer<D>,
    record: ReusedBuffer<D>,
    pixels: ReusedBuffer<D>,
    /// With early clipping, the filter that follows toning, and the rows of pixels in its bands.
    late_filter: Option<(SpatialFilter, u32)>,
    exposure_width: u32,
    speed: Speed,
}

impl<D: Device> Developer<D> {
    pub fn new() -> Self {
        Self {
            exposure: ReusedBuffer::named("exposure"),
            lights: ["first band", "second band"].map(ReusedBuffer::named),
            shapes: ReusedBuffer::named("discs of the band"),
            runs: ReusedBuffer::named("runs of the band"),
            discs: ReusedBuffer::named("discs"),
            taps: ReusedBuffer::named("filter taps"),
            record: ReusedBuffer::named("tone record"),
            pixels: ReusedBuffer::named("pixels"),
            mixer: ReusedBuffer::named("channel mixer"),
            late_filter: None,
            exposure_width: 1,
            speed: Speed::default(),
        }
    }

    /// Takes all the memory that developing needs, so that a render which cannot end does not begin.
    pub fn reserve(&mut self, device: &mut D, exposure: &Exposure) -> Result<(), Error> {
        let [first, second] = &mut self.lights;
        let buffers = [
            &mut self.exposure,
            first,
            second,
            &mut self.shapes,
            &mut self.runs,
            &mut self.pixels,
        ];
        for (buffer, bytes) in buffers.into_iter().zip(sizes(exposure)) {
            buffer.reserve(device, bytes)?;
        }
        Ok(())
    }

    pub fn expose(
        &mut self,
        device: &mut D,
        histogram: &DeviceHistogram<D>,
        exposure: &Exposure,
    ) -> Result<(), Error> {
        self.reserve(device, exposure)?;
        let (grid, filter) = (exposure.grid, exposure.filter());
        self.discs.fill(device, &exposure.discs)?;
        self.taps.fill(device, filter.taps.numbers())?;
        self.mixer.fill(
            device,
            exposure
                .mixer
                .as_ref()
                .map_or(&[][..], |mixer| &mixer.shares),
        )?;
        self.exposure_width = filter.size[0];
        // Choosing a cell's disc reads all cells of its pixel, and a row around them.
        let taps_per_cell =
            exposure.taps.numbers().len() as u64 + 2 * u64::from(grid.supersample + 1).pow(2);
        let cell_rows = self.speed.rows_per_launch(
            device,
            band_rows(exposure),
            u64::from(grid.width) * taps_per_cell,
        )?;
        let band = |filter: &SpatialFilter| (cell_rows / filter.stride).max(1);
        self.late_filter = exposure.late_filter().map(|filter| {
            let rows = band(&filter);
            (filter, rows)
        });
        if let Some(shading) = &exposure.shading {
            return self.shade(device, histogram, exposure, shading);
        }
        traced(device, "expose", |device| {
            bands(0..filter.size[1], band(&filter))
                .try_for_each(|rows| self.expose_band(device, histogram, exposure, &filter, rows))
        })
    }

    /// Exposes a solid, on the host.
    fn shade(
        &self,
        device: &mut D,
        histogram: &DeviceHistogram<D>,
        exposure: &Exposure,
        shading: &Shading,
    ) -> Result<(), Error> {
        let (mut cells, mut pixels) = (
            Cells::default(),
            vec![[0.0; 4]; exposure.filter().outputs() as usize],
        );
        histogram.read(device, 0..histogram.count, &mut cells)?;
        if exposure.keep > 0.0 {
            device.read(
                self.exposure.get()?,
                0,
                bytemuck::cast_slice_mut(&mut pixels),
            )?;
        }
        shading.expose(exposure, &cells, &mut pixels);
        device.write(self.exposure.get()?, 0, bytemuck::cast_slice(&pixels))
    }

    fn expose_band(
        &mut self,
        device: &mut D,
        histogram: &DeviceHistogram<D>,
        exposure: &Exposure,
        filter: &SpatialFilter,
        pixel_rows: Range<u32>,
    ) -> Result<(), Error> {
        let (grid, rows) = (exposure.grid, filter.cell_rows(&pixel_rows));
        let sources = exposure.source_rows(&rows);
        let arguments = DevelopArguments {
            height: grid.height,
            supersample: grid.supersample,
            hits_at: histogram.hits_at,
            density: exposure.density,
            glow: exposure.glow,
            samples_per_alpha: exposure.samples_per_alpha,
            color_range: exposure.color_range,
            mixer: exposure
                .mixer
                .as_ref()
                .map_or(0, |mixer| 1 + u32::from(mixer.by_luminance)),
            mixer_white: exposure.mixer.as_ref().map_or(0.0, |mixer| mixer.white),
            count_scale: exposure.count_scale,
            curve: exposure.curve,
            discs: exposure.discs.len() as u32,
            reach: exposure.reach(),
            first_source: sources.start,
            sources: sources.len() as u32,
            first_row: rows.start,
            first_pixel_row: pixel_rows.start,
            keep: exposure.keep,
            share: exposure.share,
            ..filter_arguments(filter)
        };
        let (shapes, runs) = (self.shapes.get()?, self.runs.get()?);
        let [mut from, mut to] = [self.lights[0].get()?, self.lights[1].get()?];
        let [counters, cells, carries] = [
            histogram.counters.get()?,
            histogram.cells.get()?,
            histogram.carries.get()?,
        ];
        let buffers = [
            counters,
            cells,
            carries,
            self.discs.get()?,
            from,
            shapes,
            runs,
            self.mixer.get()?,
        ];
        launch(
            device,
            Pass::Light,
            [grid.width, arguments.sources],
            &arguments,
            &buffers,
        )?;

        let row_count = rows.len() as u32;
        if !exposure.discs.is_empty() {
            let visits = u64::from(grid.width) * u64::from(2 * exposure.reach() + 1).pow(2);
            let at_once = self
                .speed
                .rows_per_launch(device, row_count, TAPS_PER_VISIT * visits)?;
            for slice in bands(0..row_count, at_once) {
                // Windows times all launches that a driver hands it together.
                if slice.start > 0 {
                    device.wait()?;
                }
                let arguments = DevelopArguments {
                    first_spread_row: slice.start,
                    ..arguments
                };
                launch(
                    device,
                    Pass::Spread,
                    [grid.width, slice.len() as u32],
                    &arguments,
                    &[from, shapes, runs, to],
                )?;
            }
            (from, to) = (to, from);
        }
        if let Taps::Square(_) = filter.taps {
            let buffers = [self.taps.get()?, from, self.exposure.get()?];
            return launch(
                device,
                Pass::FilterSquare,
                [filter.size[0], pixel_rows.len() as u32],
                &arguments,
                &buffers,
            );
        }
        self.filter(
            device,
            &arguments,
            [row_count, pixel_rows.len() as u32],
            [from, to, self.exposure.get()?],
        )
    }

    /// Filters so many rows of cells to so many rows of pixels, from the first buffer by way of the second to the third.
    fn filter(
        &self,
        device: &mut D,
        arguments: &DevelopArguments,
        [cell_rows, pixel_rows]: [u32; 2],
        [cells, narrow, pixels]: [&D::Buffer; 3],
    ) -> Result<(), Error> {
        let (taps, width) = (self.taps.get()?, arguments.pixel_width);
        launch(
            device,
            Pass::FilterRows,
            [width, cell_rows],
            arguments,
            &[taps, cells, narrow],
        )?;
        launch(
            device,
            Pass::FilterColumns,
            [width, pixel_rows],
            arguments,
            &[taps, narrow, pixels],
        )
    }

    /// Fills `image` from the exposure, beginning at the picture's pixel `first`.
    pub fn tone(
        &mut self,
        device: &mut D,
        map: &ToneMap,
        first: u32,
        image: &mut Image,
    ) -> Result<(), Error> {
        let (numbers, tables_at) = with_tables(&map.record, &map.routine);
        self.record.fill(device, &numbers)?;
        let common = ToneArguments {
            exposure_width: self.exposure_width,
            tables_at,
            ..ToneArguments::default()
        };
        if let Some((filter, _)) = &self.late_filter {
            self.taps.fill(device, filter.taps.numbers())?;
        }
        let (kernel, depth) = (
            device.kernel(Pass::Tone(&map.routine))?,
            image.format().depth,
        );
        let band = self
            .late_filter
            .as_ref()
            .map_or(BAND, |(filter, rows)| filter.size[0] * rows);
        let [color_scale, alpha_scale] = depth.scales();
        let pieces = image
            .bytes_mut()
            .chunks_mut(band as usize * depth.pixel_bytes());
        for (first, bytes) in (first..).step_by(band as usize).zip(pieces) {
            let pixels = (bytes.len() / depth.pixel_bytes()) as u32;
            let bits = if depth == Depth::Eight { 8 } else { 16 };
            let mut arguments = ToneArguments {
                first,
                width: pixels,
                bits,
                color_scale,
                alpha_scale,
                ..common
            };
            let mut input = self.exposure.get()?;
            if let Some((filter, _)) = &self.late_filter {
                input = self.tone_then_filter(
                    device,
                    (&kernel, common),
                    filter,
                    first / filter.size[0]..(first + pixels) / filter.size[0],
                )?;
                (arguments.first, arguments.toned) = (0, 1);
            }
            let buffers = [self.record.get()?, input, self.pixels.get()?];
            device.launch(
                &kernel,
                [pixels.div_ceil(DEVELOP_THREADS), 1],
                bytes_of(&arguments),
                &buffers,
            )?;
            device.read(buffers[2], 0, bytes)?;
        }
        Ok(())
    }

    /// Early clipping: tones the cells under some rows of pixels, filters them, and gives the buffer with the pixels.
    fn tone_then_filter(
        &self,
        device: &mut D,
        (tone, common): (&D::Kernel, ToneArguments),
        filter: &SpatialFilter,
        pixel_rows: Range<u32>,
    ) -> Result<&D::Buffer, Error> {
        let (rows, width) = (filter.cell_rows(&pixel_rows), filter.input_width);
        let [toned, narrow] = [self.lights[0].get()?, self.lights[1].get()?];
        let arguments = ToneArguments {
            first: rows.start * width,
            width,
            bits: 32,
            ..common
        };
        let buffers = [self.record.get()?, self.exposure.get()?, toned];
        device.launch(
            tone,
            [width.div_ceil(DEVELOP_THREADS), rows.len() as u32],
            bytes_of(&arguments),
            &buffers,
        )?;
        let arguments = DevelopArguments {
            share: SpatialFilter::LATE_GAIN,
            ..filter_arguments(filter)
        };
        self.filter(
            device,
            &arguments,
            [rows.len() as u32, pixel_rows.len() as u32],
            [toned, narrow, toned],
        )?;
        Ok(toned)
    }
}

fn filter_arguments(filter: &SpatialFilter) -> DevelopArguments {
    let adaptive = match &filter.taps {
        Taps::Square(square) => square.adaptive.unwrap_or_default(),
        Taps::Separable(_) => Default::default(),
    };
    DevelopArguments {
        width: filter.input_width,
        taps: filter.taps.side(),
        probe: adaptive.probe,
        faint: adaptive.faint,
        edge: adaptive.edge,
        first_tap: filter.first_tap,
        stride: filter.stride,
        pixel_width: filter.size[0],
        ..DevelopArguments::default()
    }
}

/// Launches a thread for each of so many columns and rows.
fn launch<D: Device>(
    device: &mut D,
    pass: Pass,
    [columns, rows]: [u32; 2],
    arguments: &DevelopArguments,
    buffers: &[&D::Buffer],
) -> Result<(), Error> {
    let kernel = device.kernel(pass)?;
    device.launch(
        &kernel,
        [columns.div_ceil(DEVELOP_THREADS), rows],
        bytes_of(arguments),
        buffers,
    )
}

fn bands(rows: Range<u32>, length: u32) -> impl Iterator<Item = Range<u32>> {
    rows.clone()
        .step_by(length as usize)
        .map(move |start| start..rows.end.min(start + length))
}

/// The bytes of the exposure, both lights, the shapes, the runs and the pixels.
pub fn sizes(exposure: &Exposure) -> [u64; 6] {
    let grid = exposure.grid;
    let rows = band_rows(exposure) + exposure.taps.side() + 2 * exposure.reach();
    let cells =
        u64::from(rows.min(grid.height)) * u64::from(grid.width.next_multiple_of(DEVELOP_THREADS));
    let spread_cells = if exposure.discs.is_empty() { 0 } else { cells };
    let pixels = grid.pixel_count().min(BAND.into());
    [
        16 * exposure.filter().outputs(),
        16 * cells,
        16 * cells,
        8 * spread_cells,
        8 * spread_cells / 32,
        8 * pixels,
    ]
}

/// The most rows of cells in a band, without those around it that reach into it.
fn band_rows(exposure: &Exposure) -> u32 {
    let grid = exposure.grid;
    (BAND / grid.width)
        .min(MAX_ROWS / 2)
        .min(grid.height)
        .max(grid.supersample)
}
