//! Rows of the table of parameters whose choices files spell in capitals, such as `GRADIENT_2X2`.

use eframe::egui::{ComboBox, Ui};
use flamewright_flame::Flame;
use flamewright_flame::parameter::{HasParameters, Kind, Parameter};
use flamewright_flame::track::Slot;

use crate::control_menu;
use crate::parameters::{self, named};
use crate::widgets::{capitalized, row};

/// The choices whose spelling in a file does not say what they are.
const TITLES: [(&str, &str); 14] = [
    ("GRADIENT_2X2", "Four corners"),
    ("GRADIENT_2X2_C", "Corners and centre"),
    ("SINGLE_COLOR", "One colour"),
    ("UNSET", "Default"),
    ("TARGETG", "Target in palette"),
    ("FBM", "Plain (fBm)"),
    ("RIGID_MULTI", "Ridged"),
    ("DISTANCE2", "Second distance"),
    ("EUCLIDIAN", "Euclidean"),
    ("COSA", "Cosine"),
    ("COSA_SQUARE", "Cosine squared"),
    ("COSA_HALVE", "Half Lambert"),
    ("COSA_HALVE_SQUARE", "Half Lambert squared"),
    ("RGB", "RGB"),
];

fn title(word: &str) -> String {
    match TITLES.iter().find(|(spelled, _)| *spelled == word) {
        Some((_, title)) => (*title).into(),
        None => capitalized(&word.to_lowercase().replace('_', " ")),
    }
}

/// Shows a row for each of the parameters with these names.
pub fn show<T: HasParameters>(ui: &mut Ui, owner: &mut T, names: &[&str]) {
    names
        .iter()
        .for_each(|name| show_row(ui, owner, named(name)));
}

/// Shows a row for each parameter of a group whose name is `wanted`.
pub fn show_where<T: HasParameters>(
    ui: &mut Ui,
    owner: &mut T,
    group: &'static [Parameter<T>],
    wanted: impl Fn(&str) -> bool,
) {
    for parameter in group.iter().filter(|parameter| wanted(parameter.name)) {
        show_row(ui, owner, parameter);
    }
}

/// Shows the rows of one of a flame's lights or materials, whose tracks belong to the flame.
pub fn show_item<T: HasParameters + Copy + PartialEq>(
    ui: &mut Ui,
    flame: &mut Flame,
    items: fn(&mut Flame) -> &mut Vec<T>,
    index: usize,
    group: &'static [Parameter<T>],
) {
    for parameter in group {
        let (before, slot) = (
            items(flame)[index],
            Slot {
                name: parameter.name,
                index,
            },
        );
        let mut item = before;
        match parameter.kind {
            Kind::Choice(_) => show_row(ui, &mut item, parameter),
            _ => parameters::show_row_with_menu(ui, &mut item, parameter, None, |control, _, _| {
                control_menu::show(control, Some(&mut *flame), &[slot])
            }),
        }
        // The menu may have set the flame's own number.
        if item != before {
            items(flame)[index] = item;
        }
    }
}

fn show_row<T: HasParameters>(ui: &mut Ui, owner: &mut T, parameter: &'static Parameter<T>) {
    let Kind::Choice(words) = parameter.kind else {
        return parameters::show(ui, owner, &[parameter.name]);
    };
    let mut chosen = parameter.get(owner, 0) as usize;
    row(ui, parameter.label, |ui| {
        let list = ComboBox::from_id_salt(parameter.name).selected_text(title(words[chosen]));
        let list = list
            .width(ui.available_width())
            .height(400.0)
            .show_ui(ui, |ui| {
                for (index, word) in words.iter().enumerate() {
                    ui.selectable_value(&mut chosen, index, title(word));
                }
            });
        list.response
            .accessible_name(parameter.label)
            .on_hover_text(parameter.help);
    });
    parameter.set(owner, 0, chosen as f64);
}
