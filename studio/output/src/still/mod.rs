//! A still of any size and length: in strips, on several devices, to a time budget, and with a checkpoint.
//!
//! There is a histogram for each pass of each strip. Without a checkpoint, each is developed as soon as it is full.
//! With one, all are first filled into the file, and then developed from it.

mod budget;
mod picture;
mod portions;
mod saving;
mod strips;
mod team;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use flamewright_engine::exposure::Exposure;
use flamewright_engine::work::{MAX_ITERATIONS, Work};
use flamewright_engine::{Backend, Counts, Error, Format, Image};
use flamewright_flame::Flame;
use serde::Serialize;

use self::saving::Saver;
use self::strips::Strips;
use self::team::Team;
use crate::Shard;
use crate::checkpoint::{Checkpoint, Header, Writer, quality};

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub seed: u64,
    /// Of each device; by default what it has.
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
    /// By default, soon at first and then more seldom.
    pub every: Option<Duration>,
    pub shard: Shard,
}

/// What a still is about to take.
#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub strips: u32,
    /// Of a device.
    pub bytes: u64,
    /// In all strips together. Unknown where time alone sets the end.
    pub iterations: Option<u64>,
    /// Of iterating, where that has been tried.
    pub seconds: Option<f64>,
    /// Whether the picture comes in several pieces.
    pub streamed: bool,
    /// The quality that the checkpoint has already, on average over its rows.
    pub resumed: Option<f64>,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Seconds {
    pub start: f64,
    pub iterate: f64,
    pub develop: f64,
    pub write: f64,
}

impl Seconds {
    pub fn total(&self) -> f64 {
        self.start + self.iterate + self.develop + self.write
    }
}

#[derive(Debug, Clone)]
pub struct Outcome {
    /// What each device did in this run.
    pub counts: Vec<Counts>,
    pub quality: f64,
    pub seconds: Seconds,
    /// No sample is in the histogram.
    pub blank: bool,
}

/// Where a picture goes.
pub trait Sink {
    fn format(&self) -> Format;

    /// The next rows from the top. The flame has the quality that was reached.
    fn rows(&mut self, flame: &Flame, rows: Image) -> Result<(), Error>;
}

/// Is told the share that is done and the iterations made, and says whether to go on.
pub type Watcher<'a> = &'a mut dyn FnMut(f64, u64) -> bool;

/// Fails if no device could render the flame.
pub fn check(flame: &Flame) -> Result<(), Error> {
    Exposure::new(flame, &Work::of_any_size(flame)?).map(drop)
}

enum Source {
    Fresh,
    Saved(Box<Saver>),
    Given(Box<Checkpoint>),
}

impl Source {
    fn checkpoint(&self) -> Option<&Checkpoint> {
        match self {
            Self::Fresh => None,
            Self::Saved(saver) => saver.writer.saved.as_ref(),
            Self::Given(checkpoint) => Some(checkpoint),
        }
    }
}

pub struct Still<'a> {
    source: Source,
    run: Run<'a>,
}

/// All of a still but its checkpoint.
struct Run<'a> {
    flame: Flame,
    team: Team<'a>,
    strips: Strips,
    seed: u64,
    /// The iterations that each histogram is to have, and how many in all that leaves to make.
    target: u64,
    to_make: u64,
    /// Iterations a second, where they have been measured beforehand.
    rate: Option<f64>,
    started: Instant,
    /// For a still of one histogram, which can simply stop.
    time: Option<Duration>,
    seconds: Seconds,
    lap: Instant,
}

