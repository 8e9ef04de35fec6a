//! The controls that the panels share. None of them changes a value that the user has not touched.

use std::ops::RangeInclusive;

use eframe::egui::{
    self, Button, Color32, DragValue, Label, Panel, Rect, Response, RichText, Slider,
    SliderClamping, Ui, vec2,
};
use flamewright_auto::DeviceId;
use flamewright_engine::DeviceInfo;
use flamewright_flame::Palette;

pub const LABEL_WIDTH: f32 = 120.0;
pub const NUMBER_WIDTH: f32 = 60.0;
pub const DEVICE_LIST_WIDTH: f32 = 220.0;
/// The limits of a number that may have any value.
pub const ANY: RangeInclusive<f64> = -1e9..=1e9;

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(text).strong());
}

/// Shows a label in the left column, and controls beside it.
pub fn row<T>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let add = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(
            vec2(LABEL_WIDTH, 20.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_min_width(LABEL_WIDTH);
                ui.add(Label::new(label).truncate());
            },
        );
        controls(ui)
    };
    ui.horizontal(add).inner
}

/// A getter and setter for egui that ignores values that are not finite, and clamps the others to `limits`.
fn limited(value: &mut f64, limits: RangeInclusive<f64>) -> impl FnMut(Option<f64>) -> f64 {
    move |new| {
        if let Some(new) = new.filter(|new| new.is_finite() && *new != *value) {
            *value = new.clamp(*limits.start(), *limits.end());
        }
        *value
    }
}

/// Formats a number with about four significant digits and no trailing zeros.
pub fn abbreviated(value: f64) -> String {
    let decimals = (3 - value.abs().max(0.1).log10().floor() as i32).clamp(0, 4) as usize;
    let text = format!("{:.decimals$}", value + 0.0);
    if decimals == 0 {
        text
    } else {
        text.trim_end_matches('0').trim_end_matches('.').into()
    }
}

/// A field for a number, which can be dragged or typed. It accepts a decimal comma.
pub fn field(value: &mut f64, limits: RangeInclusive<f64>, speed: f64) -> DragValue<'_> {
    // A field that is entered and left again gives back its rounded text, which must not replace the value.
    let shown = abbreviated(*value);
    DragValue::from_get_set(limited(value, limits))
        .speed(speed)
        .update_while_editing(false)
        .custom_formatter(|value, _| abbreviated(value))
        .custom_parser(move |text| {
            text.trim()
                .replace(',', ".")
                .replace('−', "-")
                .parse()
                .ok()
                .filter(|_| text != shown)
        })
}

pub fn number(
    ui: &mut Ui,
    name: &str,
    value: &mut f64,
    limits: RangeInclusive<f64>,
    speed: f64,
) -> Response {
    ui.add_sized([NUMBER_WIDTH, 20.0], field(value, limits, speed))
        .accessible_name(name)
}

pub fn whole_number(
    ui: &mut Ui,
    name: &str,
    value: &mut u32,
    limits: RangeInclusive<u32>,
) -> Response {
    let field = DragValue::new(value)
        .range(limits)
        .clamp_existing_to_range(false)
        .update_while_editing(false);
    ui.add_sized([NUMBER_WIDTH, 20.0], field)
        .accessible_name(name)
}

/// A row with a slider over the `usual` values, and a field for any value within `limits`. The slider is logarithmic
/// if the usual values span a wide range.
pub fn slider(
    ui: &mut Ui,
    label: &str,
    value: &mut f64,
    usual: RangeInclusive<f64>,
    limits: RangeInclusive<f64>,
) -> Response {
    row(ui, label, |ui| {
        let logarithmic = *usual.start() > 0.0 && usual.end() / usual.start() > 30.0;
        let speed = if logarithmic {
            value.abs().max(*usual.start()) / 100.0
        } else {
            (usual.end() - usual.start()) / 300.0
        };
        ui.spacing_mut().slider_width =
            (ui.available_width() - NUMBER_WIDTH - ui.spacing().item_spacing.x).max(40.0);
        // Any button moves egui's slider, but the right one is for the control's menu.
        let is_for_menu =
            ui.input(|input| input.pointer.secondary_down() || input.pointer.secondary_released());
        let mut untouched = *value;
        let target = if is_for_menu {
            &mut untouched
        } else {
            &mut *value
        };
        let slider =
            Slider::from_get_set(usual, limited(target, limits.clone())).logarithmic(logarithmic);
        let slid = ui
            .add(slider.show_value(false).clamping(SliderClamping::Edits))
            .accessible_name(label);
        slid | number(ui, label, value, limits, speed)
    })
}

