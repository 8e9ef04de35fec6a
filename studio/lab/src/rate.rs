//! Measures how fast a backend iterates.

use std::time::{Duration, Instant};

use flamewright_engine::gpu::Method;
use flamewright_engine::{Backend, Counts, Error, Render};
use flamewright_flame::Flame;
use serde::Serialize;

/// More iterations than any measurement has time for.
const ENDLESS_ITERATIONS: f64 = 1e14;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Rate {
    pub iterations_per_second: f64,
    pub plotted_per_second: f64,
}

/// What tables call an accumulation method. `None` is the CPU's only method.
pub fn method_name(method: Option<Method>) -> String {
    method.map_or("threads".into(), |method| method.to_string())
}

/// The flame at a quality that no measurement reaches.
pub fn endless(flame: &Flame) -> Flame {
    let mut flame = flame.clone();
    let [width, height] = flame.size.map(f64::from);
    flame.quality = ENDLESS_ITERATIONS / 4f64.powf(flame.zoom) / width / height;
    flame
}

/// The rate over `span`, after a warm-up of half as long in which the device wakes and chooses its method.
pub fn steady(backend: &mut dyn Backend, flame: &Flame, span: Duration) -> Result<Rate, Error> {
    let mut render = Render::start(backend, &endless(flame), 0)?;
    // The first batch may compile kernels, so it does not count towards the warm-up.
    render.advance(span / 16)?;
    let (before, _) = run_for(&mut render, span / 2)?;
    let (after, seconds) = run_for(&mut render, span)?;
    Ok(Rate {
        iterations_per_second: (after.iterations - before.iterations) as f64 / seconds,
        plotted_per_second: (after.plotted - before.plotted) as f64 / seconds,
    })
}

/// Advances for at least `span`. Returns the render's counts at the end, and the seconds that it took.
pub fn run_for(render: &mut Render, span: Duration) -> Result<(Counts, f64), Error> {
    let started = Instant::now();
    while started.elapsed() < span {
        render.advance(span)?;
    }
    Ok((render.counts(), started.elapsed().as_secs_f64()))
}
