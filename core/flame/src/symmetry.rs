//! The xforms that a `<symmetry>` element stands for.

use std::f64::consts::TAU;

use crate::{Affine, Layer, Term, Xform};

impl Layer {
    /// Adds the xforms of `<symmetry kind>`: rotations of order |kind|, and a mirror if `kind` is negative.
    pub fn add_symmetry(&mut self, kind: i32) {
        self.xforms.extend(xforms(kind));
    }
}

/// A mirror if `kind` is negative, then the rotations of order |kind|.
pub fn xforms(kind: i32) -> impl Iterator<Item = Xform> {
    let order = kind.unsigned_abs();
    let mirror = (kind < 0).then(|| linear([-1.0, 0.0, 0.0, 1.0, 0.0, 0.0], 1.0));
    let rotations = (1..order).map(move |step| {
        let six_decimals = |x: f64| (x * 1e6).round() / 1e6 + 0.0;
        let angle = TAU * f64::from(step) / f64::from(order);
        let (sin, cos) = (six_decimals(angle.sin()), six_decimals(angle.cos()));
        linear(
            [cos, sin, 0.0 - sin, cos, 0.0, 0.0],
            f64::from(step - 1) / f64::from(order.max(3) - 2),
        )
    });
    mirror.into_iter().chain(rotations)
}

fn linear(coefs: Affine, color: f64) -> Xform {
    let terms = Term::new("linear", 1.0).into_iter().collect();
    Xform {
        weight: 1.0,
        color,
        color_speed: 0.0,
        animate: 0.0,
        coefs,
        terms,
        ..Xform::default()
    }
}
