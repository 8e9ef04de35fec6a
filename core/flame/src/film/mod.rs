//! Flames in time: keyframes as flam3-animate joins them, and loops and transitions as flam3-genome makes them.
//!
//! Time is counted in frames. A film is a row of *scenes*: the stretch between two keyframes, a loop or a transition.

mod affine;
mod align;
mod blend;
mod clock;
mod description;
mod dive;
mod key;
mod motion;
mod scene;
mod setup;
mod shutter;
mod timeline;
mod weights;

pub use clock::Clock;
pub use dive::Dive;
pub(crate) use motion::Wave;
pub use setup::{FilmKind, FilmSetup};
pub use shutter::Shutter;
pub use timeline::{Film, Plan};
