//! The surfaces of simple solids, with the sizes and axes of JWildfire's primitives. A triangle is nine numbers.

use std::collections::HashMap;
use std::f64::consts::{FRAC_1_SQRT_2, PI, TAU};

use crate::vector::Vector;
use crate::{Inputs, Table};

const MOST_TRIANGLES: usize = 400_000;
const GOLDEN: f64 = 1.618_033_988_749_895;

type Triangle = [Vector; 3];

/// Each triangle is as likely as another, so a large one is repeated, unless the surface is subdivided.
pub fn triangles(inputs: &Inputs) -> Table {
    if ["colormap_filename", "displ_map_filename"]
        .iter()
        .any(|name| !inputs.text(name).is_empty())
    {
        return Err("colour and displacement maps are not supported".into());
    }
    let mut surface = solid(inputs.whole("primitive"))?;
    let levels = inputs.whole("subdiv_level").clamp(0, 6);
    if surface.len() << (2 * levels) > MOST_TRIANGLES {
        return Err(format!(
            "`subdiv_level` makes more triangles than the limit of {MOST_TRIANGLES}"
        ));
    }
    let strengths = ["subdiv_smooth_lambda", "subdiv_smooth_mu"].map(|name| inputs.number(name));
    for _ in 0..levels {
        surface = subdivided(&surface);
        smooth(
            &mut surface,
            &strengths.repeat(inputs.whole("subdiv_smooth_passes").clamp(0, 24) as usize),
        );
    }
    if levels == 0 {
        let least = surface.iter().map(area).fold(f64::MAX, f64::min);
        let repeated =
            |triangle: &Triangle| vec![*triangle; (area(triangle) / least).round() as usize];
        surface = surface.iter().flat_map(repeated).collect();
    }
    Ok(surface
        .into_iter()
        .flatten()
        .flat_map(Vector::numbers)
        .collect())
}

fn area(&[a, b, c]: &Triangle) -> f64 {
    0.5 * (b - a).cross(c - a).length()
}

fn solid(number: i32) -> Result<Vec<Triangle>, String> {
    let icosahedron = || polyhedron(&[[0.0, GOLDEN, 1.0]], 1.0);
    let arc = |step: i32, steps: i32| (PI * f64::from(step) / f64::from(steps)).sin_cos();
    Ok(match number {
        0 => (0..3)
            .fold(icosahedron(), |ball, _| {
                let on_sphere = |triangle: Triangle| triangle.map(Vector::unit);
                subdivided(&ball).into_iter().map(on_sphere).collect()
            })
            .into_iter()
            .map(|triangle| triangle.map(|corner| corner * 0.5))
            .collect(),
        1 => {
            let ring = |ring: i32| {
                let (sine, cosine) = arc(ring.min(8) + (ring - 16).max(0), 16);
                [
                    0.5 * sine,
                    f64::from(ring.clamp(8, 16) - 12) / 8.0 - 0.5 * cosine,
                ]
            };
            let along_z = |Vector([x, y, z])| Vector([x, z, y]);
            revolved(&Vec::from_iter((0..=24).map(ring)), 24)
                .into_iter()
                .map(|triangle| triangle.map(along_z))
                .collect()
        }
        2 => {
            let mut cone = revolved(&[[0.5, -0.5], [0.0, 0.5]], 24);
            cone.extend(fan(&Vec::from_iter(
                (0..24).map(|step| turned([0.5, -0.5], step, 24)),
            )));
            cone
        }
        4 => {
            let ring = |ring| arc(ring, 12);
            revolved(
                &Vec::from_iter(
                    (0..=24)
                        .map(ring)
                        .map(|(sine, cosine)| [1.0 + 0.5 * cosine, 0.5 * sine]),
                ),
                48,
            )
        }
        5 => polyhedron(&[[1.0; 3]], 0.75_f64.sqrt()),
        7 => icosahedron(),
        8 => hull(
            &[
                [1.0, 1.0, -1.0],
                [1.0, -1.0, 1.0],
                [-1.0, 1.0, 1.0],
                [-1.0; 3],
            ]
            .map(|corner| Vector(corner).unit()),
        ),
        9 => polyhedron(&[[1.0, 0.0, 0.0]], 1.0),
        10 => polyhedron(
            &[[1.0; 3], [0.0, 1.0 / GOLDEN, GOLDEN]],
            3.0_f64.sqrt().recip(),
        ),
        11 => revolved(
            &[[0.5, 0.0], [1.0, 0.0], [1.0, 0.5], [0.5, 0.5], [0.5, 0.0]],
            32,
        ),
        12 => polyhedron(&[[1.0, 0.0, 0.0], [GOLDEN, 1.0 / GOLDEN, 1.0]], 0.5),
        13 => polyhedron(&[[0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2]], 1.0),
        3 | 6 | 14..=25 => {
            return Err(format!(
                "primitive {number} is a model that comes with JWildfire, and is not included"
            ));
        }
        _ => polyhedron(&[[1.0; 3]], 3.0_f64.sqrt()),
    })
}

