//! The layer that the user is editing.

use flamewright_flame::{Flame, Layer};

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

    fn index_in(self, flame: &Flame) -> usize {
        self.0.min(flame.layers.len() - 1)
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
