//! The rows of solid rendering, of a light and of a material.

use super::row::{Blend, HasParameters, Parameter, row};
use crate::limits;
use crate::model::Flame;
use crate::solid::{Light, Material};

impl HasParameters for Light {
    const GROUPS: &[&[Parameter<Self>]] = &[LIGHT];
}

impl HasParameters for Material {
    const GROUPS: &[&[Parameter<Self>]] = &[MATERIAL];
}

/// Solid rendering, apart from its lights and materials.
pub const SOLID: &[Parameter<Flame>] = &[
    row!("sld_render_enabled", "Solid", Code, Flame.solid.enabled)
        .help("Shows only the nearest point of each cell, lit as a surface.")
        .blend(Blend::First)
        .optional(),
    row!(
        "sld_render_ao_enabled",
        "Ambient occlusion",
        Exposure,
        Flame.solid.occlusion.enabled
    )
    .help("Darkens hollows.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "sld_render_ao_intensity",
        "Occlusion intensity",
        Exposure,
        Flame.solid.occlusion.intensity
    )
    .help("How much hollows are darkened.")
    .usual(0.0..=4.0)
    .optional(),
    row!(
        "sld_render_ao_search_radius",
        "Occlusion radius",
        Exposure,
        Flame.solid.occlusion.search_radius
    )
    .help("How far a horizon is looked for, in 500ths of the picture's diagonal.")
    .usual(0.25..=120.0)
    .optional(),
    row!(
        "sld_render_ao_blur_radius",
        "Occlusion blur",
        Exposure,
        Flame.solid.occlusion.blur_radius
    )
    .help("How much the darkening is smoothed, in 500ths of the picture's diagonal.")
    .usual(0.25..=10.0)
    .optional(),
    row!(
        "sld_render_ao_radius_samples",
        "Occlusion distances",
        Exposure,
        Flame.solid.occlusion.distances
    )
    .help("The distances at which a horizon is looked for.")
    .optional(),
    row!(
        "sld_render_ao_azimuth_samples",
        "Occlusion directions",
        Exposure,
        Flame.solid.occlusion.directions
    )
    .help("The directions in which a horizon is looked for.")
    .optional(),
    row!(
        "sld_render_ao_falloff",
        "Occlusion falloff",
        Exposure,
        Flame.solid.occlusion.falloff
    )
    .help("The higher this is, the less a distant horizon counts.")
    .usual(0.0..=10.0)
    .optional(),
    row!(
        "sld_render_ao_affect_diffuse",
        "Diffuse occlusion",
        Exposure,
        Flame.solid.occlusion.diffuse_share
    )
    .help("The share by which diffuse light is darkened too.")
    .usual(0.0..=1.0)
    .optional(),
    row!(
        "sld_render_shadow_type",
        "Shadows",
        Samples,
        Flame.solid.shadows.kind
    )
    .help("Whether lights cast no shadows, sharp ones or smooth ones.")
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "sld_render_shadow_smooth_radius",
        "Shadow blur",
        Exposure,
        Flame.solid.shadows.smooth_radius
    )
    .help("The blur of smooth shadows, in 167ths of the picture's diagonal.")
    .usual(0.0..=4.0)
    .optional(),
    row!(
        "sld_render_shadowmap_size",
        "Shadow map size",
        Samples,
        Flame.solid.shadows.map_size
    )
    .help("The cells along the side of each light's map of the scene.")
    .within(|_| 0.0..=limits::SHADOW_MAP_SIDE.into())
    .blend(Blend::Nearest)
    .optional(),
    row!(
        "sld_render_shadowmap_bias",
        "Shadow bias",
        Exposure,
        Flame.solid.shadows.bias
    )
    .help("A point is in shadow if it lies this far behind what the light sees.")
    .usual(0.0..=0.1)
    .optional(),
];

/// A light. In a file, its number follows each name.
pub const LIGHT: &[Parameter<Light>] = &[
    row!(
        "sld_render_light_altitude",
        "Altitude",
        Samples,
        Light.altitude
    )
    .help("The light's turn about the x axis, in degrees.")
    .usual(-180.0..=180.0),
    row!(
        "sld_render_light_azimuth",
        "Azimuth",
        Samples,
        Light.azimuth
    )
    .help("The light's turn about the y axis, in degrees.")
    .usual(-180.0..=180.0),
    row!(
        "sld_render_light_intensity",
        "Intensity",
        Exposure,
        Light.intensity
    )
    .help("The strength of the light.")
    .usual(0.0..=2.0),
    row!("sld_render_light_red", "Red", Exposure, Light.color[0])
        .help("The red of the light.")
        .usual(0.0..=1.0),
    row!("sld_render_light_green", "Green", Exposure, Light.color[1])
        .help("The green of the light.")
        .usual(0.0..=1.0),
    row!("sld_render_light_blue", "Blue", Exposure, Light.color[2])
        .help("The blue of the light.")
        .usual(0.0..=1.0),
    row!(
        "sld_render_light_shadows",
        "Casts shadows",
        Samples,
        Light.casts_shadows
    )
    .help("The light casts shadows, if the flame has them.")
    .blend(Blend::Nearest),
    row!(
        "sld_render_light_shadow_intensity",
        "Shadow intensity",
        Exposure,
        Light.shadow_intensity
    )
    .help("The share of the light that a shadow takes away.")
    .usual(0.0..=1.0),
];

/// A material. In a file, its number follows each name.
pub const MATERIAL: &[Parameter<Material>] = &[
    row!(
        "sld_render_material_diffuse",
        "Diffuse",
        Exposure,
        Material.diffuse
    )
    .help("How much a surface shows the light that falls on it.")
    .usual(0.0..=2.0),
    row!(
        "sld_render_material_ambient",
        "Ambient",
        Exposure,
        Material.ambient
    )
    .help("How much a surface shows its own colour, however it is lit.")
    .usual(0.0..=2.0),
    row!(
        "sld_render_material_phong",
        "Specular",
        Exposure,
        Material.specular
    )
    .help("The strength of highlights.")
    .usual(0.0..=2.0),
    row!(
        "sld_render_material_phong_size",
        "Shininess",
        Exposure,
        Material.shininess
    )
    .help("The higher this is, the smaller the highlights.")
    .usual(1.0..=100.0),
    row!(
        "sld_render_material_phong_red",
        "Specular red",
        Exposure,
        Material.specular_color[0]
    )
    .help("The red of highlights.")
    .usual(0.0..=1.0),
    row!(
        "sld_render_material_phong_green",
        "Specular green",
        Exposure,
        Material.specular_color[1]
    )
    .help("The green of highlights.")
    .usual(0.0..=1.0),
    row!(
        "sld_render_material_phong_blue",
        "Specular blue",
        Exposure,
        Material.specular_color[2]
    )
    .help("The blue of highlights.")
    .usual(0.0..=1.0),
    row!(
        "sld_render_material_light_diif_func",
        "Response",
        Exposure,
        Material.response
    )
    .help("How the light follows from the angle at which it falls.")
    .blend(Blend::Nearest),
];
