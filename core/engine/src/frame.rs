//! One frame of a film, blurred over its moments as flam3-animate blurs it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use flamewright_compiler::Program;
use flamewright_flame::{Film, Flame, Shutter, Tone};
use rayon::prelude::*;

use crate::assignments::MAX_MOMENTS;
use crate::exposure::{Exposure, Grid, ToneMap};
use crate::render::nth_seed;
use crate::work::Work;
use crate::{Backend, Counts, Error, Image};

/// What the moments of one frame may take of the host's memory. A flame with very many xforms gets fewer moments.
const MOMENTS_BYTES: usize = 256 << 20;
/// How long a frame goes on after it is no longer wanted.
const BATCH: Duration = Duration::from_millis(100);

/// All that the host works out for a frame. It is made apart from any device, so that none waits for it.
pub struct Frame {
    /// The flame in the middle of the frame.
    pub flame: Flame,
    passes: Vec<(Arc<Work>, Exposure)>,
    tone: Tone,
}

impl Frame {
    pub fn new(film: &Film, number: i64) -> Result<Self, Error> {
        let shutter = film.shutter(number);
        let (passes, xforms) = (
            shutter.flame.passes as usize,
            shutter.flame.layers[0].xforms.len(),
        );
        let moment_bytes =
            xforms * (1024 + 16 * xforms) + 48 * shutter.flame.layers[0].palette.entries().len();
        let samples = shutter
            .samples()
            .min(MAX_MOMENTS)
            .min(MOMENTS_BYTES / moment_bytes / passes)
            .max(1);
        Self::of(film, shutter, passes, samples)
    }

    fn of(film: &Film, shutter: Shutter, passes: usize, samples: usize) -> Result<Self, Error> {
        let program = Program::new(&shutter.outline().iter().collect::<Vec<_>>())?;
        let grid = Grid::new(film.format(), 0)?;
        let count = passes * samples;
        let flames: Vec<_> = (0..count)
            .into_par_iter()
            .map(|index| shutter.moment(index, count))
            .collect();
        let weights = shutter.weights(count);
        let mean_weight = weights.iter().sum::<f64>() / count as f64;
        let moments: Vec<_> = flames.iter().zip(weights).collect();

        let mean = |flames: &[Flame], number: &dyn Fn(&Flame) -> f64| {
            flames.iter().map(number).sum::<f64>() / flames.len() as f64
        };
        let mut tone = shutter.flame.tone;
        (tone.gamma, tone.vibrancy) = (
            mean(&flames, &|flame| flame.tone.gamma),
            mean(&flames, &|flame| flame.tone.vibrancy),
        );
        tone.background =
            std::array::from_fn(|channel| mean(&flames, &|flame| flame.tone.background[channel]));
        tone.gamma_threshold = flames[count - 1].tone.gamma_threshold;
        tone.brightness = flames
            .iter()
            .map(|flame| flame.tone.brightness)
            .fold(f64::MIN_POSITIVE, f64::max);

        // Each pass has its stretch of the moments. Its first gives the estimator, and its last the level of light.
        let pass = |index: usize| {
            let (moments, flames) = (
                &moments[index * samples..][..samples],
                &flames[index * samples..][..samples],
            );
            let samples_per_pixel = mean(flames, &Flame::samples_per_pixel);
            let work = Work::of_program(
                program.clone(),
                grid,
                samples_per_pixel,
                passes as u32,
                moments,
            )?;
            let mut last = flames[samples - 1].clone();
            last.estimator = flames[0].estimator;
            let mut exposure = Exposure::new(&last, &work)?;
            let iterations = work.iterations as f64 * last.samples_per_pixel() / samples_per_pixel;
            exposure.normalise(iterations * mean_weight, index as u32 + 1);
            exposure.share *= (last.tone.brightness / tone.brightness) as f32;
            Ok((Arc::new(work), exposure))
        };
        let passes = (0..passes).map(pass).collect::<Result<_, Error>>()?;
        flames.into_par_iter().for_each(drop);
        Ok(Self {
            flame: shutter.flame,
            passes,
            tone,
        })
    }

