//! Presents each type of field as a few numbers, so that one accessor serves every parameter.

use strum::{VariantArray, VariantNames};

use crate::choices::*;
use crate::{
    BackgroundKind, BlurShape, CellDistance, CellResult, ColorRule, Dialect, FieldInput, FieldKind,
    FilterKernel, LightResponse, MixerMode, OctaveSum, ShadowKind, SymmetryKind,
};

/// What the numbers of a parameter stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Any real number.
    Real,
    /// An angle in radians, which editors show in degrees.
    Radians,
    /// A whole number from 0 up.
    Whole,
    /// An index from 0, or −1 for none.
    Index,
    /// 1 for on and 0 for off.
    Switch,
    /// An index into these words, which are the spellings in a file.
    Choice(&'static [&'static str]),
}

/// A field that can be read and set as `COUNT` numbers.
pub trait Numbers {
    const KIND: Kind;
    const COUNT: usize = 1;
    fn number(&self, index: usize) -> f64;
    fn set_number(&mut self, index: usize, value: f64);
}

impl Numbers for f64 {
    const KIND: Kind = Kind::Real;
    fn number(&self, _: usize) -> f64 {
        *self
    }
    fn set_number(&mut self, _: usize, value: f64) {
        *self = value;
    }
}

impl Numbers for u32 {
    const KIND: Kind = Kind::Whole;
    fn number(&self, _: usize) -> f64 {
        f64::from(*self)
    }
    fn set_number(&mut self, _: usize, value: f64) {
        *self = value.round_ties_even() as u32;
    }
}

impl Numbers for Option<usize> {
    const KIND: Kind = Kind::Index;
    fn number(&self, _: usize) -> f64 {
        self.map_or(-1.0, |index| index as f64)
    }
    fn set_number(&mut self, _: usize, value: f64) {
        *self = (value >= 0.0).then_some(value as usize);
    }
}

impl Numbers for bool {
    const KIND: Kind = Kind::Switch;
    fn number(&self, _: usize) -> f64 {
        f64::from(*self)
    }
    fn set_number(&mut self, _: usize, value: f64) {
        *self = value != 0.0;
    }
}

impl<T: Numbers, const N: usize> Numbers for [T; N] {
    const KIND: Kind = T::KIND;
    const COUNT: usize = N;
    fn number(&self, index: usize) -> f64 {
        self[index].number(0)
    }
    fn set_number(&mut self, index: usize, value: f64) {
        self[index].set_number(0, value);
    }
}

macro_rules! choices {
    ($($choice:ty),*) => {$(
        impl Numbers for $choice {
            const KIND: Kind = Kind::Choice(<Self as VariantNames>::VARIANTS);
            fn number(&self, _: usize) -> f64 {
                f64::from(*self as u8)
            }
            fn set_number(&mut self, _: usize, value: f64) {
                *self = <Self as VariantArray>::VARIANTS.get(value as usize).copied().unwrap_or_default();
            }
        }
    )*};
}

choices!(
    BackgroundKind,
    BlurShape,
    CellDistance,
    CellResult,
    ColorRule,
    FieldInput,
    FieldKind,
    FilterKernel,
    LightResponse,
    MixerMode,
    OctaveSum,
    ShadowKind,
    SymmetryKind,
    Dialect,
    FilterShape,
    Interpolation,
    InterpolationType,
    PaletteInterpolation,
    PaletteMode,
    TemporalFilter
);
