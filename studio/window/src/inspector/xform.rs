//! The Xforms tab: the list of xforms, which stays in view, and the pages of the selected one's settings.

use eframe::egui::{Ui, vec2};
use flamewright_editor::terms::add as add_term;
use flamewright_editor::xform_clipboard::XformClipboard;
use flamewright_editor::xforms::XformId;
use flamewright_flame::{Flame, Layer, Palette};

use super::affine::{self, Steps};
use super::variation_list::VariationList;
use super::{effects, scrolling, terms, xform_list};
use crate::parameters;
use crate::selection::XformSelection;
use crate::state::AppState;
use crate::widgets::{LABEL_WIDTH, NUMBER_WIDTH, color_at, pages, paint_palette};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Variations,
    Triangle,
    ColorRule,
    Field,
}

const PAGES: [(Page, &str, &str); 4] = [
    (
        Page::Variations,
        "Variations",
        "The xform's weight, colour and variations",
    ),
    (
        Page::Triangle,
        "Triangle",
        "The xform's affines, and steps that move, rotate and scale them",
    ),
    (
        Page::ColorRule,
        "Colour rule",
        "Other ways for the xform to colour a point, and its material",
    ),
    (
        Page::Field,
        "Field",
        "A weighting field: noise or an image that varies the xform",
    ),
];

#[derive(Default)]
pub struct XformsTab {
    page: Page,
    steps: Steps,
    variations: VariationList,
    clipboard: XformClipboard,
}

impl XformsTab {
    pub fn show_variations(&mut self) {
        self.page = Page::Variations;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: &mut Flame,
        selection: &mut XformSelection,
        state: &mut AppState,
    ) {
        xform_list::show(ui, flame, selection, &mut self.clipboard);
        self.steps
            .take_keys(ui.ctx(), selection.layer.of_mut(flame), selection);
        pages(ui, &mut self.page, &PAGES);
        // This id does not depend on the rows above, which come and go.
        let id = ui
            .scope_id()
            .with((selection.layer.0, selection.xform, self.page));
        ui.scope_builder(eframe::egui::UiBuilder::new().scope_id(id), |ui| {
            scrolling(ui, |ui| {
                self.show_page(ui, flame, selection, state);
            })
        });
    }

    fn show_page(
        &mut self,
        ui: &mut Ui,
        flame: &mut Flame,
        selection: &mut XformSelection,
        state: &mut AppState,
    ) -> Option<()> {
        let (id, layer) = (selection.xform, selection.layer);
        match self.page {
            Page::Triangle => affine::show(ui, layer.of_mut(flame), selection, &mut self.steps),
            Page::ColorRule => effects::show_color_rule(ui, id.of_mut(layer.of_mut(flame))?),
            Page::Field => effects::show_field(ui, id.of_mut(layer.of_mut(flame))?, state),
            Page::Variations => {
                show_weight_and_color(ui, layer.of_mut(flame), id);
                let xform = id.of_mut(layer.of_mut(flame))?;
                if let Some(variation) = terms::show(ui, xform, state.variations.catalog()) {
                    flame.replace_variation(variation);
                }
                let xform = id.of(layer.of(flame))?.clone();
                self.variations
                    .show(ui, flame, &xform, state, &|flame, term| {
                        if let Some(xform) = id.of_mut(layer.of_mut(flame)) {
                            add_term(xform, term);
                        }
                    });
            }
        }
        Some(())
    }
}

fn show_weight_and_color(ui: &mut Ui, layer: &mut Layer, id: XformId) {
    let palette = layer.palette.clone();
    let Some(xform) = id.of_mut(layer) else {
        return;
    };
    if let XformId::Numbered(_) = id {
        parameters::show(ui, xform, &["weight"]);
    }
    parameters::show(ui, xform, &["color"]);
    show_palette_under_slider(ui, &palette, xform.color);
    parameters::show(ui, xform, &["color_speed", "opacity"]);
}

/// Paints the palette under the colour slider, and the xform's own colour under the slider's field.
fn show_palette_under_slider(ui: &mut Ui, palette: &Palette, color: f64) {
    ui.add_space(-6.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 6.0;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 8.0));
        let [left, right] = [line.min.x + LABEL_WIDTH + 6.0, line.max.x - NUMBER_WIDTH];
        paint_palette(ui, line.with_min_x(left).with_max_x(right - 6.0), palette);
        ui.painter()
            .rect_filled(line.with_min_x(right), 2.0, color_at(palette, color));
    });
}
