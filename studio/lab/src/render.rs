//! The render benchmark: rates, noise and the time of each stage, for one flame on one backend.

use std::time::{Duration, Instant};

use flamewright_engine::gpu::Method;
use flamewright_engine::{Backend, Error, Format, Image, Render};
use flamewright_flame::Flame;
use serde::Serialize;

use crate::measure::{self, Rate};

/// Time to equal noise is the time to the noise that so many independent samples a pixel leave.
pub const EQUAL_NOISE_QUALITY: f64 = 1000.0;
const NOISE_SIZE: [u32; 2] = [480, 270];
const NOISE_QUALITY: f64 = 100.0;

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub methods: Vec<MethodReport>,
    /// With the camera turned away, so that nothing is accumulated.
    pub arithmetic_iterations_per_second: f64,
    /// The variance of the pixels, over that which independent walkers give with as many iterations.
    pub noise_ratio: f64,
    pub stages: Stages,
}

#[derive(Debug, Clone, Serialize)]
pub struct MethodReport {
    /// None for the CPU, which has only one.
    pub method: Option<Method>,
    #[serde(flatten)]
    pub rate: Rate,
    /// The share of the iterations that were deferred, which is 0 where the flame or the device does not allow it.
    pub deferred_share: f64,
    pub seconds_to_equal_noise: f64,
}

/// In seconds, with the flame's own supersample, filter and density estimation.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Stages {
    /// From a flame of a new structure to its first samples. The driver may have it in a cache of its own.
    pub new_structure: f64,
    /// From a changed number to a frame in host memory, with a short batch in it.
    pub new_number: f64,
    /// Log density, density estimation and the filter, after iterating for the benchmark's span.
    pub expose: f64,
    /// With the copy to host memory.
    pub tone: f64,
    pub encode: f64,
}

/// The mean squared difference between two seeds' pictures, of a size and quality that are the same for all flames.
pub fn variance(backend: &mut dyn Backend, flame: &Flame) -> Result<f64, Error> {
    let mut flame = flamewright_engine::reframed(flame, NOISE_SIZE);
    (flame.quality, flame.estimator.radius) = (NOISE_QUALITY, 0.0);
    let (first, second) = (
        flamewright_engine::picture(backend, &flame, 0)?,
        flamewright_engine::picture(backend, &flame, 1)?,
    );
    let squares = first
        .bytes()
        .iter()
        .zip(second.bytes())
        .map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2));
    Ok(squares.sum::<f64>() / first.bytes().len() as f64)
}

/// Measures a flame at its own size. `independent` is its [`variance`] on the CPU, whose walkers share nothing.
pub fn run(
    backend: &mut dyn Backend,
    flame: &Flame,
    independent: f64,
    span: Duration,
) -> Result<Report, Error> {
    let stages = stages(backend, flame, span)?;
    let noise_ratio = if independent > 0.0 {
        variance(backend, flame)? / independent
    } else {
        1.0
    };
    let plain = flamewright_engine::reframed(flame, flame.size);
    let iterations =
        noise_ratio * EQUAL_NOISE_QUALITY * f64::from(flame.size[0]) * f64::from(flame.size[1]);
    let choices = match backend.tuning() {
        Some(_) => [Method::Direct, Method::Deferred, Method::Race]
            .map(Some)
            .into(),
        None => vec![None],
    };
    let mut methods = Vec::new();
    for method in choices {
        let (rate, deferred_share) = rate_by(backend, method, &plain, span)?;
        let seconds_to_equal_noise = iterations / rate.iterations_per_second;
        methods.push(MethodReport {
            method,
            rate,
            deferred_share,
            seconds_to_equal_noise,
        });
    }
    let mut turned_away = plain;
    turned_away.center[0] += 1e6 * f64::from(flame.size[0] + flame.size[1]) / turned_away.scale;
    let (arithmetic, _) = rate_by(backend, Some(Method::Direct), &turned_away, span)?;
    Ok(Report {
        methods,
        arithmetic_iterations_per_second: arithmetic.iterations_per_second,
        noise_ratio,
        stages,
    })
}

fn rate_by(
    backend: &mut dyn Backend,
    method: Option<Method>,
    flame: &Flame,
    span: Duration,
) -> Result<(Rate, f64), Error> {
    let swap = |backend: &mut dyn Backend, method: Option<Method>| {
        Some(std::mem::replace(&mut backend.tuning()?.method, method?))
    };
    let usual = swap(backend, method);
    let rate = measure::rate(backend, flame, span);
    swap(backend, usual);
    Ok((
        rate?,
        backend.launch().map_or(0.0, |launch| {
            launch.deferred as f64 / launch.iterations.max(1) as f64
        }),
    ))
}

fn stages(backend: &mut dyn Backend, flame: &Flame, span: Duration) -> Result<Stages, Error> {
    const SHORT_BATCH: Duration = Duration::from_millis(2);
    fn timed(work: impl FnOnce() -> Result<(), Error>) -> Result<f64, Error> {
        let started = Instant::now();
        work().map(|()| started.elapsed().as_secs_f64())
    }
    let mut flame = measure::endless(flame);
    flame.passes = 1;
    let mut image = Image::new(Format::default());
    let new_structure = timed(|| Render::start(backend, &flame, 0)?.advance(SHORT_BATCH))?;

    let mut render = Render::start(backend, &flame, 0)?;
    measure::run_for(&mut render, span)?;
    // The first time also makes the developing code ready.
    render.develop(&mut image)?;
    render.advance(SHORT_BATCH)?;
    let develop = timed(|| render.develop(&mut image))?;
    let tone = timed(|| render.develop(&mut image))?;
    let encode = timed(|| {
        image
            .write_png(std::io::sink(), &flame)
            .map_err(|error| Error::Limit(error.to_string()))
    })?;

    flame.layers[0].xforms[0].coefs[4] += 0.001;
    let new_number = timed(|| {
        let mut render = Render::start(backend, &flame, 0)?;
        render.advance(SHORT_BATCH)?;
        render.develop(&mut image)
    })?;
    Ok(Stages {
        new_structure,
        new_number,
        expose: (develop - tone).max(0.0),
        tone,
        encode,
    })
}
