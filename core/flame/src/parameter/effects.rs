//! The rows of JWildfire's colour rules and weighting fields, which belong to xforms and layers.

use super::row::{Blend, Parameter, row};
use crate::layer::Layer;
use crate::limits;
use crate::xform::Xform;

/// How an xform colours a point, beyond moving its colour coordinate.
pub const COLORING: &[Parameter<Xform>] = &[
    row!("color_type", "Colour rule", Code, Xform.color_rule)
        .help("What the xform does to a point's colour.")
        .blend(Blend::Nearest)
        .optional(),
    row!("targetcolor", "Target colour", Samples, Xform.target_color)
        .help("The red, green and blue that the rule TARGET moves a point towards.")
        .usual(0.0..=1.0)
        .optional(),
    row!(
        "mod_gamma",
        "Gamma modulation",
        Samples,
        Xform.modulation[0].target
    )
    .help("Changes the gamma of the points that have lately passed this xform.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_gamma_speed",
        "Gamma symmetry",
        Samples,
        Xform.modulation[0].symmetry
    )
    .help("At -1 a point takes this xform's gamma modulation, and at 1 it keeps its own.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_contrast",
        "Contrast modulation",
        Samples,
        Xform.modulation[1].target
    )
    .help("Changes the contrast of the points that have lately passed this xform.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_contrast_speed",
        "Contrast symmetry",
        Samples,
        Xform.modulation[1].symmetry
    )
    .help("At -1 a point takes this xform's contrast modulation, and at 1 it keeps its own.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_saturation",
        "Saturation modulation",
        Samples,
        Xform.modulation[2].target
    )
    .help("Changes the saturation of the points that have lately passed this xform.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_saturation_speed",
        "Saturation symmetry",
        Samples,
        Xform.modulation[2].symmetry
    )
    .help("At -1 a point takes this xform's saturation modulation, and at 1 it keeps its own.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_hue",
        "Hue modulation",
        Samples,
        Xform.modulation[3].target
    )
    .help("Changes the hue of the points that have lately passed this xform.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "mod_hue_speed",
        "Hue symmetry",
        Samples,
        Xform.modulation[3].symmetry
    )
    .help("At -1 a point takes this xform's hue modulation, and at 1 it keeps its own.")
    .usual(-1.0..=1.0)
    .optional(),
    row!("material", "Material", Samples, Xform.material.target)
        .help("In a solid, the number of the material that the xform moves a point towards.")
        .usual(0.0..=4.0)
        .optional(),
    row!(
        "material_speed",
        "Material symmetry",
        Samples,
        Xform.material.symmetry
    )
    .help("At -1 a point takes this xform's material, and at 1 it keeps its own.")
    .usual(-1.0..=1.0)
    .optional(),
];

