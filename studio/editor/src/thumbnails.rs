//! Small pictures of whichever flames are in view. They are drawn on the CPU, which has nothing to compile.

use std::sync::Arc;

use flamewright_cpu::Cpu;
use flamewright_engine::{Backend, Error, Image, picture, reframed};
use flamewright_flame::Flame;
use flamewright_output::devices::guarded;

use crate::task::{Wake, Worker};

/// A few hundredths of a second.
const ITERATIONS: f64 = 2e6;

#[derive(Debug, Clone)]
pub struct Order {
    /// What the picture is of, for the caller.
    pub key: u64,
    pub flame: Arc<Flame>,
    /// The picture fits in this, with the flame's proportions.
    pub room: [u32; 2],
}

impl Order {
    pub fn is_same(&self, other: &Self) -> bool {
        (self.key, self.room) == (other.key, other.room) && Arc::ptr_eq(&self.flame, &other.flame)
    }
}

#[derive(Default)]
struct State {
    wanted: Vec<Order>,
    under_way: Option<Order>,
    done: Vec<(Order, Result<Image, Error>)>,
}

pub struct Thumbnails(Worker<State>);

impl Thumbnails {
    pub fn new(wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, |shared| {
            let mut cpu = spare_cpu();
            let next = |state: &mut State| {
                state.under_way = state.wanted.pop();
                state.under_way.clone()
            };
            while let Some(order) = shared.wait(next) {
                let size = fitted(order.flame.size, order.room);
                let image = guarded(|| {
                    small(
                        cpu.as_mut().map_err(|error| error.clone())?,
                        &order.flame,
                        size,
                        ITERATIONS,
                        0,
                    )
                });
                shared.publish(|state| state.done.push((order, image)));
            }
        }))
    }

    /// Replaces what was wanted before, so that scrolling past a flame costs nothing.
    pub fn want(&self, mut orders: Vec<Order>) {
        orders.reverse();
        self.0.with(|state| {
            let taken = |order: &Order| {
                state
                    .under_way
                    .iter()
                    .chain(state.done.iter().map(|done| &done.0))
                    .any(|other| other.is_same(order))
            };
            orders.retain(|order| !taken(order));
            state.wanted = orders;
        });
    }

    pub fn take(&self) -> Vec<(Order, Result<Image, Error>)> {
        self.0.with(|state| std::mem::take(&mut state.done))
    }
}

/// Half the cores, which leaves the others to the window and its picture.
pub(crate) fn spare_cpu() -> Result<Cpu, Error> {
    Cpu::open(
        0,
        Some(std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2))),
    )
}

/// The largest size with the proportions of `size` that fits in `room`.
pub fn fitted(size: [u32; 2], room: [u32; 2]) -> [u32; 2] {
    let [across, down] = [0, 1].map(|axis| f64::from(room[axis]) / f64::from(size[axis].max(1)));
    size.map(|side| ((f64::from(side) * across.min(down)).round() as u32).max(1))
}

/// A quick picture with about so many iterations.
pub(crate) fn small(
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
    picture(backend, &flame, seed)
}
