//! Everything that iteration needs, worked out on the host: code, numbers, tables and the amount of work.

use flamewright_compiler::{Mode, Program, Routine, Scene};
use flamewright_flame::{Flame, Layer, Precision};
use rayon::prelude::*;

use crate::choice::{self, Choices};
use crate::constants::{EARLY_CLIP_FUSE, FUSE, GRAINS, MAX_MOMENTS};
use crate::grid::Grid;
use crate::precision::Arithmetic;
pub use crate::quantization::{FRACTION_BITS, FULL, Quantization};
use crate::sampling::{SamplingPlan, Trial, Wanted};
use crate::{Backend, Error, spoiled};

/// Keeps each channel's total, at the finest unit, within 64 bits.
pub const MAX_ITERATIONS: f64 = 1e15;
/// The camera's largest coefficient. With coordinates up to 10¹⁰, a larger one overflows f32.
const MAX_CAMERA: f32 = 1e27;
/// Instructions a step that divergence must cost before dealing, with its barrier and exchange, is cheaper.
const DEALING_COST: f64 = 20.0;

/// One layer of the flame at one time, ready for the device.
#[derive(Debug, Clone)]
pub struct Moment {
    /// An affine from what the final routine gives to cell coordinates.
    pub camera: [f32; 6],
    /// The chance that a point goes through the final routine: 0 without a final xform or a 3D camera.
    pub final_probability: f32,
    pub final_record: Vec<[f32; 4]>,
    /// The xforms' records, one after another. A layer that has fewer xforms than another repeats its first.
    pub records: Vec<[f32; 4]>,
    /// What each xform's samples count for if they are plotted, at most 1.
    pub weights: Vec<f32>,
}

/// One pass over one frame. A still has one moment for each layer.
#[derive(Debug, Clone)]
pub struct Work {
    pub program: Program,
    pub arithmetic: Arithmetic,
    pub plan: SamplingPlan,
    pub grid: Grid,
    /// The row of the whole picture's histogram at which the grid begins, and all of that histogram's rows.
    pub first_row: u32,
    pub all_rows: u32,
    pub quantization: Quantization,
    /// The first layer at each time, then the second, and so on.
    pub moments: Vec<Moment>,
    pub layers: usize,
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

/// What all works of one picture have in common.
#[derive(Debug, Clone)]
pub(crate) struct Recipe {
    program: Program,
    arithmetic: Arithmetic,
    plan: SamplingPlan,
    grid: Grid,
}

impl Recipe {
    /// Compiles for flames that have been checked.
    pub fn new(
        outline: &[&Flame],
        arithmetic: Arithmetic,
        plan: SamplingPlan,
        grid: Grid,
    ) -> Result<Self, Error> {
        let mode = Mode {
            precision: arithmetic.precision,
            is_steered: plan.steered_share.is_some(),
        };
        Ok(Self {
            program: Program::in_mode(outline, mode)?,
            arithmetic,
            plan,
            grid,
        })
    }
}

impl Work {
    /// Prepares moments for plain sampling, each with a temporal weight up to 1. Size, quality, filters and precision are
    /// those of the first.
    pub fn new(moments: &[(&Flame, f64)]) -> Result<Self, Error> {
        moments[0].0.check()?;
        Self::on_grid(moments, Grid::new(moments[0].0, 0)?, SamplingPlan::PLAIN)?
            .within_limit(moments[0].0)
    }

    /// A still that may be too large for one histogram, and may ask for any number of iterations.
    pub fn of_any_size(flame: &Flame, plan: SamplingPlan) -> Result<Self, Error> {
        flame.check()?;
        Self::on_grid(&[(flame, 1.0)], Grid::of_any_size(flame, 0), plan)
    }

    /// A still's plain work. It fails if no device could render the still, as far as that shows without a trial.
    pub fn surveyed(flame: &Flame) -> Result<Self, Error> {
        let work = Self::of_any_size(flame, SamplingPlan::PLAIN)?;
        match SamplingPlan::without_trial(flame, &work, false)? {
            Some(_) => work.within_limit(flame),
            None => Ok(work),
        }
    }

