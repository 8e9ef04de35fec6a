//! The rows of a flame, apart from those of its cameras.

use super::camera::{CAMERA, CAMERA_3D};
use super::finishing::{BACKDROP, DEPTH, KERNEL, POST_SYMMETRY};
use super::numbers::Numbers;
use super::row::{ANY, Blend, HasParameters, NOT_NEGATIVE, POSITIVE, Parameter, row};
use super::solid::SOLID;
use crate::limits;
use crate::model::Flame;
use crate::track::HasTracks;

impl HasParameters for Flame {
    const GROUPS: &[&[Parameter<Self>]] = &[
        CAMERA,
        SAMPLING,
        SMOOTHING,
        TONE,
        ANIMATION,
        CAMERA_3D,
        GRADE,
        FORMULAS,
        KERNEL,
        POST_SYMMETRY,
        BACKDROP,
        DEPTH,
        SOLID,
    ];

    fn with_tracks(&mut self) -> Option<&mut dyn HasTracks> {
        Some(self)
    }
}

/// How many samples are taken, and how they are coloured and counted.
pub const SAMPLING: &[Parameter<Flame>] = &[
    row!("quality", "Quality", Samples, Flame.quality)
        .help("Samples per pixel.")
        .within(|_| POSITIVE)
        .usual(10.0..=10_000.0)
        .resets_to(|_, _| 500.0)
        .blend(Blend::Positive),
    row!("supersample", "Supersample", Samples, Flame.supersample)
        .aliases(&["oversample"])
        .help("Histogram cells along the side of a pixel.")
        .within(|_| 1.0..=limits::SUPERSAMPLE.into())
        .blend(Blend::First),
    row!("passes", "Passes", Samples, Flame.passes)
        .help("So many histograms are filled and smoothed apart, and then averaged.")
        .within(|_| 1.0..=limits::PASSES.into()),
    row!("palette_mode", "Palette mode", Samples, Flame.palette_mode)
        .help("Whether colours step from one palette entry to the next, or blend.")
        .blend(Blend::First),
    row!("early_clip", "Early clip", Samples, Flame.early_clip)
        .help("Tones and clips each cell before the filter, which smooths bright edges.")
        .blend(Blend::Nearest)
        .optional(),
];

/// The spatial filter and density estimation.
pub const SMOOTHING: &[Parameter<Flame>] = &[
    row!("filter", "Filter radius", Exposure, Flame.filter)
        .help("The radius in pixels of the blur that smooths jagged edges.")
        .within(|flame| 0.0..=limits::FILTER_CELLS / f64::from(flame.supersample))
        .usual(0.0..=3.0),
    row!("filter_shape", "Filter shape", Exposure, Flame.filter_shape)
        .help("The curve of the filter.")
        .blend(Blend::First),
    row!(
        "estimator_radius",
        "Estimator radius",
        Exposure,
        Flame.estimator.radius
    )
    .help("Density estimation: the blur, in pixels, where samples are fewest. 0 switches it off.")
    .within(|flame| 0.0..=limits::ESTIMATOR_CELLS / f64::from(flame.supersample))
    .usual(0.0..=20.0)
    .blend(Blend::Capped),
    // Files without density estimation hold any values in these two.
    row!(
        "estimator_minimum",
        "Estimator minimum",
        Exposure,
        Flame.estimator.minimum
    )
    .help("The blur, in pixels, that remains however many samples there are.")
    .within(|flame| {
        if flame.estimator.radius > 0.0 {
            0.0..=flame.estimator.radius
        } else {
            ANY
        }
    })
    .usual(0.0..=5.0),
    row!(
        "estimator_curve",
        "Estimator curve",
        Exposure,
        Flame.estimator.curve
    )
    .help("The higher this is, the sooner the blur narrows as samples grow.")
    .within(|flame| {
        if flame.estimator.radius > 0.0 {
            POSITIVE
        } else {
            ANY
        }
    })
    .animated_within(1e-3..=f64::INFINITY)
    .usual(0.1..=1.0),
];

/// flam3's tone mapping.
pub const TONE: &[Parameter<Flame>] = &[
    row!("brightness", "Brightness", Tone, Flame.tone.brightness)
        .help("Multiplies the light of the whole flame.")
        .within(|_| NOT_NEGATIVE)
        .usual(0.3..=100.0),
    row!("gamma", "Gamma", Tone, Flame.tone.gamma)
        .help("Higher values bring out faint areas.")
        .within(|_| POSITIVE)
        .usual(1.0..=6.0)
        .blend(Blend::Positive),
    row!(
        "gamma_threshold",
        "Gamma threshold",
        Tone,
        Flame.tone.gamma_threshold
    )
    .help("Below this density gamma gives way to a straight line, which keeps lone samples dim.")
    .within(|_| NOT_NEGATIVE)
    .usual(0.0..=0.2),
    row!("vibrancy", "Vibrancy", Tone, Flame.tone.vibrancy)
        .help("At 1 gamma keeps colours saturated, and at 0 it makes them pale.")
        .usual(0.0..=1.0),
    row!(
        "highlight_power",
        "Highlight power",
        Tone,
        Flame.tone.highlight_power
    )
    .help("From 0 up, the brightest parts keep their hue and fade to white.")
    .usual(-1.0..=3.0),
    row!("background", "Background", Tone, Flame.tone.background)
        .help("The colour behind the flame: red, green and blue from 0 to 1.")
        .usual(0.0..=1.0),
];

