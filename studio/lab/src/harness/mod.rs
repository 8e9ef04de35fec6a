//! What all experiments share: their description, their settings, timing, and their results.

mod figure;
mod files;
mod results;
mod rig;
mod settings;
mod statistics;

pub use figure::Figure;
pub use files::{encode, from_file, to_json};
use flamewright_auto::BackendKind;
use flamewright_engine::DeviceInfo;
pub use results::{Chart, Outcome, Row, Run, Span};
pub use rig::{BufferId, KernelId, Launch, Rig, open_rig};
pub use settings::{Parameter, Settings, Values};
pub use statistics::{Statistics, Timing, least_squares};

/// An experiment as the command line and the window know it.
pub struct Experiment {
    pub name: &'static str,
    pub about: &'static str,
    pub parameters: &'static [Parameter],
    /// The backends on which it means something.
    pub backends: &'static [BackendKind],
    pub run: fn(&mut Session) -> Result<(), Error>,
}

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// A setting is malformed, or impossible on this device.
    #[error("{0}")]
    Setting(String),
    #[error(transparent)]
    Engine(#[from] flamewright_engine::Error),
    #[error("it was cancelled")]
    Cancelled,
}

/// A device of a backend.
pub type Target = (BackendKind, usize);

/// Is told of the results so far and of the share that is done. It returns false to cancel.
pub type Observer<'a> = &'a mut dyn FnMut(&Run, f64) -> bool;

impl Experiment {
    /// `given` holds settings as text. The others have their defaults, which are small if `quick` or without a GPU.
    pub fn run(
        &self,
        target: Target,
        given: &[(String, String)],
        quick: bool,
        observer: Observer,
    ) -> Result<Run, Error> {
        let (kind, index) = target;
        if !self.backends.contains(&kind) {
            return Err(Error::Setting(format!(
                "{} means nothing on the {kind} backend",
                self.name
            )));
        }
        let device = flamewright_engine::backend::nth_device(kind.devices()?, index)?;
        let settings = Settings::new(self.parameters, given, quick || !device.gpu)?;
        let run = Run::new(self.name, kind, device, settings.texts());
        let mut session = Session {
            target,
            settings,
            run,
            planned: 1,
            done: 0,
            observer,
        };
        (self.run)(&mut session)?;
        Ok(session.run)
    }
}

/// One run under way.
pub struct Session<'a> {
    pub target: Target,
    pub settings: Settings,
    pub run: Run,
    planned: usize,
    done: usize,
    observer: Observer<'a>,
}

impl Session<'_> {
    pub fn device(&self) -> &DeviceInfo {
        &self.run.device
    }

    /// The device for kernels of the experiment's own; None on the CPU.
    pub fn rig(&mut self) -> Result<Option<Box<dyn Rig>>, Error> {
        let rig = open_rig(self.target)?;
        self.run.abilities = rig.as_ref().map(|rig| rig.abilities());
        if self
            .run
            .abilities
            .is_some_and(|abilities| !abilities.timestamps)
        {
            self.note("This adapter has no timestamps, so the host took the times, with the cost of submitting.");
        }
        Ok(rig)
    }

    /// Says how many rows there will be.
    pub fn plan(&mut self, rows: usize) {
        self.planned = rows.max(1);
    }

    pub fn chart(&mut self, chart: Chart) {
        self.run.charts.push(chart);
    }

    pub fn note(&mut self, text: impl ToString) {
        self.run.notes.push(text.to_string());
    }

    pub fn add(&mut self, row: Row) -> Result<(), Error> {
        self.run.rows.push(row);
        self.done += 1;
        self.report()
    }

    /// Shows how far it is, and stops here if the user has cancelled.
    pub fn report(&mut self) -> Result<(), Error> {
        let share = (self.done as f64 / self.planned as f64).min(1.0);
        if (self.observer)(&self.run, share) {
            Ok(())
        } else {
            Err(Error::Cancelled)
        }
    }

    /// Runs something that does so much `work` and gives its seconds: once to warm up, and then as often as is set.
    pub fn time(
        &mut self,
        work: f64,
        mut once: impl FnMut() -> Result<f64, Error>,
    ) -> Result<Timing, Error> {
        once()?;
        let mut seconds = Vec::new();
        for _ in 0..self.settings.number("repeats") {
            self.report()?;
            seconds.push(once()?);
        }
        Ok(Timing::new(work, &seconds))
    }
}

/// The seconds that something takes on the host.
pub fn on_host<T>(result: &mut T, work: impl FnOnce() -> T) -> Result<f64, Error> {
    let started = std::time::Instant::now();
    *result = std::hint::black_box(work());
    Ok(started.elapsed().as_secs_f64())
}

/// Says where a result first differs from what it should be.
pub fn same<T: PartialEq + std::fmt::Debug>(
    what: &str,
    found: &[T],
    expected: &[T],
) -> Result<(), String> {
    match found
        .iter()
        .zip(expected)
        .position(|(found, expected)| found != expected)
    {
        Some(at) => Err(format!(
            "{what} {at} is {:?} and should be {:?}",
            found[at], expected[at]
        )),
        None if found.len() != expected.len() => Err(format!(
            "there are {} of {what}, not {}",
            found.len(),
            expected.len()
        )),
        None => Ok(()),
    }
}
