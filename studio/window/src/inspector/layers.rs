//! The Layers tab, and the choice of the layer that the other tabs edit.

use std::sync::Arc;

use eframe::egui::{ComboBox, Role, Sense, Ui, WidgetInfo, vec2};
use flamewright_editor::layer::EditedLayer;
use flamewright_flame::parameter::GRADIENT_MAP;
use flamewright_flame::{Flame, Layer, MAX_LAYERS};
use flamewright_output::words;

use super::{image_row, rows};
use crate::parameters::named;
use crate::state::AppState;
use crate::textures::{outline, thumbnail_key};
use crate::widgets::{action_button, heading, row, section};

/// Shows which layer is being edited, if the flame has several.
pub fn show_choice(ui: &mut Ui, flame: &Flame, edited: &mut EditedLayer) {
    let count = flame.layers.len();
    if count < 2 {
        return;
    }
    let title = |index: usize| {
        let hidden = if flame.layers[index].visible {
            ""
        } else {
            ", hidden"
        };
        format!("{} of {count}{hidden}", index + 1)
    };
    row(ui, "Layer", |ui| {
        let list = ComboBox::from_id_salt("layer").selected_text(title(edited.index_in(flame)));
        let list = list.show_ui(ui, |ui| {
            for index in 0..count {
                ui.selectable_value(edited, EditedLayer(index), title(index));
            }
        });
        list.response
            .accessible_name("Edited layer")
            .on_hover_text("The layer that this tab edits");
    });
}

pub fn show(ui: &mut Ui, flame: &mut Flame, state: &mut AppState) {
    ui.horizontal(|ui| show_buttons(ui, flame, &mut state.edited_layer));
    for index in 0..flame.layers.len() {
        ui.push_id(index, |ui| {
            ui.horizontal(|ui| show_layer(ui, flame, index, state))
        });
    }
    let index = state.edited_layer.index_in(flame);
    heading(ui, &format!("Settings of layer {}", index + 1));
    let layer = &mut flame.layers[index];
    ui.push_id(("settings", index), |ui| {
        rows::show(ui, layer, &["weight", "density"]);
        let tooltip = "An image that colours points by where they lie, in place of the palette";
        section(ui, "Gradient map", tooltip, |ui| {
            image_row::show(ui, "Image", tooltip, &mut layer.gradient_map.image, state);
            rows::show_where(ui, layer, GRADIENT_MAP, |_| true);
        });
    });
}

fn show_buttons(ui: &mut Ui, flame: &mut Flame, edited: &mut EditedLayer) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let (index, count) = (edited.index_in(flame), flame.layers.len());
    let has_room = count < MAX_LAYERS;
    if action_button(
        ui,
        "Add",
        "Add layer",
        "Add a layer with one linear xform",
        has_room,
    ) {
        edited.add(flame);
    }
    if action_button(
        ui,
        "Duplicate",
        "Duplicate layer",
        "Add a copy of this layer",
        has_room,
    ) {
        edited.duplicate(flame);
    }
    if action_button(ui, "Delete", "Delete layer", "Delete this layer", count > 1) {
        edited.delete(flame);
    }
    if action_button(
        ui,
        "Up",
        "Move layer up",
        "Move this layer up the list",
        index > 0,
    ) {
        edited.move_to(flame, index - 1);
    }
    if action_button(
        ui,
        "Down",
        "Move layer down",
        "Move this layer down the list",
        index + 1 < count,
    ) {
        edited.move_to(flame, index + 1);
    }
}

/// Shows a layer's picture, which selects it, and whether it is visible.
fn show_layer(ui: &mut Ui, flame: &mut Flame, index: usize, state: &mut AppState) {
    let (name, layer) = (format!("Layer {}", index + 1), EditedLayer(index));
    let is_edited = index == state.edited_layer.index_in(flame);
    let (rect, picture) = ui.allocate_exact_size(vec2(84.0, 56.0), Sense::click());
    picture.widget_info(|| WidgetInfo::selected(Role::Button, true, is_edited, &name));
    if ui.is_rect_visible(rect) {
        let mut alone = flame.clone();
        alone.layers = vec![alone.layers.swap_remove(index)];
        alone.layers[0].visible = true;
        let key = thumbnail_key(ui.scope_id());
        state.thumbnails.paint(ui, rect, key, &Arc::new(alone));
        outline(ui, rect, is_edited, picture.hovered());
    }
    if picture
        .on_hover_text("Edit this layer here and in the tabs Xforms, Xaos and Palette")
        .clicked()
    {
        state.edited_layer = layer;
    }
    ui.vertical(|ui| {
        let count = flame.layers[index].xforms.len();
        ui.label(format!("{name}: {}", words::count(count, "xform")));
        ui.horizontal(|ui| {
            let (row, is_last) = (
                named::<Layer>("visible"),
                layer.is_solo(flame) || flame.layers.len() == 1,
            );
            let visible = &mut flame.layers[index].visible;
            ui.add_enabled(
                !(is_last && *visible),
                eframe::egui::Checkbox::new(visible, row.label),
            )
            .accessible_name(format!("{name} visible"))
            .on_hover_text(row.help)
            .on_disabled_hover_text("A flame needs one visible layer");
            let solo = ui
                .checkbox(&mut layer.is_solo(flame), "Solo")
                .accessible_name(format!("{name} solo"));
            if solo
                .on_hover_text("Hide all other layers. Untick it to show them all")
                .clicked()
            {
                layer.toggle_solo(flame);
            }
        });
    });
}
