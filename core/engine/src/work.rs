//! Everything that iteration needs, worked out on the host: code, numbers, tables and the amount of work.

use flamewright_compiler::{Program, Routine};
use flamewright_flame::Flame;
use rayon::prelude::*;

use crate::Error;
use crate::choice::{self, Choices};
use crate::constants::{EARLY_CLIP_FUSE, FUSE, GRAINS, MAX_MOMENTS};
use crate::grid::Grid;
pub use crate::quantization::{FRACTION_BITS, FULL, Quantization};

/// Keeps each channel's total, at the finest unit, within 64 bits.
pub const MAX_ITERATIONS: f64 = 1e15;
/// The camera's largest coefficient. With coordinates up to 10¹⁰, a larger one overflows f32.
const MAX_CAMERA: f32 = 1e27;
/// Instructions a step that divergence must cost before dealing, with its barrier and exchange, is cheaper.
const DEALING_COST: f64 = 20.0;

/// One control point: the flame at one time, ready for the device.
#[derive(Debug, Clone)]
pub struct Moment {
    /// An affine from the plane to cell coordinates.
    pub camera: [f32; 6],
    /// The chance that a point goes through the final routine: 0 without a final xform or a 3D camera.
    pub final_probability: f32,
    pub final_record: Vec<[f32; 4]>,
    /// The xforms' records, one after another.
    pub records: Vec<[f32; 4]>,
    /// What each xform's samples count for, at most 1. Its record holds the same.
    pub weights: Vec<f32>,
}

/// One pass over one frame. A still has one moment.
#[derive(Debug, Clone)]
pub struct Work {
    pub program: Program,
    pub grid: Grid,
    pub quantization: Quantization,
    pub moments: Vec<Moment>,
    /// The tables for choosing xforms: one for each moment, or one for all if they choose alike.
    pub choices: Vec<Choices>,
    /// The time × colour table: a row of levels for each moment.
    pub palette: Vec<[u16; 4]>,
    /// Whether all those rows are the same, as in a loop.
    pub steady_palette: bool,
    /// The iterations of the pass, which the moments share equally.
    pub iterations: u64,
    /// The steps at the start of each trajectory that are not plotted.
    pub fuse: u32,
    pub xaos: bool,
    /// Whether a GPU does better to deal one xform to each warp than to let each walker choose.
    pub dealt: bool,
}

impl Work {
    /// Prepares moments, each with a temporal weight up to 1. Size, quality and filters are those of the first.
    pub fn new(moments: &[(&Flame, f64)]) -> Result<Self, Error> {
        Self::with_margin(moments, 0)
    }

    /// Like [`Work::new`], with a gutter of at least `margin` pixels.
    pub fn with_margin(moments: &[(&Flame, f64)], margin: u32) -> Result<Self, Error> {
        Self::on_grid(moments, |flame| Grid::new(flame, margin))
    }

    /// A still that may be too large for one histogram.
    pub fn of_any_size(flame: &Flame) -> Result<Self, Error> {
        Self::on_grid(&[(flame, 1.0)], |flame| Ok(Grid::of_any_size(flame, 0)))
    }

    fn on_grid(
        moments: &[(&Flame, f64)],
        grid: impl FnOnce(&Flame) -> Result<Grid, Error>,
    ) -> Result<Self, Error> {
        let flames: Vec<_> = moments.iter().map(|&(flame, _)| flame).collect();
        flames.iter().try_for_each(|flame| flame.check())?;
        let program = Program::new(&flames)?;
        let first = flames[0];
        Self::of_program(
            program,
            grid(first)?,
            first.samples_per_pixel(),
            first.passes,
            moments,
        )
    }

