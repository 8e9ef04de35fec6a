//! One track, and its value at any time.

use strum::{Display, EnumString, VariantArray};

use super::{Loudness, Slot};

/// How a number gets from one key to the next. None of these goes beyond the values of the two keys.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Ease {
    /// At an even pace.
    #[default]
    Linear,
    /// Along a curve that passes through the keys without a kink.
    Smooth,
    /// From rest to rest.
    Eased,
    /// The value stays, and jumps at the next key.
    Stepped,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TrackKey {
    pub frame: f64,
    pub value: f64,
    /// The way to the next key.
    pub ease: Ease,
}

/// A time on the two clocks that a track follows.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct TrackTime {
    /// Frames since the flame appeared in the film, for keys.
    pub frame: f64,
    /// Seconds since the start of the sound.
    pub seconds: f64,
}

/// The keys of one number. Before the first and after the last, the number keeps their values.
#[derive(Debug, Clone, PartialEq)]
pub struct Track {
    pub slot: Slot,
    /// At least one, in rising order of their frames.
    pub(super) keys: Vec<TrackKey>,
    /// A part of the film's sound, whose loudness is added to the keys' value.
    pub loudness: Option<Loudness>,
}

impl Track {
    pub fn new(slot: Slot, key: TrackKey) -> Self {
        Self {
            slot,
            keys: vec![key],
            loudness: None,
        }
    }

    /// The keys, in the order of their frames. There is at least one.
    pub fn keys(&self) -> &[TrackKey] {
        &self.keys
    }

    /// The index of the key that stands exactly at a frame.
    pub fn key_at(&self, frame: f64) -> Option<usize> {
        self.keys.iter().position(|key| key.frame == frame)
    }

    /// Adds a key, in place of one at the same frame.
    pub fn insert(&mut self, key: TrackKey) {
        let index = self.keys.partition_point(|own| own.frame < key.frame);
        let is_taken = self
            .keys
            .get(index)
            .is_some_and(|own| own.frame == key.frame);
        self.keys
            .splice(index..index + usize::from(is_taken), [key]);
    }

    /// Changes a key. It keeps its frame if the new one is not between those of its neighbours.
    pub fn replace(&mut self, index: usize, mut key: TrackKey) {
        let (before, after) = (self.keys[..index].last(), self.keys.get(index + 1));
        if before.is_some_and(|before| before.frame >= key.frame)
            || after.is_some_and(|after| after.frame <= key.frame)
        {
            key.frame = self.keys[index].frame;
        }
        self.keys[index] = key;
    }

    /// Adds or changes a key so that the track has this value at a time. A new key has the ease of the one before it.
    pub fn set(&mut self, time: TrackTime, value: f64) {
        self.insert(TrackKey {
            frame: time.frame,
            value: value - self.sound_at(time),
            ease: self.keys[self.last_until(time.frame)].ease,
        });
    }

    /// Multiplies all values of the track.
    pub fn scale(&mut self, factor: f64) {
        self.keys.iter_mut().for_each(|key| key.value *= factor);
        if let Some(loudness) = &mut self.loudness {
            loudness.amount *= factor;
        }
    }

    pub fn at(&self, time: TrackTime) -> f64 {
        self.keyed_at(time.frame) + self.sound_at(time)
    }

    /// The least and the greatest value of the keys.
    pub fn key_bounds(&self) -> [f64; 2] {
        let values = || self.keys.iter().map(|key| key.value);
        [
            values().fold(f64::MAX, f64::min),
            values().fold(f64::MIN, f64::max),
        ]
    }

    /// Values that the track never goes below and above.
    pub fn bounds(&self) -> [f64; 2] {
        let [least, most] = self.key_bounds();
        let amount = self
            .loudness
            .as_ref()
            .map_or(0.0, |loudness| loudness.amount);
        [least + amount.min(0.0), most + amount.max(0.0)]
    }

    fn sound_at(&self, time: TrackTime) -> f64 {
        (self.loudness.as_ref()).map_or(0.0, |loudness| loudness.at(time.seconds))
    }

    /// The index of the last key that is not after a frame, or else of the first.
    fn last_until(&self, frame: f64) -> usize {
        (self.keys.partition_point(|key| key.frame <= frame)).saturating_sub(1)
    }

    fn keyed_at(&self, frame: f64) -> f64 {
        let index = self.last_until(frame);
        let from = self.keys[index];
        let Some(to) = self.keys.get(index + 1).filter(|_| frame > from.frame) else {
            return from.value;
        };
        let (length, rise) = (to.frame - from.frame, to.value - from.value);
        let u = (frame - from.frame) / length;
        let eased = rise * u * u * (3.0 - 2.0 * u);
        from.value
            + match from.ease {
                Ease::Linear => rise * u,
                Ease::Eased => eased,
                Ease::Stepped => 0.0,
                Ease::Smooth => {
                    let bend = (1.0 - u) * self.slope(index) - u * self.slope(index + 1);
                    eased + length * u * (1.0 - u) * bend
                }
            }
    }

    /// The slope of a smooth curve at a key. The harmonic mean of the slopes on its two sides cannot overshoot.
    fn slope(&self, index: usize) -> f64 {
        let Some([before, key, after]) = self.keys.get(index.wrapping_sub(1)..index + 2) else {
            return 0.0;
        };
        let [left, right] =
            [before, after].map(|other| (other.value - key.value) / (other.frame - key.frame));
        if left * right > 0.0 {
            2.0 / (left.recip() + right.recip())
        } else {
            0.0
        }
    }
}
