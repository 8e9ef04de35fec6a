//! The list of xforms, and the chosen one's numbers and variations.

use eframe::egui::{self, Button, Key, RichText, ScrollArea, TextEdit, Ui, vec2};
use flamewright_flame::{Affine, Flame, Xform};
use flamewright_shaders::variations;
use flamewright_studio::triangle::{IDENTITY, spun};
use flamewright_studio::xforms::{self, Which};

use crate::triangles::{self, Selection};
use crate::widgets::{ANY, LABEL_WIDTH, NUMBER_WIDTH, color_at, heading, number, paint_palette, row, slider};

pub fn show(ui: &mut Ui, flame: &mut Flame, selection: &mut Selection, search: &mut String) {
    list(ui, flame, &mut selection.which);
    let which = selection.which;
    ui.push_id(format!("{which:?}"), |ui| {
        ui.add_space(4.0);
        mix(ui, flame, which);
        if let Some(xform) = which.of_mut(flame) {
            affine(ui, xform, selection);
            terms(ui, xform, search);
        }
    });
}

fn list(ui: &mut Ui, flame: &mut Flame, chosen: &mut Which) {
    ScrollArea::vertical().id_salt("list").max_height(76.0).min_scrolled_height(20.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for which in Which::all(flame) {
                let text = if let Which::Numbered(index) = which { (index + 1).to_string() } else { "Final".into() };
                let chip = Button::new(RichText::new(&text).color(triangles::color(which))).selected(which == *chosen);
                if ui.add(chip.min_size(vec2(28.0, 22.0))).accessible_name(format!("Xform {text}")).clicked() {
                    *chosen = which;
                }
            }
        });
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let mut button = |text: &str, name: &str, enabled| {
            ui.add_enabled(enabled, Button::new(text)).accessible_name(name).on_hover_text(name).clicked()
        };
        let index = if let Which::Numbered(index) = *chosen {
            Some(index).filter(|&index| index < flame.xforms.len())
        } else {
            None
        };
        if button("Add", "Add xform", true) {
            *chosen = xforms::add(flame).unwrap_or(*chosen);
        }
        if button("Copy", "Duplicate xform", index.is_some()) {
            *chosen = index.and_then(|index| xforms::duplicate(flame, index)).unwrap_or(*chosen);
        }
        if button("Delete", "Delete xform", *chosen == Which::Final || flame.xforms.len() > 1) {
            xforms::delete(flame, *chosen);
        }
        if button("Final", "Add final xform", flame.final_xform.is_none()) {
            *chosen = xforms::add_final(flame);
        }
        ui.menu_button("Symmetry", |ui| {
            let turns = (2..=8).map(|order| (order, format!("{order} turns")));
            let mirrored = (2..=6).map(|order| (-order, format!("{order} turns and a mirror")));
            for (kind, name) in [(-1, "Mirror".into())].into_iter().chain(turns).chain(mirrored) {
                if ui.button(name).clicked() {
                    xforms::add_symmetry(flame, kind);
                }
            }
        });
    });
}

/// How often the xform is taken, and what it does to colour.
fn mix(ui: &mut Ui, flame: &mut Flame, which: Which) {
    let palette = flame.palette.clone();
    let Some(xform) = which.of_mut(flame) else { return };
    if which != Which::Final {
        slider(ui, "Weight", &mut xform.weight, 0.02..=20.0, 0.0..=1e6);
    }
    slider(ui, "Colour", &mut xform.color, 0.0..=1.0, 0.0..=1.0);
    ui.add_space(-6.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 6.0;
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 8.0));
        let [left, right] = [line.min.x + LABEL_WIDTH + 6.0, line.max.x - NUMBER_WIDTH];
        paint_palette(ui, line.with_min_x(left).with_max_x(right - 6.0), &palette);
        ui.painter().rect_filled(line.with_min_x(right), 2.0, color_at(&palette, xform.color));
    });
    slider(ui, "Colour speed", &mut xform.color_speed, 0.0..=1.0, -10.0..=10.0);
    slider(ui, "Opacity", &mut xform.opacity, 0.0..=1.0, 0.0..=100.0);
    row(ui, "", |ui| match which {
        Which::Numbered(index) => {
            let mut solo = flame.solo_xform == Some(index);
            if ui.checkbox(&mut solo, "Solo").on_hover_text("Show only this xform's samples").changed() {
                flame.solo_xform = solo.then_some(index);
            }
            if let Some(other) = flame.solo_xform.filter(|_| !solo) {
                ui.weak(format!("{} is solo", other + 1));
            }
        }
        Which::Final => drop(ui.checkbox(&mut flame.final_enabled, "Enabled")),
    });
}

