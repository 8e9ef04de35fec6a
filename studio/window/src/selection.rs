//! The xform that is being edited, which the inspector and the triangles on the canvas share.

use eframe::egui::Color32;
use eframe::egui::ecolor::Hsva;
use flamewright_editor::layer::EditedLayer;
use flamewright_editor::xforms::XformId;
use flamewright_flame::{Affine, Xform};

/// The xform that is being edited, and how its triangle is shown and dragged.
#[derive(Debug, Clone, Copy)]
pub struct XformSelection {
    pub layer: EditedLayer,
    pub xform: XformId,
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
            post: false,
            snap: false,
            find_requests: 0,
        }
    }
}

impl XformSelection {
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
