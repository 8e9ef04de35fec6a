//! Rates of iteration.

use std::time::{Duration, Instant};

use flamewright_engine::{Backend, Counts, Error, Render};
use flamewright_flame::Flame;
use serde::Serialize;

const ENDLESS: f64 = 1e14;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Rate {
    pub iterations_per_second: f64,
    pub plotted_per_second: f64,
}

/// The flame at a quality that no measurement reaches.
pub fn endless(flame: &Flame) -> Flame {
    let mut flame = flame.clone();
    flame.quality =
        ENDLESS / 4f64.powf(flame.zoom) / f64::from(flame.size[0]) / f64::from(flame.size[1]);
    flame
}

/// The steady rate: that of `span`, after half as long again in which the device wakes and chooses its method.
pub fn rate(backend: &mut dyn Backend, flame: &Flame, span: Duration) -> Result<Rate, Error> {
    let mut render = Render::start(backend, &endless(flame), 0)?;
    // The first batch may compile.
    render.advance(span)?;
    let (before, _) = run_for(&mut render, span / 2)?;
    let (after, seconds) = run_for(&mut render, span)?;
    Ok(Rate {
        iterations_per_second: (after.iterations - before.iterations) as f64 / seconds,
        plotted_per_second: (after.plotted - before.plotted) as f64 / seconds,
    })
}

/// Gives the counts at the end, and the seconds that it took.
pub fn run_for(render: &mut Render, span: Duration) -> Result<(Counts, f64), Error> {
    let started = Instant::now();
    while started.elapsed() < span {
        render.advance(span)?;
    }
    Ok((render.counts(), started.elapsed().as_secs_f64()))
}
