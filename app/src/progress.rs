//! A progress bar on standard error, where that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::amount;

const STEPS: u64 = 1 << 20;

/// It goes when it is dropped.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template(
            "{wide_bar} {percent:>3}%  {msg} iterations/s  {eta} left",
        );
        let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is well-formed"));
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, share: f64, iterations: u64) {
        self.0.set_position((share * STEPS as f64) as u64);
        self.0
            .set_message(amount(iterations as f64 / self.0.elapsed().as_secs_f64()));
    }
}

/// A bar that counts frames.
pub fn frames(count: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} frames  {eta} left");
    let bar =
        ProgressBar::new(count as u64).with_style(style.expect("the template is well-formed"));
    bar.with_finish(ProgressFinish::AndClear)
}
