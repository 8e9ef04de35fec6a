//! Thumbnails of the flames that are in view. They are drawn on the CPU, which has nothing to compile.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_cpu::Cpu;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::{Backend, Error, Image, Render, RenderOptions, picture, reframed};
use flamewright_flame::parameter::Cost;
use flamewright_flame::{Flame, Sampling};
use flamewright_output::devices::guarded;

use crate::task::{Wake, Worker};

/// The time for the trial of a deep view, and then for its samples. A thumbnail must not hold up the others, or quitting.
const DEEP_VIEW_TIME: Duration = Duration::from_millis(2500);

/// The iterations for one thumbnail, which take a few hundredths of a second.
const ITERATIONS: f64 = 2e6;

#[derive(Debug, Clone)]
pub struct ThumbnailRequest {
    /// A number by which the caller recognises the finished thumbnail.
    pub key: u64,
    pub flame: Arc<Flame>,
    /// The thumbnail fits within this many pixels, and has the flame's proportions.
    pub bounds: [u32; 2],
}

impl ThumbnailRequest {
    /// Whether one thumbnail serves both requests, as it does after renaming a flame or changing its time.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.key, self.bounds) == (other.key, other.bounds)
            && (Arc::ptr_eq(&self.flame, &other.flame)
                || self.flame.cost_of_change(&other.flame) == Cost::Nothing)
    }
}

#[derive(Default)]
struct State {
    wanted: Vec<ThumbnailRequest>,
    under_way: Option<ThumbnailRequest>,
    done: Vec<(ThumbnailRequest, Result<Image, Error>)>,
}

/// The thread that renders thumbnails.
pub struct Thumbnails(Worker<State>);

impl Thumbnails {
    pub fn new(wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, |shared| {
            let mut cpu = background_cpu();
            let next = |state: &mut State| {
                state.under_way = state.wanted.pop();
                state.under_way.clone()
            };
            while let Some(request) = shared.wait(next) {
                let size = fitted(request.flame.size, request.bounds);
                let image = guarded(|| {
                    quick_picture(
                        cpu.as_mut().map_err(|error| error.clone())?,
                        &request.flame,
                        size,
                        ITERATIONS,
                        0,
                    )
                });
                shared.publish(|state| state.done.push((request, image)));
            }
        }))
    }

    /// Replaces all requests that have not started, so that scrolling past a flame costs nothing.
    pub fn request_only(&self, mut requests: Vec<ThumbnailRequest>) {
        requests.reverse();
        self.0.with(|state| {
            let taken = |request: &ThumbnailRequest| {
                state
                    .under_way
                    .iter()
                    .chain(state.done.iter().map(|done| &done.0))
                    .any(|other| other.is_same(request))
            };
            requests.retain(|request| !taken(request));
            state.wanted = requests;
        });
    }

    /// Takes the thumbnails that have been finished since the last call.
    pub fn take(&self) -> Vec<(ThumbnailRequest, Result<Image, Error>)> {
        self.0.with(|state| std::mem::take(&mut state.done))
    }
}

/// Opens the CPU backend on half the cores, which leaves the others to the window and its preview.
pub(crate) fn background_cpu() -> Result<Cpu, Error> {
    Cpu::open(
        0,
        Some(std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2))),
    )
}

/// The largest size with the proportions of `size` that fits in `bounds`.
pub fn fitted(size: [u32; 2], bounds: [u32; 2]) -> [u32; 2] {
    let [across, down] = [0, 1].map(|axis| f64::from(bounds[axis]) / f64::from(size[axis].max(1)));
    size.map(|side| ((f64::from(side) * across.min(down)).round() as u32).max(1))
}

/// Renders a rough picture of the flame with about the given number of iterations.
pub(crate) fn quick_picture(
    backend: &mut dyn Backend,
    flame: &Flame,
    size: [u32; 2],
    iterations: f64,
    seed: u64,
) -> Result<Image, Error> {
    let mut flame = reframed(flame, size);
    flame.quality = (iterations / f64::from(size[0]) / f64::from(size[1])).max(30.0);
    (flame.filter, flame.filter_shape) = (0.5, Default::default());
    (flame.estimator.radius, flame.estimator.minimum) = (flame.estimator.radius.min(2.0), 0.0);
    let started = Instant::now();
    let options = RenderOptions {
        wanted: Some(&|| started.elapsed() < DEEP_VIEW_TIME),
        ..RenderOptions::default()
    };
    let mut render = match Render::start_with(backend, &flame, seed, options) {
        Err(Error::Stopped) => {
            flame.sampling = Some(Sampling::Plain);
            return picture(backend, &flame, seed);
        }
        render => render?,
    };
    let (started, is_deep) = (Instant::now(), render.plan() != SamplingPlan::PLAIN);
    while !render.is_done() && (!is_deep || started.elapsed() < DEEP_VIEW_TIME) {
        render.advance(DEEP_VIEW_TIME / 10)?;
    }
    render.picture()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_edit_that_shows_needs_a_new_thumbnail() {
        let request = |edit: fn(&mut Flame)| {
            let mut flame = crate::testing::small_flame();
            edit(&mut flame);
            ThumbnailRequest {
                key: 1,
                flame: flame.into(),
                bounds: [16, 16],
            }
        };
        let original = request(|_| ());
        assert!(original.is_same(&request(
            |flame| (flame.name, flame.animation.time) = ("new".into(), 9.0)
        )));
        assert!(!original.is_same(&request(|flame| flame.tone.gamma += 1.0)));
    }
}
