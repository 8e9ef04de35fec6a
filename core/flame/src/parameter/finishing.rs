//! The rows of JWildfire's ways to plot, filter and back a whole flame.

use super::row::{Blend, Parameter, row};
use crate::limits;
use crate::model::Flame;

/// JWildfire's filter, antialiasing and glow.
pub const KERNEL: &[Parameter<Flame>] = &[
    row!(
        "filter_kernel",
        "Filter kernel",
        Samples,
        Flame.filter_kernel
    )
    .help("One of JWildfire's round filters, which takes the place of the filter shape.")
    .blend(Blend::First)
    .optional(),
    row!(
        "filter_sharpness",
        "Edge threshold",
        Exposure,
        Flame.filter_sharpness
    )
    .help("The adaptive kernel sharpens where the slope of the colours has more digits than this.")
    .usual(0.0..=8.0)
    .optional(),
    row!(
        "filter_low_density",
        "Faint threshold",
        Exposure,
        Flame.filter_low_density
    )
    .help("The adaptive kernel smooths most where the light is less than this.")
    .usual(0.0..=0.2)
    .optional(),
    row!(
        "antialias_amount",
        "Antialias amount",
        Samples,
        Flame.antialias_amount
    )
    .help("The share of the samples that are moved a little at random.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "antialias_radius",
        "Antialias radius",
        Samples,
        Flame.antialias_radius
    )
    .help("How far those samples are moved, roughly in cells.")
    .usual(0.0..=2.0)
    .optional(),
    row!("low_density_brightness", "Glow", Exposure, Flame.glow)
        .help("Adds light to cells with few samples. Its effect falls as the quality grows.")
        .usual(-1.0..=2.0)
        .optional(),
    row!("mixer_mode", "Channel mixer", Exposure, Flame.mixer.mode)
        .help("Which of the mixer's curves change the colours.")
        .blend(Blend::Nearest)
        .optional(),
];

/// Copies of each plotted point.
pub const POST_SYMMETRY: &[Parameter<Flame>] = &[
    row!(
        "post_symmetry_type",
        "Post symmetry",
        Code,
        Flame.post_symmetry.kind
    )
    .help("Plots copies of each point round a centre, or mirrored along x or y.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "post_symmetry_order",
        "Order",
        Samples,
        Flame.post_symmetry.order
    )
    .help("The number of arms round the centre.")
    .within(|_| 1.0..=limits::SYMMETRY_ORDER.into())
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "post_symmetry_centre_x",
        "Centre x",
        Samples,
        Flame.post_symmetry.center[0]
    )
    .help("The x of the centre of post symmetry.")
    .optional(),
    row!(
        "post_symmetry_centre_y",
        "Centre y",
        Samples,
        Flame.post_symmetry.center[1]
    )
    .help("The y of the centre of post symmetry.")
    .optional(),
    row!(
        "post_symmetry_distance",
        "Distance",
        Samples,
        Flame.post_symmetry.distance
    )
    .help("The gap between the two mirrored halves.")
    .optional(),
    row!(
        "post_symmetry_rotation",
        "Rotation",
        Samples,
        Flame.post_symmetry.rotation
    )
    .help("The turn of each mirrored half, in degrees.")
    .optional(),
];

/// A gradient behind the flame.
pub const BACKDROP: &[Parameter<Flame>] = &[
    row!(
        "background_type",
        "Background kind",
        Tone,
        Flame.tone.background_kind
    )
    .help("One colour, or a gradient between the corners and perhaps the centre.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "background_ul",
        "Upper left",
        Tone,
        Flame.tone.background_corners[0]
    )
    .help("The gradient's red, green and blue at the upper left.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "background_ur",
        "Upper right",
        Tone,
        Flame.tone.background_corners[1]
    )
    .help("The gradient's red, green and blue at the upper right.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "background_ll",
        "Lower left",
        Tone,
        Flame.tone.background_corners[2]
    )
    .help("The gradient's red, green and blue at the lower left.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "background_lr",
        "Lower right",
        Tone,
        Flame.tone.background_corners[3]
    )
    .help("The gradient's red, green and blue at the lower right.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "background_cc",
        "Centre",
        Tone,
        Flame.tone.background_corners[4]
    )
    .help("The gradient's red, green and blue at the centre.")
    .usual(0.0..=1.0)
    .optional(),
];

/// The shape of the depth of field, and fading with depth.
pub const DEPTH: &[Parameter<Flame>] = &[
    row!("cam_dof_shape", "Blur shape", Code, Flame.view.blur_shape)
        .help("The shape that a point out of focus is spread over.")
        .blend(Blend::Nearest)
        .optional(),
    row!(
        "cam_dof_rotate",
        "Blur rotation",
        Samples,
        Flame.view.blur_rotation
    )
    .help("Turns that shape, in degrees.")
    .usual(-180.0..=180.0)
    .optional(),
    row!(
        "cam_dof_param1",
        "Blur parameter 1",
        Samples,
        Flame.view.blur_parameters[0]
    )
    .help("A parameter of the variation that draws the blur's shape.")
    .optional(),
    row!(
        "cam_dof_param2",
        "Blur parameter 2",
        Samples,
        Flame.view.blur_parameters[1]
    )
    .help("A parameter of the variation that draws the blur's shape.")
    .optional(),
    row!(
        "cam_dof_param3",
        "Blur parameter 3",
        Samples,
        Flame.view.blur_parameters[2]
    )
    .help("A parameter of the variation that draws the blur's shape.")
    .optional(),
    row!(
        "cam_dof_param4",
        "Blur parameter 4",
        Samples,
        Flame.view.blur_parameters[3]
    )
    .help("A parameter of the variation that draws the blur's shape.")
    .optional(),
    row!(
        "cam_dof_param5",
        "Blur parameter 5",
        Samples,
        Flame.view.blur_parameters[4]
    )
    .help("A parameter of the variation that draws the blur's shape.")
    .optional(),
    row!(
        "cam_dof_param6",
        "Blur parameter 6",
        Samples,
        Flame.view.blur_parameters[5]
    )
    .help("A parameter of the variation that draws the blur's shape.")
    .optional(),
    row!("cam_zdimish", "Fading", Samples, Flame.view.fading)
        .help("How fast colours fade with depth.")
        .usual(0.0..=2.0)
        .optional(),
    row!(
        "cam_zdimdist",
        "Fading start",
        Samples,
        Flame.view.fading_start
    )
    .help("The z behind which colours fade.")
    .usual(-2.0..=2.0)
    .optional(),
    row!(
        "cam_zdimcolor",
        "Fading colour",
        Samples,
        Flame.view.fading_color
    )
    .help("The red, green and blue that colours fade to.")
    .usual(0.0..=1.0)
    .optional(),
];
