//! The Background page: a colour, a gradient or an image, and the xforms that paint over it.

use eframe::egui::Ui;
use flamewright_editor::terms::add as add_term;
use flamewright_flame::parameter::BACKDROP;
use flamewright_flame::{BackgroundKind, Dialect, Flame, Xform};

use super::variation_list::VariationList;
use super::{image_row, rows, terms};
use crate::state::AppState;
use crate::widgets::{heading, numbered_list};

/// The page adds no more background xforms than this.
const MOST_XFORMS: usize = 16;

#[derive(Default)]
pub struct BackgroundPage {
    /// The index of the background xform that is being edited.
    xform: usize,
    variations: VariationList,
}

impl BackgroundPage {
    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, state: &mut AppState) {
        rows::show(ui, flame, &["background_type"]);
        match flame.tone.background_kind {
            BackgroundKind::Color => rows::show(ui, flame, &["background"]),
            kind => rows::show_where(ui, flame, BACKDROP, |name| match name {
                "background_type" => false,
                "background_cc" => kind == BackgroundKind::CornersAndCenter,
                _ => true,
            }),
        }
        let tooltip = "An image that is stretched behind the flame, in place of the colours. It is saved with the flame";
        image_row::show(ui, "Image", tooltip, &mut flame.background_image, state);

        // Only JWildfire's flames keep background xforms when they are saved and opened.
        if flame.dialect == Dialect::JWildfire {
            self.show_xforms(ui, flame, state);
        }
    }

    fn show_xforms(&mut self, ui: &mut Ui, flame: &mut Flame, state: &mut AppState) {
        heading(ui, "Background xforms");
        ui.weak("Each paints the background with a variation that sets colours, such as those of the family Colour patterns.");
        let (layer, mut new) = (state.edited_layer, Xform::default());
        new.weight = 1.0;
        let xforms = &mut layer.of_mut(flame).backgrounds;
        numbered_list(
            ui,
            "background xform",
            xforms,
            &mut self.xform,
            new,
            0..=MOST_XFORMS,
        );
        let Some(xform) = xforms.get_mut(self.xform) else {
            return;
        };
        let index = self.xform;
        ui.push_id(index, |ui| {
            rows::show(ui, xform, &["weight", "color"]);
        });
        let replacement = ui.push_id(index, |ui| {
            terms::show(ui, xform, state.variations.catalog())
        });
        if let Some(variation) = replacement.inner {
            flame.replace_variation(variation);
        }
        let xform = layer.of(flame).backgrounds[index].clone();
        self.variations
            .show(ui, flame, &xform, state, &|flame, term| {
                add_term(&mut layer.of_mut(flame).backgrounds[index], term)
            });
    }
}
