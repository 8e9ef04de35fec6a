//! Copying xforms from one flame or layer to another.

use flamewright_flame::{Flame, Layer, Xform};

use crate::layer::EditedLayer;
use crate::links;
use crate::xforms::{XformId, prepare_to_add, set_xaos, xaos};

/// Xforms that have been copied, with the xaos among them.
#[derive(Debug, Default)]
pub struct XformClipboard {
    /// Each xform's `chaos` is its row among the copied xforms.
    xforms: Vec<Xform>,
    /// A final xform, if one was copied.
    final_xform: Option<Xform>,
    /// The links among the copied xforms, by their indices here.
    links: Vec<links::Link>,
}

impl XformClipboard {
    pub fn copy(layer: &Layer, ids: &[XformId]) -> Self {
        let is_copied = |&index: &usize| ids.contains(&XformId::Numbered(index));
        let indices: Vec<_> = (0..layer.xforms.len()).filter(is_copied).collect();
        let copy = |&from: &usize| {
            let mut xform = layer.xforms[from].clone();
            xform.chaos = indices.iter().map(|&to| xaos(layer, from, to)).collect();
            xform
        };
        let place = |index: usize| indices.iter().position(|&copied| copied == index);
        let copied_link = |link: links::Link| {
            let (from, to) = place(link.from).zip(place(link.to))?;
            Some(links::Link { from, to })
        };
        let is_final = |id: &&XformId| matches!(id, XformId::Final(_));
        Self {
            xforms: indices.iter().map(copy).collect(),
            final_xform: ids
                .iter()
                .find(is_final)
                .and_then(|id| id.of(layer))
                .cloned(),
            links: links::links(layer)
                .into_iter()
                .filter_map(copied_link)
                .collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.xforms.is_empty() && self.final_xform.is_none()
    }

    /// Adds the xforms to a layer, and returns them. A copied final xform replaces the layer's first.
    /// Nothing is added if the layer has no room.
    pub fn paste(&self, flame: &mut Flame, layer: EditedLayer) -> Vec<XformId> {
        let in_use = flame.variations();
        let layer = layer.of_mut(flame);
        if !prepare_to_add(layer, self.xforms.len()) {
            return Vec::new();
        }
        let first = layer.xforms.len();
        for (from, xform) in (first..).zip(&self.xforms) {
            layer.xforms.push(xform.clone());
            layer.xforms[from].chaos.clear();
            for (to, &factor) in (first..).zip(&xform.chaos) {
                set_xaos(layer, from, to, factor);
            }
        }
        let new = first..layer.xforms.len();
        links::keep_apart(layer, new.clone());
        for (link, old) in self
            .links
            .iter()
            .flat_map(|link| (0..first).map(move |old| (link, old)))
        {
            set_xaos(layer, first + link.from, old, 0.0);
            set_xaos(layer, old, first + link.to, 0.0);
        }
        let mut pasted: Vec<_> = new.map(XformId::Numbered).collect();
        if let Some(xform) = &self.final_xform {
            pasted.push(crate::xforms::add_final(layer));
            layer.finals[0] = xform.clone();
        }
        // A flame cannot hold two variations of one name, so the pasted xforms take the flame's versions.
        in_use
            .into_iter()
            .for_each(|variation| flame.replace_variation(variation));
        pasted
    }
}