    /// Turns a still's plain work into the one that suits its view. A deep view takes a trial on the backend.
    pub fn planned(
        self,
        flame: &Flame,
        backend: &mut dyn Backend,
        fills_view: bool,
        wanted: Wanted,
    ) -> Result<Self, Error> {
        let plan = match SamplingPlan::without_trial(flame, &self, fills_view)? {
            Some(plan) => plan,
            None => Trial::of_deep_view(backend, flame, self.arithmetic.precision, wanted)?.plan,
        };
        match plan == self.plan {
            true => self,
            false => Self::on_grid(&[(flame, 1.0)], self.grid, plan)?,
        }
        .within_limit(flame)
    }

    /// Fails if all passes of the flame come to too many iterations.
    pub fn within_limit(self, flame: &Flame) -> Result<Self, Error> {
        self.check_limit(flame).map(|()| self)
    }

    pub(crate) fn check_limit(&self, flame: &Flame) -> Result<(), Error> {
        let iterations =
            flame.iterations_per_pixel() * self.grid.pixel_count() as f64 * self.plan.effort;
        if iterations > MAX_ITERATIONS {
            return Err(Error::Limit(format!(
                "size, quality and zoom ask for {iterations:.1e} iterations, more than the limit of {MAX_ITERATIONS:e}"
            )));
        }
        Ok(())
    }

    /// Prepares the moments in f32, and again if that shows that they need f64.
    pub(crate) fn on_grid(
        moments: &[(&Flame, f64)],
        grid: Grid,
        plan: SamplingPlan,
    ) -> Result<Self, Error> {
        let flames: Vec<_> = moments.iter().map(|&(flame, _)| flame).collect();
        flames[1..].iter().try_for_each(|flame| flame.check())?;
        let (first, per_pixel) = (flames[0], flames[0].iterations_per_pixel());
        let work_in = |arithmetic| {
            Self::of_recipe(
                Recipe::new(&flames, arithmetic, plan, grid)?,
                per_pixel,
                first.passes,
                moments,
            )
        };
        let work = work_in(Arithmetic::default())?;
        match Arithmetic::of(first, &work)? {
            arithmetic if arithmetic == work.arithmetic => Ok(work),
            arithmetic => work_in(arithmetic),
        }
    }

    /// One of `passes` over moments that have been checked, and whose structure the recipe covers.
    pub(crate) fn of_recipe(
        recipe: Recipe,
        iterations_per_pixel: f64,
        passes: u32,
        moments: &[(&Flame, f64)],
    ) -> Result<Self, Error> {
        let Recipe {
            mut program,
            arithmetic,
            plan,
            grid,
        } = recipe;
        assert!(
            moments.len() <= MAX_MOMENTS,
            "a walker's phase cannot tell so many moments apart"
        );
        let iterations = iterations_per_pixel * grid.pixel_count() as f64 * plan.effort;
        let (first, quantization) = (moments[0].0, Quantization::new(moments, program.plots_rgb));
        let layers = first.drawn_layers().count();
        let scene = |layer, flame| Scene {
            layer,
            color_range: quantization.color_range,
            depths: quantization.depths.unwrap_or_default(),
            origin: arithmetic.origin,
            ..Scene::of(flame)
        };
        let mut scenes: Vec<_> = (0..layers)
            .flat_map(|layer| moments.iter().map(move |&(flame, _)| scene(layer, flame)))
            .collect();
        if program.reads_palette() {
            add_palettes(&mut program, &mut scenes);
        }
        let drawn: Vec<_> = scenes.iter().map(Scene::drawn_layer).collect();
        let (xforms, xaos) = (
            drawn
                .iter()
                .map(|layer| layer.xforms.len())
                .fold(0, usize::max),
            drawn.iter().copied().any(choice::has_xaos),
        );
        let alike = drawn
            .par_iter()
            .all(|layer| choice::are_alike(layer, drawn[0]));
        let choosing = if alike { &drawn[..1] } else { &drawn };
        let levels = |(index, layer): (usize, &&Layer)| {
            quantization.levels(layer, moments[index % moments.len()].1)
        };
        let rows: Vec<_> = drawn.par_iter().enumerate().map(levels).collect();
        let mut work = Self {
            program,
            arithmetic,
            plan,
            grid,
            first_row: 0,
            all_rows: grid.height,
            quantization,
            moments: Vec::new(),
            layers,
            choices: choosing
                .par_iter()
                .map(|layer| Choices::new(layer, xforms, xaos, first.dialect.rules().grains))
                .collect(),
            palette: rows.concat(),
            steady_palette: rows.iter().all(|row| *row == rows[0]),
            iterations: ((iterations / f64::from(passes)).round() as u64).max(1),
            fuse: first.dialect.rules().fuse.unwrap_or(if first.early_clip {
                EARLY_CLIP_FUSE
            } else {
                FUSE
            }),
            xaos,
            dealt: false,
        };
        work.make_moments(&scenes)?;
        for (layer, scenes) in scenes.chunks_mut(moments.len()).enumerate() {
            let share = spoiled::share(&work, layer * moments.len(), scenes[0].drawn_layer());
            scenes
                .iter_mut()
                .for_each(|scene| scene.spoiled_share = share);
        }
        if scenes.iter().any(|scene| scene.spoiled_share > 0.0) {
            work.make_moments(&scenes)?;
        }
        let divergence: f64 = (0..layers)
            .map(|layer| work.divergence(layer * work.times()))
            .sum();
        work.dealt =
            !xaos && plan.steered_share.is_none() && divergence > DEALING_COST * layers as f64;
        Ok(work)
    }

