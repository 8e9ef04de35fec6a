//! Controls for the rows of the table of parameters, which gives their labels, tooltips, ranges and accessors.

use std::ops::RangeInclusive;

use eframe::egui::{ComboBox, Response, Ui};
use flamewright_flame::parameter::{HasParameters, Kind, Parameter};
use flamewright_flame::track::Slot;

use crate::control_menu;
use crate::widgets::{number, row, slider};

/// A parameter that has no bound can be given values up to this size.
const LARGEST: f64 = 1e12;
/// A parameter that must be above 0 can be given values down to this.
const LEAST_POSITIVE: f64 = 1e-6;
/// A choice with more names than this is a drop-down list, and otherwise a row of buttons.
const MOST_BUTTONS: usize = 3;

/// The row of the table with this name.
pub fn named<T: HasParameters>(name: &str) -> &'static Parameter<T> {
    T::parameter(name).unwrap_or_else(|| panic!("the table of parameters has no {name}"))
}

/// The values that a control lets the user give a parameter.
pub fn limits<T>(parameter: &Parameter<T>, owner: &T) -> RangeInclusive<f64> {
    let (least, most) = parameter.range(owner).into_inner();
    let floor = if least > 0.0 {
        LEAST_POSITIVE
    } else {
        -LARGEST
    };
    least.max(floor)..=most.min(LARGEST)
}

/// Shows a row for each of the parameters with these names.
pub fn show<T: HasParameters>(ui: &mut Ui, owner: &mut T, names: &[&str]) {
    for name in names {
        show_row(ui, owner, named(name), None);
    }
}

/// Shows a row for each parameter of one of the table's groups.
pub fn show_group<T: HasParameters>(ui: &mut Ui, owner: &mut T, group: &[Parameter<T>]) {
    for parameter in group {
        show_row(ui, owner, parameter, None);
    }
}

/// Shows the control that suits the parameter. `speed` is the change per point of dragging, if it has no slider.
pub fn show_row<T: HasParameters>(
    ui: &mut Ui,
    owner: &mut T,
    parameter: &Parameter<T>,
    speed: Option<f64>,
) {
    show_row_with_menu(ui, owner, parameter, speed, |control, owner, slots| {
        control_menu::show(control, owner.with_tracks(), slots)
    });
}

/// `menu` gives the control its [menu](control_menu::show), and tells whether the user chose Reset.
pub fn show_row_with_menu<T: HasParameters>(
    ui: &mut Ui,
    owner: &mut T,
    parameter: &Parameter<T>,
    speed: Option<f64>,
    menu: impl FnOnce(&Response, &mut T, &[Slot]) -> bool,
) {
    let (label, limits) = (parameter.label, limits(parameter, owner));
    let before: Vec<_> = parameter.values(owner).collect();
    let mut values = before.clone();
    let response = match (parameter.kind, &mut values[..], parameter.usual.clone()) {
        (Kind::Switch, [value], _) => row(ui, "", |ui| checkbox(ui, label, value)),
        (Kind::Choice(names), [value], _) => row(ui, label, |ui| choice(ui, label, names, value)),
        (Kind::Radians, [value], Some(usual)) => degrees_slider(ui, label, value, usual, limits),
        (Kind::Real, [value], Some(usual)) => slider(ui, label, value, usual, limits),
        (Kind::Real, [r, g, b], _) => row(ui, label, |ui| color(ui, label, [r, g, b])),
        (kind, values, _) => {
            let speed = speed.unwrap_or(if kind == Kind::Whole { 0.25 } else { 0.01 });
            row(ui, label, |ui| fields(ui, label, values, limits, speed))
        }
    };
    let slots = Vec::from_iter((0..parameter.count).map(|index| Slot {
        name: parameter.name,
        index,
    }));
    if menu(&response.on_hover_text(parameter.help), owner, &slots) {
        let (least, most) = self::limits(parameter, owner).into_inner();
        values = parameter.reset_values(owner);
        values
            .iter_mut()
            .for_each(|value| *value = value.max(least).min(most));
    }
    if (values.iter().zip(&before)).any(|(new, old)| new.total_cmp(old).is_ne()) {
        set(owner, parameter, &values);
    }
}

