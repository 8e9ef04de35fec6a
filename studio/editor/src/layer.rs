//! The layer that the user is editing, and adding, removing and reordering layers.

use flamewright_flame::{Flame, Layer, MAX_LAYERS};

use crate::new_flame::blank_layer;

/// The index of the layer that edits of xforms, xaos and the palette apply to. The default is the first layer.
///
/// The index is kept when the user goes to another flame. If that flame has fewer layers, it means the last one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct EditedLayer(pub usize);

impl EditedLayer {
    /// This layer of `flame`.
    pub fn of(self, flame: &Flame) -> &Layer {
        &flame.layers[self.index_in(flame)]
    }

    /// This layer of `flame`, for changing it.
    pub fn of_mut(self, flame: &mut Flame) -> &mut Layer {
        let index = self.index_in(flame);
        &mut flame.layers[index]
    }

    pub fn index_in(self, flame: &Flame) -> usize {
        self.0.min(flame.layers.len() - 1)
    }

    /// Adds a blank layer after this one, and goes to it.
    pub fn add(&mut self, flame: &mut Flame) {
        self.insert(flame, blank_layer());
    }

    /// Adds a copy of this layer after it, and goes to the copy.
    pub fn duplicate(&mut self, flame: &mut Flame) {
        self.insert(flame, self.of(flame).clone());
    }

    fn insert(&mut self, flame: &mut Flame, layer: Layer) {
        if flame.layers.len() < MAX_LAYERS {
            self.0 = self.index_in(flame) + 1;
            flame.layers.insert(self.0, layer);
        }
    }

    /// Removes this layer, unless it is the only one. If the others are all hidden, one of them is shown.
    pub fn delete(self, flame: &mut Flame) {
        if flame.layers.len() > 1 {
            flame.layers.remove(self.index_in(flame));
            self.of_mut(flame).visible |= flame.layers.iter().all(|layer| !layer.visible);
        }
    }

    /// Exchanges this layer with its neighbour at index `to`, and follows it there.
    pub fn move_to(&mut self, flame: &mut Flame, to: usize) {
        let from = self.index_in(flame);
        flame.layers.swap(from, to);
        self.0 = to;
    }

    /// Whether this is the only visible layer of several.
    pub fn is_solo(self, flame: &Flame) -> bool {
        let visible = (0..flame.layers.len()).filter(|&index| flame.layers[index].visible);
        flame.layers.len() > 1 && visible.eq([self.index_in(flame)])
    }

    /// Hides all other layers, or shows all if this one is solo already.
    pub fn toggle_solo(self, flame: &mut Flame) {
        let was_solo = self.is_solo(flame);
        flame
            .layers
            .iter_mut()
            .for_each(|layer| layer.visible = was_solo);
        self.of_mut(flame).visible = true;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_reaches_only_the_edited_layer_or_else_the_last() {
        let mut flame = Flame::default();
        flame.layers.resize(3, Layer::default());
        EditedLayer(1).of_mut(&mut flame).solo_xform = Some(1);
        EditedLayer(7).of_mut(&mut flame).solo_xform = Some(7);
        let solos: Vec<_> = flame.layers.iter().map(|layer| layer.solo_xform).collect();
        assert_eq!(solos, [None, Some(1), Some(7)]);
    }
}
