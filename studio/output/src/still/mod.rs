//! A still of any size and length: in strips, on several devices, to a time budget, and with a checkpoint.
//!
//! There is a histogram for each pass of each strip. Without a checkpoint, each is developed as soon as it is full.
//! With one, all are first saved to the file and then developed from it, unless there is only one, which the devices
//! still hold.

mod budget;
mod picture;
mod pool;
mod run;
mod saving;
mod scheduler;
mod strips;
mod transfer;

use std::path::PathBuf;
use std::time::Duration;

use flamewright_engine::exposure::Exposure;
use flamewright_engine::work::{MAX_ITERATIONS, Work};
use flamewright_engine::{Backend, Counts, Error, Flaw};
use flamewright_flame::{Flame, Precision, Sampling};

use self::picture::Histograms;
pub use self::picture::Sink;
use self::run::Run;
pub use self::run::{OnProgress, StillSeconds};
use self::saving::Saver;
use crate::checkpoint::{Checkpoint, Header, Writer, quality_of};
use crate::{Destination, Shard};

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub seed: u64,
    /// The most bytes to take of each device's memory; by default all that it has.
    pub memory: Option<u64>,
    pub budget: Option<Budget>,
    pub saving: Option<Saving>,
}

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    pub time: Duration,
    /// Whether to go on past the flame's quality.
    pub open_ended: bool,
}

#[derive(Debug, Clone)]
pub struct Saving {
    pub path: PathBuf,
    /// The time between saves. By default it is short at first, and grows.
    pub every: Option<Duration>,
    pub shard: Shard,
}

/// What a still is about to take.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub strips: u32,
    pub bytes_per_device: u64,
    /// The iterations of all strips together. `None` where only a time budget sets the end.
    pub iterations: Option<u64>,
    /// Estimated from a trial run, if there was one.
    pub iteration_seconds: Option<f64>,
    /// Whether the picture reaches its sink in several pieces.
    pub streamed: bool,
    /// The quality that the checkpoint has already, averaged over its rows.
    pub resumed_quality: Option<f64>,
}

#[derive(Debug, Clone)]
pub struct Outcome {
    /// What each device did in this run.
    pub counts: Vec<Counts>,
    pub quality: f64,
    pub seconds: StillSeconds,
    /// Whether no sample has landed in the histogram.
    pub blank: bool,
    pub precision: Precision,
    pub sampling: Sampling,
    /// If the picture is steered, whether its two halves agree.
    pub settled: Option<bool>,
    /// A blank picture has none.
    pub flaw: Option<Flaw>,
}

/// Fails if no device could render the flame.
pub fn check(flame: &Flame) -> Result<(), Error> {
    Exposure::new(flame, &Work::surveyed(flame)?).map(drop)
}

/// What a still does with a checkpoint.
enum CheckpointUse {
    None,
    Save(Box<Saver>),
    DevelopOnly(Box<Checkpoint>),
}

impl CheckpointUse {
    fn checkpoint(&self) -> Option<&Checkpoint> {
        match self {
            Self::None => None,
            Self::Save(saver) => saver.writer.saved.as_ref(),
            Self::DevelopOnly(checkpoint) => Some(checkpoint),
        }
    }
}

pub struct Still<'a> {
    usage: CheckpointUse,
    run: Run<'a>,
}

impl<'a> Still<'a> {
    /// Makes sure that the still can be rendered, and finds its cost. The first of the devices develops.
    pub fn new(
        backends: Vec<&'a mut dyn Backend>,
        flame: &Flame,
        options: &Options,
    ) -> Result<Self, Error> {
        let mut writer = None;
        if let Some(saving) = &options.saving {
            let writer = writer.insert(Writer::new(
                &Destination::from(&saving.path),
                Header::new(flame)?,
            )?);
            if let Some(saved) = Checkpoint::open_for(&saving.path, flame)? {
                writer.go_on_from(saved);
            }
        }
        let saved = writer.as_ref().and_then(|writer| writer.saved.as_ref());
        let mut run = Run::new(
            backends,
            flame,
            saved.map(Checkpoint::header),
            options.seed,
            options.memory,
        )?;
        let mut usage = CheckpointUse::None;
        if let Some((saving, mut writer)) = options.saving.as_ref().zip(writer) {
            let work = &run.strips.work;
            (writer.header.precision, writer.header.sampling) =
                (work.arithmetic.precision, work.plan);
            run.seed = writer.header.new_stream(run.seed, saving.shard);
            run.target = saving.shard.share(run.target);
            usage = CheckpointUse::Save(Box::new(Saver::new(writer, saving.every)));
        }
        if options.budget.is_some_and(|budget| budget.open_ended) {
            run.target = MAX_ITERATIONS as u64 / u64::from(flame.passes);
        }
        run.plan(usage.checkpoint(), options.budget.map(|budget| budget.time))?;
        run.seconds.start = run.split_time();
        Ok(Self { usage, run })
    }

    /// A still that only develops a checkpoint. `flame` is the checkpoint's own, perhaps with another tone.
    pub fn develop(
        backend: &'a mut dyn Backend,
        checkpoint: Checkpoint,
        flame: &Flame,
        memory: Option<u64>,
    ) -> Result<Self, Error> {
        let mut run = Run::new(vec![backend], flame, Some(checkpoint.header()), 0, memory)?;
        run.strips.exposure.rescale(checkpoint.unit_factor()?);
        Ok(Self {
            usage: CheckpointUse::DevelopOnly(Box::new(checkpoint)),
            run,
        })
    }

    pub fn cost(&self) -> Cost {
        let (run, saved) = (&self.run, self.usage.checkpoint());
        Cost {
            strips: run.strips.count(),
            bytes_per_device: run.strips.bytes_per_device,
            iterations: run.time_limit.is_none().then_some(run.planned),
            iteration_seconds: run.trial_rate.map(|rate| run.planned as f64 / rate),
            streamed: run.is_streamed(),
            resumed_quality: saved
                .map(|saved| quality_of(&run.flame, run.strips.work.plan, saved.mean_iterations())),
        }
    }

    /// If `on_progress` stops the still, the checkpoint is saved and the result is [`Error::Stopped`].
    pub fn run(
        mut self,
        sink: Option<&mut dyn Sink>,
        on_progress: OnProgress,
    ) -> Result<Outcome, Error> {
        let run = &mut self.run;
        run.split_time();
        match &mut self.usage {
            CheckpointUse::None => run.develop(Histograms::ToRender, sink, on_progress)?,
            CheckpointUse::DevelopOnly(saved) => {
                run.develop(Histograms::Saved(saved), sink, on_progress)?
            }
            CheckpointUse::Save(saver) => saver.fill_and_develop(run, sink, on_progress)?,
        }
        let counts = run.pool.counts();
        let mut total: Counts = counts.iter().copied().sum();
        let blank = self
            .usage
            .checkpoint()
            .map_or(total.plotted == 0, Checkpoint::is_blank);
        // Each strip takes all the picture's iterations again.
        total.iterations /= u64::from(run.strips.count());
        let (plan, settled) = (
            run.strips.work.plan,
            run.halves().map(|halves| halves.agree()),
        );
        Ok(Outcome {
            blank,
            counts,
            precision: run.strips.work.arithmetic.precision,
            sampling: plan.sampling(),
            settled,
            flaw: Flaw::of(&run.flame, plan, total, settled).filter(|_| !blank),
            quality: run.flame.quality,
            seconds: run.seconds,
        })
    }
}
