//! Gives keyframes the same layers and xforms, with the same terms in the same places, so that they blend number by number.

use super::key::{Key, KeyLayer, KeyXform};
use crate::track::{Slot, Tracks};
use crate::{Dialect, InterpolationType, Stage, Term};

/// Blending with these variations, a plain `linear` would pass through a hole or leave black wedges on its way.
const INVERTING: [&str; 7] = [
    "spherical",
    "ngon",
    "julian",
    "juliascope",
    "polar",
    "wedge_sph",
    "wedge_julia",
];

/// Variations that some parameters make the identity, or nearly.
const NEUTRAL: [(&str, &[(&str, f64)]); 7] = [
    ("rectangles", &[("x", 0.0), ("y", 0.0)]),
    ("rings2", &[("val", 0.0)]),
    ("fan2", &[("x", 0.0), ("y", 0.0)]),
    ("blob", &[("low", 1.0), ("high", 1.0), ("waves", 1.0)]),
    ("perspective", &[("angle", 0.0)]),
    ("curl", &[("c1", 0.0), ("c2", 0.0)]),
    (
        "super_shape",
        &[
            ("n1", 2.0),
            ("n2", 2.0),
            ("n3", 2.0),
            ("rnd", 0.0),
            ("holes", 0.0),
        ],
    ),
];

/// Variations that swap the axes, and do little else with no translation.
const SWAPPING: [&str; 2] = ["fan", "rings"];

/// Aligns the keyframes of one scene. Padding becomes an xform that leaves points where they are.
pub fn align(keys: &mut [Key]) {
    let types: Vec<_> = keys
        .iter()
        .map(|key| key.settings.animation.interpolation_type)
        .collect();
    let modern = keys[(keys.len() - 1) / 2].is_modern();
    let linear = linear(keys.iter());
    for mut xforms in padded(keys.iter_mut().collect()) {
        unify(&mut xforms, KeyXform::uses);
        if modern && xforms.len() > 1 {
            for index in 0..xforms.len() {
                // Parameters come from the keyframe before or, for the first keyframe, from the one after.
                let lender = xforms[if index == 0 { 1 } else { index - 1 }].clone();
                borrow_parameters(xforms[index], &lender);
            }
        }
        for index in 0..xforms.len() {
            if xforms[index].padding {
                let neighbours = [index.wrapping_sub(1), index + 1]
                    .into_iter()
                    .filter_map(|at| xforms.get(at));
                let terms = neighbours
                    .filter(|other| modern && !other.padding)
                    .flat_map(|other| &other.xform.terms);
                let names: Vec<_> = terms
                    .filter(|term| term.weight > 0.0)
                    .map(Term::name)
                    .collect();
                let log = types[index.saturating_sub(1)] == InterpolationType::Log;
                imitate(xforms[index], &names, log, linear);
            }
        }
        // This only gives the other xforms the terms that the padding has gained.
        unify(&mut xforms, |_, _| true);
    }
}

/// Aligns the keyframes of the scenes that one frame shows, and changes none of their pictures.
pub fn widen(mut keys: Vec<&mut Key>) {
    let linear = linear(keys.iter().map(|key| &**key));
    pad(&mut keys);
    for layer in keys.iter_mut().flat_map(|key| &mut key.layers) {
        let finals = layer.xforms[layer.ordinary..].iter_mut();
        for new in finals.filter(|own| own.padding && own.xform.terms.is_empty()) {
            imitate(new, &[], false, linear);
        }
    }
    for mut xforms in padded(keys) {
        unify(&mut xforms, |_, _| true);
    }
}

/// Gives all keyframes equally many layers and xforms. A layer that one lacks is a copy of another's with density 0.
fn pad(keys: &mut [&mut Key]) {
    // Layers share the iterations, so a keyframe's own must make up for the share of those that it gains.
    let most_layers = keys.iter().map(|key| key.layers.len()).max().unwrap_or(0);
    for key in keys.iter_mut() {
        let gain = (most_layers as f64 / key.layers.len() as f64).sqrt();
        for layer in key.layers.iter_mut().filter(|_| gain != 1.0) {
            layer.settings.density *= gain;
            layer.settings.tracks.scale("density", gain);
        }
    }
    for index in 0.. {
        let layers = || keys.iter().filter_map(|key| key.layers.get(index));
        let Some(model) = layers().next() else { return };
        let mut absent = keys
            .iter()
            .any(|key| key.layers.len() == index)
            .then(|| model.clone());
        if let Some(layer) = &mut absent {
            layer.settings.density = 0.0;
            layer.settings.tracks.remove(Slot::of("density"));
        }
        let model_has_tracks = keys.iter().any(|key| key.has_tracks);
        let most = |count: fn(&KeyLayer) -> usize| layers().map(count).max().unwrap_or(0);
        let (ordinary, finals) = (most(|layer| layer.ordinary), most(KeyLayer::finals));
        for key in keys.iter_mut() {
            if key.layers.len() == index {
                key.has_tracks |= model_has_tracks;
                key.layers.extend(absent.clone());
            }
            key.layers[index].pad(ordinary, finals);
        }
    }
}

