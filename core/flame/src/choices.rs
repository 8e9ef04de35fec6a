//! The settings that a file spells as one of a few words. Each displays as that word, and the first is the default.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

/// The spatial filter, by its name in a file. In flam3 seven of these names select another filter's curve.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum FilterShape {
    #[default]
    Gaussian,
    Hermite,
    Box,
    Triangle,
    Bell,
    BSpline,
    Lanczos3,
    Lanczos2,
    Mitchell,
    Blackman,
    Catrom,
    Hamming,
    Hanning,
    Quadratic,
}

/// The colour of a coordinate that lies between two palette entries.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum PaletteMode {
    /// The colour of one of the two entries.
    #[default]
    Step,
    /// A blend of the two entries.
    Linear,
}

/// How the moments of a motion-blurred frame are weighted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum TemporalFilter {
    /// All moments count equally.
    #[default]
    Box,
    /// The middle moment counts most.
    Gaussian,
    /// The last moment counts most, or the first if the exponent is negative.
    #[strum(serialize = "exp")]
    Exponential,
}

/// How keyframes are weighted between their times.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Interpolation {
    /// A straight line joins two keyframes.
    #[default]
    Linear,
    /// A Catmull–Rom curve passes through four keyframes.
    Smooth,
}

/// How affines blend between keyframes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum InterpolationType {
    /// Each axis turns, and its length changes by a steady factor.
    #[default]
    Log,
    /// Each coefficient blends on its own.
    Linear,
    /// Like `Linear`, without flam3's care for xforms and variations that one keyframe lacks.
    Old,
    /// The type of early flam3 files, which is much like `Old`.
    Older,
}

/// How palettes blend between keyframes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum PaletteInterpolation {
    /// Hue, saturation and value blend, and the hue takes the short way round the colour wheel.
    #[default]
    HsvCircular,
    /// Hue, saturation and value blend.
    Hsv,
    /// Red, green and blue blend.
    Rgb,
    /// The second palette replaces the first, entry after entry.
    Sweep,
}

impl FilterShape {
    /// How far the curve reaches, in filter radii.
    pub fn support(self) -> f64 {
        use FilterShape::*;
        match self {
            Box => 0.5,
            Hermite | Triangle | Blackman | Hanning | Hamming => 1.0,
            Gaussian | Bell | Quadratic => 1.5,
            BSpline | Mitchell | Catrom | Lanczos2 => 2.0,
            Lanczos3 => 3.0,
        }
    }

    /// Whether the curve goes below zero, which sharpens the picture.
    pub fn has_negative_lobes(self) -> bool {
        use FilterShape::*;
        matches!(
            self,
            Lanczos3 | Lanczos2 | Mitchell | Blackman | Catrom | Hamming | Hanning
        )
    }
}

/// The numbers that points are computed in.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Precision {
    #[default]
    F32,
    F64,
}

/// How samples come to land in the view.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Sampling {
    /// The chaos game as it is, most of whose samples miss a deep view.
    #[default]
    Plain,
    /// The histories that end in the view are found and used again.
    Steered,
}