/// Sets a parameter, and clamps any other whose range that has narrowed, so that the flame still renders.
fn set<T: HasParameters>(owner: &mut T, parameter: &Parameter<T>, values: &[f64]) {
    let is_in_range = |other: &Parameter<T>, owner: &T| {
        other
            .values(owner)
            .all(|value| other.range(owner).contains(&value))
    };
    let were_in_range: Vec<_> = T::parameters()
        .filter(|other| is_in_range(other, owner))
        .collect();
    for (index, &value) in values.iter().enumerate() {
        parameter.set(owner, index, value);
    }
    for other in were_in_range {
        if !is_in_range(other, owner) {
            let (least, most) = limits(other, owner).into_inner();
            for index in 0..other.count {
                other.set(owner, index, other.get(owner, index).max(least).min(most));
            }
        }
    }
}

fn checkbox(ui: &mut Ui, label: &str, value: &mut f64) -> Response {
    let mut ticked = *value != 0.0;
    let response = ui.checkbox(&mut ticked, label);
    *value = f64::from(ticked);
    response
}

/// `value` is the index of the chosen name.
fn choice(ui: &mut Ui, label: &str, names: &[&str], value: &mut f64) -> Response {
    let chosen = names[*value as usize];
    let mut items = |ui: &mut Ui| {
        let items = (names.iter().enumerate())
            .map(|(index, &name)| ui.selectable_value(value, index as f64, name));
        items.reduce(|all, item| all | item)
    };
    if names.len() <= MOST_BUTTONS {
        return items(ui).unwrap_or_else(|| ui.response());
    }
    let list = ComboBox::from_id_salt(label)
        .selected_text(chosen)
        .height(400.0);
    list.show_ui(ui, items).response.accessible_name(label)
}

/// A slider that shows an angle in degrees. The angle and both ranges are in radians.
fn degrees_slider(
    ui: &mut Ui,
    label: &str,
    radians: &mut f64,
    usual: RangeInclusive<f64>,
    limits: RangeInclusive<f64>,
) -> Response {
    let in_degrees =
        |range: RangeInclusive<f64>| range.start().to_degrees()..=range.end().to_degrees();
    let mut degrees = radians.to_degrees();
    let response = slider(
        ui,
        label,
        &mut degrees,
        in_degrees(usual),
        in_degrees(limits),
    );
    // Converting an untouched angle there and back could change its last digit.
    if degrees != radians.to_degrees() {
        *radians = degrees.to_radians();
    }
    response
}

/// A colour picker for channels from 0 to 1.
fn color(ui: &mut Ui, label: &str, channels: [&mut f64; 3]) -> Response {
    let before = [0, 1, 2].map(|index| (255.0 * *channels[index]).round() as u8);
    let mut levels = before;
    let response = ui.color_edit_button_srgb(&mut levels);
    if levels != before {
        for (channel, level) in channels.into_iter().zip(levels) {
            *channel = f64::from(level) / 255.0;
        }
    }
    response.accessible_name(label)
}

/// A field for one number, or one each for an x and a y.
fn fields(
    ui: &mut Ui,
    label: &str,
    values: &mut [f64],
    limits: RangeInclusive<f64>,
    speed: f64,
) -> Response {
    let suffixes = if values.len() == 1 {
        &[""][..]
    } else {
        &[" x", " y"]
    };
    let fields = values.iter_mut().zip(suffixes).map(|(value, suffix)| {
        number(
            ui,
            &format!("{label}{suffix}"),
            value,
            limits.clone(),
            speed,
        )
    });
    fields
        .reduce(|all, field| all | field)
        .unwrap_or_else(|| ui.response())
}
