//! JWildfire's ways of colouring a point, beyond looking its colour coordinate up in the palette.

use strum::{Display, VariantArray, VariantNames};

use crate::Resource;

/// What an xform does to a point's colour coordinate, and to its red, green and blue.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, VariantNames,
)]
#[strum(serialize_all = "UPPERCASE")]
pub enum ColorRule {
    /// `Diffusion`, but `None` for a final xform that leaves the coordinate alone.
    #[default]
    Unset,
    /// The coordinate moves towards the xform's, and the palette gives the colour. This is flam3's rule.
    Diffusion,
    /// Both stay as they are.
    None,
    /// The colour moves towards the xform's target colour.
    Target,
    /// The colour moves towards the palette's colour for the xform, and the coordinate moves too.
    #[strum(serialize = "TARGETG")]
    TargetInPalette,
    /// The palette gives the colour by how far the xform has moved the point.
    Distance,
    /// The coordinate moves on by the xform's symmetry, going round at 1, and the palette gives the colour.
    Cyclic,
}

impl ColorRule {
    /// Whether the coordinate moves towards the xform's.
    pub fn diffuses(self) -> bool {
        matches!(self, Self::Unset | Self::Diffusion | Self::TargetInPalette)
    }
}

/// A number that a point carries, and that each xform moves towards its own as it does the colour coordinate.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Pull {
    pub target: f64,
    /// At −1 the point's number becomes the target, at 0 it goes half way, and at 1 it stays.
    pub symmetry: f64,
}

/// An image that colours a layer's points by where they lie, in place of the palette.
#[derive(Debug, Clone, PartialEq)]
pub struct GradientMap {
    pub image: Resource,
    /// A point's place is multiplied by `scale` and moved by `offset`. The image then covers a unit square.
    pub offset: [f64; 2],
    pub scale: [f64; 2],
    /// How much the colour coordinate is added to the place, and how much it scales it.
    pub color_shift: f64,
    pub color_scale: f64,
}

impl Default for GradientMap {
    fn default() -> Self {
        Self {
            image: Resource::default(),
            offset: [0.0; 2],
            scale: [1.0; 2],
            color_shift: 0.8,
            color_scale: 0.2,
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
pub enum BackgroundKind {
    #[default]
    #[strum(serialize = "SINGLE_COLOR")]
    Color,
    /// A gradient between the colours of the four corners.
    #[strum(serialize = "GRADIENT_2X2")]
    Corners,
    /// A gradient that also passes through the colour of the centre.
    #[strum(serialize = "GRADIENT_2X2_C")]
    CornersAndCenter,
}
