//! What developing needs, worked out on the host: the estimator's discs and the filter's taps.

use std::ops::Range;

use flamewright_flame::Flame;

use crate::grid::{Grid, cells_per_unit};
use crate::histogram::HIT;
pub use crate::mixer::{MIXER_LEVELS, MixerTable};
use crate::solid::Shading;
use crate::square_filter::{Adaptive, SquareFilter};
use crate::tone::EXPOSURE_GAIN;
use crate::work::Work;
use crate::{Backend, Error, filter};

/// Counts up to here have a disc each; above, ever wider ranges of counts share one.
pub const EXACT_COUNTS: u32 = 100;

/// The disc over which density estimation spreads a cell.
///
/// An offset d gets `gain · 2^(falloff · |d|²)` of the cell if |d|² ≤ `limit` and neither component exceeds `reach`.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Disc {
    pub gain: f32,
    pub falloff: f32,
    pub limit: u32,
    pub reach: u32,
}

impl Disc {
    /// flam3 normalises over the whole disc, within a square of `widest_reach`, and then drops the offsets on the
    /// axes that lie exactly on the rim. So a disc of radius 1 keeps only 96% of its cell.
    fn new(radius: f64, widest_reach: i32) -> Self {
        let falloff = -4.5 / (radius * radius);
        let limit = (radius * radius) as i32;
        let extent = (radius as i32).min(widest_reach);
        let squares =
            (-extent..=extent).flat_map(|y| (-extent..=extent).map(move |x| x * x + y * y));
        let sum: f64 = squares
            .filter(|&square| square <= limit)
            .map(|square| (falloff * f64::from(square)).exp())
            .sum();
        Self {
            gain: sum.recip() as f32,
            falloff: (falloff * std::f64::consts::LOG2_E) as f32,
            limit: limit as u32,
            reach: radius.ceil() as u32 - 1,
        }
    }
}

/// The weights of the cells under a pixel.
#[derive(Debug, Clone)]
pub enum Taps {
    /// These weights apply along both axes.
    Separable(Vec<f32>),
    Square(SquareFilter),
}

impl Taps {
    /// The cells under a pixel along each axis.
    pub fn side(&self) -> u32 {
        match self {
            Self::Separable(taps) => taps.len() as u32,
            Self::Square(square) => square.side,
        }
    }

    /// The weights as a device takes them.
    pub fn numbers(&self) -> &[f32] {
        match self {
            Self::Separable(taps) => taps,
            Self::Square(square) => square.taps.as_flattened(),
        }
    }
}

/// A filter from cells to pixels.
#[derive(Debug, Clone)]
pub struct SpatialFilter {
    pub taps: Taps,
    /// Cells from one pixel to the next.
    pub stride: u32,
    /// The column, and the row, of the first cell under the first pixel.
    pub first_tap: u32,
    /// Cells in a row of the input.
    pub input_width: u32,
    /// The width and the height of the output.
    pub size: [u32; 2],
}

impl SpatialFilter {
    /// A filter after toning is scaled by this, so that rounding does not take a flat area a level down.
    pub const LATE_GAIN: f32 = 1.00001;

