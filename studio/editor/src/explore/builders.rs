//! Shorthands for the xforms that templates are made of.

use flamewright_flame::{Affine, IDENTITY, Layer, Xform};

use super::rng::{FlameRng, similarity};

/// Variations that keep lines sharp and keep points near the origin.
pub const CRISP: &[&str] = &[
    "spherical",
    "swirl",
    "horseshoe",
    "polar",
    "heart",
    "disc",
    "diamond",
    "julia",
    "eyefish",
    "bubble",
    "cylinder",
    "julian",
    "juliascope",
    "curl",
    "sinusoidal",
    "handkerchief",
    "elliptic",
    "bipolar",
    "loonie",
    "scry",
    "sin",
    "tanh",
];

/// `mix` holds the weight, the colour and the colour speed.
pub fn xform(mix: [f64; 3], coefs: Affine, variations: &[(&str, f64)]) -> Xform {
    let mut xform = Xform::default();
    ([xform.weight, xform.color, xform.color_speed], xform.coefs) = (mix, coefs);
    for &(name, weight) in variations {
        xform
            .variation(name)
            .into_iter()
            .for_each(|term| term.weight = weight);
    }
    xform
}

pub fn julian(mix: [f64; 3], coefs: Affine, weight: f64, power: f64, distance: f64) -> Xform {
    let mut xform = xform(mix, coefs, &[("julian", weight)]);
    xform.terms[0].parameters_mut().for_each(|(name, value)| {
        *value = if name == "julian_power" {
            power
        } else {
            distance
        }
    });
    xform
}

pub fn with_post_offset(mut xform: Xform, by: [f64; 2]) -> Xform {
    xform.post = similarity(0.0, 1.0, by);
    xform
}

/// An xform that draws a soft disc, which the other xforms then repeat.
pub fn bead(rng: &mut FlameRng, weight: f64, radius: f64) -> Xform {
    xform(
        [weight, rng.between(0.3, 0.7), 0.9],
        IDENTITY,
        &[("bubble", radius), ("pre_blur", 1.0)],
    )
}

pub fn set_final(layer: &mut Layer, xform: Xform) {
    (layer.finals, layer.finals_enabled) = (vec![xform], true);
}

pub fn add_random_xforms(rng: &mut FlameRng, layer: &mut Layer, count: usize, kinds: &[&str]) {
    for index in 0..count {
        let mix = [
            rng.between(0.5, 2.0),
            index as f64 / (count - 1) as f64,
            rng.between(0.4, 0.7),
        ];
        let mut xform = xform(mix, rng.affine(0.6, 1.3, 0.9), &[]);
        let (kind, weight) = (rng.pick(kinds), rng.between(0.6, 1.0));
        rng.add_variation(&mut xform, kind, weight);
        layer.xforms.push(xform);
    }
}