    /// One of `passes` over moments that have been checked, and whose structure `program` covers.
    pub(crate) fn of_program(
        program: Program,
        grid: Grid,
        samples_per_pixel: f64,
        passes: u32,
        moments: &[(&Flame, f64)],
    ) -> Result<Self, Error> {
        assert!(
            moments.len() <= MAX_MOMENTS,
            "a walker's phase cannot tell so many moments apart"
        );
        let iterations = samples_per_pixel * grid.pixel_count() as f64;
        if iterations > MAX_ITERATIONS {
            return Err(Error::Limit(format!(
                "size, quality and zoom ask for {iterations:.1e} iterations, more than the limit of {MAX_ITERATIONS:e}"
            )));
        }
        let uneven = |(flame, _): &(&Flame, f64)| {
            flame.layers[0].xforms.iter().any(|xform| {
                xform
                    .chaos
                    .iter()
                    .take(flame.layers[0].xforms.len())
                    .any(|&factor| factor != 1.0)
            })
        };
        let mut work = Self {
            program,
            grid,
            quantization: Quantization::new(moments),
            moments: Vec::new(),
            choices: Vec::new(),
            palette: Vec::new(),
            steady_palette: false,
            iterations: ((iterations / f64::from(passes)).round() as u64).max(1),
            fuse: if moments[0].0.early_clip {
                EARLY_CLIP_FUSE
            } else {
                FUSE
            },
            xaos: moments.iter().any(uneven),
            dealt: false,
        };
        work.moments = moments
            .par_iter()
            .map(|&(flame, _)| work.moment(flame))
            .collect::<Result<_, _>>()?;
        let alike = moments
            .par_iter()
            .all(|(flame, _)| choice::are_alike(flame, moments[0].0));
        let choosing = if alike { &moments[..1] } else { moments };
        work.choices = choosing
            .par_iter()
            .map(|(flame, _)| Choices::new(flame, work.xaos))
            .collect();
        let rows: Vec<_> = moments
            .par_iter()
            .map(|&(flame, weight)| work.quantization.levels(flame, weight))
            .collect();
        work.steady_palette = rows.iter().all(|row| *row == rows[0]);
        work.palette = rows.concat();
        work.dealt = !work.xaos && work.divergence() > DEALING_COST;
        Ok(work)
    }

    pub fn xforms(&self) -> usize {
        self.choices[0].cumulative.len()
    }

    pub fn choices_at(&self, moment: usize) -> &Choices {
        self.choices.get(moment).unwrap_or(&self.choices[0])
    }

    /// Columns of each alias table.
    pub fn columns(&self) -> usize {
        self.xforms().next_power_of_two()
    }

    /// The record of an xform at a moment.
    pub fn record(&self, moment: usize, xform: usize) -> &[[f32; 4]] {
        let length = self.moments[moment].records.len() / self.xforms();
        &self.moments[moment].records[xform * length..][..length]
    }

    fn moment(&self, flame: &Flame) -> Result<Moment, Error> {
        let camera = self
            .grid
            .camera(flame)
            .map(|coefficient| coefficient as f32);
        if !camera
            .iter()
            .all(|coefficient| coefficient.abs() < MAX_CAMERA)
        {
            return Err(Error::Limit(
                "the camera's scale, zoom or center is beyond what f32 can hold".into(),
            ));
        }
        let record = |(index, xform)| {
            self.program.xform_record(
                index,
                xform,
                self.quantization.relative_weight(flame, index),
            )
        };
        Ok(Moment {
            camera,
            final_probability: self.program.final_probability(flame) as f32,
            final_record: self.program.final_record(flame),
            records: flame.layers[0]
                .xforms
                .iter()
                .enumerate()
                .flat_map(record)
                .collect(),
            weights: (0..flame.layers[0].xforms.len())
                .map(|index| self.quantization.relative_weight(flame, index) as f32)
                .collect(),
        })
    }

    /// The instructions a step that a warp of 32 independent walkers spends on paths that a walker did not choose.
    fn divergence(&self) -> f64 {
        let costs = self.program.xform.costs();
        let mut shares = vec![0.0; costs.len()];
        let mut before = 0;
        for (xform, &through) in self.choices[0].cumulative.iter().enumerate() {
            shares[Routine::path_of(self.record(0, xform))] +=
                f64::from(through - before) / f64::from(GRAINS);
            before = through;
        }
        costs
            .iter()
            .zip(shares)
            .map(|(&cost, share)| cost as f64 * (1.0 - (1.0 - share).powi(32) - share))
            .sum()
    }
}