/// An xform's weighting field.
pub const FIELD: &[Parameter<Xform>] = &[
    row!("wfield_type", "Field", Code, Xform.field.kind)
        .help("The noise or the image that varies the xform from place to place.")
        .blend(Blend::Nearest)
        .optional(),
    row!("wfield_input", "Field input", Code, Xform.field.input)
        .help("Whether the field is read after the xform's affine or before it.")
        .blend(Blend::Nearest)
        .optional(),
    row!(
        "wfield_color_intensity",
        "Colour intensity",
        Samples,
        Xform.field.color_intensity
    )
    .help("How much the field varies the colour coordinate.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "wfield_var_amount_intensity",
        "Weight intensity",
        Samples,
        Xform.field.weight_intensity
    )
    .help("How much the field varies all the variations' weights.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "wfield_var_param1_intensity",
        "Parameter 1 intensity",
        Samples,
        Xform.field.targets[0].intensity
    )
    .help("How much the field varies its first chosen parameter.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "wfield_var_param2_intensity",
        "Parameter 2 intensity",
        Samples,
        Xform.field.targets[1].intensity
    )
    .help("How much the field varies its second chosen parameter.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "wfield_var_param3_intensity",
        "Parameter 3 intensity",
        Samples,
        Xform.field.targets[2].intensity
    )
    .help("How much the field varies its third chosen parameter.")
    .usual(-1.0..=1.0)
    .optional(),
    row!(
        "wfield_jitter_intensity",
        "Jitter",
        Samples,
        Xform.field.jitter
    )
    .help("How far the field moves the xform's result.")
    .usual(-1.0..=1.0)
    .optional(),
    row!("wfield_noise_seed", "Noise seed", Code, Xform.field.seed)
        .help("A whole number that picks one pattern of the noise.")
        .blend(Blend::Nearest)
        .optional(),
    row!(
        "wfield_noise_frequency",
        "Noise frequency",
        Samples,
        Xform.field.frequency
    )
    .help("Cells of the noise in a unit of length.")
    .usual(0.0..=10.0)
    .optional(),
    row!(
        "wfield_fract_noise_fract_type",
        "Octave sum",
        Code,
        Xform.field.octave_sum
    )
    .help("How the octaves of fractal noise are added up.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "wfield_fract_noise_octaves",
        "Octaves",
        Code,
        Xform.field.octaves
    )
    .help("The number of ever finer patterns in fractal noise.")
    .within(|_| 0.0..=limits::OCTAVES.into())
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "wfield_fract_noise_gain",
        "Octave gain",
        Samples,
        Xform.field.gain
    )
    .help("Each octave's strength over that of the one before.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "wfield_fract_noise_lacunarity",
        "Lacunarity",
        Samples,
        Xform.field.lacunarity
    )
    .help("Each octave's frequency over that of the one before.")
    .usual(1.0..=4.0)
    .optional(),
    row!(
        "wfield_cell_noise_return_type",
        "Cell result",
        Code,
        Xform.field.cell_result
    )
    .help("What cellular noise makes of the distances to the two nearest cells.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "wfield_cell_noise_dist_function",
        "Cell distance",
        Code,
        Xform.field.cell_distance
    )
    .help("How cellular noise measures distances.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "wfield_cmap_xsize",
        "Image width",
        Samples,
        Xform.field.image_size[0]
    )
    .help("The width that the field's image covers.")
    .optional(),
    row!(
        "wfield_cmap_ysize",
        "Image height",
        Samples,
        Xform.field.image_size[1]
    )
    .help("The height that the field's image covers.")
    .optional(),
    row!(
        "wfield_cmap_xcentre",
        "Image centre x",
        Samples,
        Xform.field.image_center[0]
    )
    .help("The x of the middle of the field's image.")
    .optional(),
    row!(
        "wfield_cmap_ycentre",
        "Image centre y",
        Samples,
        Xform.field.image_center[1]
    )
    .help("The y of the middle of the field's image.")
    .optional(),
];

/// Where a layer's gradient map lies.
pub const GRADIENT_MAP: &[Parameter<Layer>] = &[
    row!(
        "gradient_map_hoffset",
        "Map offset x",
        Samples,
        Layer.gradient_map.offset[0]
    )
    .help("Moves the gradient map sideways.")
    .optional(),
    row!(
        "gradient_map_hscale",
        "Map scale x",
        Samples,
        Layer.gradient_map.scale[0]
    )
    .help("Copies of the gradient map across a unit of length.")
    .optional(),
    row!(
        "gradient_map_voffset",
        "Map offset y",
        Samples,
        Layer.gradient_map.offset[1]
    )
    .help("Moves the gradient map up.")
    .optional(),
    row!(
        "gradient_map_vscale",
        "Map scale y",
        Samples,
        Layer.gradient_map.scale[1]
    )
    .help("Copies of the gradient map down a unit of length.")
    .optional(),
    row!(
        "gradient_map_lcolor_add",
        "Map colour shift",
        Samples,
        Layer.gradient_map.color_shift
    )
    .help("How far a point's colour coordinate moves its place in the gradient map.")
    .optional(),
    row!(
        "gradient_map_lcolor_scale",
        "Map colour scale",
        Samples,
        Layer.gradient_map.color_scale
    )
    .help("How much a point's colour coordinate scales its place in the gradient map.")
    .optional(),
];
