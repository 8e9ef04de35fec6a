//! The top of the Xforms tab: the list of xforms, the buttons that add and remove them, and the selected one's name.

use eframe::egui::{Button, RichText, ScrollArea, TextEdit, Ui, vec2};
use flamewright_editor::links::{self, Link};
use flamewright_editor::xform_clipboard::XformClipboard;
use flamewright_editor::xforms::{self, XformId};
use flamewright_flame::{Flame, Layer};

use crate::parameters;
use crate::selection::{XformSelection, xform_color};
use crate::widgets::action_button;

/// The list shows so many letters of an xform's name.
const NAME_LETTERS: usize = 10;

pub fn show(
    ui: &mut Ui,
    flame: &mut Flame,
    selection: &mut XformSelection,
    clipboard: &mut XformClipboard,
) {
    let layer = selection.layer;
    let links = links::links(layer.of(flame));
    show_list(ui, layer.of(flame), selection);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        show_buttons(ui, layer.of_mut(flame), selection);
        let menu = ui.menu_button("More", |ui| show_menu(ui, flame, selection, clipboard));
        menu.response
            .on_hover_text("Linked xforms, symmetry, copying and pasting");
    });
    selection.keep_within(layer.of(flame));
    ui.push_id(selection.xform, |ui| {
        ui.horizontal(|ui| show_name(ui, layer.of_mut(flame), selection.xform));
    });
    for Link { from, to } in links {
        if [from, to].map(XformId::Numbered).contains(&selection.xform) {
            ui.weak(format!(
                "Linked: xform {} always leads to xform {}.",
                from + 1,
                to + 1
            ));
        }
    }
}

fn show_list(ui: &mut Ui, layer: &Layer, selection: &mut XformSelection) {
    let list = ScrollArea::vertical().id_salt("list").max_height(76.0);
    list.min_scrolled_height(20.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for (id, xform) in XformId::all(layer).zip(layer.all_xforms()) {
                let name: String = xform.name().chars().take(NAME_LETTERS).collect();
                let text = format!("{} {name}", id.label());
                let button = Button::new(RichText::new(text.trim_end()).color(xform_color(id)));
                let button = button
                    .selected(selection.contains(id))
                    .min_size(vec2(28.0, 22.0));
                let button = ui.add(button.wrap_mode(eframe::egui::TextWrapMode::Extend));
                let button = button
                    .accessible_name(format!("Xform {}", id.label()))
                    .on_hover_ui(|ui| {
                        let terms: Vec<_> = xform.terms.iter().map(|term| term.name()).collect();
                        ui.label(format!(
                            "{}\nShift-click to select several",
                            terms.join(", ")
                        ));
                    });
                match ui.input(|input| input.modifiers.shift || input.modifiers.command) {
                    _ if !button.clicked() => (),
                    true => selection.toggle(id),
                    false => selection.select([id]),
                }
            }
        });
    });
}

fn ordinary(id: XformId, layer: &Layer) -> Option<usize> {
    match id {
        XformId::Numbered(index) if index < layer.xforms.len() => Some(index),
        _ => None,
    }
}

fn show_buttons(ui: &mut Ui, layer: &mut Layer, selection: &mut XformSelection) {
    let mut selected: Vec<_> = XformId::all(layer)
        .filter(|&id| selection.contains(id))
        .collect();
    let indices: Vec<_> = selected
        .iter()
        .filter_map(|&id| ordinary(id, layer))
        .collect();
    if action_button(ui, "Add", "Add xform", "Add a linear xform", true) {
        selection.select(xforms::add(layer));
    }
    let tooltip = "Add a copy of each selected xform, with its xaos";
    if action_button(
        ui,
        "Duplicate",
        "Duplicate xform",
        tooltip,
        !indices.is_empty(),
    ) {
        selection.select(
            indices
                .iter()
                .filter_map(|&index| xforms::duplicate(layer, index)),
        );
    }
    let can_delete = selected.len() > indices.len() || layer.xforms.len() > 1;
    if action_button(
        ui,
        "Delete",
        "Delete xform",
        "Delete the selected xforms",
        can_delete,
    ) {
        // Deleting from the end leaves the numbers of the others as they are.
        selected
            .drain(..)
            .rev()
            .for_each(|id| xforms::delete(layer, id));
        selection.others.clear();
    }
    let tooltip = "Add a final xform, which bends the whole picture like a lens";
    if action_button(
        ui,
        "Final",
        "Add final xform",
        tooltip,
        layer.finals.is_empty(),
    ) {
        selection.select([xforms::add_final(layer)]);
    }
}

