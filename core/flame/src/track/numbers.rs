//! The numbers that can have tracks, and one way to read and set them whatever their owner.

use std::ops::RangeInclusive;

use super::{Ease, Track, TrackKey, TrackTime, Tracks};
use crate::parameter::{Blend, Cost, HasParameters, Kind, Parameter};
use crate::{Flame, Layer, Light, Material, Term, Xform};

/// The parameters that a film needs to stay the same, besides those that it takes from its first flame.
const FIXED: [&str; 8] = [
    "quality",
    "passes",
    "filter",
    "dialect",
    "sld_render_enabled",
    "visible",
    "soloxform",
    "finals_enabled",
];
/// A track takes a number that must be above 0 no lower than this.
const LEAST_POSITIVE: f64 = 1e-9;

/// Which number of an owner is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot {
    /// The parameter's attribute in a file. For a variation's weight, it is the variation's name.
    pub name: &'static str,
    /// Which of the parameter's numbers. For a parameter of a flame's lights or materials, which light or material.
    pub index: usize,
}

impl Slot {
    /// The first or only number of a parameter.
    pub fn of(name: &'static str) -> Self {
        Self { name, index: 0 }
    }
}

/// One number of an owner, with what there is to know about it.
#[derive(Debug, Clone)]
pub struct Number {
    pub value: f64,
    /// The parameter's title, and how many numbers the parameter has.
    pub label: &'static str,
    pub count: usize,
    pub kind: Kind,
    /// The values that can be rendered.
    pub range: RangeInclusive<f64>,
    /// Code depends on the number, so it is the same throughout a frame.
    pub is_compiled_in: bool,
}

impl Number {
    /// Whether the number has only whole values.
    pub fn is_whole(&self) -> bool {
        !matches!(self.kind, Kind::Real | Kind::Radians)
    }

    /// The nearest value that the number can have.
    pub fn nearest(&self, value: f64) -> f64 {
        let value = if self.is_whole() {
            value.round()
        } else {
            value
        };
        value.max(*self.range.start()).min(*self.range.end())
    }
}

/// A flame, a layer, an xform or a variation: an owner of numbers and of their tracks.
pub trait HasTracks {
    fn tracks(&self) -> &Tracks;

    fn tracks_mut(&mut self) -> &mut Tracks;

    /// All numbers that can have a track.
    fn slots(&self) -> Vec<Slot>;

    /// The number, if the owner has it and it can have a track.
    fn number(&self, slot: Slot) -> Option<Number>;

    /// Sets a number, and leaves its track alone. The owner must have the number.
    fn set_number(&mut self, slot: Slot, value: f64);

    /// Keeps the value that a number has now as a key. The first key makes the track.
    fn set_key(&mut self, slot: Slot, time: TrackTime) {
        let Some(number) = self.number(slot) else {
            return;
        };
        match self.tracks_mut().get_mut(slot) {
            Some(track) => track.set(time, number.value),
            None => {
                let ease = if number.is_whole() {
                    Ease::Stepped
                } else {
                    Ease::Smooth
                };
                let key = TrackKey {
                    frame: time.frame,
                    value: number.value,
                    ease,
                };
                self.tracks_mut().insert(Track::new(slot, key));
            }
        }
    }

    /// Gives each number that has a track the value that `value_of` finds for it, or the nearest that it can have.
    fn follow_tracks(&mut self, value_of: &dyn Fn(&Track) -> f64) {
        for track in self.tracks().clone().iter() {
            if let Some(number) = self.number(track.slot) {
                self.set_number(track.slot, number.nearest(value_of(track)));
            }
        }
    }
}

fn can_have_track<T>(parameter: &Parameter<T>) -> bool {
    parameter.cost != Cost::Nothing
        && parameter.blend != Blend::First
        && !FIXED.contains(&parameter.name)
}

fn row<T: HasParameters>(name: &str) -> Option<&'static Parameter<T>> {
    T::parameters().find(|parameter| parameter.name == name)
}

/// The slots of a table. `count` gives how many a parameter has.
fn slots_of<T: HasParameters>(count: impl Fn(&Parameter<T>) -> usize) -> Vec<Slot> {
    let rows = T::parameters().filter(|parameter| can_have_track(parameter));
    rows.flat_map(|row| {
        (0..count(row)).map(|index| Slot {
            name: row.name,
            index,
        })
    })
    .collect()
}

