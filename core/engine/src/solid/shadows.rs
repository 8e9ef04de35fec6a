//! Shadows. Each light's view of the solid is rendered, and a point that lies behind what the light sees is in shadow.

use std::sync::Arc;
use std::time::Duration;

use flamewright_flame::{FilterKernel, Flame, Light, ShadowKind, View};
use rayon::prelude::*;

use super::Shading;
use super::lighting::turn_of;
use super::space::{Camera, Vector};
use super::surface::{Relief, Surface};
use crate::exposure::Exposure;
use crate::render::reframed;
use crate::survey::plotted_points;
use crate::work::Work;
use crate::{Backend, Cells, Error};

const LEAST_MAP_SIDE: u32 = 64;
/// A map takes as many iterations as the picture, but no more than this for each of its cells.
const MOST_ITERATIONS_PER_CELL: f64 = 16.0;
/// A map is so much wider than the points that were found in a trial.
const MAP_MARGIN: f64 = 1.1;
/// The blur of smooth shadows is given in so many parts of the picture's diagonal, and is at most so many cells.
const BLUR_PARTS: f64 = 1000.0 / 6.0;
const MOST_BLUR: f64 = 128.0;

/// What one light sees: the nearness of each cell.
#[derive(Debug)]
pub struct ShadowMap {
    camera: Camera,
    side: usize,
    nearnesses: Vec<u32>,
}

/// A map for each light that casts shadows. The list is empty if the flame has no shadows.
pub fn maps(flame: &Flame, backend: &mut dyn Backend) -> Result<Vec<Option<ShadowMap>>, Error> {
    let lights = flame
        .solid
        .lights
        .iter()
        .filter(|_| flame.solid.shadows.kind != ShadowKind::Off);
    lights
        .map(|light| {
            light
                .casts_shadows
                .then(|| ShadowMap::new(&seen_from(light, flame)?, backend))
                .transpose()
        })
        .collect()
}

/// The flame as a light sees it, framed to hold all of it.
fn seen_from(light: &Light, flame: &Flame) -> Result<Flame, Error> {
    let (mut seen, side) = (
        flame.clone(),
        flame.solid.shadows.map_size.max(LEAST_MAP_SIDE),
    );
    let [pitch, roll] = turn_of(light);
    seen.view = View {
        pitch,
        roll,
        ..View::default()
    };
    (
        seen.size,
        seen.supersample,
        seen.passes,
        seen.zoom,
        seen.rotate,
    ) = ([side; 2], 1, 1, 0.0, 0.0);
    (
        seen.filter_kernel,
        seen.filter,
        seen.estimator.radius,
        seen.antialias_amount,
    ) = (FilterKernel::None, 0.0, 0.0, 0.0);
    let iterations =
        flame.iterations_per_pixel() * f64::from(flame.size[0]) * f64::from(flame.size[1]);
    seen.quality =
        (iterations / f64::from(side).powi(2)).min(MOST_ITERATIONS_PER_CELL) / seen.extra_density();
    let points = plotted_points(&seen)?;
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let places = points.iter().map(|point| point[axis]);
        [f64::min, f64::max].map(|extreme| places.clone().reduce(extreme).unwrap_or(0.0))
    });
    seen.center = [left.midpoint(right), top.midpoint(bottom)];
    seen.scale = f64::from(side) / (MAP_MARGIN * (right - left).max(bottom - top).max(1e-3));
    Ok(seen)
}

impl ShadowMap {
    fn new(seen: &Flame, backend: &mut dyn Backend) -> Result<Self, Error> {
        let work = Arc::new(Work::new(&[(seen, 1.0)])?);
        let exposure = Exposure::new(seen, &work)?;
        // A map that is too large for the device gets coarser cells, with as many samples in each.
        if backend.needs(&work, &exposure).is_none() && seen.size[0] > LEAST_MAP_SIDE {
            return Self::new(&reframed(seen, seen.size.map(|side| side / 2)), backend);
        }
        backend.start(work.clone(), &exposure, 0)?;
        while backend.iterate(Duration::from_millis(100))?.iterations < work.iterations {}
        let mut cells = Cells::default();
        backend.read_cells(0..backend.cells(), &mut cells)?;
        Ok(Self {
            camera: Camera::new(
                seen,
                &work.grid,
                work.quantization.depths.unwrap_or_default(),
            ),
            side: work.grid.width as usize,
            nearnesses: (0..cells.len())
                .map(|index| Surface::of_cell(&cells, index).nearness().unwrap_or(0))
                .collect(),
        })
    }

    /// Whether the light reaches a point, if that lies within the map.
    fn reaches(&self, point: Vector, bias: f64) -> Option<bool> {
        let (cell, depth) = self.camera.project(point);
        let [column, row] = cell.map(|place| {
            (0.0..self.side as f64)
                .contains(&place)
                .then_some(place as usize)
        });
        Some(
            depth
                >= self
                    .camera
                    .depth(self.nearnesses[row? * self.side + column?])
                    - bias,
        )
    }
}

impl Shading {
    /// The radius in cells of the shadows' blur.
    pub(super) fn shadow_blur(&self) -> u32 {
        let shadows = &self.flame.solid.shadows;
        let radius = (shadows.smooth_radius * self.diagonal / BLUR_PARTS)
            .round()
            .min(MOST_BLUR);
        u32::from(shadows.kind == ShadowKind::Smooth) * radius as u32
    }

    /// For each light that has a map, the share of its light that reaches each cell.
    pub(super) fn visibilities(&self, relief: &Relief) -> Vec<Option<Vec<f32>>> {
        let lights = self.shadow_maps.iter().zip(&self.flame.solid.lights);
        lights
            .map(|(map, light)| Some(self.visibility(relief, map.as_ref()?, light)))
            .collect()
    }

    fn visibility(&self, relief: &Relief, map: &ShadowMap, light: &Light) -> Vec<f32> {
        let (indices, radius) = (
            (0..relief.surfaces.len()).into_par_iter(),
            self.shadow_blur() as isize,
        );
        let bias = self.flame.solid.shadows.bias;
        let reached: Vec<_> = indices
            .clone()
            .map(|index| map.reaches(relief.point(index)?, bias))
            .collect();
        let offsets = (-radius..=radius).step_by(radius as usize / 8 + 1);
        let offsets = offsets
            .clone()
            .flat_map(|right| offsets.clone().map(move |down| [right, down]));
        let weight = |[right, down]: [isize; 2]| {
            (-4.5 * (right * right + down * down) as f32 / (radius * radius) as f32).exp()
        };
        let taps: Vec<_> = offsets.map(|offset| (offset, weight(offset))).collect();
        let blurred = |index: usize| {
            // JWildfire's mean starts from one lit sample, which is this heavy beside the Gaussian's peak.
            let (mut lit, mut total) = (std::f32::consts::FRAC_PI_2.sqrt(), 0.0);
            for &(offset, weight) in &taps {
                if let Some(is_reached) = relief
                    .neighbor(index, offset)
                    .and_then(|other| reached[other])
                {
                    (lit, total) = (lit + weight * f32::from(is_reached), total + weight);
                }
            }
            (lit / total).min(1.0)
        };
        let in_shadow = 1.0 - light.shadow_intensity.clamp(0.0, 1.0) as f32;
        let share = |index: usize| {
            if radius > 0 && relief.normals[index].is_some() {
                blurred(index)
            } else {
                f32::from(reached[index].unwrap_or(true))
            }
        };
        indices
            .map(|index| (share(index) + in_shadow).min(1.0))
            .collect()
    }
}
