//! An experiment's description, and the session in which it runs.

use flamewright_auto::{BackendKind, DeviceId};
use flamewright_engine::DeviceInfo;

use super::error::Error;
use super::results::{Chart, Row, Run};
use super::runner::{KernelRunner, open_runner};
use super::settings::{Parameter, Settings};
use super::statistics::Timing;

/// An experiment as the command line and the window know it.
pub struct Experiment {
    pub name: &'static str,
    pub about: &'static str,
    pub parameters: &'static [Parameter],
    /// The backends that can run the experiment.
    pub backends: &'static [BackendKind],
    pub run: fn(&mut Session) -> Result<(), Error>,
}

/// A callback that gets the results so far and the share that is done. It returns false to cancel the run.
pub type Observer<'a> = &'a mut dyn FnMut(&Run, f64) -> bool;

impl Experiment {
    /// `given` holds the names and values of settings. Other settings take their defaults, which are the small ones if
    /// `quick` is set or the device is no GPU.
    pub fn run(
        &self,
        target: DeviceId,
        given: &[(String, String)],
        quick: bool,
        observer: Observer,
    ) -> Result<Run, Error> {
        let DeviceId {
            backend: kind,
            index,
        } = target;
        if !self.backends.contains(&kind) {
            return Err(Error::Setting(format!(
                "the experiment {} does not apply to the {kind} backend",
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
    pub target: DeviceId,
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

    /// Opens the device for the experiment's own kernels. The CPU gives `None`.
    pub fn runner(&mut self) -> Result<Option<Box<dyn KernelRunner>>, Error> {
        let runner = open_runner(self.target)?;
        self.run.abilities = runner.as_ref().map(|runner| runner.abilities());
        if self
            .run
            .abilities
            .is_some_and(|abilities| !abilities.timestamps)
        {
            self.note("This adapter has no timestamps, so the times are by the host's clock and include submitting the work.");
        }
        Ok(runner)
    }

    /// Sets the number of rows that the progress is measured against.
    pub fn expect_rows(&mut self, rows: usize) {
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

    /// Reports the progress, and fails if the user has cancelled.
    pub fn report(&mut self) -> Result<(), Error> {
        let share = (self.done as f64 / self.planned as f64).min(1.0);
        if (self.observer)(&self.run, share) {
            Ok(())
        } else {
            Err(Error::Cancelled)
        }
    }

    /// Calls `once` to warm up, and then as often as the setting `repeats` says. Each call does `work` units of work
    /// and returns its own seconds.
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

/// Stores what `work` returns in `result`, and returns its seconds by the host's clock.
pub fn time_on_host<T>(result: &mut T, work: impl FnOnce() -> T) -> Result<f64, Error> {
    let started = std::time::Instant::now();
    *result = std::hint::black_box(work());
    Ok(started.elapsed().as_secs_f64())
}

/// Says where a result first differs from what it should be.
pub fn expect_equal<T: PartialEq + std::fmt::Debug>(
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
            "the number of {what}s is {}, not {}",
            found.len(),
            expected.len()
        )),
        None => Ok(()),
    }
}