    /// One of these frames for each piece of code that they need.
    pub fn each_structure(film: &Film, numbers: &[i64]) -> Vec<i64> {
        let (mut seen, mut firsts) = (HashSet::new(), Vec::new());
        for numbers in numbers.chunks(1024) {
            let structures: Vec<_> = numbers
                .par_iter()
                .map(|&number| film.shutter(number).structure())
                .collect();
            firsts.extend(
                numbers
                    .iter()
                    .zip(structures)
                    .filter_map(|(&n, structure)| seen.insert(structure).then_some(n)),
            );
        }
        firsts
    }

    /// Has the device compile a frame's code and take its memory, without rendering it.
    pub fn rehearse(
        film: &Film,
        number: i64,
        backend: &mut dyn Backend,
        memory: Option<u64>,
    ) -> Result<(), Error> {
        let mut frame = Self::of(film, film.shutter(number), 1, 2)?;
        let (work, exposure) = frame.passes.swap_remove(0);
        backend.limit_memory(memory);
        if let Some((needs, memory)) = backend
            .needs(&work, &exposure)
            .zip(memory)
            .filter(|(needs, most)| needs > most)
        {
            return Err(Error::out_of_memory(
                needs,
                format!("{} MiB are allowed", memory >> 20),
            ));
        }
        backend.start(work, &exposure, 0)?;
        if backend.device().gpu {
            backend.expose(&exposure)?;
            frame.tone(backend, &mut Image::default())?;
        }
        Ok(())
    }

    /// Fills the histogram and exposes it, unless `wanted` says to give up. Each frame has its own samples.
    pub fn iterate(
        &self,
        backend: &mut dyn Backend,
        seed: u64,
        wanted: &dyn Fn() -> bool,
    ) -> Result<Counts, Error> {
        let mut total = Counts::default();
        for (pass, (work, exposure)) in (0..).zip(&self.passes) {
            let stream = ((self.flame.animation.time as i64) << 16 | pass) as u64;
            backend.start(work.clone(), exposure, nth_seed(seed, stream))?;
            let mut counts = Counts::default();
            while counts.iterations < work.iterations {
                if !wanted() {
                    return Err(Error::Stopped);
                }
                counts = backend.iterate(BATCH)?;
            }
            backend.expose(exposure)?;
            total = total + counts;
        }
        Ok(total)
    }

    /// Fills `image` from what [`Frame::iterate`] left on the device.
    pub fn tone(&self, backend: &mut dyn Backend, image: &mut Image) -> Result<(), Error> {
        image.resize(self.flame.size)?;
        backend.tone(&ToneMap::new(&self.tone, image.format())?, 0, image)
    }
}

#[cfg(test)]
mod tests {
    use flamewright_flame::Plan;

    use super::*;

    #[test]
    fn a_film_needs_no_code_but_that_which_is_rehearsed() {
        // Weights reach 0 and pass through it, xforms and a final one come and go, and a motion brings in a variation.
        let flame = |time: u32, xforms: &str| {
            let text = format!(
                r#"<flame time="{time}" temporal_samples="5">{xforms}<color index="0" rgb="9 9 9"/></flame>"#
            );
            text.parse::<Flame>().unwrap()
        };
        let flames = vec![
            flame(
                0,
                r#"<xform weight="1" spherical="1"><motion motion_frequency="1" swirl="1"/></xform>"#,
            ),
            flame(
                4,
                r#"<xform weight="1" spherical="-1"/><xform weight="1" julian="1"/><finalxform bubble="1"/>"#,
            ),
            flame(8, r#"<xform weight="1" linear="1"/>"#),
        ];
        for plan in [
            Plan::Keyframes,
            Plan::Sequence {
                turn: 4,
                transition: 4,
            },
        ] {
            let film = Film::new(flames.clone(), plan).unwrap();
            let code = |&number: &i64| {
                format!(
                    "{:?}",
                    Frame::new(&film, number).unwrap().passes[0].0.program
                )
            };
            let numbers: Vec<_> = film.frames().collect();
            let rehearsed: HashSet<_> = Frame::each_structure(&film, &numbers)
                .iter()
                .map(code)
                .collect();
            assert!(
                numbers
                    .iter()
                    .map(code)
                    .all(|code| rehearsed.contains(&code))
            );
            assert!(2 * rehearsed.len() <= numbers.len());
        }
    }
}
