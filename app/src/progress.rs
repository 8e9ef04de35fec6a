//! Progress bars on standard error, where that is a terminal. Each disappears when it is dropped.

use flamewright_output::words::amount;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use parking_lot::Mutex;

/// The length of a bar that shows a share.
const STEPS: u64 = 1 << 20;

/// The bar that is being shown. indicatif's `MultiProgress` is of no use here, because it panics on a closed terminal.
static SHOWN: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Shows a bar in such a way that messages are printed above it. There is one bar at a time.
pub fn shown(bar: ProgressBar) -> ProgressBar {
    *SHOWN.lock() = Some(bar.downgrade());
    bar.with_finish(ProgressFinish::AndClear)
}

/// Takes the bar away while something is printed.
pub fn suspended<T>(print: impl FnOnce() -> T) -> T {
    let bar = SHOWN.lock().as_ref().and_then(WeakProgressBar::upgrade);
    match bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

fn with_template(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well-formed");
    shown(ProgressBar::new(length).with_style(style))
}

/// A bar that counts frames, flames or the like.
pub fn counting(count: usize, things: &str) -> ProgressBar {
    with_template(
        count as u64,
        &format!("{{wide_bar}} {{pos}} of {{len}} {things}  {{eta}} left"),
    )
}

/// A bar that shows a still's progress and its rate.
pub struct IterationBar(ProgressBar);

impl IterationBar {
    pub fn new() -> Self {
        Self(with_template(
            STEPS,
            "{wide_bar} {percent:>3}%  {msg} iterations/s  {eta} left",
        ))
    }

    pub fn show(&self, share: f64, iterations: u64) {
        self.0.set_position((share * STEPS as f64) as u64);
        self.0
            .set_message(amount(iterations as f64 / self.0.elapsed().as_secs_f64()));
    }
}