/// JWildfire's additions to the tone mapping.
pub const GRADE: &[Parameter<Flame>] = &[
    row!("contrast", "Contrast", Samples, Flame.contrast)
        .help("The density up to which light grows in proportion to it, before the logarithm takes over.")
        .within(|_| 1e-12..=1e12)
        .usual(0.1..=10.0)
        .blend(Blend::Geometric)
        .optional(),
    row!("white_level", "White level", Tone, Flame.tone.grade.white_level)
        .help("Colours are multiplied by 200 over this. At 0, the tone mapping is flam3's and not JWildfire's.")
        .usual(0.0..=500.0)
        .blend(Blend::UnlessZero)
        .optional(),
    row!("balancing_red", "Red balance", Tone, Flame.tone.grade.balance[0])
        .help("Multiplies the red channel.")
        .usual(0.0..=2.0)
        .optional(),
    row!("balancing_green", "Green balance", Tone, Flame.tone.grade.balance[1])
        .help("Multiplies the green channel.")
        .usual(0.0..=2.0)
        .optional(),
    row!("balancing_blue", "Blue balance", Tone, Flame.tone.grade.balance[2])
        .help("Multiplies the blue channel.")
        .usual(0.0..=2.0)
        .optional(),
    row!("saturation", "Saturation", Tone, Flame.tone.grade.saturation)
        .help("Above 1 colours are stronger, and at 0 the picture is grey.")
        .usual(0.0..=2.0)
        .optional(),
    row!("fg_opacity", "Translucency", Tone, Flame.tone.grade.translucency)
        .help("The higher this is, the more of the background shows through the flame.")
        .usual(0.0..=2.0)
        .optional(),
];

/// The flame's part in a film. A still ignores these.
pub const ANIMATION: &[Parameter<Flame>] = &[
    row!("time", "Time", Nothing, Flame.animation.time)
        .help("The frame at which the flame is a keyframe."),
    row!(
        "temporal_samples",
        "Temporal samples",
        Nothing,
        Flame.animation.temporal_samples
    )
    .help("The moments that a frame is blurred over. 1 gives no motion blur."),
    row!(
        "temporal_filter_type",
        "Temporal filter",
        Nothing,
        Flame.animation.temporal_filter
    )
    .help("How the moments of a frame are weighted.")
    .blend(Blend::First),
    row!(
        "temporal_filter_width",
        "Shutter",
        Nothing,
        Flame.animation.temporal_filter_width
    )
    .help("How long the shutter is open, in frames.")
    .animated_within(-(limits::FRAMES as f64)..=limits::FRAMES as f64)
    .usual(0.0..=3.0),
    row!(
        "temporal_filter_exp",
        "Temporal exponent",
        Nothing,
        Flame.animation.temporal_filter_exp
    )
    .help("The exponent of the temporal filter `exp`.")
    .usual(-4.0..=4.0),
    row!(
        "interpolation",
        "Interpolation",
        Nothing,
        Flame.animation.interpolation
    )
    .help("Whether straight lines or a smooth curve join the keyframes.")
    .blend(Blend::First),
    row!(
        "interpolation_type",
        "Affine interpolation",
        Nothing,
        Flame.animation.interpolation_type
    )
    .aliases(&["interpolation_space"])
    .help("How affines blend into those of the next keyframe.")
    .blend(Blend::First),
    row!(
        "palette_interpolation",
        "Palette interpolation",
        Nothing,
        Flame.animation.palette_interpolation
    )
    .help("How the palette blends into that of the next keyframe.")
    .blend(Blend::First),
    row!(
        "hsv_rgb_palette_blend",
        "RGB share",
        Nothing,
        Flame.animation.hsv_rgb_palette_blend
    )
    .help("The share of an RGB blend in the palette interpolation `hsv_circular`.")
    .usual(0.0..=1.0),
];

/// The settings that choose the variations' formulas.
pub const FORMULAS: &[Parameter<Flame>] = &[
    row!("preserve_z", "Preserve z", Code, Flame.preserve_z)
        .help("Every flat variation passes z on.")
        .blend(Blend::Nearest)
        .optional(),
    row!("flam3_compat", "flam3's formulas", Code, Flame.flam3_compat)
        .help("Fractorium's flam3 compatibility. Without it, sin, cross and others have Chaotica's formulas.")
        .blend(Blend::Nearest)
        .optional(),
    row!("dialect", "Dialect", Code, Flame.dialect)
        .help("The program whose formulas, filters and tone mapping the flame follows.")
        .accessors(
            |flame, index| flame.dialect.number(index),
            |flame, index, value| {
                flame.dialect.set_number(index, value);
                flame.tone.grade.dialect = flame.dialect;
            },
        )
        .blend(Blend::Nearest)
        .saved_apart(),
];
