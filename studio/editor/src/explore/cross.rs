//! Crosses two layers, so that the child has parts of both.

use flamewright_flame::{Layer, MAX_XFORMS, Palette, Xform};

use super::mutate::is_symmetry;
use super::rng::{FlameRng, rounded};

/// Gives `child`, which starts as a copy of one parent, some of the xforms and colours of the `donor`.
pub fn cross(rng: &mut FlameRng, child: &mut Layer, donor: &Layer) {
    let (slots, gifts) = (shaping_xforms(child), shaping_xforms(donor));
    if slots.is_empty() || gifts.is_empty() {
        return;
    }
    let mean_weight = slots
        .iter()
        .map(|&slot| child.xforms[slot].weight)
        .sum::<f64>()
        / slots.len() as f64;
    for turn in 0..1 + rng.index(slots.len().max(gifts.len()).div_ceil(2)) {
        let gift = &donor.xforms[rng.pick(&gifts)];
        let can_add = child.xforms.len() < MAX_XFORMS;
        // A changed xform keeps its weight, colour and xaos, so the parent's arrangement survives.
        let own = &mut child.xforms[rng.pick(&slots)];
        match rng.index(4) {
            0 if can_add => add(child, gift, mean_weight * rng.between(0.3, 1.0)),
            1 => own.terms.clone_from(&gift.terms),
            // The first gift always has its variations, which are what makes a parent recognisable.
            2 if turn > 0 => (own.coefs, own.post) = (gift.coefs, gift.post),
            _ => (own.coefs, own.post, own.terms) = (gift.coefs, gift.post, gift.terms.clone()),
        }
    }
    if let Some(last) = donor.active_finals().first().filter(|_| rng.chance(0.4)) {
        (child.finals, child.finals_enabled) = (vec![last.clone()], true);
    }
    child.solo_xform = None;
    match rng.index(3) {
        0 => child.palette.clone_from(&donor.palette),
        1 => child.palette = spliced(&child.palette, &donor.palette),
        _ => (),
    }
}

/// The indices of the xforms that are chosen and are no part of a symmetry, or of all if there is none such.
fn shaping_xforms(layer: &Layer) -> Vec<usize> {
    let is_shaping = |xform: &Xform| xform.weight > 0.0 && !is_symmetry(xform);
    let any = layer.xforms.iter().any(is_shaping);
    (0..layer.xforms.len())
        .filter(|&index| !any || is_shaping(&layer.xforms[index]))
        .collect()
}

fn add(child: &mut Layer, gift: &Xform, weight: f64) {
    let (count, mut added) = (child.xforms.len(), gift.clone());
    child
        .xforms
        .iter_mut()
        .for_each(|xform| xform.chaos.truncate(count));
    (added.weight, added.chaos) = (rounded(weight), Vec::new());
    child.xforms.push(added);
}

/// A palette that starts as the first and fades into the second around its middle.
fn spliced(first: &Palette, second: &Palette) -> Palette {
    let (first, second) = (first.entries(), second.entries());
    Palette::new(first.iter().enumerate().map(|(index, from)| {
        let place = index as f64 / first.len() as f64;
        let to = second
            .get(index * second.len() / first.len())
            .unwrap_or(from);
        let share = (5.0 * place - 2.0).clamp(0.0, 1.0);
        std::array::from_fn(|channel| from[channel] + share * (to[channel] - from[channel]))
    }))
    .rounded()
}
