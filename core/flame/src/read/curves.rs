//! Colour curves: Fractorium's four attributes of points, and Apophysis's one of Bézier controls.

use crate::xml::{Attribute, Element};
use crate::{Curve, Dialect, Error};

/// The attributes of the curve for all channels, and of those for red, green and blue.
pub const ATTRIBUTES: [&str; 4] = ["overall_curve", "red_curve", "green_curve", "blue_curve"];

/// Takes the curves out of a flame. The attribute `curves` stays, unless the other four say something else.
pub fn take(flame: &mut Element, dialect: Dialect) -> Result<[Curve; 4], Error> {
    let old = flame
        .get("curves")
        .map_or(Ok(Default::default()), |curves| controls(curves, dialect))?;
    let mut curves = old;
    for (curve, name) in curves.iter_mut().zip(ATTRIBUTES) {
        if let Some(attribute) = flame.take(name) {
            let numbers = attribute.list()?;
            let (points, []) = numbers.as_chunks() else {
                return Err(attribute.error("expected pairs of x and y"));
            };
            *curve = Curve::new(points.iter().copied());
        }
    }
    if curves != old {
        flame.take("curves");
    }
    Ok(curves)
}

/// Reads the attribute `curves`, which gives each curve four points of x, y and a weight.
pub fn controls(attribute: &Attribute, dialect: Dialect) -> Result<[Curve; 4], Error> {
    let numbers = attribute.list()?;
    let (points, _) = numbers.as_chunks::<3>();
    if points.iter().all(|[x, y, _]| (x - y).abs() < 1e-6) {
        return Ok(Default::default());
    }
    let curves: [[[f64; 3]; 4]; 4] = points
        .as_chunks()
        .0
        .try_into()
        .map_err(|_| attribute.error("expected 48 numbers"))?;
    Ok(curves.map(|points| {
        if dialect.rules().curves_are_splines {
            Curve::new(points.map(|[x, y, _]| [x, y]))
        } else {
            Curve::sampled(Curve::MAX_POINTS, &|level| bezier(points, level))
        }
    }))
}

/// Apophysis takes a level for the curve's parameter, so x plays no part, and once any curve is bent, the untouched
/// ones are S-shaped.
fn bezier(points: [[f64; 3]; 4], t: f64) -> f64 {
    let s = 1.0 - t;
    let shares = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t]
        .into_iter()
        .zip(points);
    let (sum, total) = shares.fold((0.0, 0.0), |(sum, total), (share, [_, y, w])| {
        (sum + share * w * y, total + share * w)
    });
    if total == 0.0 { t } else { sum / total }
}
