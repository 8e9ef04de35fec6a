//! Tracks: keys that change one number of a flame, a layer, an xform or a variation as a film goes on.
//!
//! A track is kept on the owner of its number, so it stays with an xform that is moved or copied. A flame's plain
//! numbers are those of its still, which shows the tracks at [`FilmSetup::still`](crate::FilmSetup::still).
//!
//! ```
//! use flamewright_flame::Flame;
//! use flamewright_flame::track::{HasTracks, Slot};
//!
//! let (mut flame, gamma) = (Flame::default(), Slot { name: "gamma", index: 0 });
//! for (frame, value) in [(0.0, 2.0), (60.0, 3.0)] {
//!     flame.show_frame(frame);
//!     flame.tone.gamma = value;
//!     flame.set_key(gamma, flame.track_time());
//! }
//! flame.show_frame(30.0);
//! assert_eq!(flame.tone.gamma, 2.5);
//! ```

mod bake;
mod check;
mod keys;
mod list;
mod loudness;
mod numbers;
mod owner;
pub(crate) mod xml;

pub(crate) use bake::bake;
pub use keys::{Ease, Track, TrackKey, TrackTime};
pub use list::Tracks;
pub use loudness::Loudness;
pub use numbers::{HasTracks, Number, Slot};
pub use owner::Owner;
pub(crate) use owner::Visitor;
