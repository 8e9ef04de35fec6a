//! Random changes to a layer of a flame.

use flamewright_flame::{Layer, Stage, Term, Xform};

use super::builders::CRISP;
use super::rng::{FlameRng, rounded};
use crate::gradient;
use crate::triangle::rotated_and_scaled;

/// The part of a layer that a mutation changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mutation {
    Shape,
    Variations,
    Color,
}

impl Mutation {
    pub const ALL: [Self; 3] = [Self::Shape, Self::Variations, Self::Color];
}

/// Whether the xform looks like part of a symmetry: it keeps the colour and does not animate.
pub fn is_symmetry(xform: &Xform) -> bool {
    xform.color_speed == 0.0 && xform.animate == 0.0
}

/// Changes the layer at random, with a `strength` from 0 to 1. A symmetry's xforms change only if there are no others.
pub fn mutate(rng: &mut FlameRng, layer: &mut Layer, mutation: Mutation, strength: f64) {
    let only_symmetry = layer.xforms.iter().all(is_symmetry);
    let xforms = layer.xforms.iter_mut();
    let mut mutable: Vec<_> = xforms
        .filter(|xform| only_symmetry || !is_symmetry(xform))
        .collect();
    // One xform always changes. Each of the others changes with the probability `strength`.
    let certain = rng.index(mutable.len().max(1));
    for (index, xform) in mutable.iter_mut().enumerate() {
        if index == certain || rng.chance(strength) {
            match mutation {
                Mutation::Shape => mutate_shape(rng, xform, strength),
                Mutation::Variations => mutate_variations(rng, xform, strength),
                Mutation::Color => {
                    xform.color = rounded((xform.color + rng.around_zero(strength)).clamp(0.0, 1.0))
                }
            }
        }
    }
    if mutation == Mutation::Color {
        let shifted = gradient::hue_turned(&layer.palette, rng.around_zero(strength / 2.0));
        let places = rng.around_zero(strength / 2.0) * shifted.entries().len() as f64;
        layer.palette = if rng.chance(strength) {
            rng.palette()
        } else {
            gradient::rotated(&shifted, places as i32)
        };
    }
}

/// Rotates, scales and moves the xform's triangle, and sometimes also stretches it.
fn mutate_shape(rng: &mut FlameRng, xform: &mut Xform, strength: f64) {
    let (degrees, size) = (
        rng.around_zero(180.0 * strength),
        rng.around_zero(0.7 * strength).exp(),
    );
    let mut coefs = rotated_and_scaled(&xform.coefs, degrees, size);
    if rng.chance(0.3) {
        let (axis, stretch) = (2 * rng.index(2), rng.around_zero(strength).exp());
        coefs[axis..axis + 2]
            .iter_mut()
            .for_each(|part| *part *= stretch);
    }
    coefs[4..]
        .iter_mut()
        .for_each(|offset| *offset += rng.around_zero(1.2 * strength));
    xform.coefs = coefs.map(rounded);
}

/// Either blends a new variation into the xform, or changes the weights and parameters of those that it has.
fn mutate_variations(rng: &mut FlameRng, xform: &mut Xform, strength: f64) {
    let is_summed = |term: &Term| term.stage() == Stage::Sum;
    let weights: Vec<_> = xform
        .terms
        .iter()
        .filter(|term| is_summed(term))
        .map(|term| term.weight.abs())
        .collect();
    let total: f64 = weights.iter().sum();
    if weights.len() < 3 && rng.chance(0.7) || total == 0.0 {
        let share = strength * rng.between(0.3, 1.0);
        let summed = xform.terms.iter_mut().filter(|term| is_summed(term));
        summed.for_each(|term| term.weight = rounded(term.weight * (1.0 - share)));
        let kind = rng.pick(CRISP);
        rng.add_variation(xform, kind, share * total.max(0.1));
        return;
    }
    for term in &mut xform.terms {
        term.weight = rounded(term.weight * rng.around_zero(0.6 * strength).exp());
        // A mode or switch would change the picture too much, and flam3 would not read an optional parameter.
        let declared = &term.variation().parameters;
        let free = term
            .parameters_mut()
            .zip(declared)
            .filter(|(_, declared)| !declared.whole && !declared.optional);
        for ((_, value), _) in free {
            // A whole value probably counts petals or sides, so it must stay whole and must not become 0.
            let step = if value.fract() == 0.0 && value.abs() > 1.0 {
                rng.around_zero(3.0 * strength).round()
            } else {
                rng.around_zero(0.4 * strength)
            };
            *value = Some(rounded(*value + step))
                .filter(|&new| new != 0.0)
                .unwrap_or(*value);
        }
    }
}

#[cfg(test)]
mod tests {
    use flamewright_flame::Catalog;

    use super::*;

    #[test]
    fn modes_and_other_programs_parameters_keep_their_values() {
        let mut layer = Layer::default();
        layer.xforms.push(Xform::default());
        layer.xforms[0].terms = Catalog::default()
            .all()
            .map(|variation| Term::of(variation, Stage::Sum, 1.0))
            .collect();
        mutate(
            &mut FlameRng::new(0, 0),
            &mut layer,
            Mutation::Variations,
            1.0,
        );
        let (mut kept, mut changed) = (0, 0);
        for term in &layer.xforms[0].terms {
            for ((name, value), declared) in term.parameters().zip(&term.variation().parameters) {
                let fixed = declared.whole || declared.optional;
                assert!(!fixed || value == declared.default, "{name}");
                (kept, changed) = (
                    kept + u32::from(fixed),
                    changed + u32::from(value != declared.default),
                );
            }
        }
        assert!(kept > 10 && changed > 100, "{kept} {changed}");
    }
}
