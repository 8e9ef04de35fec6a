//! The loudness of a band of a sound, as a track follows it.

use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq)]
pub struct Loudness {
    /// The lowest and the highest frequency that count, in hertz.
    pub band: [f64; 2],
    /// What is added to the track's value where the band is loudest.
    pub amount: f64,
    /// The band's loudness from 0 to 255, [`Loudness::RATE`] times a second. It is empty until the sound has been
    /// measured. It is saved with the flame, so that frames can be rendered without the sound's file.
    pub levels: Arc<[u8]>,
}

impl Loudness {
    /// Levels per second.
    pub const RATE: u32 = 60;
    /// The frequencies that a band may have, in hertz.
    pub const HERTZ: RangeInclusive<f64> = 1.0..=20_000.0;

    /// The length of the sound.
    pub fn seconds(&self) -> f64 {
        self.levels.len() as f64 / f64::from(Self::RATE)
    }

    /// What is added at a time. Before and after the sound there is silence.
    pub(super) fn at(&self, seconds: f64) -> f64 {
        let place = seconds * f64::from(Self::RATE);
        let [before, after] = [place.floor(), place.floor() + 1.0].map(|index| {
            let level = self.levels.get(index as usize).filter(|_| index >= 0.0);
            level.map_or(0.0, |&level| f64::from(level) / 255.0)
        });
        self.amount * (before + (after - before) * (place - place.floor()))
    }
}
