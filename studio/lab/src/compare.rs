//! One flame on every backend: how fast each is, and whether it draws the CPU's picture.

use std::time::Duration;

use flamewright_auto::BackendKind;
use flamewright_engine::{Backend, Comparison, Error, Image};
use flamewright_flame::Flame;

use crate::rate::{self, Rate};

/// The size at which rates are measured. A small picture would not fill a large GPU.
pub const RATE_SIZE: [u32; 2] = [1920, 1080];
const RATE_SPAN: Duration = Duration::from_millis(400);

/// One backend's rate and pictures for a flame.
pub struct Rendering {
    pub rate: Rate,
    /// Pictures from two seeds. Their difference measures the noise.
    pictures: [Image; 2],
}

impl Rendering {
    /// Each backend gets seeds of its own, because shared noise would hide a difference.
    pub fn run(kind: BackendKind, backend: &mut dyn Backend, flame: &Flame) -> Result<Self, Error> {
        let seed = 2 * kind as u64;
        Ok(Self {
            pictures: [
                flamewright_engine::picture(backend, flame, seed)?,
                flamewright_engine::picture(backend, flame, seed + 1)?,
            ],
            rate: rate::steady(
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
