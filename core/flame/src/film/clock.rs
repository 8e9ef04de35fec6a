//! Plays a keyframe's tracks at the film's time.

use super::key::Key;
use crate::track::{Track, TrackTime, Visitor};

/// How the frames of a film become those of one flame's tracks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clock {
    /// The film's frame at which the tracks are at their frame 0.
    pub origin: f64,
    /// Frames of the tracks for each frame of the film.
    pub speed: f64,
    /// The film's frames per second, which its sound goes by.
    pub fps: f64,
    /// The tracks start again after so many frames of the film.
    pub(super) period: Option<f64>,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            origin: 0.0,
            speed: 1.0,
            fps: 1.0,
            period: None,
        }
    }
}

impl Clock {
    pub fn track_time(&self, film_frame: f64) -> TrackTime {
        TrackTime {
            frame: (film_frame - self.origin) * self.speed,
            seconds: film_frame / self.fps,
        }
    }

    pub fn film_frame(&self, track_frame: f64) -> f64 {
        self.origin + track_frame / self.speed
    }
}

impl Key {
    fn visit(&mut self, visitor: Visitor) {
        visitor(&mut self.settings);
        for layer in &mut self.layers {
            layer.settings.visit(visitor);
            layer
                .xforms
                .iter_mut()
                .for_each(|own| own.xform.visit(visitor));
        }
    }

    /// Settles what is the same for all moments of a frame: which round of a loop it is, and the numbers that code
    /// depends on.
    pub fn begin_frame(&mut self, frame: f64) {
        if !self.has_tracks {
            return;
        }
        if let Some(period) = self.clock.period {
            self.clock.origin = period * (frame / period).floor();
        }
        let time = self.clock.track_time(frame);
        self.visit(&mut |owner| {
            for track in owner.tracks().clone().iter() {
                if let Some(number) = owner
                    .number(track.slot)
                    .filter(|number| number.is_compiled_in)
                {
                    owner.set_number(track.slot, number.nearest(track.at(time)));
                    owner.tracks_mut().remove(track.slot);
                }
            }
        });
    }

    /// The keyframe with the values that its tracks have at a time of the film, and without the tracks.
    pub fn played(&self, film_frame: f64) -> Self {
        let time = self.clock.track_time(film_frame);
        self.with_values(&|track| track.at(time))
    }

    /// The keyframe with all tracks at their least, and with all at their greatest. Without tracks, it gives nothing.
    pub fn extremes(&self) -> impl Iterator<Item = Self> {
        let ends = 0..2 * usize::from(self.has_tracks);
        ends.map(|end| self.with_values(&|track| track.bounds()[end]))
    }

    fn with_values(&self, value_of: &dyn Fn(&Track) -> f64) -> Self {
        let mut key = Self {
            has_tracks: false,
            ..self.clone()
        };
        key.visit(&mut |owner| {
            owner.follow_tracks(value_of);
            owner.tracks_mut().retain(|_| false);
        });
        key
    }
}
