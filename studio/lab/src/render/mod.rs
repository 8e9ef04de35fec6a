//! The render benchmark: the rates, the noise and the time of each stage of flames on one device.

mod measure;
mod results;
mod table;

pub use measure::{EQUAL_NOISE_QUALITY, Plan, variance};
pub use results::{DeviceResults, FlameResults};
pub use table::Table;
