//! The Palette tab's editor: the palette's stops, its rotation and its hue.

use eframe::egui::{
    Button, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use flamewright_editor::gradient::{self, Gradient, Stop};
use flamewright_editor::layer::EditedLayer;
use flamewright_flame::{Flame, Palette, PaletteMode};

use crate::widgets::{heading, number, paint_palette, row, slider};

pub struct PaletteEditor {
    /// The palette that the other fields describe. When the layer has another, they are worked out afresh.
    palette: Palette,
    gradient: Gradient,
    selected_stop: usize,
    /// The palette before `rotation` and `hue` were applied, so that setting them back loses nothing.
    unshifted: Palette,
    /// The number of entries that the palette is rotated by.
    rotation: f64,
    /// The shift of the hue, in degrees.
    hue: f64,
}

impl Default for PaletteEditor {
    fn default() -> Self {
        Self::new(
            &Palette::default(),
            Gradient::tracing(&Palette::default()),
            0,
        )
    }
}

impl PaletteEditor {
    fn new(palette: &Palette, gradient: Gradient, selected_stop: usize) -> Self {
        Self {
            palette: palette.clone(),
            selected_stop: selected_stop.min(gradient.0.len() - 1),
            gradient,
            unshifted: palette.clone(),
            rotation: 0.0,
            hue: 0.0,
        }
    }

    /// Starts editing a palette that was chosen from the list. A preset is edited by the stops that it is made of.
    pub fn start_from(&mut self, palette: &Palette) {
        let mut presets = gradient::presets().into_iter().map(|(_, preset)| preset);
        let preset = presets.find(|preset| preset.palette() == *palette);
        let gradient = preset.unwrap_or_else(|| Gradient::tracing(palette));
        *self = Self::new(palette, gradient, self.selected_stop);
    }

    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, layer: EditedLayer) {
        let palette = &mut layer.of_mut(flame).palette;
        if self.palette != *palette {
            *self = Self::new(palette, Gradient::tracing(palette), self.selected_stop);
        }
        let before = self.gradient.clone();
        self.show_stops(ui);
        self.show_selected_stop(ui);
        if self.gradient != before {
            *self = Self::new(
                &self.gradient.palette(),
                self.gradient.clone(),
                self.selected_stop,
            );
        }
        heading(ui, "Whole palette");
        self.show_shifts(ui);
        palette.clone_from(&self.palette);
        row(ui, "", |ui| {
            if ui.button("Reverse").clicked() {
                layer.of_mut(flame).palette = gradient::reversed(&self.palette);
            }
            let mut blends = flame.palette_mode == PaletteMode::Linear;
            let tooltip =
                "Interpolate between the palette's entries, instead of taking the nearest";
            if ui
                .checkbox(&mut blends, "Blend entries")
                .on_hover_text(tooltip)
                .changed()
            {
                flame.palette_mode = if blends {
                    PaletteMode::Linear
                } else {
                    PaletteMode::Step
                };
            }
        });
    }

    fn show_shifts(&mut self, ui: &mut Ui) {
        let before = (self.rotation, self.hue);
        slider(
            ui,
            "Rotate",
            &mut self.rotation,
            -128.0..=128.0,
            -4096.0..=4096.0,
        )
        .on_hover_text("Move the colours along the palette by this many entries");
        slider(ui, "Hue", &mut self.hue, -180.0..=180.0, -360.0..=360.0)
            .on_hover_text("Shift every colour's hue by this many degrees");
        if (self.rotation, self.hue) != before {
            self.palette = gradient::rotated(&self.unshifted, self.rotation.round() as i32);
            if self.hue != 0.0 {
                self.palette = gradient::hue_turned(&self.palette, self.hue / 360.0);
            }
            (self.gradient, self.selected_stop) = (Gradient::tracing(&self.palette), 0);
        }
    }

    /// Shows the palette as a bar, with a handle below it for each stop.
    fn show_stops(&mut self, ui: &mut Ui) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 62.0));
        let bar = rect.shrink2(vec2(6.0, 0.0)).with_max_y(rect.min.y + 42.0);
        let place_at =
            |position: Pos2| f64::from(((position.x - bar.min.x) / bar.width()).clamp(0.0, 1.0));
        paint_palette(ui, bar, &self.palette);
        let response = ui
            .interact(bar, ui.scope_id().with("bar"), Sense::click())
            .on_hover_text("Click to add a stop");
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Add stop"));
        if let Some(position) = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
        {
            let place = place_at(position);
            let color = self.gradient.at(place).map(|channel| channel.round() as u8);
            self.selected_stop = self.gradient.0.len();
            self.gradient.0.push(Stop { place, color });
        }
        for (index, stop) in self.gradient.0.iter_mut().enumerate() {
            let tip = pos2(bar.min.x + bar.width() * stop.place as f32, bar.max.y + 2.0);
            let rect = Rect::from_min_size(tip - vec2(6.0, 0.0), vec2(12.0, 17.0));
            let handle = ui.interact(rect, ui.scope_id().with(index), Sense::click_and_drag());
            handle.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Stop {}", index + 1))
            });
            if handle.is_pointer_button_down_on() || handle.clicked() {
                self.selected_stop = index;
            }
            if let Some(position) = handle.interact_pointer_pos().filter(|_| handle.dragged()) {
                stop.place = place_at(position);
            }
            paint_handle(ui, tip, stop.color, index == self.selected_stop);
        }
    }

    fn show_selected_stop(&mut self, ui: &mut Ui) {
        row(ui, "Selected stop", |ui| {
            let stops = &mut self.gradient.0;
            let stop = &mut stops[self.selected_stop];
            ui.color_edit_button_srgb(&mut stop.color)
                .accessible_name("Stop colour");
            number(ui, "Stop position", &mut stop.place, 0.0..=1.0, 0.003);
            if ui
                .add_enabled(stops.len() > 2, Button::new("Remove"))
                .clicked()
            {
                stops.remove(self.selected_stop);
            }
        });
    }
}

fn paint_handle(ui: &Ui, tip: Pos2, [r, g, b]: [u8; 3], selected: bool) {
    let corners = [
        (0.0, 0.0),
        (5.0, 6.0),
        (5.0, 16.0),
        (-5.0, 16.0),
        (-5.0, 6.0),
    ];
    let corners = corners.map(|(x, y)| tip + vec2(x, y));
    let outline = if selected {
        Stroke::new(2.0, Color32::WHITE)
    } else {
        Stroke::new(1.0, Color32::GRAY)
    };
    ui.painter().add(Shape::convex_polygon(
        corners.into(),
        Color32::from_rgb(r, g, b),
        outline,
    ));
}
