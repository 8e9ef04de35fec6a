//! Random choices in the shapes that flames are made of.

use flamewright_flame::{Affine, Palette, Xform};

use crate::gradient;
use crate::triangle::{IDENTITY, spun};

pub struct Dice(fastrand::Rng);

/// Four decimals, which keep a saved flame readable.
pub fn tidy(number: f64) -> f64 {
    (number * 1e4).round() / 1e4 + 0.0
}

impl Dice {
    pub fn new(seed: u64, number: u64) -> Self {
        Self(fastrand::Rng::with_seed(
            fastrand::Rng::with_seed(seed).u64(..) ^ fastrand::Rng::with_seed(!number).u64(..),
        ))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        tidy(low + (high - low) * self.0.f64())
    }

    /// From −`reach` to `reach`.
    pub fn about(&mut self, reach: f64) -> f64 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.0.f64() < share
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }

    /// Turned any way, with a size between two, and moved by up to `reach` on each axis.
    pub fn affine(&mut self, least: f64, most: f64, reach: f64) -> Affine {
        let (degrees, size) = (self.about(180.0), self.between(least, most));
        placed(degrees, size, [self.about(reach), self.about(reach)])
    }

    pub fn palette(&mut self) -> Palette {
        let mut ours: Vec<_> = gradient::ours().collect();
        let palette = ours.swap_remove(self.index(ours.len())).1.palette();
        let palette = gradient::hue_turned(&palette, self.about(0.03));
        if self.chance(0.5) {
            gradient::reversed(&palette)
        } else {
            palette
        }
    }

    /// Gives an xform a variation, with parameters that suit it.
    pub fn vary(&mut self, xform: &mut Xform, name: &str, weight: f64) {
        let Some(term) = xform.variation(name) else {
            return;
        };
        term.weight = tidy(weight);
        // A seed must go on giving the same flame when a variation gains another program's parameters.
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
                _ if name == "pdj" => self.about(2.5),
                _ => tidy(*value + self.between(0.1, 0.6)),
            };
        }
    }
}

pub fn placed(degrees: f64, size: f64, [x, y]: [f64; 2]) -> Affine {
    let [a, b, c, d, ..] = spun(&IDENTITY, degrees, size);
    [a, b, c, d, x, y].map(tidy)
}