    /// The number of pixels in the output.
    pub fn outputs(&self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    /// The rows of cells under some rows of pixels.
    pub fn cell_rows(&self, pixel_rows: &Range<u32>) -> Range<u32> {
        let top = |row: u32| self.first_tap + row * self.stride;
        top(pixel_rows.start)..top(pixel_rows.end - 1) + self.taps.side()
    }
}

/// The steps from a histogram to an exposure: the filtered log density of each pixel, at brightness 1.
#[derive(Debug, Clone)]
pub struct Exposure {
    pub grid: Grid,
    /// A cell's totals are scaled so that its alpha becomes ln(1 + alpha · `density`).
    pub density: f32,
    density_of_one: f64,
    /// The factor on all light.
    gain: f64,
    /// A lit cell gets `glow` / (1 + alpha · `samples_per_alpha`) more.
    pub glow: f32,
    glow_of_one: f64,
    pub samples_per_alpha: f32,
    /// Multiplies the totals of red, green and blue.
    pub color_range: f32,
    pub mixer: Option<MixerTable>,
    /// The slope of the luminance, summed over a cell's samples, from which the adaptive kernel sharpens.
    edge: f64,
    /// For a solid, the shading on the host that takes the place of the log density.
    pub shading: Option<Shading>,
    /// The discs of density estimation, from the widest down. There are none if it is switched off.
    pub discs: Vec<Disc>,
    /// The factor that turns the stored hits around a cell into the count that selects its disc.
    pub count_scale: f32,
    pub curve: f32,
    pub taps: Taps,
    /// Cells are toned before they are filtered, so the exposure holds cells in place of pixels.
    early_clip: bool,
    /// The new exposure is `keep` times the old plus `share` times the filtered cells.
    pub keep: f32,
    pub share: f32,
}

impl Exposure {
    pub fn new(flame: &Flame, work: &Work) -> Result<Self, Error> {
        let taps = match flame.has_kernel_filter() {
            true => SquareFilter::new(flame).map(Taps::Square),
            false => filter::taps(flame).map(Taps::Separable),
        };
        let taps = taps.ok_or_else(|| {
            let (radius, supersample) = (flame.filter, flame.supersample);
            Error::Limit(format!(
                "a filter of {radius} is too small: at supersample {supersample} it covers no cell"
            ))
        })?;
        let quantization = &work.quantization;
        let supersample = f64::from(flame.supersample);
        // An even supersample sums over a square that is one cell too wide.
        let window = (supersample / f64::from(flame.supersample | 1)).powi(2);
        let hit = if quantization.translucent {
            HIT
        } else {
            quantization.unit()
        };
        let (samples_per_alpha, gain) = (
            quantization.heaviest / f64::from(quantization.unit()),
            flame.contrast / flame.post_symmetry.arms(),
        );
        // JWildfire adds up the light of a pixel's cells, where flam3 takes the mean.
        let light_of_cell = (gain * flame.tone.brightness * flame.tone.grade.brightness_scale()
            / supersample.powi(2))
        .max(1e-30);
        let iterations_per_quality = flame.iterations_per_pixel() / flame.quality
            * work.grid.pixel_count() as f64
            * work.plan.effort;
        let mut exposure = Self {
            grid: work.grid,
            density: 0.0,
            density_of_one: samples_per_alpha * cells_per_unit(flame).powi(2) / flame.contrast
                * flame.extra_density()
                / work.plan.worth(),
            gain,
            glow: 0.0,
            glow_of_one: flame.glow * iterations_per_quality / (flame.contrast * light_of_cell),
            samples_per_alpha: samples_per_alpha as f32,
            color_range: quantization.color_range as f32,
            mixer: MixerTable::new(flame),
            edge: (10f64.powf(flame.filter_sharpness) - 1.0)
                / (255.0 * flame.dialect.rules().palette_level),
            shading: Shading::new(flame, work),
            discs: if flame.solid.enabled {
                Vec::new()
            } else {
                discs(flame)
            },
            // Whole counts must not be rounded up to the next by the error of f32.
            count_scale: (window * quantization.heaviest / f64::from(hit) * (1.0 - 1e-6)) as f32,
            curve: flame.estimator.curve as f32,
            taps,
            early_clip: flame.early_clip && !flame.solid.enabled,
            keep: 0.0,
            share: 0.0,
        };
        if let Some(adaptive) = exposure.adaptive() {
            adaptive.faint = (flame.filter_low_density / light_of_cell) as f32;
        }
        Ok(exposure)
    }

    fn adaptive(&mut self) -> Option<&mut Adaptive> {
        match &mut self.taps {
            Taps::Square(square) => square.adaptive.as_mut(),
            Taps::Separable(_) => None,
        }
    }

    /// Renders what the lights of a solid with shadows see. That takes the backend's histogram, so it must come first.
    pub fn cast_shadows(&mut self, backend: &mut dyn Backend) -> Result<(), Error> {
        self.shading
            .as_mut()
            .map_or(Ok(()), |shading| shading.cast_shadows(backend))
    }

    /// Takes over the shadows of an exposure of the same samples.
    pub(crate) fn with_shadows_of(mut self, other: &Self) -> Self {
        if let Some((own, others)) = self.shading.as_mut().zip(other.shading.as_ref()) {
            own.shadow_maps.clone_from(&others.shadow_maps);
        }
        self
    }

    /// Makes this the exposure of a strip, whose histogram begins at a row of the whole picture's.
    pub fn restrict_to(&mut self, grid: Grid, first_row: u32) {
        self.grid = grid;
        self.shading
            .iter_mut()
            .for_each(|shading| shading.first_row = first_row);
    }

