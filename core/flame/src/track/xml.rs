//! Reads and writes `<track>` elements.

use std::fmt::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::{Ease, HasTracks, Loudness, Slot, Track, TrackKey};
use crate::error::excerpt;
use crate::xml::{Attribute, Element, list};
use crate::{Error, limits};

const ATTRIBUTES: [&str; 5] = ["parameter", "index", "keys", "band", "amount"];

/// The `parameter` of a `<track>`, in lower case. Other elements have none.
pub fn parameter(element: &Element) -> Option<String> {
    element.is("track").then(|| element.word("parameter"))
}

/// Reads a track onto its owner. `name` is the owner's own spelling of the parameter, if it has that parameter.
pub fn read(
    element: &Element,
    owner: &mut dyn HasTracks,
    name: Option<&'static str>,
) -> Result<(), Error> {
    let is_unknown = |attribute: &&Attribute| !ATTRIBUTES.iter().any(|name| attribute.is(name));
    if let Some(unknown) = element.attributes.iter().find(is_unknown) {
        return Err(unknown.error(format!("a <track> has only {}", ATTRIBUTES.join(", "))));
    }
    let needed = |name| {
        let absent = || {
            element
                .line
                .error(format!("a <track> needs the attribute `{name}`"))
        };
        element.get(name).ok_or_else(absent)
    };
    let (parameter, index) = (needed("parameter")?, element.get("index"));
    let name = name.ok_or_else(|| {
        parameter.error("the element that holds this <track> has no such parameter")
    })?;
    let slot = Slot {
        name,
        index: index.map_or(Ok(0), Attribute::whole)?,
    };
    if owner.number(slot).is_none() {
        return Err(
            match index.filter(|_| owner.number(Slot::of(name)).is_some()) {
                Some(index) => index.error(format!("{name} has no number with this index")),
                None => {
                    parameter.error("this is the same throughout a film, so it cannot have a track")
                }
            },
        );
    }
    if owner.tracks().get(slot).is_some() {
        return Err(parameter.error("this number has a track already"));
    }
    let loudness = match element.get("band") {
        Some(band) => Some(loudness(element, band, needed("amount")?)?),
        None => None,
    };
    let keys = keys(needed("keys")?)?;
    owner.tracks_mut().insert(Track {
        slot,
        keys,
        loudness,
    });
    Ok(())
}

/// Reads keys such as `0 1 smooth; 60 2.5`. A key without an ease has that of the key before it.
fn keys(attribute: &Attribute) -> Result<Vec<TrackKey>, Error> {
    let mut keys = Vec::<TrackKey>::new();
    for text in attribute
        .value
        .split(';')
        .map(str::trim)
        .filter(|text| !text.is_empty())
    {
        let wrong = |problem: &str| {
            attribute
                .line
                .error(format!("the key `{}` {problem}", excerpt(text)))
        };
        let words: Vec<_> = text.split_whitespace().take(4).collect();
        let number = |index: usize| {
            words
                .get(index)?
                .parse()
                .ok()
                .filter(|number: &f64| number.abs() < 1e100)
        };
        let (Some(frame), Some(value), ..=3) = (number(0), number(1), words.len()) else {
            return Err(wrong(
                "must be a frame, a value and perhaps an ease, with `;` before the next key",
            ));
        };
        let ease = match words.get(2) {
            Some(word) => word
                .parse()
                .map_err(|_| wrong("needs the ease linear, smooth, eased or stepped"))?,
            None => keys.last().map_or(Ease::Linear, |key| key.ease),
        };
        if keys.last().is_some_and(|key| key.frame >= frame) {
            return Err(wrong("must have a later frame than the key before it"));
        }
        if frame.abs() > f64::from(limits::FRAMES) {
            return Err(wrong(&format!(
                "must be within {} frames of 0",
                limits::FRAMES
            )));
        }
        keys.push(TrackKey { frame, value, ease });
    }
    if keys.is_empty() {
        return Err(attribute.error("a track needs a key"));
    }
    Ok(keys)
}

fn loudness(element: &Element, band: &Attribute, amount: &Attribute) -> Result<Loudness, Error> {
    let [low, high] = band.reals()?;
    if !(low < high && Loudness::HERTZ.contains(&low) && Loudness::HERTZ.contains(&high)) {
        let (least, most) = Loudness::HERTZ.into_inner();
        return Err(band.error(format!(
            "a band is a lower and a higher frequency, from {least} to {most} Hz"
        )));
    }
    let digits: String = element.text.split_whitespace().collect();
    let levels = BASE64_STANDARD.decode(digits).map_err(|error| {
        element
            .line
            .error(format!("the levels in a <track> must be base64: {error}"))
    })?;
    Ok(Loudness {
        band: [low, high],
        amount: amount.real()?,
        levels: levels.into(),
    })
}

/// The elements of an owner's tracks. `suffix` goes after each parameter's name.
pub fn elements(owner: &dyn HasTracks, suffix: &str) -> Vec<Element> {
    let tracks = owner.tracks().iter();
    let in_use = tracks.filter(|track| owner.number(track.slot).is_some());
    in_use.map(|track| element(track, suffix)).collect()
}

fn element(track: &Track, suffix: &str) -> Element {
    let mut element = Element::new("track");
    element.set("parameter", format!("{}{suffix}", track.slot.name));
    if track.slot.index > 0 {
        element.set("index", track.slot.index);
    }
    let (mut keys, mut ease) = (String::new(), Ease::Linear);
    for key in &track.keys {
        let separator = if keys.is_empty() { "" } else { "; " };
        let _ = write!(keys, "{separator}{} {}", key.frame, key.value);
        if std::mem::replace(&mut ease, key.ease) != key.ease {
            let _ = write!(keys, " {ease}");
        }
    }
    element.set("keys", keys);
    if let Some(loudness) = &track.loudness {
        element.set("band", list(&loudness.band));
        element.set("amount", loudness.amount);
        element.text = BASE64_STANDARD.encode(&loudness.levels);
    }
    element
}
