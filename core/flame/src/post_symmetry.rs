//! Post symmetry: copies of each point that are plotted, but not iterated.

use strum::{Display, VariantArray, VariantNames};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PostSymmetry {
    pub kind: SymmetryKind,
    /// The number of arms round the centre.
    pub order: u32,
    pub center: [f64; 2],
    /// The gap between two mirrored halves, and the turn of each in degrees.
    pub distance: f64,
    pub rotation: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum SymmetryKind {
    #[default]
    None,
    Point,
    XAxis,
    YAxis,
}

impl Default for PostSymmetry {
    fn default() -> Self {
        Self {
            kind: SymmetryKind::None,
            order: 3,
            center: [0.0; 2],
            distance: 1.25,
            rotation: 6.0,
        }
    }
}

impl PostSymmetry {
    /// How often each point is plotted. Round a point, the arm that is not turned is plotted twice.
    pub fn copies(&self) -> f64 {
        self.arms() + f64::from(self.kind == SymmetryKind::Point && self.order > 1)
    }

    /// The number of different copies, which the light is divided by.
    pub fn arms(&self) -> f64 {
        match self.kind {
            SymmetryKind::None => 1.0,
            SymmetryKind::Point => self.order.into(),
            SymmetryKind::XAxis | SymmetryKind::YAxis => 2.0,
        }
    }
}
