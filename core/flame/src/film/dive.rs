//! A zoom at an even pace, from a flame's own view into one of its points.

use crate::{Error, Flame, limits};

#[derive(Debug, Clone, PartialEq)]
pub struct Dive {
    pub frames: u32,
    /// The centre of the last frame, and how many times larger the flame is in it than in the first.
    pub center: [f64; 2],
    pub magnification: f64,
    /// The flame's brightness is meant for the last frame, and not for the first.
    pub is_lit_at_end: bool,
    /// Factors on the brightness at evenly spaced times, from the first frame to the last. Without any, it stays.
    pub brightness: Vec<f64>,
}

impl Dive {
    /// A dive whose magnification doubles each second, at so many frames a second.
    pub fn new(center: [f64; 2], magnification: f64, rate: f64) -> Self {
        Self {
            frames: ((magnification.log2() * rate).round() as u32)
                .max(1)
                .saturating_add(1),
            center,
            magnification,
            is_lit_at_end: false,
            brightness: Vec::new(),
        }
    }

    /// A dive from the view of `whole` into that of `deep`, whose brightness it keeps.
    pub fn between(whole: &Flame, deep: &Flame, rate: f64) -> Self {
        Self {
            is_lit_at_end: true,
            ..Self::new(
                deep.center,
                deep.pixels_per_unit() / whole.pixels_per_unit(),
                rate,
            )
        }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        if !(2..=limits::FRAMES).contains(&self.frames) {
            return Err(Error::new(format!(
                "a dive has from 2 to {} frames",
                limits::FRAMES
            )));
        }
        let is_sound = self.magnification > 1.0 && self.magnification.is_finite();
        is_sound
            .then_some(())
            .ok_or_else(|| Error::new("a dive must end at a magnification above 1"))
    }

    /// Moves the camera of the flame that the dive starts from to where it is after so many frames.
    pub fn apply(&self, flame: &mut Flame, time: f64) {
        let progress = time / f64::from(self.frames - 1);
        let size = self.magnification.powf(-progress);
        // One point then keeps its place on the screen, and all others move straight away from it.
        let left = (size - self.magnification.recip()) / (1.0 - self.magnification.recip());
        flame.center =
            [0, 1].map(|axis| self.center[axis] + left * (flame.center[axis] - self.center[axis]));
        flame.scale /= size;
        if let Some(last) = self.brightness.len().checked_sub(1) {
            let place = progress.clamp(0.0, 1.0) * last as f64;
            let [before, after] =
                [place.floor(), place.ceil()].map(|index| self.brightness[index as usize]);
            flame.tone.brightness *= before * (after / before).powf(place.fract());
        }
    }
}