/// The palette's colour at a place from 0 to 1.
pub fn color_at(palette: &Palette, place: f64) -> Color32 {
    let entries = palette.entries();
    let entry =
        entries.get(((place * entries.len() as f64) as usize).min(entries.len().saturating_sub(1)));
    entry.map_or(Color32::BLACK, |&[r, g, b, _]| {
        Color32::from_rgb(r as u8, g as u8, b as u8)
    })
}

pub fn paint_palette(ui: &Ui, rect: Rect, palette: &Palette) {
    const STEPS: u32 = 128;
    let mut mesh = egui::Mesh::default();
    for step in 0..=STEPS {
        let share = step as f32 / STEPS as f32;
        for y in [0.0, 1.0] {
            mesh.colored_vertex(
                rect.lerp_inside(vec2(share, y)),
                color_at(palette, share.into()),
            );
        }
    }
    (0..2 * STEPS).for_each(|corner| mesh.add_triangle(corner, corner + 1, corner + 2));
    ui.painter().add(mesh);
}

pub fn device_name(device: DeviceId, name: &str) -> String {
    format!("{} · {name}", device.backend)
}

/// A drop-down list of devices, with `shown` on its button. Returns the device that was clicked.
pub fn device_list(
    ui: &mut Ui,
    label: &str,
    devices: &[(DeviceId, DeviceInfo)],
    shown: Option<DeviceId>,
) -> Option<DeviceId> {
    let name = |(device, info): &(DeviceId, DeviceInfo)| device_name(*device, &info.name);
    let text = devices
        .iter()
        .find(|entry| Some(entry.0) == shown)
        .map_or("Looking for devices…".into(), name);
    let mut clicked = None;
    let list = egui::ComboBox::from_id_salt(label)
        .selected_text(text)
        .width(DEVICE_LIST_WIDTH)
        .truncate()
        .show_ui(ui, |ui| {
            for entry in devices {
                if ui
                    .selectable_label(Some(entry.0) == shown, name(entry))
                    .on_hover_text(&entry.1.driver)
                    .clicked()
                {
                    clicked = Some(entry.0);
                }
            }
        });
    list.response
        .accessible_name(label)
        .on_hover_text("The device that renders");
    clicked
}

/// The largest rectangle with the proportions of `size` in the middle of `bounds`.
pub fn fit_rect(bounds: Rect, size: [u32; 2]) -> Rect {
    let size = vec2(size[0].max(1) as f32, size[1].max(1) as f32);
    Rect::from_center_size(
        bounds.center(),
        size * (bounds.size() / size).min_elem().max(0.0),
    )
}

/// A resizable panel of settings on the right.
pub fn side_panel(name: &'static str) -> Panel {
    Panel::right(name)
        .default_size(330.0)
        .size_range(330.0..=720.0)
}

/// A small cross, whose tooltip and accessible name are `name`. Returns whether it was clicked.
pub fn close_button(ui: &mut Ui, name: &str) -> bool {
    let cross = ui.add(Button::new("×").frame(false));
    cross.accessible_name(name).on_hover_text(name).clicked()
}

/// A button with a short `text`, and a longer `name` as tooltip and accessible name. Returns whether it was clicked.
pub fn named_button(ui: &mut Ui, text: &str, name: &str, enabled: bool) -> bool {
    action_button(ui, text, name, name, enabled)
}

