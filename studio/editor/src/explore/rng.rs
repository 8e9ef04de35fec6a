//! Random numbers, affines, palettes and variations for making flames.

use flamewright_flame::{Affine, Palette, Xform};

use crate::gradient;
use crate::triangle::{IDENTITY, rotated_and_scaled};

/// A seeded generator. The order of its draws decides which flames a seed gives, so callers must keep that order.
pub struct FlameRng(fastrand::Rng);

/// Rounds to four decimals, which keeps a saved flame readable.
pub fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

impl FlameRng {
    /// The generator for flame `number` of those that follow from `seed`.
    pub fn new(seed: u64, number: u64) -> Self {
        Self(fastrand::Rng::with_seed(
            fastrand::Rng::with_seed(seed).u64(..) ^ fastrand::Rng::with_seed(!number).u64(..),
        ))
    }

    /// A generator that gives other numbers each time.
    pub fn unseeded() -> Self {
        Self(fastrand::Rng::new())
    }

    /// A number from 0 up to 1, with all its digits.
    pub fn unit(&mut self) -> f64 {
        self.0.f64()
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        rounded(low + (high - low) * self.0.f64())
    }

    /// A number from −`reach` to `reach`.
    pub fn around_zero(&mut self, reach: f64) -> f64 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.f64() < probability
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// An affine with any rotation, a scale from `least` to `most`, and an offset of up to `reach` on each axis.
    pub fn affine(&mut self, least: f64, most: f64, reach: f64) -> Affine {
        let (degrees, size) = (self.around_zero(180.0), self.between(least, most));
        similarity(
            degrees,
            size,
            [self.around_zero(reach), self.around_zero(reach)],
        )
    }

    /// One of flamewright's own presets, with its hue shifted a little, and reversed half the time.
    pub fn palette(&mut self) -> Palette {
        let mut presets: Vec<_> = gradient::own_presets().collect();
        let palette = presets.swap_remove(self.index(presets.len())).1.palette();
        let palette = gradient::hue_turned(&palette, self.around_zero(0.03));
        if self.chance(0.5) {
            gradient::reversed(&palette)
        } else {
            palette
        }
    }

    /// Adds a variation to an xform, with random parameters that suit it.
    pub fn add_variation(&mut self, xform: &mut Xform, name: &str, weight: f64) {
        let Some(term) = xform.variation(name) else {
            return;
        };
        term.weight = rounded(weight);
        // Optional parameters take no draw, so that adding one to a variation does not change what a seed gives.
        let declared = &term.variation().parameters;
        for ((parameter, value), _) in term
            .parameters_mut()
            .zip(declared)
            .filter(|(_, declared)| !declared.optional)
        {
            *value = match parameter.rsplit('_').next().unwrap_or_default() {
                "power" | "waves" | "petals" | "sides" | "slices" => {
                    self.pick(&[2.0, 3.0, 4.0, 5.0, 6.0])
                }
                "dist" => self.pick(&[-1.0, 1.0]),
                _ if name == "pdj" => self.around_zero(2.5),
                _ => rounded(*value + self.between(0.1, 0.6)),
            };
        }
    }
}

/// The affine that rotates by `degrees`, scales by `size` and then moves by `[x, y]`.
pub fn similarity(degrees: f64, size: f64, [x, y]: [f64; 2]) -> Affine {
    let [a, b, c, d, ..] = rotated_and_scaled(&IDENTITY, degrees, size);
    [a, b, c, d, x, y].map(rounded)
}