    /// The moments of each layer.
    pub fn times(&self) -> usize {
        self.moments.len() / self.layers
    }

    /// The error for a step that has ended at [`OUT_OF_ROUNDS`](flamewright_compiler::OUT_OF_ROUNDS).
    pub fn out_of_rounds(&self) -> Error {
        let names = Vec::from_iter(self.program.with_run_time_loops.iter().copied()).join("` or `");
        Error::Limit(format!(
            "a loop in `{names}` did not end within the budget of one step; lower its count, or give it a constant limit"
        ))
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

    fn make_moments(&mut self, scenes: &[Scene]) -> Result<(), Error> {
        let moments = scenes.par_iter().map(|&scene| self.moment(scene));
        self.moments = moments.collect::<Result<_, _>>()?;
        Ok(())
    }

    fn moment(&self, scene: Scene) -> Result<Moment, Error> {
        let (flame, layer) = (scene.flame, scene.drawn_layer());
        let center = match self.arithmetic.precision {
            Precision::F32 => flame.center,
            Precision::F64 => [0.0; 2],
        };
        let camera = self
            .grid
            .camera_about(flame, center)
            .map(|coefficient| coefficient as f32);
        if !camera
            .iter()
            .all(|coefficient| coefficient.abs() < MAX_CAMERA)
        {
            return Err(Error::Limit(
                "the camera's scale, zoom or center is beyond what f32 can hold".into(),
            ));
        }
        let indices =
            (0..self.xforms()).map(|index| if index < layer.xforms.len() { index } else { 0 });
        let weight = |index| self.quantization.relative_weight(layer, index);
        let is_chance = flame.dialect.rules().opacity_is_chance;
        Ok(Moment {
            camera,
            final_probability: self.program.final_probability(scene) as f32,
            final_record: self.program.final_record(scene),
            records: indices
                .clone()
                .flat_map(|index| self.program.xform_record(scene, index, weight(index)))
                .collect(),
            weights: indices
                .map(|index| if is_chance { 1.0 } else { weight(index) as f32 })
                .collect(),
        })
    }

    /// The instructions a step that a warp of 32 independent walkers spends on paths that a walker did not choose.
    fn divergence(&self, moment: usize) -> f64 {
        let costs = self.program.xform.costs();
        let mut shares = vec![0.0; costs.len()];
        let mut before = 0;
        for (xform, &through) in self.choices_at(moment).cumulative.iter().enumerate() {
            shares[Routine::path_of(self.record(moment, xform))] +=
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

/// Puts the scenes' palettes among the program's tables, and tells each scene where its own is.
fn add_palettes(program: &mut Program, scenes: &mut [Scene]) {
    let (start, mut words) = (program.xform.tables().len(), Vec::new());
    for scene in scenes {
        let own = scene.drawn_layer().palette.words();
        if !words.ends_with(&own) {
            words.extend(&own);
        }
        scene.palette_at = (start + words.len() - own.len()) as u32;
    }
    program.add_table(&words);
}