/// Shows a message in the middle of `area`, over whatever is there.
pub fn centered_message(ui: &mut Ui, area: Rect, text: &str) {
    let rect = Rect::from_center_size(area.center(), vec2(area.width().min(460.0), 120.0));
    let text = RichText::new(text).size(14.0).color(crate::theme::ACCENT);
    ui.place(
        rect,
        Label::new(text.background_color(crate::theme::BACKDROP)).wrap(),
    );
}

/// Joins at most `most` items, without the backticks that messages have for terminals. Returns `None` for no items.
pub fn sentence_list(
    items: impl IntoIterator<Item = String>,
    separator: &str,
    most: usize,
) -> Option<String> {
    let mut items: Vec<_> = items.into_iter().collect();
    if items.len() > most {
        let more = items.drain(most..).count();
        items.push(format!("and {more} more"));
    }
    (!items.is_empty()).then(|| items.join(separator).replace('`', ""))
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// A button with a short `text`, a fuller accessible `name` and a tooltip. Returns whether it was clicked.
pub fn action_button(ui: &mut Ui, text: &str, name: &str, tooltip: &str, enabled: bool) -> bool {
    let button = ui
        .add_enabled(enabled, Button::new(text))
        .accessible_name(name);
    button
        .on_hover_text(tooltip)
        .on_disabled_hover_text(tooltip)
        .clicked()
}

/// Gives a control a tooltip, and a right-click menu that resets its `value`.
pub fn resettable(control: Response, tooltip: &str, value: &mut f64, default: f64) {
    if crate::control_menu::show(&control.on_hover_text(tooltip), None, &[]) {
        *value = default;
    }
}

/// The row that chooses among the pages of a tab. Each page has a title and a tooltip.
pub fn pages<T: Copy + PartialEq>(ui: &mut Ui, shown: &mut T, pages: &[(T, &str, &str)]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &(page, title, tooltip) in pages {
            let text = RichText::new(title);
            let text = if page == *shown {
                text.color(crate::theme::ACCENT)
            } else {
                text
            };
            let button = ui.add(Button::new(text).frame_when_inactive(false));
            if page == *shown {
                let line = (1.5, crate::theme::ACCENT);
                ui.painter()
                    .hline(button.rect.x_range(), button.rect.max.y, line);
            }
            if button
                .accessible_name(format!("{title} page"))
                .on_hover_text(tooltip)
                .clicked()
            {
                *shown = page;
            }
        }
    });
    ui.add_space(2.0);
}

/// A section that is closed until its title is clicked.
pub fn section(ui: &mut Ui, title: &str, tooltip: &str, content: impl FnOnce(&mut Ui)) {
    ui.add_space(4.0);
    let header = egui::CollapsingHeader::new(RichText::new(title).strong());
    header
        .show_unindented(ui, content)
        .header_response
        .on_hover_text(tooltip);
}

/// Shows a numbered button for each item, and buttons that add `new` and delete the chosen item while the list's length
/// stays within `lengths`. Returns the index that a deleted item had.
pub fn numbered_list<T>(
    ui: &mut Ui,
    noun: &str,
    items: &mut Vec<T>,
    chosen: &mut usize,
    new: T,
    lengths: RangeInclusive<usize>,
) -> Option<usize> {
    let mut deleted = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for index in 0..items.len() {
            let name = format!("{} {}", capitalized(noun), index + 1);
            let button = Button::new((index + 1).to_string()).selected(index == *chosen);
            if ui
                .add(button)
                .accessible_name(&name)
                .on_hover_text(&name)
                .clicked()
            {
                *chosen = index;
            }
        }
        if named_button(
            ui,
            "Add",
            &format!("Add {noun}"),
            items.len() < *lengths.end(),
        ) {
            *chosen = items.len();
            items.push(new);
        }
        if named_button(
            ui,
            "Delete",
            &format!("Delete {noun}"),
            items.len() > *lengths.start(),
        ) {
            let index = (*chosen).min(items.len() - 1);
            items.remove(index);
            deleted = Some(index);
        }
    });
    *chosen = (*chosen).min(items.len().saturating_sub(1));
    deleted
}
