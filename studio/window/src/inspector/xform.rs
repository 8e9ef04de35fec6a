//! The Xforms tab: the list of xforms, and the selected one's settings.

use eframe::egui::{Button, Label, RichText, ScrollArea, Ui, vec2};
use flamewright_editor::terms::add as add_term;
use flamewright_editor::triangle::{IDENTITY, rotated_and_scaled};
use flamewright_editor::variation_watcher::VariationWatcher;
use flamewright_editor::xforms::{self, XformId};
use flamewright_flame::{Affine, Flame, Layer, Palette, Xform};

use super::picker::VariationPicker;
use super::terms;
use crate::selection::{XformSelection, xform_color};
use crate::widgets::{
    ANY, LABEL_WIDTH, NUMBER_WIDTH, color_at, named_button, number, paint_palette, row,
};
use crate::{control_menu, parameters};

/// A button's label, and what the button does to the affine.
type AffineButton = (&'static str, fn(&Affine) -> Affine);

/// Each row of the affine's numbers: the triangle's corner that it belongs to, and the two buttons beside it.
const AFFINE_ROWS: [(&str, [AffineButton; 2]); 3] = [
    (
        "X",
        [
            ("−15°", |affine| rotated_and_scaled(affine, -15.0, 1.0)),
            ("+15°", |affine| rotated_and_scaled(affine, 15.0, 1.0)),
        ],
    ),
    (
        "Y",
        [
            ("÷1.25", |affine| rotated_and_scaled(affine, 0.0, 0.8)),
            ("×1.25", |affine| rotated_and_scaled(affine, 0.0, 1.25)),
        ],
    ),
    // Subtracting from zero, unlike negating, does not turn 0 into −0.
    (
        "O",
        [
            ("Flip", |&[a, b, c, d, e, f]| [0.0 - a, b, 0.0 - c, d, e, f]),
            ("Reset", |_| IDENTITY),
        ],
    ),
];

pub fn show(
    ui: &mut Ui,
    flame: &mut Flame,
    selection: &mut XformSelection,
    picker: &mut VariationPicker,
    variations: &VariationWatcher,
) {
    let layer = selection.layer.of_mut(flame);
    show_list(ui, layer, &mut selection.xform);
    ui.horizontal_wrapped(|ui| show_list_buttons(ui, layer, &mut selection.xform));
    let (id, layer) = (selection.xform, selection.layer);
    ui.push_id(id, |ui| {
        ui.add_space(4.0);
        show_weight_and_color(ui, layer.of_mut(flame), id);
        let xform = id.of_mut(layer.of_mut(flame))?;
        show_affine(ui, xform, selection);
        if let Some(variation) = terms::show(ui, xform, variations.catalog()) {
            flame.replace_variation(variation);
        }
        let term = picker.show(ui, flame, id.of(layer.of(flame))?, variations)?;
        add_term(id.of_mut(layer.of_mut(flame))?, term);
        Some(())
    });
}

fn show_list(ui: &mut Ui, layer: &Layer, selected: &mut XformId) {
    let list = ScrollArea::vertical().id_salt("list").max_height(76.0);
    list.min_scrolled_height(20.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for id in XformId::all(layer) {
                let text = match id {
                    XformId::Numbered(index) => (index + 1).to_string(),
                    XformId::Final(0) => "Final".into(),
                    XformId::Final(index) => format!("Final {}", index + 1),
                };
                let button = Button::new(RichText::new(&text).color(xform_color(id)));
                let button = ui.add(button.selected(id == *selected).min_size(vec2(28.0, 22.0)));
                if button.accessible_name(format!("Xform {text}")).clicked() {
                    *selected = id;
                }
            }
        });
    });
}

fn show_list_buttons(ui: &mut Ui, layer: &mut Layer, selected: &mut XformId) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let index = match *selected {
        XformId::Numbered(index) if index < layer.xforms.len() => Some(index),
        _ => None,
    };
    if named_button(ui, "Add", "Add xform", true) {
        *selected = xforms::add(layer).unwrap_or(*selected);
    }
    if named_button(ui, "Copy", "Duplicate xform", index.is_some()) {
        let copy = index.and_then(|index| xforms::duplicate(layer, index));
        *selected = copy.unwrap_or(*selected);
    }
    let can_delete = matches!(selected, XformId::Final(_)) || layer.xforms.len() > 1;
    if named_button(ui, "Delete", "Delete xform", can_delete) {
        xforms::delete(layer, *selected);
    }
    if named_button(ui, "Final", "Add final xform", layer.finals.is_empty()) {
        *selected = xforms::add_final(layer);
    }
    ui.menu_button("Symmetry", |ui| {
        let rotations = (2..=8).map(|order| (order, format!("{order}-fold")));
        let mirrored = (2..=6).map(|order| (-order, format!("{order}-fold and mirror")));
        for (kind, name) in [(-1, "Mirror".into())]
            .into_iter()
            .chain(rotations)
            .chain(mirrored)
        {
            if ui.button(name).clicked() {
                xforms::add_symmetry(layer, kind);
            }
        }
    });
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
    match id {
        XformId::Numbered(index) => row(ui, "", |ui| show_solo(ui, layer, index)),
        XformId::Final(_) => parameters::show(ui, layer, &["finals_enabled"]),
    }
}

fn show_solo(ui: &mut Ui, layer: &mut Layer, index: usize) {
    let solo = parameters::named::<Layer>("soloxform");
    let mut is_solo = layer.solo_xform == Some(index);
    if ui
        .checkbox(&mut is_solo, solo.label)
        .on_hover_text(solo.help)
        .changed()
    {
        layer.solo_xform = is_solo.then_some(index);
    }
    if let Some(other) = layer.solo_xform.filter(|_| !is_solo) {
        ui.weak(format!("Xform {} is solo", other + 1));
    }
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

fn show_affine(ui: &mut Ui, xform: &mut Xform, selection: &mut XformSelection) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut selection.post, false, RichText::new("Affine").strong());
        let post = if xform.post == IDENTITY {
            "Post affine"
        } else {
            "Post affine •"
        };
        ui.selectable_value(&mut selection.post, true, RichText::new(post).strong())
            .accessible_name("Post affine");
        ui.checkbox(&mut selection.snap, "Snap").on_hover_text(
            "Snap dragged triangles to tenths and to 15°. Holding Ctrl reverses this",
        );
        if ui
            .button("Find")
            .on_hover_text("Bring the triangles into view")
            .clicked()
        {
            selection.find_requests += 1;
        }
    });
    let (affine, mut fields) = (selection.affine_mut(xform), Vec::new());
    for (index, (corner, buttons)) in AFFINE_ROWS.into_iter().enumerate() {
        ui.horizontal(|ui| {
            ui.add_sized([18.0, 20.0], Label::new(corner));
            for (value, axis) in affine[2 * index..].iter_mut().zip(["x", "y"]) {
                fields.push(number(ui, &format!("{corner} {axis}"), value, ANY, 0.005));
            }
            ui.add_space(16.0);
            for (label, change) in buttons {
                if ui.add_sized([58.0, 20.0], Button::new(label)).clicked() {
                    *affine = change(affine);
                }
            }
        });
    }
    for (index, field) in fields.iter().enumerate() {
        control_menu::show_for_affine(field, xform, selection.post, index);
    }
}
