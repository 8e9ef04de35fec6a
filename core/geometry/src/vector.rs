//! Points and directions in space.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Vector(pub [f64; 3]);

impl Vector {
    pub fn dot(self, other: Self) -> f64 {
        (0..3).map(|axis| self.0[axis] * other.0[axis]).sum()
    }

    pub fn cross(self, other: Self) -> Self {
        Self([[1, 2], [2, 0], [0, 1]].map(|[u, v]| self.0[u] * other.0[v] - self.0[v] * other.0[u]))
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// The coordinates as a table holds them.
    pub fn numbers(self) -> [f32; 3] {
        self.0.map(|number| number as f32)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(from_fn(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|axis| self.0[axis] - other.0[axis]))
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|number| number * factor))
    }
}
