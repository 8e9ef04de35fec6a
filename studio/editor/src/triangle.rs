//! An affine shown as a triangle, whose corners are the images of the origin and the two unit points, and how
//! dragging the triangle changes the affine.
//!
//! A flame's y points down, but editors have always shown triangles with y up. So the corner Y is the image of (0, −1),
//! and the numbers that the user sees are those of [`with_y_reversed`].

use flamewright_flame::Affine;
pub use flamewright_flame::IDENTITY;

use crate::camera::Point;
use crate::motion::Motion;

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
    /// A side from the origin to a corner. Dragging it rotates the triangle.
    AxisSide,
    /// The side between the ends of the axes. Dragging it scales the triangle.
    FarSide,
}

/// The triangle's corners: its origin, then the ends of its x and its y axis.
pub fn corners(&[a, b, c, d, e, f]: &Affine) -> [Point; 3] {
    [[e, f], [a + e, b + f], [e - c, f - d]]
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

/// The same affine in coordinates whose y points the other way. Doing this twice gives the affine back.
pub fn with_y_reversed(&[a, b, c, d, e, f]: &Affine) -> Affine {
    // Subtracting from zero, unlike negating, does not turn 0 into −0.
    [a, 0.0 - b, 0.0 - c, d, e, 0.0 - f]
}

/// A drag of one part of a triangle between two points of the plane.
#[derive(Debug, Clone, Copy)]
pub struct Drag {
    pub part: TrianglePart,
    pub from: Point,
    pub to: Point,
    pub snap: bool,
    /// The point to rotate and scale about, unless each triangle has its own origin.
    pub pivot: Option<Point>,
}

impl Drag {
    /// Applies the drag to the affines as they were before it. The first is the one that is held.
    pub fn apply(self, affines: &mut [Affine]) {
        // A click without movement only selects a triangle, and must not snap it.
        let Some(held) = affines.first_mut().filter(|_| self.from != self.to) else {
            return;
        };
        let (corners, origin) = (corners(held), [held[4], held[5]]);
        let middle = self.pivot.unwrap_or(origin);
        let [[from_x, from_y], [to_x, to_y]] =
            [self.from, self.to].map(|[x, y]| [x - middle[0], y - middle[1]]);
        let from_origin = |corner: Point| {
            let moved = |axis: usize| corner[axis] + self.to[axis] - self.from[axis];
            [0, 1].map(|axis| self.snapped(moved(axis), SNAP) - origin[axis])
        };
        let motion = match self.part {
            TrianglePart::Corner(0) => return [held[0], held[1]] = from_origin(corners[1]),
            TrianglePart::Corner(_) => {
                return [held[2], held[3]] = from_origin(corners[2]).map(|part| 0.0 - part);
            }
            TrianglePart::Body => Motion::Move(from_origin(origin)),
            TrianglePart::AxisSide => {
                let degrees = (to_y.atan2(to_x) - from_y.atan2(from_x)).to_degrees();
                Motion::Rotate(self.snapped(degrees, SNAP_DEGREES))
            }
            TrianglePart::FarSide => {
                let factor = self.snapped(to_x.hypot(to_y) / from_x.hypot(from_y), SNAP);
                Motion::Scale(if factor.is_normal() { factor } else { 1.0 })
            }
        };
        for affine in affines {
            *affine = motion.applied_to(affine, self.pivot);
        }
    }

    fn snapped(self, value: f64, step: f64) -> f64 {
        if self.snap {
            (value / step).round() / step.recip()
        } else {
            value
        }
    }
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

    fn dragged(start: &Affine, part: TrianglePart, from: Point, to: Point, snap: bool) -> Affine {
        let (mut affines, pivot) = ([*start], None);
        Drag {
            part,
            from,
            to,
            snap,
            pivot,
        }
        .apply(&mut affines);
        affines[0]
    }

    #[test]
    fn each_part_is_found_and_does_its_own_thing() {
        let cases = [
            (
                [1.0, -1.0],
                [1.5, 0.0],
                TrianglePart::Corner(1),
                [1.0, 0.0, -0.5, 1.0, 1.0, 1.0],
            ),
            (
                [1.2, 0.5],
                [1.52, 0.38],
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
                [1.5, 0.0],
                [2.01, -1.0],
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
