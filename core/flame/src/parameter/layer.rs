//! The rows of a layer and of an xform.

use super::effects::{COLORING, FIELD, GRADIENT_MAP};
use super::row::{Blend, HasParameters, NOT_NEGATIVE, Parameter, row};
use crate::layer::Layer;
use crate::limits;
use crate::track::HasTracks;
use crate::xform::{IDENTITY, Xform};

impl HasParameters for Layer {
    const GROUPS: &[&[Parameter<Self>]] = &[LAYER, GRADIENT_MAP];

    fn with_tracks(&mut self) -> Option<&mut dyn HasTracks> {
        Some(self)
    }
}

impl HasParameters for Xform {
    const GROUPS: &[&[Parameter<Self>]] = &[XFORM, XFORM_AFFINES, COLORING, FIELD];

    fn with_tracks(&mut self) -> Option<&mut dyn HasTracks> {
        Some(self)
    }
}

/// The parameters of a layer.
pub const LAYER: &[Parameter<Layer>] = &[
    row!("weight", "Weight", Samples, Layer.weight)
        .help("Multiplies the red, green and blue of the layer's samples.")
        .within(|_| NOT_NEGATIVE)
        .usual(0.0..=2.0)
        .optional(),
    row!("density", "Density", Samples, Layer.density)
        .help("The square of this is the share of the layer's samples that are plotted.")
        .within(|_| NOT_NEGATIVE)
        .usual(0.0..=1.0)
        .optional(),
    row!("visible", "Visible", Samples, Layer.visible)
        .help("A layer that is not visible is kept in the file, but not drawn.")
        .blend(Blend::Nearest)
        .optional(),
    row!("soloxform", "Solo", Samples, Layer.solo_xform)
        .help("Only this xform's samples are shown.")
        .blend(Blend::Nearest)
        .optional(),
    row!("finals_enabled", "Enabled", Code, Layer.finals_enabled)
        .help("Final xforms that are switched off are kept in the file, but not applied.")
        .blend(Blend::Nearest)
        .saved_apart(),
];

/// The parameters of an xform that are one number each.
pub const XFORM: &[Parameter<Xform>] = &[
    row!("weight", "Weight", Samples, Xform.weight)
        .help("How often this xform is chosen, compared with the others.")
        .within(|_| NOT_NEGATIVE)
        .usual(0.02..=20.0)
        .resets_to(|_, _| 1.0)
        .moves(),
    row!("color", "Colour", Samples, Xform.color)
        .help("The place in the palette that this xform moves a point's colour towards.")
        .animated_within(0.0..=1.0)
        .usual(0.0..=1.0)
        .moves(),
    row!("color_speed", "Colour speed", Samples, Xform.color_speed)
        .help("The share of the way to this xform's colour that a point's colour goes.")
        .usual(0.0..=1.0)
        .blend(Blend::Fraction)
        .moves(),
    row!("animate", "Animate", Nothing, Xform.animate)
        .help("A loop turns this xform, unless this is 0.")
        .usual(0.0..=1.0)
        .moves(),
    row!("opacity", "Opacity", Samples, Xform.opacity)
        .help("How visible this xform's samples are. For a final xform, the chance that it is applied.")
        .within(|_| 0.0..=limits::OPACITY)
        .usual(0.0..=1.0)
        .moves(),
    row!("var_color", "Direct colour", Samples, Xform.direct_color)
        .help("How much the colour that a direct-colour variation sets counts.")
        .usual(0.0..=1.0)
        .moves()
        .optional(),
];

/// The affines of an xform.
pub const XFORM_AFFINES: &[Parameter<Xform>] = &[
    row!("coefs", "Affine", Samples, Xform.coefs)
        .help("The affine before the variations.")
        .blend(Blend::Affine)
        .moves(),
    row!("post", "Post affine", Samples, Xform.post)
        .help("The affine after the variations.")
        .blend(Blend::Affine)
        .moves()
        .optional(),
    tilt::<0>("yzCoefs", "YZ affine").help("The affine in the plane yz before the variations."),
    tilt::<1>("zxCoefs", "ZX affine").help("The affine in the plane zx before the variations."),
    tilt::<2>("yzPost", "YZ post affine").help("The affine in the plane yz after the variations."),
    tilt::<3>("zxPost", "ZX post affine").help("The affine in the plane zx after the variations."),
];

/// The row of one of [`Xform::tilts`], which are absent while all four are the identity.
const fn tilt<const PLACE: usize>(name: &'static str, label: &'static str) -> Parameter<Xform> {
    row!(name, label, Samples, Xform.coefs)
        .accessors(
            |xform, index| {
                xform
                    .tilts
                    .as_ref()
                    .map_or(IDENTITY[index], |tilts| tilts[PLACE][index])
            },
            |xform, index, value| {
                let mut tilts = xform.tilts.unwrap_or([IDENTITY; 4]);
                tilts[PLACE][index] = value;
                xform.tilts = Some(tilts).filter(|tilts| *tilts != [IDENTITY; 4]);
            },
        )
        .blend(Blend::Affine)
        .optional()
}
