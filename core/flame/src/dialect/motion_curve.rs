//! One of JWildfire's motion curves, with the values that JWildfire gives it.

use std::collections::HashMap;

use crate::xml::Attribute;
use crate::{Error, limits};

/// JWildfire draws a curve as straight pieces, with so many for each frame of the longest gap between its points.
const PIECES_PER_FRAME: f64 = 1.6;

/// The attributes of an element by their names in lower case.
pub type Attributes<'a> = HashMap<String, &'a Attribute>;

pub struct MotionCurve {
    /// The points that the artist set, as a frame and a value.
    points: Vec<[f64; 2]>,
    /// The corners of the straight pieces.
    corners: Vec<[f64; 2]>,
    /// For each corner, the latest frame that it or one before it is rounded to.
    reached: Vec<f64>,
}

impl MotionCurve {
    /// Reads the attributes whose names start with `family`. `budget` is how many more corners the flame may have.
    pub fn read(attributes: &Attributes, family: &str, budget: &mut usize) -> Result<Self, Error> {
        let member = |name: &str| attributes.get(&format!("{family}_{name}")).copied();
        let Some(counter) = member("point_count") else {
            return Ok(Self::new(Vec::new(), Vec::new()));
        };
        let number = |name: String| {
            let absent = || counter.error(format!("the curve lacks its {name}"));
            member(&name).ok_or_else(absent)?.real()
        };
        let point = |index| Ok([number(format!("x{index}"))?, number(format!("y{index}"))?]);
        let points: Vec<_> = (0..counter.whole::<usize>()?)
            .map(point)
            .collect::<Result<_, Error>>()?;
        if points
            .iter()
            .any(|[frame, _]| frame.abs() >= f64::from(limits::FRAMES))
        {
            return Err(counter.error(format!(
                "the curve must be within {} frames of 0",
                limits::FRAMES
            )));
        }
        let gap = points
            .windows(2)
            .map(|pair| pair[1][0] - pair[0][0])
            .fold(0.0, f64::max);
        let pieces = ((PIECES_PER_FRAME * gap).round() as usize).max(3);
        *budget = (budget.checked_sub(pieces.saturating_mul(points.len())))
            .ok_or_else(|| counter.error("the flame's motion curves are too long to be read"))?;
        let shape = member("interpolation").map(|shape| shape.value.trim().to_ascii_lowercase());
        let corners = match shape.as_deref() {
            _ if points.len() < 3 => straight(&points, pieces),
            None | Some("spline") => catmull_rom(&points, pieces),
            Some("bezier") => quadratic_spline(&points, pieces),
            Some("linear") => straight(&points, pieces),
            Some(_) => {
                return Err(
                    counter.error("the curve's interpolation must be SPLINE, BEZIER or LINEAR")
                );
            }
        };
        Ok(Self::new(points, corners))
    }

    fn new(points: Vec<[f64; 2]>, corners: Vec<[f64; 2]>) -> Self {
        let reached = corners.iter().scan(f64::MIN, |latest, [frame, _]| {
            *latest = latest.max(frame.round());
            Some(*latest)
        });
        Self {
            reached: reached.collect(),
            points,
            corners,
        }
    }

    /// The frames of the curve's points.
    pub fn frames(&self) -> impl Iterator<Item = f64> {
        self.points.iter().map(|&[frame, _]| frame)
    }

    /// The value at a frame as JWildfire counts them. It extends the first piece that ends, rounded, after that frame.
    pub fn at(&self, frame: f64) -> f64 {
        let (Some(first), Some(last)) = (self.points.first(), self.points.last()) else {
            return 0.0;
        };
        let end = self.reached.partition_point(|&reached| reached <= frame);
        match self.corners.get(end.wrapping_sub(1)..end + 1) {
            _ if frame <= first[0] => first[1],
            Some([from, to]) if frame < last[0] && to[0] > from[0] => {
                from[1] + (to[1] - from[1]) * (frame - from[0]) / (to[0] - from[0])
            }
            _ => last[1],
        }
    }
}

/// Points along a stretch, as weighted sums of some control points. `weights` takes the share of the way.
fn stretch<const N: usize>(
    controls: [[f64; 2]; N],
    pieces: usize,
    weights: fn(f64) -> [f64; N],
) -> impl Iterator<Item = [f64; 2]> {
    (0..=pieces).map(move |step| {
        let weights = weights(step as f64 / pieces as f64);
        [0, 1].map(|axis| (0..N).map(|at| weights[at] * controls[at][axis]).sum())
    })
}

fn straight(points: &[[f64; 2]], pieces: usize) -> Vec<[f64; 2]> {
    let line = |pair: &[[f64; 2]]| stretch([pair[0], pair[1]], pieces - 1, |u| [1.0 - u, u]);
    points.windows(2).flat_map(line).collect()
}

/// A uniform Catmull–Rom curve in both frame and value, whose end points count twice.
fn catmull_rom(points: &[[f64; 2]], pieces: usize) -> Vec<[f64; 2]> {
    let weights = |u: f64| {
        let (v, inner) = (1.0 - u, |x: f64| x * (0.5 + x * (2.0 - 1.5 * x)));
        [-u * v * v / 2.0, inner(v), inner(u), -u * u * v / 2.0]
    };
    let last = points.len() - 1;
    let controls =
        |at: usize| [at.saturating_sub(1), at, at + 1, last.min(at + 2)].map(|at| points[at]);
    (0..last)
        .flat_map(|at| stretch(controls(at), pieces, weights))
        .collect()
}

/// Parabolas that are drawn towards each inner point, and that meet half way between two of them.
fn quadratic_spline(points: &[[f64; 2]], pieces: usize) -> Vec<[f64; 2]> {
    let last = points.len() - 1;
    let joint = |inner: usize, other: usize| match other == 0 || other == last {
        true => points[other],
        false => [0, 1].map(|axis| points[inner][axis].midpoint(points[other][axis])),
    };
    let weights = |u: f64| [(1.0 - u) * (1.0 - u), 2.0 * u * (1.0 - u), u * u];
    let parabola = |at: usize| {
        stretch(
            [joint(at, at - 1), points[at], joint(at, at + 1)],
            pieces,
            weights,
        )
    };
    (1..last).flat_map(parabola).collect()
}
