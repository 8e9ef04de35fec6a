//! Moving, rotating, scaling and flipping triangles, about a pivot.

use flamewright_flame::Affine;

use crate::camera::Point;
use crate::triangle::rotated_and_scaled;

/// A change of a whole triangle, in the plane of the flame, where y points down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Motion {
    Move(Point),
    /// Degrees clockwise.
    Rotate(f64),
    Scale(f64),
    /// Reverses x (0) or y (1).
    Flip(usize),
}

/// The point that stays in place when triangles are rotated, scaled or flipped.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Pivot {
    /// Each triangle's own corner O.
    #[default]
    Own,
    /// The mean of the corners O of the selected triangles.
    Middle,
    At(Point),
}

impl Pivot {
    /// The point that all of these affines move about, or `None` if each has its own.
    pub fn point(self, selected: &[Affine]) -> Option<Point> {
        let mean = |index: usize| {
            selected.iter().map(|affine| affine[index]).sum::<f64>() / selected.len().max(1) as f64
        };
        match self {
            Self::Own => None,
            Self::Middle => Some([mean(4), mean(5)]),
            Self::At(point) => Some(point),
        }
    }
}

/// Rounds away the error that would make three steps of 0.1 differ from 0.3.
fn tidy(value: f64) -> f64 {
    let rounded = (value * 1e9).round() / 1e9;
    // Adding zero turns −0 into 0.
    if (rounded - value).abs() < 1e-15 {
        rounded + 0.0
    } else {
        value
    }
}

impl Motion {
    /// The affine after this motion about `pivot`, or else about the affine's own origin.
    pub fn applied_to(self, &[a, b, c, d, e, f]: &Affine, pivot: Option<Point>) -> Affine {
        let turned = |[x, y]: Point| match self {
            Self::Move(_) => [x, y],
            Self::Rotate(degrees) => {
                let [x, y, ..] = rotated_and_scaled(&[x, y, 0.0, 0.0, 0.0, 0.0], degrees, 1.0);
                [x, y]
            }
            Self::Scale(factor) => [factor * x, factor * y],
            Self::Flip(0) => [-x, y],
            Self::Flip(_) => [x, -y],
        };
        let [e, f] = match (self, pivot) {
            (Self::Move([x, y]), _) => [e + x, f + y],
            (_, None) => [e, f],
            (_, Some([x, y])) => {
                let offset = turned([e - x, f - y]);
                [x + offset[0], y + offset[1]]
            }
        };
        let [[a, b], [c, d]] = [[a, b], [c, d]].map(turned);
        [a, b, c, d, e, f].map(tidy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pivot_stays_in_place_and_steps_add_up_exactly() {
        let start = [1.0, 0.0, 0.0, 2.0, 1.0, 1.0];
        for (motion, pivot, expected) in [
            (Motion::Rotate(90.0), None, [0.0, 1.0, -2.0, 0.0, 1.0, 1.0]),
            (
                Motion::Rotate(90.0),
                Some([0.0; 2]),
                [0.0, 1.0, -2.0, 0.0, -1.0, 1.0],
            ),
            (
                Motion::Scale(0.5),
                Some([3.0, 1.0]),
                [0.5, 0.0, 0.0, 1.0, 2.0, 1.0],
            ),
            (
                Motion::Flip(1),
                Some([0.0; 2]),
                [1.0, 0.0, 0.0, -2.0, 1.0, -1.0],
            ),
        ] {
            assert_eq!(motion.applied_to(&start, pivot), expected);
        }
        let step = |affine, _| Motion::Move([0.1, 0.0]).applied_to(&affine, None);
        assert_eq!((0..3).fold([0.0; 6], step)[4], 0.3);
    }
}
