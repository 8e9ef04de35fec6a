//! Vectors, and the way back from a cell and its depth to the flame's own space.

use std::array::from_fn;

use flamewright_flame::{Dialect, Flame};

use crate::grid::Grid;

pub type Vector = [f64; 3];

pub fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Vector, b: Vector) -> Vector {
    from_fn(|axis| a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3])
}

/// `sum` plus `factor` times `vector`.
pub fn add_scaled(sum: Vector, factor: f64, vector: Vector) -> Vector {
    from_fn(|axis| sum[axis] + factor * vector[axis])
}

/// The rows of the turn that shaders/steps/view.wgsl makes of a pitch, a roll and a yaw.
pub fn orientation(pitch: f64, roll: f64, yaw: f64) -> [Vector; 3] {
    let [(sin_a, cos_a), (sin_b, cos_b), (sin_c, cos_c)] = [pitch, roll, -yaw].map(f64::sin_cos);
    let rows = [
        [cos_b, 0.0, sin_b],
        [sin_a * sin_b, cos_a, -sin_a * cos_b],
        [-cos_a * sin_b, sin_a, cos_a * cos_b],
    ];
    rows.map(|[x, y, z]| [x * cos_c + y * sin_c, y * cos_c - x * sin_c, z])
}

/// Both of a flame's cameras.
#[derive(Debug, Clone, Copy)]
pub struct Camera {
    /// The affine from the plane to cells.
    flat: [f64; 6],
    axes: [Vector; 3],
    position: Vector,
    perspective: f64,
    /// The z that is taken from each point before it is turned.
    height: f64,
    /// The depth at nearness 0, and that of each level.
    depths: [f64; 2],
}

impl Camera {
    pub fn new(flame: &Flame, grid: &Grid, depths: [f64; 2]) -> Self {
        let view = &flame.view;
        let looks_at_height = view.is_active() && flame.dialect != Dialect::JWildfire;
        Self {
            flat: grid.camera(flame),
            axes: orientation(view.pitch, view.roll, view.yaw),
            position: view.position,
            perspective: view.perspective,
            height: if looks_at_height { view.height } else { 0.0 },
            depths,
        }
    }

    pub fn cells_per_unit(&self) -> f64 {
        self.flat[0].hypot(self.flat[2])
    }

    /// The distance towards the camera that a nearness stands for.
    pub fn depth(&self, nearness: u32) -> f64 {
        self.depths[0] + self.depths[1] * f64::from(nearness)
    }

    /// The point in the flame's space that lands at a place among the cells, at a depth.
    pub fn point(&self, [column, row]: [f64; 2], depth: f64) -> Vector {
        let [a, b, c, d, e, f] = self.flat;
        let (x, y) = (column - e, row - f);
        let scale = (1.0 + self.position[2] - self.perspective * depth) / (a * d - b * c);
        let turned = add_scaled(
            [scale * (d * x - c * y), scale * (a * y - b * x), depth],
            -1.0,
            self.position,
        );
        (0..3).fold([0.0, 0.0, self.height], |sum, axis| {
            add_scaled(sum, turned[axis], self.axes[axis])
        })
    }

    /// The cell that a point lands in, and its depth, for a camera without perspective.
    pub fn project(&self, point: Vector) -> ([f64; 2], f64) {
        let ([a, b, c, d, e, f], [x, y, depth]) =
            (self.flat, self.axes.map(|axis| dot(axis, point)));
        ([a * x + c * y + e, b * x + d * y + f], depth)
    }
}