/// Pads the keyframes, and gives for each place of an xform the xforms that they have there.
fn padded(mut keys: Vec<&mut Key>) -> Vec<Vec<&mut KeyXform>> {
    pad(&mut keys);
    let mut places: Vec<Vec<_>> = keys[0].xforms().map(|_| Vec::new()).collect();
    for key in keys {
        let xforms = key.layers.iter_mut().flat_map(|layer| &mut layer.xforms);
        places
            .iter_mut()
            .zip(xforms)
            .for_each(|(place, xform)| place.push(xform));
    }
    places
}

/// The variation that leaves a point where it is. Only in flam3's dialect does `linear` always keep z.
fn linear<'a>(mut keys: impl Iterator<Item = &'a Key>) -> &'static str {
    if keys.all(|key| key.settings.dialect == Dialect::Flam3) {
        "linear"
    } else {
        "linear3D"
    }
}

/// Gives the terms that an xform does not use the parameters that they have in an xform that does.
fn borrow_parameters(key: &mut KeyXform, lender: &KeyXform) {
    for (index, lent) in lender.xform.terms.iter().enumerate() {
        if lender.uses(lent) && !key.uses(&key.xform.terms[index]) {
            key.xform.terms[index].values.clone_from(&lent.values);
            key.motions.extend(
                lender
                    .motions
                    .iter()
                    .filter_map(|motion| motion.of_parameters(lent)),
            );
        }
    }
}

/// Makes padding an identity that is as like as possible to xforms with the variations `partners`.
fn imitate(key: &mut KeyXform, partners: &[&str], log: bool, linear: &str) {
    let xform = &mut key.xform;
    let neutral: Vec<_> = NEUTRAL
        .into_iter()
        .filter(|(name, _)| partners.contains(name))
        .collect();
    let swapping: Vec<_> = SWAPPING
        .into_iter()
        .filter(|name| partners.contains(name))
        .map(|name| (name, &[][..]))
        .collect();
    let (terms, total) = if log && INVERTING.iter().any(|name| partners.contains(name)) {
        xform.coefs = [-1.0, 0.0, 0.0, -1.0, 0.0, 0.0];
        (vec![("linear", &[][..])], -1.0)
    } else if !neutral.is_empty() {
        key.motions.clear();
        (neutral, 1.0)
    } else if !swapping.is_empty() {
        xform.coefs = [0.0, 1.0, 1.0, 0.0, 0.0, 0.0];
        (swapping, 1.0)
    } else {
        (vec![(linear, &[][..])], 1.0)
    };
    for &(name, settings) in &terms {
        let Some(term) = xform.variation(name) else {
            continue;
        };
        term.weight = total / terms.len() as f64;
        for (parameter, value) in term.parameters_mut() {
            let own = settings
                .iter()
                .find(|(suffix, _)| parameter.get(name.len() + 1..) == Some(suffix));
            *value = own.map_or(*value, |&(_, neutral)| neutral);
        }
    }
}

/// Gives some xforms one list of terms: those that are `wanted` in any, with weight 0 in the others.
fn unify(keys: &mut [&mut KeyXform], wanted: fn(&KeyXform, &Term) -> bool) {
    let mut list = Vec::new();
    for key in keys.iter() {
        places(
            &mut list,
            key.xform.terms.iter().filter(|term| wanted(key, term)),
        );
    }
    for key in keys {
        let (own, idle): (Vec<_>, Vec<_>) =
            key.xform.terms.iter().partition(|term| wanted(key, term));
        let absent = |kind: &Term| {
            let mut term = kind.clone();
            (term.weight, term.tracks) = (0.0, Tracks::default());
            let kept = idle.iter().find(|idle| idle.same_kind(kind));
            for (index, parameter) in kind
                .variation()
                .parameters
                .iter()
                .enumerate()
                .filter(|(_, p)| !p.compiled_in)
            {
                term.values[index] = kept.map_or(parameter.default, |kept| kept.values[index]);
            }
            term
        };
        let mut terms: Vec<_> = list.iter().map(absent).collect();
        for (place, term) in places(&mut list, own.iter().copied()).into_iter().zip(own) {
            terms[place] = term.clone();
        }
        key.xform.terms = terms;
    }
}

/// Finds each term a place of its own in the list, which grows as needed. Terms outside the sum keep their order.
///
/// A whole-number parameter has no values between two, so terms that differ in one get two places and fade.
fn places<'a>(list: &mut Vec<Term>, terms: impl Iterator<Item = &'a Term>) -> Vec<usize> {
    let mut taken: Vec<usize> = Vec::new();
    for term in terms {
        let before = taken
            .iter()
            .filter(|&&at| term.stage() != Stage::Sum && list[at].stage() == term.stage());
        let from = before.max().map_or(0, |at| at + 1);
        let found = (from..list.len()).find(|at| !taken.contains(at) && list[*at].same_code(term));
        let peer = list[from..]
            .iter()
            .position(|other| term.stage() != Stage::Sum && other.stage() == term.stage());
        let new = peer.map_or(list.len(), |peer| from + peer);
        if found.is_none() {
            list.insert(new, term.clone());
            taken
                .iter_mut()
                .filter(|at| **at >= new)
                .for_each(|at| *at += 1);
        }
        taken.push(found.unwrap_or(new));
    }
    taken
}
