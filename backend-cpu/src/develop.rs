//! From the histogram to the exposure, each thread taking a band of rows. core/engine/src/exposure.rs explains the steps.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, f32x16};
use flamewright_engine::Cells;
use flamewright_engine::exposure::{Disc, Exposure, SpatialFilter, Taps};
use rayon::prelude::*;

use crate::histogram::Histogram;

/// Red, green, blue and alpha.
pub type Light = [f32; 4];

/// Rows of cells in a band. A band also works out the rows around it that can reach it, so it should not be thin.
const BAND_ROWS: u32 = 96;

/// A disc's weights, which are a product of one factor across and one down.
struct Brush {
    reach: usize,
    /// The factors from one side of the disc to the other, repeated for each channel.
    factors: Vec<Light>,
    /// For each distance down, the gain times its factor, and how far the disc reaches across there.
    rows: Vec<(f32, usize)>,
}

impl Brush {
    fn new(disc: &Disc) -> Self {
        let factor = |offset: u32| (disc.falloff * (offset * offset) as f32).exp2();
        let row = |down: u32| {
            let across = disc.limit.checked_sub(down * down)?.isqrt().min(disc.reach);
            Some((disc.gain * factor(down), across as usize))
        };
        Self {
            reach: disc.reach as usize,
            factors: (0..=2 * disc.reach)
                .map(|place| [factor(place.abs_diff(disc.reach)); 4])
                .collect(),
            rows: (0..=disc.reach).map_while(row).collect(),
        }
    }
}

/// Adds `light` times each of the `factors`, four cells at a time as far as that goes.
#[inline(always)]
fn stroke<S: Simd>(sums: &mut [Light], factors: &[Light], light: f32x4<S>) {
    let (simd, wide) = (light.simd, f32x16::block_splat(light));
    let (factors, last_factors) = factors[..sums.len()].as_flattened().as_chunks();
    let (sums, last_sums) = sums.as_flattened_mut().as_chunks_mut();
    for (sums, factors) in sums.iter_mut().zip(factors) {
        wide.mul_add(
            f32x16::load_array_ref(simd, factors),
            f32x16::load_array_ref(simd, sums),
        )
        .store_array(sums);
    }
    for (sum, factor) in last_sums
        .as_chunks_mut()
        .0
        .iter_mut()
        .zip(last_factors.as_chunks().0)
    {
        light
            .mul_add(
                f32x4::load_array_ref(simd, factor),
                f32x4::load_array_ref(simd, sum),
            )
            .store_array(sum);
    }
}

/// Rows of the filter's output in a band.
pub fn band(filter: &SpatialFilter) -> u32 {
    (BAND_ROWS.max(filter.taps.side()) / filter.stride).max(1)
}

/// The memory of the exposure, and of the bands that so many threads work on.
pub fn bytes(exposure: &Exposure, threads: u32) -> u64 {
    let filter = exposure.filter();
    let band = band(&filter).min(filter.size[1]);
    let rows =
        threads.min(filter.size[1].div_ceil(band)) * (band * filter.stride + exposure.taps.side());
    size_of::<Light>() as u64 * (filter.outputs() + u64::from(rows) * u64::from(filter.input_width))
}

pub fn expose(level: Level, histogram: &Histogram, exposure: &Exposure, pixels: &mut [Light]) {
    if let Some(shading) = &exposure.shading {
        let mut cells = Cells::default();
        histogram.read(0..histogram.cells(), &mut cells);
        return shading.expose(exposure, &cells, pixels);
    }
    let brushes: Vec<_> = exposure.discs.iter().map(Brush::new).collect();
    let filter = exposure.filter();
    let ([width, height], band) = (filter.size, band(&filter));
    let bands = pixels.par_chunks_mut((band * width) as usize).enumerate();
    bands.for_each(|(number, pixels)| {
        let first = number as u32 * band;
        let rows = filter.cell_rows(&(first..(first + band).min(height)));
        let sources = exposure.source_rows(&rows);
        let lights = dispatch!(level, simd => light(simd, histogram, exposure, &brushes, rows, sources));
        dispatch!(level, simd => apply_filter(simd, &filter, &lights, [exposure.keep, exposure.share], pixels));
    });
}

