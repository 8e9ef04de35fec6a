//! Solid rendering: only the nearest point of each cell is shown, lit as a surface.

use strum::{Display, VariantArray, VariantNames};

use crate::parameter::HasParameters;
use crate::xml::Element;
use crate::{Error, limits};

/// The attributes that count the lights and the materials. The first is misspelt in JWildfire's files.
const LIGHT_COUNT: &str = "sld_render_ligtht_count";
const MATERIAL_COUNT: &str = "sld_render_material_count";

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Solid {
    pub enabled: bool,
    pub occlusion: Occlusion,
    pub shadows: Shadows,
    pub lights: Vec<Light>,
    /// A point carries a number that is an index into these. Between two, it has a blend of both.
    pub materials: Vec<Material>,
}

/// Ambient occlusion, which darkens hollows. Radii are in 500ths of the picture's diagonal.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Occlusion {
    pub enabled: bool,
    pub intensity: f64,
    pub search_radius: f64,
    pub blur_radius: f64,
    /// The horizon is looked for at so many distances, in so many directions.
    pub distances: u32,
    pub directions: u32,
    /// The higher this is, the less a distant horizon counts.
    pub falloff: f64,
    /// The share by which diffuse light is darkened too.
    pub diffuse_share: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shadows {
    pub kind: ShadowKind,
    /// The blur of smooth shadows, in 167ths of the picture's diagonal.
    pub smooth_radius: f64,
    /// The cells along the side of each light's map of the scene.
    pub map_size: u32,
    /// A point is in shadow if it lies this far behind what the light sees.
    pub bias: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "UPPERCASE")]
pub enum ShadowKind {
    #[default]
    Off,
    Fast,
    Smooth,
}

/// A light from far away.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Light {
    /// The turns from the z axis about x and about y, in degrees.
    pub altitude: f64,
    pub azimuth: f64,
    pub intensity: f64,
    pub color: [f64; 3],
    pub casts_shadows: bool,
    /// The share of the light that a shadow takes away.
    pub shadow_intensity: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Material {
    pub diffuse: f64,
    pub ambient: f64,
    /// The strength of highlights, the power that narrows them, and their colour.
    pub specular: f64,
    pub shininess: f64,
    pub specular_color: [f64; 3],
    pub response: LightResponse,
}

/// How a surface's light follows from the cosine of the angle at which it falls.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
pub enum LightResponse {
    #[default]
    #[strum(serialize = "COSA")]
    Cosine,
    #[strum(serialize = "COSA_SQUARE")]
    Squared,
    /// The mean of the cosine and 1.
    #[strum(serialize = "COSA_HALVE")]
    Halved,
    #[strum(serialize = "COSA_HALVE_SQUARE")]
    HalvedSquared,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            altitude: 0.0,
            azimuth: 0.0,
            intensity: 0.5,
            color: [0.0; 3],
            casts_shadows: true,
            shadow_intensity: 0.8,
        }
    }
}

impl Default for Material {
    fn default() -> Self {
        Self {
            diffuse: 0.5,
            ambient: 1.0,
            specular: 1.0,
            shininess: 24.0,
            specular_color: [0.0; 3],
            response: LightResponse::default(),
        }
    }
}

impl Default for Solid {
    fn default() -> Self {
        let light =
            |[altitude, azimuth, intensity, shadow_intensity]: [f64; 4], casts_shadows| Light {
                altitude,
                azimuth,
                intensity,
                color: [1.0; 3],
                casts_shadows,
                shadow_intensity,
            };
        Self {
            enabled: false,
            occlusion: Occlusion {
                enabled: true,
                intensity: 0.6,
                search_radius: 4.0,
                blur_radius: 1.5,
                distances: 6,
                directions: 7,
                falloff: 0.5,
                diffuse_share: 0.1,
            },
            shadows: Shadows {
                kind: ShadowKind::Off,
                smooth_radius: 1.0,
                map_size: 2048,
                bias: 0.01,
            },
            lights: vec![
                light([55.0, -22.0, 0.8, 0.8], true),
                light([64.0, 55.0, 0.6, 0.7], false),
            ],
            materials: vec![Material {
                diffuse: 0.7,
                ambient: 0.5,
                specular: 0.6,
                specular_color: [1.0; 3],
                ..Material::default()
            }],
        }
    }
}

impl Solid {
    /// Takes the lights and the materials out of a flame's attributes, whose names end in their numbers.
    pub(crate) fn take_lists(
        &mut self,
        flame: &mut Element,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        take_list(&mut self.lights, LIGHT_COUNT, flame, warnings)?;
        take_list(&mut self.materials, MATERIAL_COUNT, flame, warnings)
    }

    pub(crate) fn write_lists(&self, flame: &mut Element) {
        let default = Self::default();
        if self.lights != default.lights {
            write_list(&self.lights, LIGHT_COUNT, flame);
        }
        if self.materials != default.materials {
            write_list(&self.materials, MATERIAL_COUNT, flame);
        }
    }
}

fn take_list<T: HasParameters>(
    list: &mut Vec<T>,
    counter: &str,
    flame: &mut Element,
    warnings: &mut Vec<String>,
) -> Result<(), Error> {
    let Some(count) = flame.take(counter) else {
        return Ok(());
    };
    if count.whole::<usize>()? > limits::LIGHTS {
        return Err(count
            .line
            .too_many("the flame", "lights or materials", limits::LIGHTS));
    }
    list.clear();
    for index in 0..count.whole::<usize>()? {
        let mut item = T::default();
        for parameter in T::parameters() {
            if let Some(attribute) = flame.take(&format!("{}{index}", parameter.name)) {
                parameter.read(&mut item, &attribute, warnings)?;
            }
        }
        list.push(item);
    }
    Ok(())
}

fn write_list<T: HasParameters>(list: &[T], counter: &str, flame: &mut Element) {
    flame.set(counter, list.len());
    for (index, item) in list.iter().enumerate() {
        for parameter in T::parameters() {
            flame.set(&format!("{}{index}", parameter.name), parameter.text(item));
        }
    }
}
