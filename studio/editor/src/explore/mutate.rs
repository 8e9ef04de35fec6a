//! Small random changes to a flame.

use flamewright_flame::{Flame, Stage, Term, Xform};

use super::dice::{Dice, tidy};
use super::recipes::CRISP;
use crate::gradient;
use crate::triangle::spun;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mutation {
    Shape,
    Variations,
    Color,
}

impl Mutation {
    pub const ALL: [Self; 3] = [Self::Shape, Self::Variations, Self::Color];
}

/// A symmetry's xforms, which keep their colour and do not animate, are left as they are.
fn is_free(xform: &Xform) -> bool {
    xform.color_speed != 0.0 || xform.animate != 0.0
}

pub fn mutant(dice: &mut Dice, parent: &Flame, mutation: Mutation, strength: f64) -> Flame {
    let mut flame = parent.clone();
    let all_fixed = !flame.layers[0].xforms.iter().any(is_free);
    let mut free: Vec<_> = flame.layers[0]
        .xforms
        .iter_mut()
        .filter(|xform| all_fixed || is_free(xform))
        .collect();
    // One xform always changes, and the others the more often the stronger the mutation.
    let certain = dice.index(free.len().max(1));
    for (index, xform) in free.iter_mut().enumerate() {
        if index == certain || dice.chance(strength) {
            match mutation {
                Mutation::Shape => reshape(dice, xform, strength),
                Mutation::Variations => revary(dice, xform, strength),
                Mutation::Color => {
                    xform.color = tidy((xform.color + dice.about(strength)).clamp(0.0, 1.0))
                }
            }
        }
    }
    if mutation == Mutation::Color {
        let turned = gradient::hue_turned(&flame.layers[0].palette, dice.about(strength / 2.0));
        let places = dice.about(strength / 2.0) * turned.entries().len() as f64;
        flame.layers[0].palette = if dice.chance(strength) {
            dice.palette()
        } else {
            gradient::rotated(&turned, places as i32)
        };
    }
    flame
}

fn reshape(dice: &mut Dice, xform: &mut Xform, strength: f64) {
    let mut coefs = spun(
        &xform.coefs,
        dice.about(60.0 * strength),
        dice.about(0.25 * strength).exp(),
    );
    coefs[4..]
        .iter_mut()
        .for_each(|offset| *offset += dice.about(0.4 * strength));
    xform.coefs = coefs.map(tidy);
}

/// Blends a new variation in, or else nudges those that are there.
fn revary(dice: &mut Dice, xform: &mut Xform, strength: f64) {
    let is_summed = |term: &Term| term.stage() == Stage::Sum;
    let weights: Vec<_> = xform
        .terms
        .iter()
        .filter(|term| is_summed(term))
        .map(|term| term.weight.abs())
        .collect();
    let total: f64 = weights.iter().sum();
    if weights.len() < 3 && dice.chance(0.7) || total == 0.0 {
        let share = strength * dice.between(0.3, 1.0);
        let summed = xform.terms.iter_mut().filter(|term| is_summed(term));
        summed.for_each(|term| term.weight = tidy(term.weight * (1.0 - share)));
        let kind = dice.pick(CRISP);
        dice.vary(xform, kind, share * total.max(0.1));
        return;
    }
    for term in &mut xform.terms {
        term.weight = tidy(term.weight * dice.about(0.6 * strength).exp());
        // Modes and switches would change too much, and what flam3 lacks would keep the flame from opening there.
        let declared = &term.variation().parameters;
        let free = term
            .parameters_mut()
            .zip(declared)
            .filter(|(_, declared)| !declared.whole && !declared.optional);
        for ((_, value), _) in free {
            // Whole numbers count petals and sides, and must stay whole and not 0.
            let step = if value.fract() == 0.0 && value.abs() > 1.0 {
                dice.about(3.0 * strength).round()
            } else {
                dice.about(0.4 * strength)
            };
            *value = Some(tidy(*value + step))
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
        let mut parent = crate::testing::small_flame();
        parent.layers[0].xforms.truncate(1);
        parent.layers[0].xforms[0].terms = Catalog::default()
            .all()
            .map(|variation| Term::of(variation, Stage::Sum, 1.0))
            .collect();
        let child = mutant(&mut Dice::new(0, 0), &parent, Mutation::Variations, 1.0);
        let (mut kept, mut changed) = (0, 0);
        for term in &child.layers[0].xforms[0].terms {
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