/// The log density of the cells in `rows`, spread from those in `sources`.
#[inline(always)]
fn light<S: Simd>(
    simd: S,
    histogram: &Histogram,
    exposure: &Exposure,
    brushes: &[Brush],
    rows: Range<u32>,
    sources: Range<u32>,
) -> Vec<Light> {
    let grid = exposure.grid;
    let [width, height, half] =
        [grid.width, grid.height, grid.supersample / 2].map(|length| length as usize);
    let margin = if brushes.is_empty() {
        0
    } else {
        grid.supersample as usize - 1
    };
    let (top, bottom) = (rows.start as usize, rows.end as usize);
    let mut lights = vec![[0.0; 4]; rows.len() * width];
    let mut column_hits = vec![0.0; width];
    for y in (sources.start as usize).max(margin)..(sources.end as usize).min(height - margin) {
        if !brushes.is_empty() {
            column_hits.fill(0.0);
            for row in y - half..=y + half {
                for (cell, hits) in (row * width..).zip(&mut column_hits) {
                    *hits += histogram.hits(cell, histogram.totals(cell)[3] as f32);
                }
            }
        }
        for x in margin..width - margin {
            let totals = histogram.totals(y * width + x);
            if totals[3] == 0 {
                continue;
            }
            let range = exposure.color_range;
            let mut totals = std::array::from_fn(|field| {
                totals[field] as f32 * [range, range, range, 1.0][field]
            });
            if let Some(mixer) = &exposure.mixer {
                totals = mixer.apply(totals);
            }
            let glow = exposure.glow / (1.0 + totals[3] * exposure.samples_per_alpha);
            let scale = ((totals[3] * exposure.density).ln_1p() + glow) / totals[3];
            if brushes.is_empty() {
                lights[(y - top) * width + x] = totals.map(|total| total * scale);
                continue;
            }
            let brush = &brushes[exposure
                .disc(column_hits[x - half..=x + half].iter().sum::<f32>() * exposure.count_scale)];
            for row in (y + 1).saturating_sub(brush.rows.len()).max(top)
                ..(y + brush.rows.len()).min(bottom)
            {
                let (gain, across) = brush.rows[row.abs_diff(y)];
                let (left, right) = (x.saturating_sub(across), (x + across + 1).min(width));
                let light = f32x4::load_array(simd, totals) * (scale * gain);
                stroke(
                    &mut lights[(row - top) * width..][left..right],
                    &brush.factors[left + brush.reach - x..],
                    light,
                );
            }
        }
    }
    lights
}

/// Filters down the columns, which is the part that vectorises, and then along each row. A pixel becomes `keep` times
/// what it was plus `share` times the filtered `lights`, whose first row is the first under the pixels.
#[inline(always)]
pub fn apply_filter<S: Simd>(
    simd: S,
    filter: &SpatialFilter,
    lights: &[Light],
    [keep, share]: [f32; 2],
    pixels: &mut [Light],
) {
    let (width, stride) = (filter.input_width as usize, filter.stride as usize);
    let taps = match &filter.taps {
        Taps::Separable(taps) => taps,
        Taps::Square(square) => {
            for (row, pixels) in pixels.chunks_mut(filter.size[0] as usize).enumerate() {
                let first = row * width * stride + filter.first_tap as usize;
                square.expose_row(&lights[first..], width, stride, [keep, share], pixels);
            }
            return;
        }
    };
    let mut line = vec![[0.0; 4]; width];
    for (row, pixels) in pixels.chunks_mut(filter.size[0] as usize).enumerate() {
        line.fill([0.0; 4]);
        for (&tap, lights) in taps
            .iter()
            .zip(lights[row * stride * width..].chunks(width))
        {
            for (sum, light) in line
                .as_flattened_mut()
                .iter_mut()
                .zip(lights.as_flattened())
            {
                *sum += tap * light;
            }
        }
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let cells = &line[filter.first_tap as usize + column * stride..];
            let kept = if keep > 0.0 { *pixel } else { [0.0; 4] };
            let mut sum = f32x4::load_array(simd, kept) * keep;
            for (&tap, light) in taps.iter().zip(cells) {
                sum = f32x4::load_array_ref(simd, light).mul_add(tap * share, sum);
            }
            sum.store_array(pixel);
        }
    }
}
