//! Makes tracks of another program's animation, by reading its flame at many times.
//!
//! Each of those flames goes through the rules of its dialect, so the tracks have the meanings of the plain numbers.

use super::{Ease, Owner, Slot, Track, TrackKey};
use crate::xml::Element;
use crate::{Error, Flame, limits};

/// A key is left out if the straight line past it misses it by less than this share of the track's span.
const TOLERANCE: f64 = 1e-6;

/// Gives the `<flame>` that a program draws at a frame.
type Sampler<'a> = &'a dyn Fn(f64) -> Result<Element, Error>;

/// Gives `flame` a track for each number that changes over some rising frames. `read` makes a flame of an element.
pub(crate) fn bake(
    flame: &mut Flame,
    frames: impl ExactSizeIterator<Item = f64>,
    sampler: Sampler,
    read: &dyn Fn(Element) -> Result<Flame, Error>,
) -> Result<(), Error> {
    let mut columns: Vec<(Owner, Slot, Vec<f64>)> = Vec::new();
    for (place, owner) in flame.owners() {
        columns.extend(
            owner
                .slots()
                .into_iter()
                .map(|slot| (place, slot, Vec::new())),
        );
    }
    let (count, mut times) = (frames.len(), Vec::new());
    for frame in frames {
        let element = sampler(frame)?;
        if count.saturating_mul(columns.len().max(size(&element))) > limits::SAMPLED_NUMBERS {
            return Err(flame.line.too_many(
                "the animation",
                "frames times numbers",
                limits::SAMPLED_NUMBERS,
            ));
        }
        let sample = read(element)?;
        for (owner, slot, values) in &mut columns {
            let number = sample.owner(*owner).and_then(|owner| owner.number(*slot));
            values.extend(number.map(|number| number.nearest(number.value)));
        }
        times.push(frame);
    }
    for (owner, slot, values) in columns {
        if values.len() == times.len()
            && values.iter().any(|&value| value != values[0])
            && let Some(owner) = flame.owner_mut(owner)
        {
            let keys = thinned(&times, &values);
            owner.tracks_mut().insert(Track {
                slot,
                keys,
                loudness: None,
            });
        }
    }
    Ok(())
}

/// The elements and attributes in an element.
fn size(element: &Element) -> usize {
    1 + element.attributes.len() + element.children.iter().map(size).sum::<usize>()
}

/// Linear keys through some values, without those that lie on the line between their neighbours.
fn thinned(frames: &[f64], values: &[f64]) -> Vec<TrackKey> {
    let span = values
        .iter()
        .map(|value| (value - values[0]).abs())
        .fold(0.0, f64::max);
    let key = |index: usize| TrackKey {
        frame: frames[index],
        value: values[index],
        ease: Ease::Linear,
    };
    let mut keys = vec![key(0)];
    // The slopes of the lines from the last key that pass near all values since.
    let mut slopes = f64::MIN..=f64::MAX;
    for index in 1..frames.len() {
        let slope = |from: TrackKey, miss: f64| {
            (values[index] + miss - from.value) / (frames[index] - from.frame)
        };
        if index > 1 && !slopes.contains(&slope(keys[keys.len() - 1], 0.0)) {
            keys.push(key(index - 1));
            slopes = f64::MIN..=f64::MAX;
        }
        let [least, most] =
            [-1.0, 1.0].map(|side| slope(keys[keys.len() - 1], side * TOLERANCE * span));
        slopes = least.max(*slopes.start())..=most.min(*slopes.end());
    }
    keys.push(key(frames.len() - 1));
    keys
}
