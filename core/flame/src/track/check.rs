//! Checks whether a flame can be rendered at every time of its tracks.

use super::{Slot, TrackTime};
use crate::check::within;
use crate::{Error, Flame, Layer, Xform};

impl Flame {
    pub(crate) fn check_tracks(&self) -> Result<(), Error> {
        for (place, track) in self.all_tracks() {
            // The estimator's ranges depend on each other, and a key of a sound's track is only a part of the value.
            // Both are held at the ends of their ranges.
            let is_held = track.slot.name.starts_with("estimator") || track.loudness.is_some();
            let number = self.owner(place).and_then(|owner| owner.number(track.slot));
            let Some(number) = number.filter(|_| !is_held) else {
                continue;
            };
            for key in track.keys() {
                within(key.value, &number.range).map_err(|problem| {
                    let (title, frame) = (
                        self.number_title(place, track.slot).unwrap_or_default(),
                        key.frame,
                    );
                    (self.line).error(format!("the key of \"{title}\" at frame {frame} {problem}"))
                })?;
            }
        }
        match self.drawn_layers().find_map(frame_without_weights) {
            Some(frame) => Err((self.line).error(format!(
                "at frame {frame} of their tracks all xform weights are zero, so there is no xform to choose"
            ))),
            None => Ok(()),
        }
    }
}

/// A frame at which all of a layer's xforms have weight 0 in silence. If there is one, one of them has a key of 0.
fn frame_without_weights(layer: &Layer) -> Option<f64> {
    let slot = Slot::of("weight");
    let is_zero = |xform: &Xform, frame| {
        let time = TrackTime {
            frame,
            seconds: -1.0,
        };
        xform
            .tracks
            .get(slot)
            .map_or(xform.weight, |track| track.at(time))
            <= 0.0
    };
    let tracks = layer
        .xforms
        .iter()
        .filter_map(|xform| xform.tracks.get(slot));
    let zeros = tracks
        .flat_map(|track| track.keys())
        .filter(|key| key.value <= 0.0);
    zeros
        .map(|key| key.frame)
        .find(|&frame| layer.xforms.iter().all(|xform| is_zero(xform, frame)))
}