    /// Adapts to a histogram in which each unit of a total counts for `factor` times what it does in the work's.
    pub fn rescale(&mut self, factor: f64) {
        self.density_of_one *= factor;
    }

    /// Adapts to a histogram that holds `iterations`, weighted by time, and is the last of `passes` to be averaged.
    pub fn normalise(&mut self, iterations: f64, passes: u32) {
        self.weigh(iterations, passes.into());
    }

    /// Like [`Exposure::normalise`], where the passes so far have `passes` times the samples of this one.
    pub fn weigh(&mut self, iterations: f64, passes: f64) {
        self.density = (self.density_of_one / iterations.max(1.0)).min(1e18) as f32;
        self.keep = 1.0 - 1.0 / passes as f32;
        let gain = if self.shading.is_some() {
            1.0
        } else {
            EXPOSURE_GAIN * self.gain
        };
        self.share = gain as f32 / passes as f32;
        self.glow = (self.glow_of_one / iterations.max(1.0)).clamp(-1e18, 1e18) as f32;
        let edge = self.edge as f32 * self.density / self.samples_per_alpha;
        self.adaptive()
            .into_iter()
            .for_each(|adaptive| adaptive.edge = edge);
    }

    /// The column, or row, of the first cell under the filter of the first pixel.
    pub fn first_tap(&self) -> u32 {
        (2 * self.grid.gutter + self.grid.supersample - self.taps.side()) / 2
    }

    /// How far the widest disc reaches, or a solid's shading.
    pub fn reach(&self) -> u32 {
        let of_discs = self.discs.first().map_or(0, |disc| disc.reach);
        self.shading.as_ref().map_or(of_discs, Shading::reach)
    }

    /// The filter that ends exposing. With early clipping it only crops to the cells that the late filter reads.
    pub fn filter(&self) -> SpatialFilter {
        let filter = SpatialFilter {
            taps: self.taps.clone(),
            stride: self.grid.supersample,
            first_tap: self.first_tap(),
            input_width: self.grid.width,
            size: self.grid.pixels,
        };
        if !self.early_clip {
            return filter;
        }
        let size = filter
            .size
            .map(|side| filter.cell_rows(&(0..side)).len() as u32);
        SpatialFilter {
            taps: Taps::Separable(vec![1.0]),
            stride: 1,
            size,
            ..filter
        }
    }

    /// With early clipping, the filter that follows toning.
    pub fn late_filter(&self) -> Option<SpatialFilter> {
        self.early_clip.then(|| SpatialFilter {
            taps: self.taps.clone(),
            stride: self.grid.supersample,
            first_tap: 0,
            input_width: self.filter().size[0],
            size: self.grid.pixels,
        })
    }

    /// The rows of cells whose discs can reach `rows`.
    pub fn source_rows(&self, rows: &Range<u32>) -> Range<u32> {
        rows.start.saturating_sub(self.reach())..(rows.end + self.reach()).min(self.grid.height)
    }

    /// The number of the disc for a count.
    pub fn disc(&self, count: f32) -> usize {
        let exact = EXACT_COUNTS as f32;
        // A power that should be whole, as 32 to the 0.4, must not fall short where a device's is inexact.
        let past = |count: f32| count.powf(self.curve) * 1.00001;
        let number = if count <= exact {
            count.ceil() - 1.0
        } else {
            exact + past(count - exact)
        };
        (number as usize).min(self.discs.len() - 1)
    }
}

fn discs(flame: &Flame) -> Vec<Disc> {
    let estimator = flame.estimator;
    let [widest, narrowest] =
        [estimator.radius, estimator.minimum].map(|r| f64::from(flame.supersample) * r + 1.0);
    let mut discs = Vec::new();
    if estimator.radius == 0.0 || widest == narrowest {
        return discs;
    }
    // Past the exact counts, disc 100 + n has a radius below `widest` / n, so the list ends.
    for number in 0_u32.. {
        let count = match number.checked_sub(EXACT_COUNTS) {
            None => f64::from(number + 1),
            Some(past) => {
                f64::from(EXACT_COUNTS + 1) + f64::from(past).powf(estimator.curve.recip())
            }
        };
        let radius = widest / count.powf(estimator.curve);
        discs.push(Disc::new(radius.max(narrowest), widest.ceil() as i32 - 1));
        if radius <= narrowest {
            break;
        }
    }
    discs
}
