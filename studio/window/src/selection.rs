//! The xform that is being edited, which the inspector and the triangles on the canvas share.

use eframe::egui::Color32;
use eframe::egui::ecolor::Hsva;
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::motion::{Motion, Pivot};
use flamewright_editor::xforms::XformId;
use flamewright_flame::{Affine, Layer, Xform};

/// The xform that is being edited, and how its triangle is shown and dragged.
#[derive(Debug, Clone)]
pub struct XformSelection {
    pub layer: EditedLayer,
    pub xform: XformId,
    /// The other selected xforms. They are moved, copied and deleted with `xform`.
    pub others: Vec<XformId>,
    pub pivot: Pivot,
    /// Whether the triangles show the post affines, instead of the affines before the variations.
    pub post: bool,
    /// Whether dragging snaps. Holding Ctrl reverses this.
    pub snap: bool,
    /// How often the user has asked to bring the triangles into view.
    pub find_requests: u32,
}

impl Default for XformSelection {
    fn default() -> Self {
        Self {
            layer: EditedLayer::default(),
            xform: XformId::Numbered(0),
            others: Vec::new(),
            pivot: Pivot::default(),
            post: false,
            snap: false,
            find_requests: 0,
        }
    }
}

impl XformSelection {
    /// The xform that is being edited, and then the other selected ones.
    pub fn all(&self) -> Vec<XformId> {
        [&[self.xform], &self.others[..]].concat()
    }

    pub fn contains(&self, id: XformId) -> bool {
        id == self.xform || self.others.contains(&id)
    }

    /// Selects just these xforms, and edits the first. With none, nothing changes.
    pub fn select(&mut self, ids: impl IntoIterator<Item = XformId>) {
        let mut ids = ids.into_iter();
        if let Some(first) = ids.next() {
            (self.xform, self.others) = (first, ids.collect());
        }
    }

    /// Adds an xform to the selection, or takes it out unless it is the only one.
    pub fn toggle(&mut self, id: XformId) {
        let added = Some(id).filter(|&id| !self.contains(id));
        let kept = self.all().into_iter().filter(|&other| other != id);
        self.select(added.into_iter().chain(kept));
    }

    /// Drops the xforms that the layer lacks. If none is left, it selects the last ordinary one.
    pub fn keep_within(&mut self, layer: &Layer) {
        let kept = self.all().into_iter().filter(|id| id.of(layer).is_some());
        self.select([XformId::Numbered(layer.xforms.len().saturating_sub(1))]);
        self.select(kept);
    }

    /// The affines that the selected triangles show, in the order of [`XformSelection::all`].
    pub fn affines(&self, layer: &Layer) -> Vec<Affine> {
        let xforms = self.all().into_iter().filter_map(|id| id.of(layer));
        xforms.map(|xform| *self.affine(xform)).collect()
    }

    pub fn set_affines(&self, layer: &mut Layer, affines: impl IntoIterator<Item = Affine>) {
        for (id, affine) in self.all().into_iter().zip(affines) {
            if let Some(xform) = id.of_mut(layer) {
                *self.affine_mut(xform) = affine;
            }
        }
    }

    /// Moves all selected triangles about the pivot.
    pub fn apply(&self, layer: &mut Layer, motion: Motion) {
        let affines = self.affines(layer);
        let pivot = self.pivot.point(&affines);
        self.set_affines(
            layer,
            affines
                .iter()
                .map(|affine| motion.applied_to(affine, pivot)),
        );
    }

    /// The affine of `xform` that the triangles show.
    pub fn affine<'a>(&self, xform: &'a Xform) -> &'a Affine {
        if self.post { &xform.post } else { &xform.coefs }
    }

    pub fn affine_mut<'a>(&self, xform: &'a mut Xform) -> &'a mut Affine {
        if self.post {
            &mut xform.post
        } else {
            &mut xform.coefs
        }
    }
}

/// The colour that marks an xform everywhere in the window.
pub fn xform_color(id: XformId) -> Color32 {
    match id {
        XformId::Numbered(index) => {
            Hsva::new((0.02 + index as f32 * 0.382).fract(), 0.85, 1.0, 1.0).into()
        }
        XformId::Final(_) => Color32::WHITE,
    }
}
