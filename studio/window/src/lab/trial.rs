//! Runs one of the lab's experiments at a time in the background.

use std::sync::Arc;

use flamewright_editor::task::{Shared, Wake, Worker};
use flamewright_lab::harness::{Error, Experiment, Run};
use flamewright_output::devices::guarded;

#[derive(Clone)]
pub struct Order {
    pub experiment: &'static Experiment,
    pub target: flamewright_auto::DeviceId,
    pub settings: Vec<(String, String)>,
    pub quick: bool,
}

/// The run under way.
#[derive(Debug, Clone, Default)]
pub struct Live {
    pub so_far: Option<Arc<Run>>,
    /// From 0 to 1.
    pub share: f64,
}

#[derive(Default)]
struct State {
    order: Option<Order>,
    live: Option<Live>,
    cancelled: bool,
    ended: Option<Result<Run, Error>>,
}

pub struct Trials(Worker<State>);

impl Trials {
    pub fn new(wake: &Wake) -> Self {
        Self(Worker::spawn(
            State::default(),
            wake,
            |shared: &Shared<State>| {
                while let Some(Order {
                    experiment,
                    target,
                    settings,
                    quick,
                }) = shared.wait(|state| state.order.take())
                {
                    let mut rows = 0;
                    let mut observe = |run: &Run, share| {
                        // Drawing takes from the device that is being timed, so the window is woken only between rows.
                        if std::mem::replace(&mut rows, run.rows.len()) != run.rows.len() {
                            shared.publish(|state| {
                                state.live = Some(Live {
                                    so_far: Some(Arc::new(run.clone())),
                                    share,
                                })
                            });
                        }
                        shared.peek(|state| !state.cancelled) == Some(true)
                    };
                    let ended =
                        guarded(|| Ok(experiment.run(target, &settings, quick, &mut observe)))
                            .unwrap_or_else(|error| Err(error.into()));
                    shared.publish(|state| (state.live, state.ended) = (None, Some(ended)));
                }
            },
        ))
    }

    /// Does nothing while another is under way.
    pub fn start(&self, order: Order) {
        self.0.with(|state| {
            if state.live.is_none() {
                *state = State {
                    order: Some(order),
                    live: Some(Live::default()),
                    cancelled: false,
                    ended: state.ended.take(),
                };
            }
        });
    }

    /// It ends after the launch under way.
    pub fn cancel(&self) {
        self.0.with(|state| state.cancelled = true);
    }

    pub fn live(&self) -> Option<Live> {
        self.0.with(|state| state.live.clone())
    }

    pub fn take_ended(&self) -> Option<Result<Run, Error>> {
        self.0.with(|state| state.ended.take())
    }
}
