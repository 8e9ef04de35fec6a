//! The thread that generates the flames of the Explore grid.

use std::sync::Arc;

use flamewright_engine::Error;
use flamewright_flame::Flame;
use flamewright_output::devices::guarded;

use super::generate::{Origin, generate};
use crate::task::{Wake, Worker};
use crate::thumbnails::background_cpu;

/// The flames that the window has asked for.
struct GridRequest {
    origin: Origin,
    seed: u64,
    count: usize,
}

#[derive(Default)]
struct State {
    request: Option<Arc<GridRequest>>,
    generated: Vec<Result<Arc<Flame>, Error>>,
}

/// Generates flames one after another in the background.
pub struct Explorer(Worker<State>);

impl Explorer {
    pub fn new(wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, |shared| {
            let mut cpu = background_cpu();
            let next = |state: &mut State| {
                let (request, number) = (state.request.as_ref()?, state.generated.len());
                (number < request.count).then(|| (request.clone(), number as u64))
            };
            while let Some((request, number)) = shared.wait(next) {
                let flame = guarded(|| {
                    let cpu = cpu.as_mut().map_err(|error| error.clone())?;
                    generate(cpu, &request.origin, request.seed, number)
                });
                shared.publish(|state| {
                    // The window may have asked for another grid in the meantime.
                    if state
                        .request
                        .as_ref()
                        .is_some_and(|now| Arc::ptr_eq(now, &request))
                    {
                        state.generated.push(flame.map(Arc::new));
                    }
                });
            }
        }))
    }

    /// Discards the flames generated so far, and starts on `count` new ones with a new seed.
    pub fn start(&self, origin: Origin, count: usize) {
        let seed = fastrand::u64(..1_000_000);
        self.0.with(|state| {
            state.request = Some(Arc::new(GridRequest {
                origin,
                seed,
                count,
            }));
            state.generated.clear();
        });
    }

    /// The flames generated so far, in order.
    pub fn generated(&self) -> Vec<Result<Arc<Flame>, Error>> {
        self.0.with(|state| state.generated.clone())
    }
}
