//! The tuner's search, candidate by candidate.

use std::cell::Cell;
use std::time::Duration;

use flamewright_engine::gpu::Tuning;
use flamewright_engine::reframed;
use flamewright_output::tuned::Store;

use crate::harness::{Chart, Error, Experiment, Parameter, Row, Session, Values};
use crate::tune::{self, Bench, Outcome};

pub const TUNE: Experiment = Experiment {
    name: "tune",
    about: "Searches block, grid, batch and method, and keeps the winner for this device's renders",
    parameters: &[
        Parameter::new(
            "width",
            "In cells; the height is 9/16 of it",
            Values::Number(16, 16_384),
            ["1920", "480"],
        ),
        Parameter::new(
            "milliseconds",
            "For each candidate on each of five flames",
            Values::Number(10, 10_000),
            ["150", "30"],
        ),
    ],
    backends: super::GPUS,
    run,
};

/// Once the user has cancelled, the remaining candidates fail at once.
struct Cancellable<'a>(tune::Device<'a>, &'a Cell<bool>);

impl Bench for Cancellable<'_> {
    fn grid(&mut self, tuning: Tuning) -> Result<u32, flamewright_engine::Error> {
        self.0.grid(tuning)
    }

    fn judge(&mut self, tuning: Tuning) -> Result<Outcome, flamewright_engine::Error> {
        if self.1.get() {
            Ok(Outcome::Failed {
                error: Error::Cancelled.to_string(),
            })
        } else {
            self.0.judge(tuning)
        }
    }
}

fn run(session: &mut Session) -> Result<(), Error> {
    const CHART: &str = "candidates";
    let (width, span) = (
        session.settings.number("width") as u32,
        Duration::from_millis(session.settings.number("milliseconds")),
    );
    let mut backend = session.target.0.open(session.target.1)?;
    let (defaults, cancelled) = (
        backend.tuning().copied().unwrap_or_default(),
        Cell::new(false),
    );
    let flames = crate::suite()
        .iter()
        .map(|flame| reframed(flame, [width, width * 9 / 16]))
        .collect();
    let mut bench = Cancellable(
        tune::Device::new(backend.as_mut(), flames, span)?,
        &cancelled,
    );
    session.plan(tune::CANDIDATES);
    session.chart(Chart::bars(CHART, "iterations/s"));
    let search = tune::search(&mut bench, defaults, &mut |candidate| {
        let name = candidate.tuning;
        let row = match &candidate.outcome {
            Outcome::Timed {
                iterations_per_second,
            } => {
                Row::checked(CHART, name, Ok(()), None).with("iterations/s", *iterations_per_second)
            }
            Outcome::Skipped { occupancy } => Row::unavailable(
                CHART,
                name,
                &format!("skipped at {:.0}% occupancy", 100.0 * occupancy),
            ),
            Outcome::Wrong => Row::checked(CHART, name, Err("its histogram differs".into()), None),
            Outcome::Failed { error } => Row::unavailable(CHART, name, error),
        };
        cancelled.set(cancelled.get() || session.add(row).is_err());
    })?;
    if cancelled.get() {
        return Err(Error::Cancelled);
    }
    let kept = Store::of_user()
        .ok_or("there is no home folder".to_owned())
        .and_then(|store| {
            store
                .put(session.target.0, session.device(), search.winner.tuning)
                .map_err(|error| error.to_string())
        });
    let winner = search.winner.tuning;
    session.note(match kept {
        Ok(()) => format!("The winner, {winner}, is kept. It applies from the next time that the device is opened."),
        Err(error) => format!("The winner, {winner}, could not be kept: {error}"),
    });
    Ok(())
}
