//! The palette: its stops, turning it, and choosing another.

use eframe::egui::{Button, Color32, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use flamewright_editor::gradient::{self, Gradient, Stop};
use flamewright_flame::{Flame, Palette, PaletteMode};

use super::browser::Browser;
use crate::widgets::{heading, number, paint_palette, row, slider};

pub struct Editor {
    /// The palette that the rest belongs to. When the flame has another, they are worked out afresh.
    of: Palette,
    stops: Gradient,
    chosen: usize,
    /// Rotation and hue are applied to this each time, so that turning them back loses nothing.
    unturned: Palette,
    rotation: f64,
    hue: f64,
}

impl Default for Editor {
    fn default() -> Self {
        let stops = Gradient::tracing(&Palette::default());
        Self {
            of: Palette::default(),
            stops,
            chosen: 0,
            unturned: Palette::default(),
            rotation: 0.0,
            hue: 0.0,
        }
    }
}

impl Editor {
    fn adopt(&mut self, palette: &Palette, stops: Gradient) {
        (self.of, self.unturned, self.rotation, self.hue) =
            (palette.clone(), palette.clone(), 0.0, 0.0);
        (self.chosen, self.stops) = (self.chosen.min(stops.0.len() - 1), stops);
    }

    pub fn show(&mut self, ui: &mut Ui, page: u64, flame: &mut Flame, browser: &mut Browser) {
        ui.push_id(page, |ui| self.edit(ui, flame));
        heading(ui, "Choose another");
        if let Some(palette) = browser.show(ui, &flame.layers[0].palette) {
            // A preset is edited by the few stops that it is made of.
            let preset = gradient::presets()
                .into_iter()
                .map(|(_, stops)| stops)
                .find(|stops| stops.palette() == palette);
            self.adopt(
                &palette,
                preset.unwrap_or_else(|| Gradient::tracing(&palette)),
            );
            flame.layers[0].palette = palette;
        }
    }

    fn edit(&mut self, ui: &mut Ui, flame: &mut Flame) {
        if self.of != flame.layers[0].palette {
            self.adopt(
                &flame.layers[0].palette,
                Gradient::tracing(&flame.layers[0].palette),
            );
        }
        let before = self.stops.clone();
        self.show_stops(ui, &flame.layers[0].palette);
        if self.stops != before {
            flame.layers[0].palette = self.stops.palette();
            self.adopt(&flame.layers[0].palette, self.stops.clone());
        }

        heading(ui, "Whole palette");
        let before = (self.rotation, self.hue);
        slider(
            ui,
            "Rotate",
            &mut self.rotation,
            -128.0..=128.0,
            -4096.0..=4096.0,
        );
        slider(ui, "Hue", &mut self.hue, -180.0..=180.0, -360.0..=360.0);
        if (self.rotation, self.hue) != before {
            flame.layers[0].palette =
                gradient::rotated(&self.unturned, self.rotation.round() as i32);
            if self.hue != 0.0 {
                flame.layers[0].palette =
                    gradient::hue_turned(&flame.layers[0].palette, self.hue / 360.0);
            }
            (self.of, self.stops, self.chosen) = (
                flame.layers[0].palette.clone(),
                Gradient::tracing(&flame.layers[0].palette),
                0,
            );
        }
        row(ui, "", |ui| {
            if ui.button("Reverse").clicked() {
                flame.layers[0].palette = gradient::reversed(&flame.layers[0].palette);
            }
            let mut smooth = flame.palette_mode == PaletteMode::Linear;
            if ui.checkbox(&mut smooth, "Blend entries").changed() {
                flame.palette_mode = if smooth {
                    PaletteMode::Linear
                } else {
                    PaletteMode::Step
                };
            }
        });
    }

    fn show_stops(&mut self, ui: &mut Ui, palette: &Palette) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 62.0));
        let bar = room.shrink2(vec2(6.0, 0.0)).with_max_y(room.min.y + 42.0);
        let place = |x: f32| f64::from(((x - bar.min.x) / bar.width()).clamp(0.0, 1.0));
        paint_palette(ui, bar, palette);
        let response = ui
            .interact(bar, ui.scope_id().with("bar"), Sense::click())
            .on_hover_text("Click to add a stop");
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Add stop"));
        if let Some(position) = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())
        {
            let place = place(position.x);
            self.chosen = self.stops.0.len();
            self.stops.0.push(Stop {
                place,
                color: self.stops.at(place).map(|channel| channel.round() as u8),
            });
        }
        for (index, stop) in self.stops.0.iter_mut().enumerate() {
            let tip = pos2(bar.min.x + bar.width() * stop.place as f32, bar.max.y + 2.0);
            let handle = ui.interact(
                Rect::from_min_size(tip - vec2(6.0, 0.0), vec2(12.0, 17.0)),
                ui.scope_id().with(index),
                Sense::click_and_drag(),
            );
            handle.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("Stop {}", index + 1))
            });
            if handle.is_pointer_button_down_on() || handle.clicked() {
                self.chosen = index;
            }
            if let Some(position) = handle.interact_pointer_pos().filter(|_| handle.dragged()) {
                stop.place = place(position.x);
            }
            let shape = [
                (0.0, 0.0),
                (5.0, 6.0),
                (5.0, 16.0),
                (-5.0, 16.0),
                (-5.0, 6.0),
            ]
            .map(|(x, y)| tip + vec2(x, y));
            let edge = if index == self.chosen {
                Stroke::new(2.0, Color32::WHITE)
            } else {
                Stroke::new(1.0, Color32::GRAY)
            };
            ui.painter().add(Shape::convex_polygon(
                shape.into(),
                Color32::from_rgb(stop.color[0], stop.color[1], stop.color[2]),
                edge,
            ));
        }
        row(ui, "Chosen stop", |ui| {
            let stop = &mut self.stops.0[self.chosen];
            ui.color_edit_button_srgb(&mut stop.color)
                .accessible_name("Stop colour");
            number(ui, "Stop place", &mut stop.place, 0.0..=1.0, 0.003);
            if ui
                .add_enabled(self.stops.0.len() > 2, Button::new("Remove"))
                .clicked()
            {
                self.stops.0.remove(self.chosen);
            }
        });
    }
}
