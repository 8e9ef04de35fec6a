//! Rates of iteration, and whole pictures.

use std::time::{Duration, Instant};

use flamewright_engine::{Backend, Counts, Error, Format, Image, Render};
use flamewright_flame::Flame;
use serde::Serialize;

const ENDLESS: f64 = 1e14;

#[derive(Debug, Clone, Copy, Serialize)]
pub struct Rate {
    pub iterations_per_second: f64,
    pub plotted_per_second: f64,
}

/// The flame at another size, with one cell a pixel and one pass, as rates are measured.
pub fn reframed(flame: &Flame, size: [u32; 2]) -> Flame {
    let mut flame = flame.clone();
    flame.resize(size);
    (flame.supersample, flame.passes) = (1, 1);
    flame.filter = flame.filter.max(0.5);
    flame.scale *= std::mem::take(&mut flame.zoom).exp2();
    flame
}

/// The flame at a quality that no measurement reaches.
pub fn endless(flame: &Flame) -> Flame {
    let mut flame = flame.clone();
    flame.quality = ENDLESS / 4f64.powf(flame.zoom) / f64::from(flame.size[0]) / f64::from(flame.size[1]);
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

/// A finished, opaque picture with 8 bits a channel.
pub fn picture(backend: &mut dyn Backend, flame: &Flame, seed: u64) -> Result<Image, Error> {
    let mut render = Render::start(backend, flame, seed)?;
    render.finish()?;
    let mut image = Image::new(Format::default());
    render.develop(&mut image)?;
    Ok(image)
}
