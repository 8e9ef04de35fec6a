//! Measures a small picture of a flame, to set its brightness and to reject dots, lines, blurs and near copies.

use flamewright_engine::{Backend, Error};
use flamewright_flame::{Flame, Sampling};

use crate::thumbnails::{fitted, quick_picture};

/// The measured picture fits within this many pixels.
const BOUNDS: [u32; 2] = [96, 96];
const ITERATIONS: f64 = 3e5;
/// A pixel counts as part of the flame if it reaches this level of 255.
const LIT: f64 = 16.0;
/// The level of 255 that the brightest tenth of the lit pixels should reach.
const HIGHLIGHTS: f64 = 185.0;
/// The least share of the picture that a good flame lights.
const COVERAGE: f64 = 0.2;
/// The least median contrast between neighbouring pixels of a good flame, in levels of 255, noise excluded.
const DETAIL: f64 = 13.0;

/// Renders the flame on black. Returns the brightest channel of each pixel, and the picture's width.
fn pixel_levels(
    backend: &mut dyn Backend,
    flame: &Flame,
    seed: u64,
) -> Result<(Vec<f64>, usize), Error> {
    let mut flame = flame.clone();
    (flame.tone.background, flame.sampling) = ([0.0; 3], Some(Sampling::Plain));
    let image = quick_picture(
        backend,
        &flame,
        fitted(flame.size, BOUNDS),
        ITERATIONS,
        seed,
    )?;
    let values = image
        .bytes()
        .as_chunks()
        .0
        .iter()
        .map(|&[r, g, b, _]| f64::from(r.max(g).max(b)));
    Ok((values.collect(), image.size()[0] as usize))
}

/// Sets the flame's brightness so that its highlights reach [`HIGHLIGHTS`].
pub fn set_brightness(backend: &mut dyn Backend, flame: &mut Flame) -> Result<(), Error> {
    let mut lit: Vec<_> = pixel_levels(backend, flame, 0)?
        .0
        .into_iter()
        .filter(|&value| value >= LIT)
        .collect();
    lit.sort_by(f64::total_cmp);
    let reached = lit.get(lit.len() * 9 / 10).unwrap_or(&LIT);
    let brightness = flame.tone.brightness * (HIGHLIGHTS / reached).powf(flame.tone.gamma);
    flame.tone.brightness = (10.0 * brightness.clamp(1.0, 200.0)).round() / 10.0;
    Ok(())
}

/// Two small pictures of a flame, which differ only in their noise.
pub struct Sketch {
    /// The brightest channel of each pixel of each picture.
    levels: [Vec<f64>; 2],
    width: usize,
}

impl Sketch {
    pub fn new(backend: &mut dyn Backend, flame: &Flame) -> Result<Self, Error> {
        let ((first, width), (second, _)) = (
            pixel_levels(backend, flame, 0)?,
            pixel_levels(backend, flame, 1)?,
        );
        Ok(Self {
            levels: [first, second],
            width,
        })
    }

    /// Returns 1 or more for a flame that is worth showing, and less the more it lacks in coverage or detail.
    pub fn score(&self) -> f64 {
        let [first, second] = &self.levels;
        let lit: Vec<_> = (0..first.len())
            .filter(|&pixel| first[pixel] >= LIT)
            .collect();
        // The two pictures' noise is independent, so the product of their differences keeps only what they share.
        let shared = |pixel: usize, step: usize| {
            let other = Some(pixel + step)
                .filter(|&other| other < first.len())
                .unwrap_or(pixel);
            (first[pixel] - first[other]) * (second[pixel] - second[other])
        };
        let mut contrasts: Vec<_> = lit
            .iter()
            .map(|&pixel| {
                (shared(pixel, 1) + shared(pixel, self.width))
                    .max(0.0)
                    .sqrt()
            })
            .collect();
        contrasts.sort_by(f64::total_cmp);
        let detail = contrasts.get(contrasts.len() / 2).unwrap_or(&0.0);
        (lit.len() as f64 / first.len() as f64 / COVERAGE).min(detail / DETAIL)
    }

    /// The share of their light that two sketches of one size do not have in common, from 0 to 1.
    pub fn difference(&self, other: &Self) -> f64 {
        let pairs = self.levels[0].iter().zip(&other.levels[0]);
        let (apart, together) = pairs.fold((0.0, 0.0), |(apart, together), (a, b)| {
            (apart + (a - b).abs(), together + a.max(*b))
        });
        apart / f64::max(together, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use flamewright_auto::BackendKind;

    use super::*;

    #[test]
    fn a_dot_a_line_and_a_blur_fail_and_a_flame_passes() {
        let mut cpu = BackendKind::Cpu.open(0).unwrap();
        let xforms = [
            r#"linear="1" coefs="0 0 0 0 0 0""#,
            r#"blur="1" post="1 0.3 0 0 0 0""#,
            r#"gaussian_blur="0.7""#,
        ];
        for xform in xforms {
            let flame = format!(
                r#"<flame><xform weight="1" {xform}/><color index="0" rgb="255 200 9"/></flame>"#
            );
            let found = Sketch::new(cpu.as_mut(), &flame.parse().unwrap())
                .unwrap()
                .score();
            assert!(found < 0.7, "{xform}: {found}");
        }
        assert!(
            Sketch::new(cpu.as_mut(), &crate::testing::small_flame())
                .unwrap()
                .score()
                >= 1.0
        );
    }
}