fn number_of<T: HasParameters>(owner: &T, Slot { name, index }: Slot) -> Option<Number> {
    let row = row::<T>(name).filter(|row| can_have_track(row) && index < row.count)?;
    let (least, most) = row.range(owner).into_inner();
    Some(Number {
        value: row.get(owner, index),
        label: row.label,
        count: row.count,
        kind: row.kind,
        range: match row.kind {
            Kind::Switch => 0.0..=1.0,
            Kind::Choice(words) => 0.0..=(words.len() - 1) as f64,
            Kind::Whole => least.max(0.0)..=most.min(u32::MAX.into()),
            _ if least == f64::MIN_POSITIVE => LEAST_POSITIVE..=most,
            _ => least..=most,
        },
        is_compiled_in: row.cost == Cost::Code,
    })
}

fn set_number_of<T: HasParameters>(owner: Option<&mut T>, slot: Slot, value: f64) {
    if let Some((owner, row)) = owner.zip(row::<T>(slot.name)) {
        row.set(owner, slot.index, value);
    }
}

macro_rules! track_accessors {
    () => {
        fn tracks(&self) -> &Tracks {
            &self.tracks
        }

        fn tracks_mut(&mut self) -> &mut Tracks {
            &mut self.tracks
        }
    };
}

macro_rules! has_tracks_by_table {
    ($($owner:ty),*) => {$(
        impl HasTracks for $owner {
            track_accessors!();

            fn slots(&self) -> Vec<Slot> {
                slots_of::<Self>(|row| row.count)
            }

            fn number(&self, slot: Slot) -> Option<Number> {
                number_of(self, slot)
            }

            fn set_number(&mut self, slot: Slot, value: f64) {
                set_number_of(Some(self), slot, value);
            }
        }
    )*};
}

has_tracks_by_table!(Layer, Xform);

impl HasTracks for Flame {
    track_accessors!();

    fn slots(&self) -> Vec<Slot> {
        [
            slots_of::<Self>(|row| row.count),
            slots_of::<Light>(|_| self.solid.lights.len()),
            slots_of::<Material>(|_| self.solid.materials.len()),
        ]
        .concat()
    }

    fn number(&self, slot: Slot) -> Option<Number> {
        let mut own = number_of(self, slot);
        // Playing a track must not change a number that has none, so the radius stays above such a minimum.
        if let Some(radius) = own.as_mut().filter(|_| slot.name == "estimator_radius")
            && self.tracks.get(Slot::of("estimator_minimum")).is_none()
        {
            radius.range = self.estimator.minimum.max(0.0)..=*radius.range.end();
        }
        own.or_else(|| number_of(self.solid.lights.get(slot.index)?, Slot::of(slot.name)))
            .or_else(|| number_of(self.solid.materials.get(slot.index)?, Slot::of(slot.name)))
    }

    fn set_number(&mut self, slot: Slot, value: f64) {
        let of_item = Slot::of(slot.name);
        set_number_of(self.solid.lights.get_mut(slot.index), of_item, value);
        set_number_of(self.solid.materials.get_mut(slot.index), of_item, value);
        set_number_of(Some(self), slot, value);
        if slot.name == "estimator_radius" && value > 0.0 {
            self.estimator.minimum = self.estimator.minimum.min(value);
        }
    }
}

impl HasTracks for Term {
    track_accessors!();

    fn slots(&self) -> Vec<Slot> {
        let parameters = self.parameters().map(|(name, _)| name);
        [self.name()]
            .into_iter()
            .chain(parameters)
            .map(Slot::of)
            .collect()
    }

    fn number(&self, slot: Slot) -> Option<Number> {
        let index = self.parameters().position(|(name, _)| name == slot.name);
        let declared = index.map(|index| &self.variation().parameters[index]);
        (slot.index == 0 && (index.is_some() || slot.name == self.name())).then(|| Number {
            value: index.map_or(self.weight, |index| self.values[index]),
            label: slot.name,
            count: 1,
            kind: if declared.is_some_and(|declared| declared.whole) {
                Kind::Whole
            } else {
                Kind::Real
            },
            range: f64::MIN..=f64::MAX,
            is_compiled_in: declared.is_some_and(|declared| declared.compiled_in),
        })
    }

    fn set_number(&mut self, slot: Slot, value: f64) {
        let index = self.parameters().position(|(name, _)| name == slot.name);
        *index.map_or(&mut self.weight, |index| &mut self.values[index]) = value;
    }
}
