//! One row of the table of parameters.

use std::fmt;
use std::ops::RangeInclusive;

use super::numbers::{Kind, Numbers};
use crate::track::HasTracks;

type Range = RangeInclusive<f64>;

pub const ANY: Range = f64::NEG_INFINITY..=f64::INFINITY;
pub const NOT_NEGATIVE: Range = 0.0..=f64::INFINITY;
pub const POSITIVE: Range = f64::MIN_POSITIVE..=f64::INFINITY;

/// How much of a still must be made again after a change. Each cost includes those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cost {
    /// The picture of a still stays as it is.
    Nothing,
    /// The exposure is toned again.
    Tone,
    /// The histogram is exposed again.
    Exposure,
    /// The histogram is filled again.
    Samples,
    /// The xforms are compiled again.
    Code,
}

/// How a parameter gets from one keyframe's value to the next. The result is kept within the parameter's range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    /// The weighted mean of the keyframes' values.
    Linear,
    /// The weighted mean, kept from 0 to 1.
    Fraction,
    /// The weighted mean, kept above a thousandth of the least value.
    Positive,
    /// The weighted mean, kept from exceeding the greatest value.
    Capped,
    /// The weighted geometric mean.
    Geometric,
    /// The weighted mean, unless a keyframe has 0, which switches the feature off. Then as `Nearest`.
    UnlessZero,
    /// The six coefficients blend together, as the flame's `interpolation_type` says.
    Affine,
    /// The value of the earliest keyframe.
    First,
    /// The value of the nearest keyframe, which changes half way.
    Nearest,
}

/// When the writer saves a parameter as an attribute.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saved {
    Always,
    UnlessDefault,
    /// The writer has code of its own for the parameter.
    Apart,
}

/// A named setting of a `T`, which is a flame, a layer or an xform. It consists of `count` numbers.
pub struct Parameter<T> {
    /// The attribute that holds the parameter in a file.
    pub name: &'static str,
    /// Other attributes that are read as this one.
    pub aliases: &'static [&'static str],
    /// The parameter's title in an editor.
    pub label: &'static str,
    /// A sentence that says what the parameter does.
    pub help: &'static str,
    pub kind: Kind,
    /// How many numbers there are: 1 for most, 2 for a point, 3 for a colour and 6 for an affine.
    pub count: usize,
    /// The values that a slider should span, where some are usual.
    pub usual: Option<Range>,
    pub blend: Blend,
    pub cost: Cost,
    /// Whether a `<motion>` element can change the parameter.
    pub moves: bool,
    pub(crate) saved: Saved,
    range: fn(&T) -> Range,
    /// Blending and `<motion>` keep the parameter within this range too.
    animated: Range,
    /// The value that an editor resets a number to, where a default owner's would be of no use.
    reset: Option<fn(&T, usize) -> f64>,
    get: fn(&T, usize) -> f64,
    set: fn(&mut T, usize, f64),
}

/// A type that has rows in the table: a flame, a layer or an xform.
pub trait HasParameters: Default + 'static {
    /// The parameters, in groups that belong together in an editor.
    const GROUPS: &[&[Parameter<Self>]];

    /// All parameters. One whose range depends on another comes after that one.
    fn parameters() -> impl Iterator<Item = &'static Parameter<Self>> + Clone {
        Self::GROUPS.iter().copied().flatten()
    }

    /// The owner of the parameters as the owner of their tracks, if it keeps any.
    fn with_tracks(&mut self) -> Option<&mut dyn HasTracks> {
        None
    }

    /// The parameter with this name or alias, in any letter case.
    fn parameter(name: &str) -> Option<&'static Parameter<Self>> {
        Self::parameters()
            .find(|parameter| parameter.names().any(|own| own.eq_ignore_ascii_case(name)))
    }
}

impl<T> Parameter<T> {
    /// One of the parameter's numbers. `index` must be less than `count`.
    pub fn get(&self, owner: &T, index: usize) -> f64 {
        (self.get)(owner, index)
    }

    /// Sets one of the numbers, rounded if it is whole, but not checked. `index` must be less than `count`.
    pub fn set(&self, owner: &mut T, index: usize, value: f64) {
        (self.set)(owner, index, value);
    }

    /// All the numbers of the parameter.
    pub fn values(&self, owner: &T) -> impl Iterator<Item = f64> {
        (0..self.count).map(move |index| self.get(owner, index))
    }

