//! One flame on every backend: how fast each is, and whether it draws the CPU's picture.

use std::time::Duration;

use flamewright_auto::BackendKind;
use flamewright_engine::{Backend, Comparison, Error, Image};
use flamewright_flame::Flame;

use crate::measure::{self, Rate};

/// The size at which rates are measured. A small picture would not fill a large GPU.
pub const RATE_SIZE: [u32; 2] = [1920, 1080];
const RATE_SPAN: Duration = Duration::from_millis(400);

/// What one backend made of the flame.
pub struct Trial {
    pub rate: Rate,
    /// With two seeds, whose difference is the noise.
    pictures: [Image; 2],
}

impl Trial {
    /// Each backend gets seeds of its own, because shared noise would hide a difference.
    pub fn run(kind: BackendKind, backend: &mut dyn Backend, flame: &Flame) -> Result<Self, Error> {
        let seed = 2 * kind as u64;
        Ok(Self {
            pictures: [
                flamewright_engine::picture(backend, flame, seed)?,
                flamewright_engine::picture(backend, flame, seed + 1)?,
            ],
            rate: measure::rate(
                backend,
                &flamewright_engine::reframed(flame, RATE_SIZE),
                RATE_SPAN,
            )?,
        })
    }

    pub fn against(&self, reference: &Self) -> Comparison {
        let [own, other] =
            [self, reference].map(|trial| trial.pictures.each_ref().map(Image::bytes));
        Comparison::new(self.pictures[0].size()[0], own, other)
    }
}
