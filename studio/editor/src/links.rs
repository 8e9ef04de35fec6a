//! Linked xforms: xaos that makes one xform always follow another, so that the two act as one.

use std::ops::Range;

use flamewright_flame::Layer;

use crate::xforms::{XformId, linear, prepare_to_add, set_xaos, xaos};

/// An invisible xform, and the xform that follows it and nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub from: usize,
    pub to: usize,
}

/// The links among the first `count` xforms.
fn links_among(layer: &Layer, count: usize) -> Vec<Link> {
    let link = |from: usize| {
        let mut next = (0..count).filter(|&to| xaos(layer, from, to) != 0.0);
        let to = next
            .next()
            .filter(|&to| to != from && next.next().is_none())?;
        let is_only_way = (0..count).all(|other| other == from || xaos(layer, other, to) == 0.0);
        is_only_way.then_some(Link { from, to })
    };
    let invisible = (0..count).filter(|&from| layer.xforms[from].opacity == 0.0);
    invisible.filter_map(link).collect()
}

pub fn links(layer: &Layer) -> Vec<Link> {
    links_among(layer, layer.xforms.len())
}

/// Keeps the `new` xforms, which are the layer's last, from coming between linked ones.
pub(crate) fn keep_apart(layer: &mut Layer, new: Range<usize>) {
    for Link { from, to } in links_among(layer, new.start) {
        for index in new.clone() {
            set_xaos(layer, from, index, 0.0);
            set_xaos(layer, index, to, 0.0);
        }
    }
}

/// Adds an xform that changes nothing yet, with the weight of the xform at `index`. Returns the new one's index.
fn add_neutral(layer: &mut Layer, index: usize) -> Option<usize> {
    prepare_to_add(layer, 1).then(|| {
        let original = &layer.xforms[index];
        let mut neutral = linear(original.weight, original.color, 0.0);
        neutral.animate = 0.0;
        layer.xforms.push(neutral);
        layer.xforms.len() - 1
    })
}

/// Makes `from` invisible, and lets only `to` follow it, and `to` follow nothing else.
fn join(layer: &mut Layer, from: usize, to: usize) {
    for other in 0..layer.xforms.len() {
        set_xaos(layer, from, other, 0.0);
        set_xaos(layer, other, to, 0.0);
    }
    set_xaos(layer, from, to, 1.0);
    layer.xforms[from].opacity = 0.0;
}

/// Gives `heir` the column of xaos of `index`, so that it follows what that xform followed.
fn inherit_column(layer: &mut Layer, heir: usize, index: usize) {
    for from in 0..layer.xforms.len() {
        set_xaos(layer, from, heir, xaos(layer, from, index));
    }
}

/// Adds an xform that every point passes just before the xform at `index`. Returns `None` if the layer is full.
pub fn add_before(layer: &mut Layer, index: usize) -> Option<XformId> {
    let new = add_neutral(layer, index)?;
    inherit_column(layer, new, index);
    join(layer, new, index);
    Some(XformId::Numbered(new))
}

/// Adds an xform that every point passes just after the xform at `index`, and that is plotted in its place.
pub fn add_after(layer: &mut Layer, index: usize) -> Option<XformId> {
    let new = add_neutral(layer, index)?;
    layer.xforms[new].chaos = layer.xforms[index].chaos.clone();
    layer.xforms[new].opacity = layer.xforms[index].opacity;
    join(layer, index, new);
    if layer.solo_xform == Some(index) {
        layer.solo_xform = Some(new);
    }
    Some(XformId::Numbered(new))
}

/// Before the xform at `index` is deleted, hands its part in a link to the xform at the link's other end.
pub(crate) fn bypass(layer: &mut Layer, index: usize) {
    let links = links(layer);
    let leads_to = links.iter().find(|link| link.from == index);
    match (links.iter().find(|link| link.to == index), leads_to) {
        (Some(link), _) => {
            layer.xforms[link.from].chaos = layer.xforms[index].chaos.clone();
            layer.xforms[link.from].opacity = layer.xforms[index].opacity;
        }
        (None, Some(link)) => {
            inherit_column(layer, link.to, index);
            layer.xforms[link.to].weight = layer.xforms[index].weight;
        }
        (None, None) => (),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::xforms::{add, delete};

    #[test]
    fn a_link_outlasts_a_new_xform_and_deleting_it_gives_the_layer_back() {
        let mut plain = Layer::default();
        plain.xforms = vec![linear(1.0, 0.0, 0.5), linear(3.0, 1.0, 0.5)];
        plain.xforms[0].chaos = vec![2.0, 5.0];
        for (add_linked, link) in [
            (
                add_before as fn(&mut Layer, usize) -> _,
                Link { from: 2, to: 0 },
            ),
            (add_after, Link { from: 0, to: 2 }),
        ] {
            let mut layer = plain.clone();
            let linked = add_linked(&mut layer, 0).unwrap();
            let other = add(&mut layer).unwrap();
            assert_eq!(links(&layer), [link]);
            let odds: Vec<_> = layer.odds_after(Some(link.to)).collect();
            assert_eq!((odds[link.from], odds[1]), (2.0, 15.0));
            delete(&mut layer, other);
            delete(&mut layer, linked);
            assert_eq!(layer, plain);
        }
    }
}
