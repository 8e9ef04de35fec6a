//! A progress bar on standard error, where that is a terminal.

use std::fmt::Write;
use std::time::Duration;

use flamewright_engine::{Error, Render};
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};

use crate::report::amount;

/// How often the bar moves.
const BATCH: Duration = Duration::from_millis(100);

/// Advances a render to its end.
pub fn finish(render: &mut Render) -> Result<(), Error> {
    let rate = |state: &ProgressState, out: &mut dyn Write| out.write_str(&amount(state.per_sec())).unwrap_or(());
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {rate} iterations/s  {eta} left")
        .expect("the template is well-formed")
        .with_key("rate", rate);
    let bar = ProgressBar::new(render.target()).with_style(style).with_finish(ProgressFinish::AndClear);
    while !render.is_done() {
        render.advance(BATCH)?;
        bar.set_position(render.counts().iterations);
    }
    Ok(())
}
