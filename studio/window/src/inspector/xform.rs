//! The list of xforms, and the chosen one's numbers.

use eframe::egui::{self, Button, RichText, ScrollArea, Ui, vec2};
use flamewright_editor::triangle::{IDENTITY, spun};
use flamewright_editor::workshop::Workshop;
use flamewright_editor::xforms::{self, Which};
use flamewright_flame::{Affine, Flame, Xform};

use super::picker::Picker;
use super::terms;
use crate::triangles::{self, Selection};
use crate::widgets::{
    ANY, LABEL_WIDTH, NUMBER_WIDTH, color_at, number, paint_palette, row, slider,
};

pub fn show(
    ui: &mut Ui,
    flame: &mut Flame,
    selection: &mut Selection,
    picker: &mut Picker,
    workshop: &Workshop,
) {
    list(ui, flame, &mut selection.which);
    let which = selection.which;
    ui.push_id(format!("{which:?}"), |ui| {
        ui.add_space(4.0);
        mix(ui, flame, which);
        if let Some(xform) = which.of_mut(flame) {
            affine(ui, xform, selection);
            let adopted = terms::show(ui, xform, workshop.catalog());
            picker.show(ui, flame, which, workshop);
            adopted
                .into_iter()
                .for_each(|variation| flame.replace_variation(variation));
        }
    });
}

fn list(ui: &mut Ui, flame: &mut Flame, chosen: &mut Which) {
    ScrollArea::vertical()
        .id_salt("list")
        .max_height(76.0)
        .min_scrolled_height(20.0)
        .show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for which in Which::all(flame) {
                    let text = match which {
                        Which::Numbered(index) => (index + 1).to_string(),
                        Which::Final(0) => "Final".into(),
                        Which::Final(index) => format!("Final {}", index + 1),
                    };
                    let chip = Button::new(RichText::new(&text).color(triangles::color(which)))
                        .selected(which == *chosen);
                    if ui
                        .add(chip.min_size(vec2(28.0, 22.0)))
                        .accessible_name(format!("Xform {text}"))
                        .clicked()
                    {
                        *chosen = which;
                    }
                }
            });
        });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let mut button = |text: &str, name: &str, enabled| {
            ui.add_enabled(enabled, Button::new(text))
                .accessible_name(name)
                .on_hover_text(name)
                .clicked()
        };
        let index = if let Which::Numbered(index) = *chosen {
            Some(index).filter(|&index| index < flame.layers[0].xforms.len())
        } else {
            None
        };
        if button("Add", "Add xform", true) {
            *chosen = xforms::add(flame).unwrap_or(*chosen);
        }
        if button("Copy", "Duplicate xform", index.is_some()) {
            *chosen = index
                .and_then(|index| xforms::duplicate(flame, index))
                .unwrap_or(*chosen);
        }
        if button(
            "Delete",
            "Delete xform",
            matches!(chosen, Which::Final(_)) || flame.layers[0].xforms.len() > 1,
        ) {
            xforms::delete(flame, *chosen);
        }
        if button(
            "Final",
            "Add final xform",
            flame.layers[0].finals.is_empty(),
        ) {
            *chosen = xforms::add_final(flame);
        }
        ui.menu_button("Symmetry", |ui| {
            let turns = (2..=8).map(|order| (order, format!("{order} turns")));
            let mirrored = (2..=6).map(|order| (-order, format!("{order} turns and a mirror")));
            for (kind, name) in [(-1, "Mirror".into())]
                .into_iter()
                .chain(turns)
                .chain(mirrored)
            {
                if ui.button(name).clicked() {
                    xforms::add_symmetry(flame, kind);
                }
            }
        });
    });
}

/// How often the xform is taken, and what it does to colour.
fn mix(ui: &mut Ui, flame: &mut Flame, which: Which) {
    let palette = flame.layers[0].palette.clone();
    let Some(xform) = which.of_mut(flame) else {
        return;
    };
    if let Which::Numbered(_) = which {
        slider(ui, "Weight", &mut xform.weight, 0.02..=20.0, 0.0..=1e6);
    }
    slider(ui, "Colour", &mut xform.color, 0.0..=1.0, 0.0..=1.0);
    ui.add_space(-6.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 6.0;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 8.0));
        let [left, right] = [line.min.x + LABEL_WIDTH + 6.0, line.max.x - NUMBER_WIDTH];
        paint_palette(ui, line.with_min_x(left).with_max_x(right - 6.0), &palette);
        ui.painter()
            .rect_filled(line.with_min_x(right), 2.0, color_at(&palette, xform.color));
    });
    slider(
        ui,
        "Colour speed",
        &mut xform.color_speed,
        0.0..=1.0,
        -10.0..=10.0,
    );
    slider(ui, "Opacity", &mut xform.opacity, 0.0..=1.0, 0.0..=100.0);
    row(ui, "", |ui| match which {
        Which::Numbered(index) => {
            let mut solo = flame.layers[0].solo_xform == Some(index);
            if ui
                .checkbox(&mut solo, "Solo")
                .on_hover_text("Show only this xform's samples")
                .changed()
            {
                flame.layers[0].solo_xform = solo.then_some(index);
            }
            if let Some(other) = flame.layers[0].solo_xform.filter(|_| !solo) {
                ui.weak(format!("{} is solo", other + 1));
            }
        }
        Which::Final(_) => drop(ui.checkbox(&mut flame.layers[0].finals_enabled, "Enabled")),
    });
}

fn affine(ui: &mut Ui, xform: &mut Xform, selection: &mut Selection) {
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
        ui.checkbox(&mut selection.snap, "Snap")
            .on_hover_text("To tenths and 15°. Ctrl turns it the other way");
        selection.fits += u32::from(
            ui.button("Find")
                .on_hover_text("Bring the triangles into view")
                .clicked(),
        );
    });
    let affine = selection.affine_mut(xform);
    type Step = (&'static str, fn(&Affine) -> Affine);
    let steps: [[Step; 2]; 3] = [
        [
            ("−15°", |affine| spun(affine, -15.0, 1.0)),
            ("+15°", |affine| spun(affine, 15.0, 1.0)),
        ],
        [
            ("÷1.25", |affine| spun(affine, 0.0, 0.8)),
            ("×1.25", |affine| spun(affine, 0.0, 1.25)),
        ],
        [
            ("Flip", |&[a, b, c, d, e, f]| [0.0 - a, b, 0.0 - c, d, e, f]),
            ("Reset", |_| IDENTITY),
        ],
    ];
    for (index, (corner, steps)) in ["X", "Y", "O"].into_iter().zip(steps).enumerate() {
        ui.horizontal(|ui| {
            ui.add_sized([18.0, 20.0], egui::Label::new(corner));
            number(
                ui,
                &format!("{corner} x"),
                &mut affine[2 * index],
                ANY,
                0.005,
            );
            number(
                ui,
                &format!("{corner} y"),
                &mut affine[2 * index + 1],
                ANY,
                0.005,
            );
            ui.add_space(16.0);
            for (name, step) in steps {
                if ui.add_sized([58.0, 20.0], Button::new(name)).clicked() {
                    *affine = step(affine);
                }
            }
        });
    }
}