    /// The values that can be rendered. They may depend on other parameters, as the filter's do on the supersample.
    pub fn range(&self, owner: &T) -> Range {
        (self.range)(owner)
    }

    /// Whether two owners have different values.
    pub fn differs(&self, one: &T, other: &T) -> bool {
        !self.values(one).eq(self.values(other))
    }

    /// Gives `to` the value that `from` has. With a default `from`, this resets the parameter.
    pub fn copy(&self, from: &T, to: &mut T) {
        for (index, value) in self.values(from).enumerate() {
            self.set(to, index, value);
        }
    }

    /// The numbers that resetting the parameter in an editor gives it.
    pub fn reset_values(&self, owner: &T) -> Vec<f64>
    where
        T: Default,
    {
        match self.reset {
            Some(reset) => (0..self.count).map(|index| reset(owner, index)).collect(),
            None => self.values(&T::default()).collect(),
        }
    }

    /// The name and then the aliases.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// Brings back within range what blending or a `<motion>` element has taken out of it.
    pub(crate) fn restrain(&self, owner: &mut T) {
        let range = self.range(owner);
        let least = range.start().max(*self.animated.start());
        let most = range.end().min(*self.animated.end());
        if (least..=most) != ANY {
            for index in 0..self.count {
                let value = self.get(owner, index);
                self.set(owner, index, value.max(least).min(most));
            }
        }
    }
}

/// The steps by which the table builds a row.
impl<T> Parameter<T> {
    /// Starts a row that takes any value, blends linearly and is always saved. `_field` only tells the field's type.
    pub(super) const fn new<V: Numbers>(
        [name, label]: [&'static str; 2],
        cost: Cost,
        _field: fn(&T) -> &V,
        get: fn(&T, usize) -> f64,
        set: fn(&mut T, usize, f64),
    ) -> Self {
        Self {
            name,
            aliases: &[],
            label,
            help: "",
            kind: V::KIND,
            count: V::COUNT,
            usual: None,
            blend: Blend::Linear,
            cost,
            moves: false,
            saved: Saved::Always,
            range: |_| ANY,
            animated: ANY,
            reset: None,
            get,
            set,
        }
    }

    pub(super) const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub(super) const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub(super) const fn radians(self) -> Self {
        Self {
            kind: Kind::Radians,
            ..self
        }
        .usual(-std::f64::consts::PI..=std::f64::consts::PI)
    }

    pub(super) const fn within(self, range: fn(&T) -> Range) -> Self {
        Self { range, ..self }
    }

    pub(super) const fn usual(self, usual: Range) -> Self {
        Self {
            usual: Some(usual),
            ..self
        }
    }

    pub(super) const fn animated_within(self, animated: Range) -> Self {
        Self { animated, ..self }
    }

    pub(super) const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    pub(super) const fn resets_to(self, reset: fn(&T, usize) -> f64) -> Self {
        Self {
            reset: Some(reset),
            ..self
        }
    }

    pub(super) const fn moves(self) -> Self {
        Self {
            moves: true,
            ..self
        }
    }

    /// The parameter is saved only where it differs from its default.
    pub(super) const fn optional(self) -> Self {
        Self {
            saved: Saved::UnlessDefault,
            ..self
        }
    }

    pub(super) const fn saved_apart(self) -> Self {
        Self {
            saved: Saved::Apart,
            ..self
        }
    }

    /// Replaces the accessors, for a parameter that is not simply one field.
    pub(super) const fn accessors(
        self,
        get: fn(&T, usize) -> f64,
        set: fn(&mut T, usize, f64),
    ) -> Self {
        Self { get, set, ..self }
    }
}

impl<T> fmt::Debug for Parameter<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Starts the row of a field: `row!("gamma", "Gamma", Tone, Flame.tone.gamma)` has its name, label, cost and place.
macro_rules! row {
    ($name:expr, $label:expr, $cost:ident, $owner:ident $($field:tt)+) => {
        $crate::parameter::row::Parameter::<$owner>::new(
            [$name, $label],
            $crate::parameter::row::Cost::$cost,
            |owner| &owner$($field)+,
            |owner, index| $crate::parameter::numbers::Numbers::number(&owner$($field)+, index),
            |owner, index, value| $crate::parameter::numbers::Numbers::set_number(&mut owner$($field)+, index, value),
        )
    };
}
pub(super) use row;
