//! What all experiments share: their description, their settings, timing, and their results.

mod error;
mod figure;
mod files;
mod results;
mod runner;
mod session;
mod settings;
mod statistics;
mod svg;

pub use error::Error;
pub use figure::Figure;
pub use files::{encode, from_file, read, to_json};
pub use results::{Chart, Outcome, Row, Run, Span};
pub use runner::{BufferId, KernelId, KernelLaunch, KernelRunner, abilities, open_runner};
pub use session::{Experiment, Session, expect_equal, time_on_host};
pub use settings::{Parameter, Settings, Values};
pub use statistics::{Statistics, Timing, least_squares};
