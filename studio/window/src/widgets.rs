//! The controls that the panels share. None of them changes a value that the user has not touched.

use std::ops::RangeInclusive;

use eframe::egui::{
    self, Color32, DragValue, Rect, Response, RichText, Slider, SliderClamping, Ui, vec2,
};
use flamewright_auto::DeviceId;
use flamewright_engine::DeviceInfo;
use flamewright_flame::Palette;

pub const LABEL_WIDTH: f32 = 108.0;
pub const NUMBER_WIDTH: f32 = 60.0;
pub const ANY: RangeInclusive<f64> = -1e9..=1e9;

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(8.0);
    ui.label(RichText::new(text).strong());
}

/// A label in the left column, and controls beside it.
pub fn row<T>(ui: &mut Ui, label: &str, controls: impl FnOnce(&mut Ui) -> T) -> T {
    let add = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(
            vec2(LABEL_WIDTH, 20.0),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                ui.set_min_width(LABEL_WIDTH);
                ui.add(egui::Label::new(label).truncate());
            },
        );
        controls(ui)
    };
    ui.horizontal(add).inner
}

/// Takes what is typed or dragged, if it is finite, to within `limits`.
fn guard(value: &mut f64, limits: RangeInclusive<f64>) -> impl FnMut(Option<f64>) -> f64 {
    move |new| {
        if let Some(new) = new.filter(|new| new.is_finite() && *new != *value) {
            *value = new.clamp(*limits.start(), *limits.end());
        }
        *value
    }
}

/// About four digits, without the zeros at the end.
fn short(value: f64) -> String {
    let decimals = (3 - value.abs().max(0.1).log10().floor() as i32).clamp(0, 4) as usize;
    let text = format!("{:.decimals$}", value + 0.0);
    if decimals == 0 {
        text
    } else {
        text.trim_end_matches('0').trim_end_matches('.').into()
    }
}

/// A number to drag or type, which may have a decimal comma.
pub fn field(value: &mut f64, limits: RangeInclusive<f64>, speed: f64) -> DragValue<'_> {
    // A field that is entered and left again gives back its rounded text, which must not replace the value.
    let shown = short(*value);
    DragValue::from_get_set(guard(value, limits))
        .speed(speed)
        .update_while_editing(false)
        .custom_formatter(|value, _| short(value))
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

pub fn whole(ui: &mut Ui, name: &str, value: &mut u32, limits: RangeInclusive<u32>) -> Response {
    let field = DragValue::new(value)
        .range(limits)
        .clamp_existing_to_range(false)
        .update_while_editing(false);
    ui.add_sized([NUMBER_WIDTH, 20.0], field)
        .accessible_name(name)
}

/// A row with a slider over the `usual` values, which is logarithmic if they span much, and a field for any within `limits`.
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
        let slider =
            Slider::from_get_set(usual, guard(value, limits.clone())).logarithmic(logarithmic);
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

/// A list to choose a device from, with `shown` on its button. Gives the one that was clicked.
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
        .width(220.0)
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
    list.response.accessible_name(label);
    clicked
}

/// The largest rectangle with the proportions of `size` in the middle of `room`.
pub fn fit_rect(room: Rect, size: [u32; 2]) -> Rect {
    let size = vec2(size[0].max(1) as f32, size[1].max(1) as f32);
    Rect::from_center_size(
        room.center(),
        size * (room.size() / size).min_elem().max(0.0),
    )
}