fn show_menu(
    ui: &mut Ui,
    flame: &mut Flame,
    selection: &mut XformSelection,
    clipboard: &mut XformClipboard,
) {
    let item =
        |ui: &mut Ui, text, tooltip, enabled| action_button(ui, text, text, tooltip, enabled);
    let layer = selection.layer.of_mut(flame);
    let index = ordinary(selection.xform, layer);
    let tooltip =
        "Add an xform that every point passes just before this one, and set the xaos for that";
    if item(ui, "Add linked xform before", tooltip, index.is_some()) {
        selection.select(index.and_then(|index| links::add_before(layer, index)));
    }
    let tooltip =
        "Add an xform that every point passes just after this one, and set the xaos for that";
    if item(ui, "Add linked xform after", tooltip, index.is_some()) {
        selection.select(index.and_then(|index| links::add_after(layer, index)));
    }
    let symmetry = ui.menu_button("Add symmetry", |ui| show_symmetries(ui, layer));
    symmetry
        .response
        .on_hover_text("Add xforms that rotate or mirror the flame");
    ui.separator();
    if item(
        ui,
        "Select all xforms",
        "Select the ordinary xforms, to move or copy them together",
        true,
    ) {
        selection.select((0..layer.xforms.len()).map(XformId::Numbered));
    }
    if item(
        ui,
        "Copy xforms",
        "Keep the selected xforms, to paste them into any flame or layer",
        true,
    ) {
        *clipboard = XformClipboard::copy(layer, &selection.all());
    }
    let tooltip = "Add the copied xforms. A copied final xform replaces this flame's";
    if item(ui, "Paste xforms", tooltip, !clipboard.is_empty()) {
        selection.select(clipboard.paste(flame, selection.layer));
    }
}

fn show_symmetries(ui: &mut Ui, layer: &mut Layer) {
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
}

/// Shows which xform is being edited, its name, and its Solo or Enabled switch.
fn show_name(ui: &mut Ui, layer: &mut Layer, id: XformId) {
    let Some(xform) = id.of_mut(layer) else {
        return;
    };
    let title = match id {
        XformId::Numbered(_) => format!("Editing {}", id.label()),
        XformId::Final(_) => id.label(),
    };
    ui.label(RichText::new(title).strong().color(xform_color(id)));
    let mut name = xform.name().to_owned();
    let field = TextEdit::singleline(&mut name)
        .hint_text("Name")
        .char_limit(100);
    let field = ui
        .add(field.desired_width(ui.available_width() - 86.0))
        .accessible_name("Xform name");
    if field
        .on_hover_text("A name for this xform, which is saved with the flame")
        .changed()
    {
        xform.set_name(&name);
    }
    match id {
        XformId::Numbered(index) => {
            let (row, mut is_solo) = (
                parameters::named::<Layer>("soloxform"),
                layer.solo_xform == Some(index),
            );
            let text = match layer.solo_xform {
                Some(other) if !is_solo => format!("Solo: {}", other + 1),
                _ => row.label.into(),
            };
            if ui
                .checkbox(&mut is_solo, text)
                .accessible_name(row.label)
                .on_hover_text(row.help)
                .changed()
            {
                layer.solo_xform = is_solo.then_some(index);
            }
        }
        XformId::Final(_) => {
            let row = parameters::named::<Layer>("finals_enabled");
            ui.checkbox(&mut layer.finals_enabled, row.label)
                .on_hover_text(row.help);
        }
    }
}
