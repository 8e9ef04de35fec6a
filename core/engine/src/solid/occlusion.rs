//! Ambient occlusion: how far the horizon rises round each cell.

use std::f64::consts::TAU;

use flamewright_flame::FilterKernel;
use rayon::prelude::*;

use super::Shading;
use super::surface::Relief;
use crate::filter;

/// Radii are given in so many parts of the picture's diagonal.
const PARTS: f64 = 500.0;
/// A blur of a smaller radius in cells is left out, and with it the factor on blurred occlusion.
const LEAST_BLUR: f64 = 0.42;
const BLURRED_GAIN: f32 = 0.1;
const MOST_SAMPLES: u32 = 128;
/// JWildfire does not darken a plane of constant z. Its normals lean no more than this here, from the depth's noise.
const LEVEL_GROUND: f64 = 0.06;
/// The angle in radians that each horizon is raised by.
const BIAS: f64 = 0.001;

impl Shading {
    /// The radii in cells of the search for a horizon, and of the blur.
    fn occlusion_radii(&self) -> [f64; 2] {
        let settings = &self.flame.solid.occlusion;
        [
            settings.search_radius.clamp(0.25, 120.0),
            settings.blur_radius.clamp(0.25, 10.0),
        ]
        .map(|radius| radius * self.diagonal / PARTS)
    }

    pub(super) fn occlusion_reach(&self) -> u32 {
        let [search, blur] = self.occlusion_radii();
        u32::from(self.flame.solid.occlusion.enabled)
            * (search.ceil() as u32 + FilterKernel::Gaussian.side(blur, 1) / 2)
    }

    /// The occlusion of each cell.
    pub(super) fn occlusion(&self, relief: &Relief) -> Vec<f32> {
        let indices = (0..relief.surfaces.len()).into_par_iter();
        if !self.flame.solid.occlusion.enabled {
            return vec![0.0; relief.surfaces.len()];
        }
        let sharp: Vec<_> = indices
            .clone()
            .map(|index| self.occlusion_at(relief, index).unwrap_or(0.0) as f32)
            .collect();
        let [_, radius] = self.occlusion_radii();
        if radius < LEAST_BLUR {
            return sharp;
        }
        let (kernel, taps) = (FilterKernel::Gaussian, gaussian_taps(radius));
        let reach = kernel.side(radius, 1) as isize / 2;
        let blurred = |values: &[f32], [right, down]: [isize; 2], gain: f32| -> Vec<f32> {
            let tap = |index, (offset, weight): (isize, &f32)| {
                Some(weight * values[relief.neighbor(index, [offset * right, offset * down])?])
            };
            indices
                .clone()
                .map(|index| {
                    gain * (-reach..)
                        .zip(&taps)
                        .filter_map(|pair| tap(index, pair))
                        .sum::<f32>()
                })
                .collect()
        };
        blurred(&blurred(&sharp, [1, 0], 1.0), [0, 1], BLURRED_GAIN)
    }

    fn occlusion_at(&self, relief: &Relief, index: usize) -> Option<f64> {
        let (normal, depth, settings) = (
            relief.normals[index]?.map(f64::from),
            relief.depth(index)?,
            &self.flame.solid.occlusion,
        );
        if normal[0].hypot(normal[1]) < LEVEL_GROUND {
            return None;
        }
        let [distances, directions] =
            [settings.distances, settings.directions].map(|count| count.clamp(1, MOST_SAMPLES));
        let ([radius, _], falloff) = (self.occlusion_radii(), settings.falloff.clamp(0.0, 10.0));
        let [column, row] = [index % relief.width, index / relief.width].map(|place| place as f64);
        // JWildfire measures every horizon from the surface's slope along the line from the picture's corner.
        let outward = [
            column - self.margin,
            row + relief.first_row as f64 - self.margin,
        ];
        let lean = (normal[0] * outward[0] + normal[1] * outward[1]) / outward[0].hypot(outward[1]);
        let level = -normal[2] * lean.abs() / (1.0 - lean * lean).max(1e-12).sqrt();
        // The directions are turned a little from cell to cell, by a sequence of low discrepancy.
        let turn =
            ((0.754_877_666 * outward[0] + 0.569_840_291 * outward[1]).rem_euclid(1.0) - 0.5) / 4.0;
        let mut sum = 0.0;
        for direction in 0..directions {
            let (sin, cos) =
                (TAU * (f64::from(direction) + turn) / f64::from(directions)).sin_cos();
            let mut highest = 0.0;
            for share in (1..=distances).map(|step| f64::from(step) / f64::from(distances)) {
                let [x, y] = [(column, cos, relief.width), (row, sin, relief.height())].map(
                    |(from, along, cells)| {
                        ((from + share * radius * along).round() as usize).min(cells - 1)
                    },
                );
                let rise = relief.depth(y * relief.width + x).map_or(-1e30, |other| {
                    (other - depth) * self.camera.cells_per_unit()
                });
                let horizon = (rise + BIAS * share * radius)
                    / (rise * rise + (share * radius).powi(2)).sqrt()
                    - level;
                if horizon > highest {
                    highest = horizon;
                    sum += 0.5 * horizon * (-share * share * falloff).exp();
                }
            }
        }
        Some(sum)
    }
}

/// The weights along one axis of JWildfire's Gaussian filter.
fn gaussian_taps(radius: f64) -> Vec<f32> {
    let kernel = FilterKernel::Gaussian;
    let (side, per_cell) = (
        kernel.side(radius, 1),
        2.0 * kernel.shape().support() / f64::from(kernel.span(radius, 1).max(1)),
    );
    let taps = (0..side).map(|tap| {
        filter::curve(
            kernel.shape(),
            0,
            per_cell * f64::from(tap.abs_diff(side / 2)),
        )
    });
    let sum: f64 = taps.clone().sum();
    taps.map(|tap| (tap / sum) as f32).collect()
}
