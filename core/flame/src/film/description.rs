//! The text by which stored frames recognise their film. Like [`crate::Flame::description`], its spelling is fixed.

use super::clock::Clock;
use super::key::Key;
use super::motion::{Motion, Target, Wave};
use super::timeline::{Film, Plan};
use crate::track::{Slot, Track};
use crate::{Stage, Term};

/// The description numbers an xform's values in one row. This is where each parameter's values start in that row.
const FIRST_NUMBERS: [(&str, usize); 8] = [
    ("weight", 0),
    ("color", 1),
    ("color_speed", 2),
    ("opacity", 3),
    ("animate", 4),
    ("var_color", 5),
    ("coefs", 6),
    ("post", 12),
];

impl Film {
    /// Pieces of text that differ between two films if their pictures do, and that are the same in every release.
    pub fn description(&self) -> impl Iterator<Item = String> {
        let plan = match self.plan() {
            Plan::Keyframes => "Keyframes".into(),
            Plan::Tracks { .. } => "Tracks".into(),
            Plan::Sequence { turn, transition } => {
                format!("Sequence {{ turn: {turn}, transition: {transition} }}")
            }
        };
        // A dive's brightness is measured, and so differs a little from machine to machine.
        let dive = self.dive.iter().map(|dive| {
            let numbers = [
                dive.frames.into(),
                dive.center[0],
                dive.center[1],
                dive.magnification,
                dive.is_lit_at_end.into(),
            ];
            format!("Dive{}", bracketed(numbers.into_iter().map(real)))
        });
        [plan]
            .into_iter()
            .chain(self.keys.iter().map(key))
            .chain(dive)
    }
}

fn key(key: &Key) -> String {
    let motions = key
        .xforms()
        .map(|xform| bracketed(xform.motions.iter().map(motion)));
    let flame = key.assembled();
    let tracks = flame
        .owners()
        .into_iter()
        .enumerate()
        .flat_map(|(place, (_, owner))| {
            (owner.tracks().iter()).map(move |own| track(own, place, key.clock))
        });
    flame.description() + &bracketed(motions) + &tracks.collect::<String>()
}

/// `owner` counts through the flame, its layers, their xforms and their terms.
fn track(track: &Track, owner: usize, clock: Clock) -> String {
    let keys = (track.keys().iter())
        .map(|key| format!("{} {} {}", real(key.frame), real(key.value), key.ease));
    let sound = track.loudness.as_ref().map(|loudness| {
        let levels = crc32fast::hash(&loudness.levels);
        format!(", {} {} {levels}", real(loudness.amount), real(clock.fps))
    });
    let Slot { name, index } = track.slot;
    let (speed, sound) = (real(clock.speed), sound.unwrap_or_default());
    format!(
        "Track({owner}, {name}, {index}, {speed}, {}{sound})",
        bracketed(keys)
    )
}

fn motion(motion: &Motion) -> String {
    let wave = match motion.wave {
        Wave::Sine => "Sine",
        Wave::Triangle => "Triangle",
        Wave::Hill => "Hill",
        Wave::Saw => "Saw",
    };
    let amount =
        |(moved, amount): &(Target, f64)| format!("({}, {})", target(moved), real(*amount));
    format!(
        "Motion {{ wave: {wave}, frequency: {}, offset: {}, amounts: {} }}",
        real(motion.frequency),
        real(motion.offset),
        bracketed(motion.amounts.iter().map(amount))
    )
}

fn target(target: &Target) -> String {
    match target {
        Target::Number(parameter, index) => match FIRST_NUMBERS
            .iter()
            .find(|(name, _)| *name == parameter.name)
        {
            Some((_, first)) => format!("Number({})", first + index),
            None => format!("{}({index})", parameter.name),
        },
        Target::Weight(kind) => format!("Weight({})", term(kind)),
        Target::Parameter(kind, index) => format!("Parameter({}, {index})", term(kind)),
    }
}

fn term(term: &Term) -> String {
    let stage = match term.stage() {
        Stage::Pre => "Pre",
        Stage::Sum => "Sum",
        Stage::Post => "Post",
    };
    let values = bracketed(term.values.iter().copied().map(real));
    format!("{}({stage}, {}, {values})", term.name(), real(term.weight))
}

/// Spells a number with a decimal point, or with an exponent if it is very small or very large.
fn real(number: f64) -> String {
    if number != 0.0 && !(1e-4..1e16).contains(&number.abs()) {
        format!("{number:e}")
    } else if number.fract() == 0.0 {
        format!("{number}.0")
    } else {
        number.to_string()
    }
}

fn bracketed(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}