/// The solid whose corners lie at this radius in these directions, with all changes of sign and rotations of the axes.
fn polyhedron(directions: &[[f64; 3]], radius: f64) -> Vec<Triangle> {
    let mut corners = Vec::new();
    for direction in directions {
        for image in 0..24 {
            let signed =
                |axis: usize| direction[(axis + image / 8) % 3] * [1.0, -1.0][image >> axis & 1];
            let corner = Vector([0, 1, 2].map(signed)).unit() * radius;
            if corners
                .iter()
                .all(|&known: &Vector| (known - corner).length() > 1e-9)
            {
                corners.push(corner);
            }
        }
    }
    hull(&corners)
}

/// The faces of a convex solid that has few corners, and the origin inside.
fn hull(corners: &[Vector]) -> Vec<Triangle> {
    let mut triangles = Vec::new();
    for (i, &a) in corners.iter().enumerate() {
        for (j, &b) in corners.iter().enumerate().skip(i + 1) {
            for &c in &corners[j + 1..] {
                let normal = (b - a).cross(c - a);
                let outward = (normal * normal.dot(a).signum()).unit();
                let height = |corner: &Vector| outward.dot(*corner - a);
                let mut face: Vec<_> = corners
                    .iter()
                    .copied()
                    .filter(|corner| height(corner) > -1e-9)
                    .collect();
                // A face is taken once, at its first three corners.
                if face.iter().all(|corner| height(corner) < 1e-9) && face[..3] == [a, b, c] {
                    let bearing = |corner: &Vector| {
                        outward
                            .dot((b - a).cross(*corner - a))
                            .atan2((b - a).dot(*corner - a))
                    };
                    face[1..].sort_by(|u, v| bearing(u).total_cmp(&bearing(v)));
                    triangles.extend(fan(&face));
                }
            }
        }
    }
    triangles
}

fn fan(polygon: &[Vector]) -> Vec<Triangle> {
    polygon
        .windows(2)
        .skip(1)
        .map(|edge| [polygon[0], edge[0], edge[1]])
        .collect()
}

fn turned([radius, y]: [f64; 2], step: u32, steps: u32) -> Vector {
    let (sine, cosine) = (TAU * f64::from(step) / f64::from(steps)).sin_cos();
    Vector([radius * cosine, y, radius * sine])
}

/// Turns an outline of radii and heights about the y axis.
fn revolved(outline: &[[f64; 2]], steps: u32) -> Vec<Triangle> {
    let patch = |edge: &[[f64; 2]], step| {
        fan(&[(0, 0), (0, 1), (1, 1), (1, 0)]
            .map(|(end, next)| turned(edge[end], step + next, steps)))
    };
    let patches = outline
        .windows(2)
        .flat_map(|edge| (0..steps).flat_map(move |step| patch(edge, step)));
    patches.filter(|triangle| area(triangle) > 1e-9).collect()
}

fn subdivided(surface: &[Triangle]) -> Vec<Triangle> {
    let quarters = |&[a, b, c]: &Triangle| {
        let [ab, bc, ca] = [a + b, b + c, c + a].map(|sum| sum * 0.5);
        [[a, ab, ca], [ab, b, bc], [bc, c, ca], [ab, bc, ca]]
    };
    surface.iter().flat_map(quarters).collect()
}

/// Moves each corner towards the mean of its neighbours, once for each strength.
fn smooth(surface: &mut [Triangle], strengths: &[f64]) {
    let (mut corners, mut numbers) = (Vec::new(), HashMap::new());
    let mut number = |corner: Vector| {
        // The shift keeps round coordinates away from the edge between two keys.
        let key = corner.0.map(|part| (part * 1e7 + 0.37).floor() as i64);
        *numbers.entry(key).or_insert_with(|| {
            corners.push(corner);
            corners.len() - 1
        })
    };
    let faces: Vec<_> = surface
        .iter()
        .map(|triangle| triangle.map(&mut number))
        .collect();
    let mut neighbours = vec![Vec::new(); corners.len()];
    for &[a, b, c] in &faces {
        for (from, to) in [(a, b), (b, a), (b, c), (c, b), (c, a), (a, c)] {
            if !neighbours[from].contains(&to) {
                neighbours[from].push(to);
            }
        }
    }
    for &strength in strengths {
        let moved = |(&corner, around): (&Vector, &Vec<usize>)| {
            let sum = around
                .iter()
                .fold(Vector::default(), |sum, &other| sum + corners[other]);
            corner * (1.0 - strength) + sum * (strength / around.len() as f64)
        };
        corners = corners.iter().zip(&neighbours).map(moved).collect();
    }
    for (triangle, face) in surface.iter_mut().zip(faces) {
        *triangle = face.map(|corner| corners[corner]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solid_without_holes_has_twice_its_corners_less_four_triangles() {
        for (number, corners) in [
            (0, 642),
            (1, 554),
            (2, 25),
            (5, 8),
            (7, 12),
            (8, 4),
            (9, 6),
            (10, 20),
            (12, 30),
            (13, 12),
        ] {
            assert_eq!(
                solid(number).unwrap().len(),
                2 * corners - 4,
                "primitive {number}"
            );
        }
    }

    #[test]
    fn areas_are_the_known_ones() {
        for (number, known) in [
            (0, PI),
            (1, TAU),
            (4, 2.0 * PI * PI),
            (5, 6.0),
            (9, 48.0_f64.sqrt()),
            (11, 3.0 * PI),
        ] {
            let total: f64 = solid(number).unwrap().iter().map(area).sum();
            assert!((total / known - 1.0).abs() < 0.01, "primitive {number}");
        }
    }
}
