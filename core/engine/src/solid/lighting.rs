//! The colour of each cell of a solid, by Phong's model with JWildfire's weights.

use flamewright_compiler::MATERIAL_STEPS;
use flamewright_flame::{Light, LightResponse, Material};
use rayon::prelude::*;

use super::Shading;
use super::space::{Vector, add_scaled, dot, orientation};
use super::surface::Relief;

/// The pitch and the roll of a camera that looks along a light.
pub fn turn_of(light: &Light) -> [f64; 2] {
    [light.altitude, light.azimuth].map(|degrees| -degrees.to_radians())
}

/// One cell's part of the surface.
struct Patch<'a> {
    color: Vector,
    normal: Vector,
    occlusion: f64,
    /// The share of each light that reaches it, and the mean of those.
    visibility: &'a dyn Fn(usize) -> f64,
    mean_visibility: f64,
}

impl Shading {
    /// The red, green and blue of each cell, and 1 if the surface covers it.
    pub(super) fn lit(
        &self,
        relief: &Relief,
        occlusion: &[f32],
        visibilities: &[Option<Vec<f32>>],
    ) -> Vec<[f32; 4]> {
        let solid = &self.flame.solid;
        let direction = |light| {
            let [pitch, roll] = turn_of(light);
            orientation(pitch, roll, 0.0)[2].map(|part| -part)
        };
        let directions: Vec<_> = solid.lights.iter().map(direction).collect();
        let light = |index: usize| {
            let (normal, bytes) = (relief.normals[index]?, relief.surfaces[index].bytes());
            let own = |light: usize| Some(f64::from(visibilities.get(light)?.as_ref()?[index]));
            let sum: f64 = (0..directions.len())
                .map(|light| own(light).unwrap_or(1.0))
                .sum();
            let mean_visibility = if directions.is_empty() {
                1.0
            } else {
                sum / directions.len() as f64
            };
            let patch = Patch {
                color: std::array::from_fn(|channel| {
                    f64::from(bytes[channel]) * self.color_per_byte[channel]
                }),
                normal: normal.map(f64::from),
                occlusion: f64::from(occlusion[index]) * solid.occlusion.intensity.clamp(0.0, 4.0),
                visibility: &|light| own(light).unwrap_or(mean_visibility),
                mean_visibility,
            };
            // Past the last material there is only the last, but just before that it blends into the first.
            let (number, last) = (
                f64::from(bytes[3]) / MATERIAL_STEPS,
                solid.materials.len().checked_sub(1)?,
            );
            let (from, share) = if number < (last + 1) as f64 {
                (number as usize, number.fract())
            } else {
                (last, 0.0)
            };
            let shares = [(from, 1.0 - share), ((from + 1) % (last + 1), share)]
                .into_iter()
                .filter(|&(_, share)| share > 0.0);
            let color = shares.fold([0.0; 3], |sum, (material, share)| {
                add_scaled(
                    sum,
                    share,
                    self.color(&patch, &solid.materials[material], &directions),
                )
            });
            Some([color[0], color[1], color[2], 1.0].map(|level| level as f32))
        };
        (0..relief.surfaces.len())
            .into_par_iter()
            .map(|index| light(index).unwrap_or_default())
            .collect()
    }

    fn color(&self, patch: &Patch, material: &Material, directions: &[Vector]) -> Vector {
        let solid = &self.flame.solid;
        let ambient = (material.ambient - patch.occlusion).max(0.0);
        let diffuse = (material.diffuse - patch.occlusion * solid.occlusion.diffuse_share).max(0.0);
        let mut color = patch
            .color
            .map(|level| level * ambient * patch.mean_visibility);
        for (number, (light, &direction)) in solid.lights.iter().zip(directions).enumerate() {
            let (strength, cosine) = (
                light.intensity * (patch.visibility)(number),
                dot(direction, patch.normal),
            );
            if cosine > 0.0 {
                let tint = add_scaled(light.color, ambient / 3.0, patch.color);
                color = add_scaled(
                    color,
                    strength * diffuse * response(material.response, cosine),
                    tint,
                );
            }
            // The part of the mirrored light that goes along the z axis.
            let mirrored = 2.0 * cosine * patch.normal[2] - direction[2];
            if mirrored > 0.0 {
                let highlight = response(material.response, mirrored).powf(material.shininess);
                color = add_scaled(
                    color,
                    strength * material.specular.max(0.0) * highlight,
                    material.specular_color,
                );
            }
        }
        color
    }
}

fn response(kind: LightResponse, cosine: f64) -> f64 {
    match kind {
        LightResponse::Cosine => cosine,
        LightResponse::Squared => cosine.powi(2),
        LightResponse::Halved => cosine.midpoint(1.0),
        LightResponse::HalvedSquared => cosine.midpoint(1.0).powi(2),
    }
}