fn affine(ui: &mut Ui, xform: &mut Xform, selection: &mut Selection) {
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut selection.post, false, RichText::new("Affine").strong());
        let post = if xform.post == IDENTITY { "Post affine" } else { "Post affine •" };
        ui.selectable_value(&mut selection.post, true, RichText::new(post).strong()).accessible_name("Post affine");
        ui.checkbox(&mut selection.snap, "Snap").on_hover_text("To tenths and 15°. Ctrl turns it the other way");
        selection.fits += u32::from(ui.button("Find").on_hover_text("Bring the triangles into view").clicked());
    });
    let affine = selection.affine_mut(xform);
    type Step = (&'static str, fn(&Affine) -> Affine);
    let steps: [[Step; 2]; 3] = [
        [("−15°", |affine| spun(affine, -15.0, 1.0)), ("+15°", |affine| spun(affine, 15.0, 1.0))],
        [("÷1.25", |affine| spun(affine, 0.0, 0.8)), ("×1.25", |affine| spun(affine, 0.0, 1.25))],
        [("Flip", |&[a, b, c, d, e, f]| [0.0 - a, b, 0.0 - c, d, e, f]), ("Reset", |_| IDENTITY)],
    ];
    for (index, (corner, steps)) in ["X", "Y", "O"].into_iter().zip(steps).enumerate() {
        ui.horizontal(|ui| {
            ui.add_sized([18.0, 20.0], egui::Label::new(corner));
            number(ui, &format!("{corner} x"), &mut affine[2 * index], ANY, 0.005);
            number(ui, &format!("{corner} y"), &mut affine[2 * index + 1], ANY, 0.005);
            ui.add_space(16.0);
            for (name, step) in steps {
                if ui.add_sized([58.0, 20.0], Button::new(name)).clicked() {
                    *affine = step(affine);
                }
            }
        });
    }
}

fn terms(ui: &mut Ui, xform: &mut Xform, search: &mut String) {
    heading(ui, "Variations");
    xform.terms.retain_mut(|term| {
        let name = term.name();
        let removed = ui.horizontal(|ui| {
            ui.set_max_width(ui.available_width() - 20.0);
            slider(ui, name, &mut term.weight, -1.0..=2.0, ANY);
            ui.add(Button::new("×").frame(false)).accessible_name(format!("Remove {name}")).clicked()
        });
        for (parameter, value) in term.parameters_mut() {
            let short = parameter.strip_prefix(name).unwrap_or(parameter).trim_start_matches('_');
            row(ui, &format!("    {short}"), |ui| number(ui, parameter, value, ANY, 0.01));
        }
        !removed.inner
    });

    let field = TextEdit::singleline(search).hint_text("Add a variation: type to search").desired_width(f32::INFINITY);
    let entered = ui.add(field).accessible_name("Search variations").lost_focus()
        && ui.input(|input| input.key_pressed(Key::Enter));
    let wanted = search.trim().to_lowercase();
    let unused = variations().iter().filter(|variation| xform.terms.iter().all(|term| term.name() != variation.name));
    let mut found: Vec<_> = unused.filter(|variation| variation.name.contains(&wanted)).collect();
    found.sort_by_key(|variation| (!variation.name.starts_with(&wanted), variation.name));
    let mut added = found.first().filter(|_| entered && !wanted.is_empty()).map(|variation| variation.name);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for variation in &found {
            // A variation's file opens with a line that says what it does.
            let about =
                variation.source.lines().map_while(|line| line.strip_prefix("// ")).collect::<Vec<_>>().join(" ");
            if ui.add(Button::new(variation.name).small()).on_hover_text(about).clicked() {
                added = Some(variation.name);
            }
        }
        if found.is_empty() {
            ui.weak("No other variation has that name.");
        }
    });
    let first = xform.terms.is_empty();
    if let Some(term) = added.and_then(|name| xform.variation(name)) {
        term.weight = if first { 1.0 } else { 0.5 };
        search.clear();
    }
}
