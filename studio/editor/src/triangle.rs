//! An affine shown as a triangle, whose corners are the images of the origin and the two unit points, and how
//! dragging the triangle changes the affine.

use flamewright_flame::Affine;
pub use flamewright_flame::IDENTITY;

use crate::camera::Point;

/// Snapping rounds coordinates and scale factors to multiples of this.
const SNAP: f64 = 0.1;
const SNAP_DEGREES: f64 = 15.0;

/// A part of a triangle that can be dragged.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrianglePart {
    /// The origin or the inside. Dragging it moves the triangle.
    Body,
    /// The end of the x axis (0) or of the y axis (1). Dragging it moves that corner alone.
    Corner(usize),
    /// A side from the origin to a corner. Dragging it rotates the triangle about its origin.
    AxisSide,
    /// The side between the ends of the axes. Dragging it scales the triangle about its origin.
    FarSide,
}

/// The triangle's corners: its origin, then the ends of its x and its y axis.
pub fn corners(&[a, b, c, d, e, f]: &Affine) -> [Point; 3] {
    [[e, f], [a + e, b + f], [c + e, d + f]]
}

/// The affine rotated clockwise and scaled about its own origin.
pub fn rotated_and_scaled(&[a, b, c, d, e, f]: &Affine, degrees: f64, factor: f64) -> Affine {
    // Quarter turns must leave exact zeros.
    let exact = |part: f64| {
        if part.abs() < 1e-15 {
            0.0
        } else {
            part * factor
        }
    };
    let (sin, cos) = degrees.to_radians().sin_cos();
    let (sin, cos) = (exact(sin), exact(cos));
    [
        cos * a - sin * b,
        sin * a + cos * b,
        cos * c - sin * d,
        sin * c + cos * d,
        e,
        f,
    ]
}

/// The affine after `part` is dragged between two points of the plane. `start` is the affine before the drag.
pub fn dragged(start: &Affine, part: TrianglePart, from: Point, to: Point, snap: bool) -> Affine {
    let snapped = |value: f64, step: f64| {
        if snap {
            (value / step).round() / step.recip()
        } else {
            value
        }
    };
    let moved =
        |point: Point| [0, 1].map(|axis| snapped(point[axis] + to[axis] - from[axis], SNAP));
    let [[from_x, from_y], [to_x, to_y]] = [from, to].map(|[x, y]| [x - start[4], y - start[5]]);
    let mut affine = *start;
    match part {
        TrianglePart::Body => [affine[4], affine[5]] = moved(corners(start)[0]),
        TrianglePart::Corner(axis) => {
            let [x, y] = moved(corners(start)[1 + axis]);
            [affine[2 * axis], affine[2 * axis + 1]] = [x - start[4], y - start[5]];
        }
        TrianglePart::AxisSide => {
            let degrees = (to_y.atan2(to_x) - from_y.atan2(from_x)).to_degrees();
            affine = rotated_and_scaled(start, snapped(degrees, SNAP_DEGREES), 1.0);
        }
        TrianglePart::FarSide => {
            let factor = snapped(to_x.hypot(to_y) / from_x.hypot(from_y), SNAP);
            affine = if factor.is_normal() {
                rotated_and_scaled(start, 0.0, factor)
            } else {
                affine
            };
        }
    }
    affine
}

/// The part of the triangle that is within `reach` of a point. The corners, the point and `reach` share one unit.
pub fn part_at(
    [origin, x_end, y_end]: [Point; 3],
    point: Point,
    reach: f64,
) -> Option<TrianglePart> {
    let minus = |a: Point, b: Point| [a[0] - b[0], a[1] - b[1]];
    let distance = |from: Point, to: Point| {
        let ([x, y], [along_x, along_y]) = (minus(point, from), minus(to, from));
        let share = ((x * along_x + y * along_y)
            / (along_x * along_x + along_y * along_y).max(1e-30))
        .clamp(0.0, 1.0);
        (x - share * along_x).hypot(y - share * along_y)
    };
    let side = |(from, to): (Point, Point)| {
        let ([x, y], [along_x, along_y]) = (minus(point, from), minus(to, from));
        (x * along_y - y * along_x).signum()
    };
    let inside = [(origin, x_end), (x_end, y_end), (y_end, origin)]
        .map(side)
        .iter()
        .sum::<f64>()
        .abs()
        == 3.0;
    // The corners come first, so that a triangle which has shrunk to a point can be pulled open again.
    let near = [
        (x_end, x_end, TrianglePart::Corner(0)),
        (y_end, y_end, TrianglePart::Corner(1)),
        (origin, origin, TrianglePart::Body),
        (x_end, y_end, TrianglePart::FarSide),
        (origin, x_end, TrianglePart::AxisSide),
        (origin, y_end, TrianglePart::AxisSide),
    ];
    near.iter()
        .find(|&&(from, to, _)| distance(from, to) <= reach)
        .map(|part| part.2)
        .or(inside.then_some(TrianglePart::Body))
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Affine = [1.0, 0.0, 0.0, 2.0, 1.0, 1.0];

    #[test]
    fn each_part_is_found_and_does_its_own_thing() {
        let cases = [
            (
                [1.2, 1.5],
                [1.52, 1.38],
                TrianglePart::Body,
                [1.0, 0.0, 0.0, 2.0, 1.3, 0.9],
            ),
            (
                [2.01, 1.0],
                [3.0, 1.5],
                TrianglePart::Corner(0),
                [2.0, 0.5, 0.0, 2.0, 1.0, 1.0],
            ),
            (
                [1.5, 1.0],
                [1.05, 4.0],
                TrianglePart::AxisSide,
                [0.0, 1.0, -2.0, 0.0, 1.0, 1.0],
            ),
            (
                [1.5, 2.0],
                [2.01, 3.0],
                TrianglePart::FarSide,
                [2.0, 0.0, 0.0, 4.0, 1.0, 1.0],
            ),
        ];
        for (from, to, part, expected) in cases {
            assert_eq!(part_at(corners(&START), from, 0.05), Some(part));
            assert_eq!(dragged(&START, part, from, to, true), expected);
        }
        assert_eq!(part_at(corners(&START), [2.0, 2.0], 0.05), None);
        assert_eq!(
            dragged(&START, TrianglePart::FarSide, [1.0, 1.0], [2.0, 2.0], false),
            START
        );
    }
}
