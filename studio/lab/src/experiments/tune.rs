//! The tuner's search, candidate by candidate.

use std::cell::Cell;
use std::time::Duration;

use flamewright_engine::gpu::Tuning;
use flamewright_output::tuned::Store;

use crate::harness::{Chart, Error, Experiment, Parameter, Row, Session, Values};
use crate::tune::{self, Candidate, DeviceJudge, Judge, Verdict};

pub const TUNE: Experiment = Experiment {
    name: "tune",
    about: "Searches block, grid, batch and method, and keeps the winner for this device's renders",
    parameters: &[
        Parameter::new(
            "width",
            "The width of the histogram in cells. Its height is 9/16 of that",
            Values::Number(16, 16_384),
            ["1920", "480"],
        ),
        Parameter::new(
            "milliseconds",
            "How long to time each candidate on each of the five built-in flames",
            Values::Number(10, 10_000),
            ["150", "30"],
        ),
    ],
    backends: super::GPUS,
    run,
};

/// Once the user has cancelled, the remaining candidates fail at once.
struct Cancellable<'a>(DeviceJudge<'a>, &'a Cell<bool>);

impl Judge for Cancellable<'_> {
    fn grid(&mut self, tuning: Tuning) -> Result<u32, flamewright_engine::Error> {
        self.0.grid(tuning)
    }

    fn judge(&mut self, tuning: Tuning) -> Result<Verdict, flamewright_engine::Error> {
        if self.1.get() {
            Ok(Verdict::Failed {
                error: Error::Cancelled.to_string(),
            })
        } else {
            self.0.judge(tuning)
        }
    }
}

const CHART: &str = "candidates";

fn run(session: &mut Session) -> Result<(), Error> {
    let [width] = session.settings.numbers(["width"]);
    let span = Duration::from_millis(session.settings.number("milliseconds"));
    let mut backend = session.target.backend.open(session.target.index)?;
    let defaults = backend.tuning().copied().unwrap_or_default();
    let cancelled = Cell::new(false);
    let judge = DeviceJudge::new(backend.as_mut(), [width, width * 9 / 16], span)?;
    session.expect_rows(tune::CANDIDATES);
    session.chart(Chart::bars(CHART, "iterations/s"));
    let search = tune::search(
        &mut Cancellable(judge, &cancelled),
        defaults,
        &mut |candidate| {
            cancelled.set(cancelled.get() || session.add(row(candidate)).is_err());
        },
    )?;
    if cancelled.get() {
        return Err(Error::Cancelled);
    }
    let winner = search.winner.tuning;
    session.note(match keep(session, winner) {
        Ok(()) => format!("The winner, {winner}, is kept. It applies from the next time that the device is opened."),
        Err(error) => format!("The winner, {winner}, could not be kept: {error}"),
    });
    Ok(())
}

fn row(Candidate { tuning, verdict }: &Candidate) -> Row {
    match verdict {
        Verdict::Timed {
            iterations_per_second,
        } => Row::checked(CHART, tuning, Ok(()), None).with("iterations/s", *iterations_per_second),
        Verdict::Skipped { occupancy } => {
            let reason = format!("skipped at {:.0}% occupancy", 100.0 * occupancy);
            Row::unavailable(CHART, tuning, &reason)
        }
        Verdict::Wrong => Row::checked(CHART, tuning, Err("its histogram differs".into()), None),
        Verdict::Failed { error } => Row::unavailable(CHART, tuning, error),
    }
}

fn keep(session: &Session, tuning: Tuning) -> Result<(), String> {
    let store = Store::of_user().ok_or("there is no home folder")?;
    let stored = store.put(session.target.backend, session.device(), tuning);
    stored.map_err(|error| error.to_string())
}
