//! Steers samples into a view that few would land in, by adaptive multilevel splitting. The result has no bias.
//!
//! A *path* is the newest steps of a walker, newest first: the final routine, and then xforms. Its first `depth` steps
//! are *held*. To *redraw* a path in a window round the view, a walker from a *pool* of ordinary ones takes the held
//! steps, until one lands in the window. After every few misses the path holds one more step, which makes hits likelier.
//! That choice never looks at the walker that the path came from, so a redraw turns a true sample of the window into
//! another true sample.
//!
//! A *round* starts with plain samples. It narrows the window until a quarter of the paths are left in it, copies those
//! over the others, and redraws all. When the window is the view, the product of the surviving shares is the view's share
//! of all samples, and each path is redrawn in proportion to that and plotted.
//!
//! Backends implement [`Paths`]. kernels/cuda/steer.cuh and shaders/passes/steer.wgsl are the twins of `step`.

mod halves;
mod rounds;
mod step;

pub use self::halves::{HALVES_SIDE, Halves};
pub use self::rounds::{Paths, Report, Rounds, Tally, can_steer};
pub use self::step::{Draws, STEP_MULTIPLIER, Step};

/// The most steps that a path holds, and the steps that a pool's walkers take before they count.
pub const MAX_DEPTH: u32 = 128;
/// The points that each of a pool's walkers gives.
pub const POOL_STEPS: u32 = 128;
/// The misses after which a path holds one more step.
pub const MISSES_PER_STEP: u32 = 8;
/// With xaos, the walkers that are looked at for one that the oldest held xform may follow. Finding none is a miss.
pub const XAOS_TRIES: u32 = 32;
