//! The parameters that a variation starts with in the editor.
//!
//! A variation's defaults are what a file means by leaving a parameter out. With those, many variations do nothing, or
//! send every point to the origin.

use flamewright_flame::Term;

/// Variations, each with values that show what it does. A parameter is named without its variation.
const VALUES: &[(&str, &[(&str, f64)])] = &[
    ("affine3D", &[("rotateZ", 30.0)]),
    ("bCollide", &[("num", 3.0), ("a", 0.3)]),
    ("bent2", &[("x", 0.5), ("y", 1.5)]),
    ("blob", &[("low", 0.4), ("waves", 5.0)]),
    ("blur_linear", &[("length", 0.3)]),
    ("blur_zoom", &[("length", 0.2)]),
    ("bMod", &[("distance", 0.5)]),
    ("bSwirl", &[("in", 0.5), ("out", 0.5)]),
    ("conic", &[("holes", 0.1)]),
    ("coswrap", &[("amount_x", 0.3), ("amount_y", 0.3)]),
    ("cpow", &[("i", 0.3), ("power", 3.0)]),
    ("curl3D", &[("cx", 0.5)]),
    ("curve", &[("xamp", 0.5), ("yamp", 0.5)]),
    ("disc2", &[("rot", 1.0), ("twist", 0.5)]),
    ("eCollide", &[("num", 3.0), ("a", 0.3)]),
    ("eMod", &[("distance", 0.5)]),
    ("eMotion", &[("move", 0.5)]),
    ("ePush", &[("push", 0.3)]),
    ("eRotate", &[("rotate", 0.5)]),
    ("eScale", &[("scale", 0.7)]),
    ("escher", &[("beta", 0.6)]),
    ("fan2", &[("x", 0.5), ("y", 0.3)]),
    ("flower", &[("petals", 5.0)]),
    ("gdoffs", &[("delta_x", 1.0), ("delta_y", 1.0)]),
    ("julian", &[("power", 5.0), ("dist", -1.0)]),
    ("juliascope", &[("power", 5.0), ("dist", -1.0)]),
    (
        "lazysusan",
        &[("spin", 1.0), ("space", 0.2), ("twist", 0.5)],
    ),
    ("linearT3D", &[("powX", 1.5), ("powY", 1.5)]),
    (
        "mcarpet",
        &[("x", 1.0), ("y", 0.5), ("twist", 0.5), ("tilt", 0.2)],
    ),
    (
        "mobius",
        &[("re_a", 1.0), ("re_b", 0.3), ("im_c", 0.6), ("re_d", 1.0)],
    ),
    ("modulus", &[("x", 0.5), ("y", 0.5)]),
    ("move", &[("x", 0.5)]),
    ("murl", &[("c", 0.5)]),
    ("ortho", &[("in", 0.5), ("out", 0.5)]),
    ("parabola", &[("height", 1.0), ("width", 1.0)]),
    ("pdj", &[("a", 1.4), ("b", -2.3), ("c", 2.4), ("d", -2.1)]),
    ("perspective", &[("angle", 0.5), ("dist", 2.0)]),
    ("poincare3D", &[("r", 0.5)]),
    ("polynomial", &[("powx", 1.5), ("powy", 1.5)]),
    ("popcorn2", &[("x", 0.2), ("y", 0.2), ("c", 2.0)]),
    ("prepost_mobius", &[("im_c", 0.5)]),
    ("radial_blur", &[("angle", 0.5)]),
    ("rings2", &[("val", 0.5)]),
    ("rings3", &[("val", 0.5)]),
    ("rotate", &[("angle", 30.0)]),
    ("separation", &[("x", 0.3), ("y", 0.3)]),
    ("spherivoid", &[("radius", 0.3)]),
    ("split", &[("xsize", 1.0), ("ysize", 1.0)]),
    ("splits", &[("x", 0.3), ("y", 0.3)]),
    ("squares", &[("cellsize", 1.0)]),
    ("stripes", &[("space", 0.5), ("warp", 0.5)]),
    ("super_shape", &[("m", 5.0)]),
    ("target", &[("even", 0.5), ("odd", -0.5)]),
    ("target0", &[("even", 0.5), ("odd", -0.5), ("size", 1.0)]),
    ("target2", &[("even", 0.5), ("odd", -0.5)]),
    ("w", &[("angle", 0.5), ("hypergon", 1.0)]),
    (
        "waves2",
        &[
            ("freqx", 6.0),
            ("scalex", 0.1),
            ("freqy", 6.0),
            ("scaley", 0.1),
        ],
    ),
    ("wedge", &[("angle", 0.5), ("count", 4.0)]),
    (
        "wedge_julia",
        &[
            ("angle", 0.5),
            ("count", 4.0),
            ("power", 3.0),
            ("dist", 1.0),
        ],
    ),
    ("wedge_sph", &[("angle", 0.5), ("count", 4.0)]),
    ("whorl", &[("inside", 0.3), ("outside", 0.3)]),
    ("x", &[("hypergon", 1.0)]),
    ("y", &[("hypergon", 1.0)]),
    ("z", &[("hypergon", 1.0)]),
];

/// Gives a new term its starting values. It leaves a user's own variation alone.
pub fn apply(term: &mut Term) {
    let variation = term.variation();
    let listed = VALUES.iter().find(|(name, _)| *name == variation.name);
    let Some((_, values)) = listed.filter(|_| variation.is_built_in()) else {
        return;
    };
    for ((_, value), declared) in term.parameters_mut().zip(&variation.parameters) {
        let short = crate::terms::short_name(variation.name, declared.name);
        if let Some(&(_, start)) = values.iter().find(|(name, _)| *name == short) {
            *value = start;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_value_changes_a_parameter() {
        for (name, values) in VALUES {
            let default = Term::new(name, 1.0).expect(name);
            let mut started = default.clone();
            apply(&mut started);
            let pairs = started.values().iter().zip(default.values());
            let changed = pairs.filter(|(new, old)| new != old).count();
            assert_eq!(changed, values.len(), "{name}");
        }
    }
}
