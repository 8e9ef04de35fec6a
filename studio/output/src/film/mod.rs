//! Renders films to numbered pictures or to a video, for the command line and the window alike.

mod codec;
mod export;
mod ffmpeg;
mod frames;
mod pattern;
mod pipeline;
mod sequence;
mod settings;
pub mod sound;
mod target;
mod video;
mod whole;

pub use codec::{Codec, Rate};
pub use export::FilmExport;
pub use frames::{FrameFiles, Survey};
pub use pattern::Pattern;
pub use pipeline::{FrameReport, Observer, render};
pub use sequence::{Sequence, read_frame};
pub use settings::FilmSettings;
pub use target::{FilmWriter, Target};
pub use video::Video;