impl<'a> Still<'a> {
    /// Makes sure that the still can be done, and finds its cost. The first of the devices develops.
    pub fn new(
        backends: Vec<&'a mut dyn Backend>,
        flame: &Flame,
        options: &Options,
    ) -> Result<Self, Error> {
        let mut run = Run::new(backends, flame, options.seed, options.memory)?;
        let mut source = Source::Fresh;
        if let Some(saving) = &options.saving {
            let mut writer = Writer::new(&saving.path, Header::new(flame)?)?;
            if let Some(saved) = Checkpoint::open_for(&saving.path, flame)? {
                writer.go_on_from(saved);
            }
            (run.seed, run.target) = (
                writer.header.new_stream(run.seed, saving.shard),
                saving.shard.share(run.target),
            );
            source = Source::Saved(Box::new(Saver::new(writer, saving.every)));
        }
        if options.budget.is_some_and(|budget| budget.open_ended) {
            run.target = MAX_ITERATIONS as u64 / u64::from(flame.passes);
        }
        run.plan(
            source.checkpoint(),
            options.budget.map(|budget| budget.time),
        )?;
        run.seconds.start = run.lap();
        Ok(Self { source, run })
    }

    /// A still that only develops a checkpoint, with the tone of `flame`, which is otherwise the checkpoint's own.
    pub fn develop(
        backend: &'a mut dyn Backend,
        checkpoint: Checkpoint,
        flame: &Flame,
        memory: Option<u64>,
    ) -> Result<Self, Error> {
        Ok(Self {
            source: Source::Given(Box::new(checkpoint)),
            run: Run::new(vec![backend], flame, 0, memory)?,
        })
    }

    pub fn cost(&self) -> Cost {
        let run = &self.run;
        Cost {
            strips: run.strips.count(),
            bytes: run.strips.bytes,
            iterations: run.time.is_none().then_some(run.to_make),
            seconds: run.rate.map(|rate| run.to_make as f64 / rate),
            streamed: run.is_streamed(),
            resumed: self
                .source
                .checkpoint()
                .map(|checkpoint| quality(&run.flame, checkpoint.mean_iterations())),
        }
    }

    /// If the watcher stops it, the checkpoint is saved and the end is [`Error::Stopped`].
    pub fn run(mut self, sink: Option<&mut dyn Sink>, watcher: Watcher) -> Result<Outcome, Error> {
        let run = &mut self.run;
        run.lap();
        if let Source::Saved(saver) = &mut self.source {
            saver.fill(run, watcher)?;
        }
        let checkpoint = self.source.checkpoint();
        if let Some(checkpoint) = checkpoint {
            run.reached(checkpoint.iterations());
        }
        if let Some(sink) = sink {
            run.picture(checkpoint, sink, watcher)?;
        }
        let counts = run.team.counts();
        let blank = checkpoint.map_or(
            counts.iter().all(|counts| counts.plotted == 0),
            Checkpoint::is_blank,
        );
        Ok(Outcome {
            counts,
            quality: run.flame.quality,
            seconds: run.seconds,
            blank,
        })
    }
}

impl<'a> Run<'a> {
    fn new(
        backends: Vec<&'a mut dyn Backend>,
        flame: &Flame,
        seed: u64,
        memory: Option<u64>,
    ) -> Result<Self, Error> {
        let (started, mut team) = (Instant::now(), Team::new(backends));
        let work = Work::of_any_size(flame)?;
        let (exposure, target) = (Exposure::new(flame, &work)?, work.iterations);
        let strips = Strips::new(work, exposure, &mut team, memory)?;
        let (flame, seconds) = (flame.clone(), Seconds::default());
        Ok(Self {
            flame,
            team,
            strips,
            seed,
            target,
            to_make: 0,
            rate: None,
            started,
            time: None,
            seconds,
            lap: started,
        })
    }

    /// The seconds since the last call.
    fn lap(&mut self) -> f64 {
        std::mem::replace(&mut self.lap, Instant::now())
            .elapsed()
            .as_secs_f64()
    }

    /// Gives the flame the quality of so many iterations in all passes, unless they are what it asked for.
    fn reached(&mut self, iterations: u64) {
        if iterations > 0
            && iterations != self.strips.work.iterations * u64::from(self.flame.passes)
        {
            self.flame.quality = quality(&self.flame, iterations);
        }
    }
}
