//! Measures one flame on one device.

use std::time::{Duration, Instant};

use flamewright_engine::gpu::Method;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Error, Format, Image, Render, picture, reframed};
use flamewright_flame::{Flame, Sampling};

use super::results::{Details, MethodRate, Stages};
use crate::rate::{self, Rate};

/// "Equal noise" is the noise that this many independent samples per pixel leave.
pub const EQUAL_NOISE_QUALITY: f64 = 1000.0;
const NOISE_SIZE: [u32; 2] = [480, 270];
const NOISE_QUALITY: f64 = 100.0;
const SHORT_BATCH: Duration = Duration::from_millis(2);

/// What to measure of each flame.
pub struct Plan {
    /// The accumulation methods to time on a GPU.
    pub methods: Vec<Method>,
    /// How long to time each rate, after a warm-up of half as long.
    pub span: Duration,
}

impl Plan {
    /// The methods that apply to a backend. The CPU has a single method, which is `None`.
    fn methods_of(&self, backend: &mut dyn Backend) -> Vec<Option<Method>> {
        match backend.tuning() {
            Some(_) => self.methods.iter().copied().map(Some).collect(),
            None => vec![None],
        }
    }

    /// The rate of each method, at the flame's own size and supersample.
    pub fn rates(
        &self,
        backend: &mut dyn Backend,
        flame: &Flame,
    ) -> Result<Vec<MethodRate>, Error> {
        let methods = self.methods_of(backend);
        let measure = |method| {
            let rate = self.rate_by(backend, method, flame)?;
            let deferred_share = backend.launch().map_or(0.0, |launch| {
                launch.deferred as f64 / launch.iterations.max(1) as f64
            });
            Ok(MethodRate {
                method,
                rate,
                deferred_share,
                seconds_to_equal_noise: None,
            })
        };
        methods.into_iter().map(measure).collect()
    }

    /// The rates, and also the noise and the stages. `cpu_variance` is the flame's [`variance`] on the CPU, whose
    /// walkers are independent of each other.
    pub fn rates_and_details(
        &self,
        backend: &mut dyn Backend,
        flame: &Flame,
        cpu_variance: f64,
    ) -> Result<(Vec<MethodRate>, Details), Error> {
        // The stages come first, because they include the time to compile the flame.
        let stages = stages(backend, flame, self.span)?;
        let noise_ratio = if cpu_variance > 0.0 {
            variance(backend, flame)? / cpu_variance
        } else {
            1.0
        };
        let [width, height] = flame.size.map(f64::from);
        let iterations = noise_ratio * EQUAL_NOISE_QUALITY * width * height;
        let mut rates = self.rates(backend, flame)?;
        for method in &mut rates {
            method.seconds_to_equal_noise = Some(iterations / method.rate.iterations_per_second);
        }
        let arithmetic = self.rate_by(backend, Some(Method::Direct), &turned_away(flame)?)?;
        let details = Details {
            arithmetic_iterations_per_second: arithmetic.iterations_per_second,
            noise_ratio,
            stages,
        };
        Ok((rates, details))
    }

    fn rate_by(
        &self,
        backend: &mut dyn Backend,
        method: Option<Method>,
        flame: &Flame,
    ) -> Result<Rate, Error> {
        let swap = |backend: &mut dyn Backend, method: Option<Method>| {
            Some(std::mem::replace(&mut backend.tuning()?.method, method?))
        };
        let mut timed = reframed(flame, flame.size);
        timed.supersample = flame.supersample;
        let usual = swap(backend, method);
        let rate = rate::steady(backend, &timed, self.span);
        swap(backend, usual);
        rate
    }
}

/// The flame with its camera so far away that no sample lands. Such a camera must not change the precision.
fn turned_away(flame: &Flame) -> Result<Flame, Error> {
    let mut flame = reframed(flame, flame.size);
    flame.precision = Some(
        Work::of_any_size(&flame, SamplingPlan::PLAIN)?
            .arithmetic
            .precision,
    );
    flame.sampling = Some(Sampling::Plain);
    flame.center[0] += 1e6 * f64::from(flame.size[0] + flame.size[1]) / flame.scale;
    Ok(flame)
}

/// The mean squared difference between the pictures of two seeds, at a size and quality that all flames share.
pub fn variance(backend: &mut dyn Backend, flame: &Flame) -> Result<f64, Error> {
    let mut flame = reframed(flame, NOISE_SIZE);
    (flame.quality, flame.estimator.radius) = (NOISE_QUALITY, 0.0);
    let first = picture(backend, &flame, 0)?;
    let second = picture(backend, &flame, 1)?;
    let pairs = first.bytes().iter().zip(second.bytes());
    let squares = pairs.map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2));
    Ok(squares.sum::<f64>() / first.bytes().len() as f64)
}

fn seconds_of(work: impl FnOnce() -> Result<(), Error>) -> Result<f64, Error> {
    let started = Instant::now();
    work().map(|()| started.elapsed().as_secs_f64())
}

fn stages(backend: &mut dyn Backend, flame: &Flame, span: Duration) -> Result<Stages, Error> {
    let mut flame = rate::endless(flame);
    flame.passes = 1;
    let mut image = Image::new(Format::default());
    let new_structure = seconds_of(|| Render::start(backend, &flame, 0)?.advance(SHORT_BATCH))?;

    let mut render = Render::start(backend, &flame, 0)?;
    rate::run_for(&mut render, span)?;
    // Developing for the first time compiles its kernels, so that is not timed.
    render.develop(&mut image)?;
    render.advance(SHORT_BATCH)?;
    let expose_and_tone = seconds_of(|| render.develop(&mut image))?;
    // Without new samples the exposure is kept.
    let tone = seconds_of(|| render.develop(&mut image))?;
    let encode = seconds_of(|| {
        image
            .write_png(std::io::sink(), &flame)
            .map_err(|error| Error::Limit(error.to_string()))
    })?;

    for layer in &mut flame.layers {
        layer.xforms[0].coefs[4] += 0.001;
    }
    let new_number = seconds_of(|| {
        let mut render = Render::start(backend, &flame, 0)?;
        render.advance(SHORT_BATCH)?;
        render.develop(&mut image)
    })?;
    Ok(Stages {
        new_structure,
        new_number,
        expose: (expose_and_tone - tone).max(0.0),
        tone,
        encode,
    })
}

#[cfg(test)]
mod tests {
    use flamewright_flame::Precision;

    use super::*;

    #[test]
    fn a_flame_that_is_turned_away_plots_nothing_and_stays_in_f32() {
        let mut cpu = flamewright_auto::BackendKind::Cpu.open(0).unwrap();
        let mut flame = turned_away(&reframed(&crate::suite()[0], [64, 36])).unwrap();
        flame.quality = 1.0;
        let mut render = Render::start(cpu.as_mut(), &flame, 0).unwrap();
        render.finish().unwrap();
        assert_eq!(
            (render.precision(), render.counts().plotted),
            (Precision::F32, 0)
        );
    }
}
