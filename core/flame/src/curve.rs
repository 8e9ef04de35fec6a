//! Colour curves, which map each channel of the finished picture from 0–1 to 0–1.

/// A curve through a few points, joined by cubics as Fractorium joins them. It is level beyond its first and last.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Curve {
    points: [[f64; 2]; Self::MAX_POINTS],
    count: usize,
}

/// The part of a curve from one point to the next. It rises by u·(`slope` + u·(`bend` + u·`twist`)) at `start` + u.
#[derive(Debug, Clone, Copy, Default)]
pub struct Piece {
    pub start: f64,
    pub width: f64,
    pub slope: f64,
    pub bend: f64,
    pub twist: f64,
}

impl Default for Curve {
    fn default() -> Self {
        Self::sampled(5, &|x| x)
    }
}

impl Curve {
    pub const MAX_POINTS: usize = 17;
    /// Two points that are closer than this along x count as one.
    const LEAST_GAP: f64 = 1e-4;

    /// Makes a curve through points (x, y) in any order, which are brought within 0 and 1. Fewer than two points give
    /// the curve that changes nothing, and more than `MAX_POINTS` are followed at even steps.
    pub fn new(points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        let mut points: Vec<_> = points.into_iter().map(|point| point.map(within)).collect();
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        points.dedup_by(|next, kept| next[0] - kept[0] < Self::LEAST_GAP);
        match points.len() {
            ..2 => Self::default(),
            count @ ..=Self::MAX_POINTS => Self {
                points: std::array::from_fn(|index| points.get(index).copied().unwrap_or_default()),
                count,
            },
            _ => Self::sampled(Self::MAX_POINTS, &|x| height(&points, x)),
        }
    }

    /// Makes a curve through `count` evenly spaced values of a function.
    pub(crate) fn sampled(count: usize, function: &dyn Fn(f64) -> f64) -> Self {
        Self::new(
            (0..count)
                .map(|step| step as f64 / (count - 1) as f64)
                .map(|x| [x, function(x)]),
        )
    }

    /// The curve's points from left to right. There are at least two.
    pub fn points(&self) -> &[[f64; 2]] {
        &self.points[..self.count]
    }

    pub fn at(&self, x: f64) -> f64 {
        height(self.points(), x)
    }

    pub fn changes_nothing(&self) -> bool {
        let points = self.points();
        points[0][0] == 0.0
            && points[self.count - 1][0] == 1.0
            && points.iter().all(|[x, y]| (x - y).abs() < 1e-6)
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        pieces(self.points())
    }
}

fn within(value: f64) -> f64 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

fn height(points: &[[f64; 2]], x: f64) -> f64 {
    let rise = |piece: Piece| {
        let u = (x - piece.start).clamp(0.0, piece.width);
        u * (piece.slope + u * (piece.bend + u * piece.twist))
    };
    within(points[0][1] + pieces(points).map(rise).sum::<f64>())
}

/// The second derivative at a point follows from its two neighbours alone, and is 0 at the ends.
fn pieces(points: &[[f64; 2]]) -> impl Iterator<Item = Piece> {
    let span = |from: usize, to: usize| points[to][0] - points[from][0];
    let chord = move |from: usize| (points[from + 1][1] - points[from][1]) / span(from, from + 1);
    let inner = 1..points.len() - 1;
    let second = move |at: usize| {
        if inner.contains(&at) {
            3.0 * (chord(at) - chord(at - 1)) / span(at - 1, at + 1)
        } else {
            0.0
        }
    };
    (0..points.len() - 1).map(move |from| {
        let (width, bend) = (span(from, from + 1), second(from) / 2.0);
        let twist = (second(from + 1) / 2.0 - bend) / (3.0 * width);
        Piece {
            start: points[from][0],
            width,
            slope: chord(from) - width * (bend + width * twist),
            bend,
            twist,
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_meets_its_points_and_is_level_beyond_them() {
        let points = [[0.9, 1.0], [0.1, 0.2], [0.4, 0.7], [0.6, 0.5]];
        let curve = Curve::new(points);
        for [x, y] in points.into_iter().chain([[0.0, 0.2], [1.0, 1.0]]) {
            assert!((curve.at(x) - y).abs() < 1e-12, "at {x}");
        }
    }

    #[test]
    fn odd_points_still_make_a_curve() {
        assert!(Curve::new([[f64::NAN, 3.0]]).changes_nothing());
        assert!(Curve::new([[0.0; 2], [0.0; 2], [1.0; 2], [7.0; 2]]).changes_nothing());
        let many = Curve::new(
            (0..=100)
                .map(|step| f64::from(step) / 100.0)
                .map(|x| [x, x * x]),
        );
        assert!((many.at(0.3) - 0.09).abs() < 1e-3);
    }
}
