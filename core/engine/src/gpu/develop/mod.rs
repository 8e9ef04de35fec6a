//! Develops the histogram on the device, in bands, so that working memory and the time of each launch stay bounded.

mod developer;
mod speed;

pub use developer::{Developer, sizes};
