//! The thread that runs the lab's experiments, one at a time.

use std::sync::Arc;

use flamewright_auto::DeviceId;
use flamewright_editor::task::{Shared, Wake, Worker};
use flamewright_lab::harness::{Error, Experiment, Run};
use flamewright_output::devices::guarded;

/// An experiment to run, and how to run it.
#[derive(Clone)]
pub struct RunRequest {
    pub experiment: &'static Experiment,
    pub device: DeviceId,
    /// The names and typed values of the parameters that differ from their defaults.
    pub settings: Vec<(String, String)>,
    pub quick: bool,
}

/// How far the run under way has come.
#[derive(Debug, Clone, Default)]
pub struct RunProgress {
    /// The run with the rows that it has so far.
    pub partial: Option<Arc<Run>>,
    /// The part that is done, from 0 to 1.
    pub share: f64,
}

#[derive(Default)]
struct State {
    request: Option<RunRequest>,
    progress: Option<RunProgress>,
    cancelled: bool,
    result: Option<Result<Run, Error>>,
}

pub struct ExperimentThread(Worker<State>);

impl ExperimentThread {
    pub fn new(wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, |shared| {
            while let Some(request) = shared.wait(|state| state.request.take()) {
                let result = run(&request, shared);
                shared.publish(|state| (state.progress, state.result) = (None, Some(result)));
            }
        }))
    }

    /// Starts a run, unless another is under way.
    pub fn start(&self, request: RunRequest) {
        self.0.with(|state| {
            if state.progress.is_none() {
                state.request = Some(request);
                (state.progress, state.cancelled) = (Some(RunProgress::default()), false);
            }
        });
    }

    /// Ends the run once its current kernel launch has finished.
    pub fn cancel(&self) {
        self.0.with(|state| state.cancelled = true);
    }

    /// `None` while nothing runs.
    pub fn progress(&self) -> Option<RunProgress> {
        self.0.with(|state| state.progress.clone())
    }

    /// Takes the result of a run that has ended.
    pub fn take_result(&self) -> Option<Result<Run, Error>> {
        self.0.with(|state| state.result.take())
    }
}

fn run(request: &RunRequest, shared: &Shared<State>) -> Result<Run, Error> {
    let mut row_count = 0;
    let mut observe = |run: &Run, share| {
        // Redrawing may use the device that is being timed, so the window is woken only between rows.
        if std::mem::replace(&mut row_count, run.rows.len()) != run.rows.len() {
            let partial = Some(Arc::new(run.clone()));
            shared.publish(|state| state.progress = Some(RunProgress { partial, share }));
        }
        shared.peek(|state| !state.cancelled) == Some(true)
    };
    let RunRequest {
        experiment,
        device,
        settings,
        quick,
    } = request;
    guarded(|| Ok(experiment.run(*device, settings, *quick, &mut observe)))?
}
