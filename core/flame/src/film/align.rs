//! Gives flames the same xforms, with the same terms in the same places, so that they blend number by number.

use super::key::{Key, Part};
use crate::{Dialect, InterpolationType, Stage, Term};

/// Against these, plain linear would pass through a hole or leave black wedges on its way.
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

/// Aligns the keys of one scene. Padding becomes an xform that leaves points where they are.
pub fn align(keys: &mut [Key]) {
    let count = pad(&mut keys.iter_mut().collect::<Vec<_>>());
    let types: Vec<_> = keys
        .iter()
        .map(|key| key.flame.animation.interpolation_type)
        .collect();
    let modern = keys[(keys.len() - 1) / 2].is_modern();
    let linear = linear(keys.iter());

    for position in 0..count {
        let mut parts: Vec<_> = keys
            .iter_mut()
            .map(|key| &mut key.parts[position])
            .collect();
        unify(&mut parts, Part::uses);
        for index in 0..parts.len() {
            // Parameters come from the key before or, for the first key, from the one after.
            let lender = if index == 0 { 1 } else { index - 1 };
            if let Some(lender) = parts
                .get(lender)
                .filter(|_| modern)
                .map(|part| (**part).clone())
            {
                borrow(parts[index], &lender);
            }
        }
        for index in 0..parts.len() {
            if parts[index].padding {
                let neighbours = [index.wrapping_sub(1), index + 1]
                    .into_iter()
                    .filter_map(|at| parts.get(at));
                let terms = neighbours
                    .filter(|part| modern && !part.padding)
                    .flat_map(|part| &part.xform.terms);
                let names: Vec<_> = terms
                    .filter(|term| term.weight > 0.0)
                    .map(Term::name)
                    .collect();
                let log = types[index.saturating_sub(1)] == InterpolationType::Log;
                imitate(parts[index], &names, log, linear);
            }
        }
        // This only adds the padding's linear to the others.
        unify(&mut parts, |_, _| true);
    }
}

/// Aligns the keys of scenes that one frame shows, and changes none of their pictures.
pub fn widen(keys: &mut [&mut Key]) {
    let (count, linear) = (pad(keys), linear(keys.iter().map(|key| &**key)));
    for key in keys.iter_mut() {
        let new_finals = key.parts[key.ordinary..]
            .iter_mut()
            .filter(|part| part.padding && part.xform.terms.is_empty());
        new_finals.for_each(|part| imitate(part, &[], false, linear));
    }
    for position in 0..count {
        unify(
            &mut keys
                .iter_mut()
                .map(|key| &mut key.parts[position])
                .collect::<Vec<_>>(),
            |_, _| true,
        );
    }
}

/// Gives the number of parts that each key then has.
fn pad(keys: &mut [&mut Key]) -> usize {
    let (ordinary, finals) = keys.iter().fold((0, 0), |most, key| {
        (key.ordinary.max(most.0), key.finals().max(most.1))
    });
    keys.iter_mut().for_each(|key| key.pad(ordinary, finals));
    ordinary + finals
}

/// The variation that leaves a point where it is. Only in flam3's dialect does `linear` always keep z.
fn linear<'a>(mut keys: impl Iterator<Item = &'a Key>) -> &'static str {
    if keys.all(|key| key.flame.dialect == Dialect::Flam3) {
        "linear"
    } else {
        "linear3D"
    }
}

fn borrow(part: &mut Part, lender: &Part) {
    for (index, lent) in lender.xform.terms.iter().enumerate() {
        if lender.uses(lent) && !part.uses(&part.xform.terms[index]) {
            part.xform.terms[index].values.clone_from(&lent.values);
            part.motions.extend(
                lender
                    .motions
                    .iter()
                    .filter_map(|motion| motion.of_parameters(lent)),
            );
        }
    }
}

/// Makes padding as much like partners with these variations as an identity can be.
fn imitate(part: &mut Part, partners: &[&str], log: bool, linear: &str) {
    let xform = &mut part.xform;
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
        part.motions.clear();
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

/// Gives all parts one list of terms: those that are `wanted` in any, with weight 0 in the others.
fn unify(parts: &mut [&mut Part], wanted: fn(&Part, &Term) -> bool) {
    let mut list = Vec::new();
    for part in parts.iter() {
        places(
            &mut list,
            part.xform.terms.iter().filter(|term| wanted(part, term)),
        );
    }
    for part in parts {
        let (own, idle): (Vec<_>, Vec<_>) =
            part.xform.terms.iter().partition(|term| wanted(part, term));
        let absent = |kind: &Term| {
            let mut term = kind.clone();
            term.weight = 0.0;
            let kept = idle.iter().find(|idle| idle.same_kind(kind));
            for (index, parameter) in kind
                .variation()
                .parameters
                .iter()
                .enumerate()
                .filter(|(_, p)| !p.whole)
            {
                term.values[index] = kept.map_or(parameter.default, |kept| kept.values[index]);
            }
            term
        };
        let mut terms: Vec<_> = list.iter().map(absent).collect();
        for (place, term) in places(&mut list, own.iter().copied()).into_iter().zip(own) {
            terms[place] = term.clone();
        }
        part.xform.terms = terms;
    }
}

/// Finds each term a place of its own in the list, which grows where it has none. Terms outside the sum keep their order.
fn places<'a>(list: &mut Vec<Term>, terms: impl Iterator<Item = &'a Term>) -> Vec<usize> {
    let mut taken: Vec<usize> = Vec::new();
    for term in terms {
        let before = taken
            .iter()
            .filter(|&&at| term.stage() != Stage::Sum && list[at].stage() == term.stage());
        let from = before.max().map_or(0, |at| at + 1);
        let found =
            (from..list.len()).find(|at| !taken.contains(at) && blends_with(&list[*at], term));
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

/// A whole-number parameter has no values between two, so terms that differ in one fade into each other.
fn blends_with(a: &Term, b: &Term) -> bool {
    a.same_kind(b)
        && (0..a.values.len()).all(|index| !a.is_whole(index) || a.values[index] == b.values[index])
}
