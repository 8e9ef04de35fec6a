//! The Palette tab's editor: the palette's stops, and changes to the whole palette.

use eframe::egui::{
    Button, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};
use flamewright_editor::explore::FlameRng;
use flamewright_editor::gradient::{self, Gradient, Stop};
use flamewright_editor::palettes::{Adjustment, ColorSurvey, SortKey, random_palette, sorted};
use flamewright_flame::{Flame, Palette, PaletteMode};

use super::color_histogram::ColorHistogram;
use crate::command::Command;
use crate::state::AppState;
use crate::widgets::{number, paint_palette, row, slider};

/// The room on either side of the palette's bar for the handles of its first and last stops.
const INSET: f32 = 6.0;

pub struct PaletteEditor {
    /// The palette that the other fields describe. When the layer has another, they are worked out afresh.
    palette: Palette,
    gradient: Gradient,
    selected_stop: usize,
    /// The palette before `adjustment` was applied, so that setting a slider back loses nothing.
    unadjusted: Palette,
    adjustment: Adjustment,
    histogram: ColorHistogram,
}

impl Default for PaletteEditor {
    fn default() -> Self {
        Self {
            palette: Palette::default(),
            gradient: Gradient::tracing(&Palette::default()),
            selected_stop: 0,
            unadjusted: Palette::default(),
            adjustment: Adjustment::default(),
            histogram: ColorHistogram::default(),
        }
    }
}

impl PaletteEditor {
    /// Takes another palette with its stops, and puts the sliders back.
    fn restart(&mut self, palette: &Palette, gradient: Gradient) {
        self.selected_stop = self.selected_stop.min(gradient.0.len() - 1);
        (self.palette, self.unadjusted) = (palette.clone(), palette.clone());
        (self.gradient, self.adjustment) = (gradient, Adjustment::default());
    }

    /// Starts editing a palette that was chosen from the list. A preset is edited by the stops that it is made of.
    pub fn start_from(&mut self, palette: &Palette) {
        let mut presets = gradient::presets().into_iter().map(|(_, preset)| preset);
        let preset = presets.find(|preset| preset.palette() == *palette);
        let gradient = preset.unwrap_or_else(|| Gradient::tracing(palette));
        self.restart(palette, gradient);
    }

    pub fn show(&mut self, ui: &mut Ui, flame: &mut Flame, state: &mut AppState) {
        let survey = ColorSurvey::new(flame, state.edited_layer);
        let palette = &mut state.edited_layer.of_mut(flame).palette;
        if self.palette != *palette {
            self.restart(palette, Gradient::tracing(palette));
        }
        let before = self.gradient.clone();
        self.histogram
            .show(ui, INSET, survey, &self.palette, &state.wake);
        ui.add_space(2.0 - ui.spacing().item_spacing.y);
        self.show_stops(ui);
        self.show_selected_stop(ui);
        if self.gradient != before {
            self.restart(&self.gradient.palette(), self.gradient.clone());
        }
        ui.separator();
        self.show_adjustment(ui);
        if let Some(new) = ui.horizontal(|ui| self.show_buttons(ui, state)).inner {
            self.restart(&new, Gradient::tracing(&new));
        }
        palette.clone_from(&self.palette);
        ui.horizontal(|ui| {
            let tooltip = "Give each xform another place in the palette";
            command_button(
                ui,
                state,
                Command::RandomColors.label(),
                Command::RandomColors,
                tooltip,
            );
            show_palette_mode(ui, &mut flame.palette_mode);
        });
    }

    /// Returns the palette that a button has made.
    fn show_buttons(&self, ui: &mut Ui, state: &mut AppState) -> Option<Palette> {
        let mut new = None;
        let random = ui.button("Random").accessible_name("Random palette");
        if random
            .on_hover_text("Make a new palette of two or three hues")
            .clicked()
        {
            new = Some(random_palette(&mut FlameRng::unseeded()));
        }
        if ui
            .button("Reverse")
            .on_hover_text("Turn the palette end for end")
            .clicked()
        {
            new = Some(gradient::reversed(&self.palette));
        }
        let sort = ui.menu_button("Sort", |ui| {
            for (name, key) in SortKey::ALL {
                let item = ui.button(format!("By {name}"));
                if item
                    .on_hover_text(format!("Put the colours in the order of their {name}"))
                    .clicked()
                {
                    new = Some(sorted(&self.palette, key));
                }
            }
        });
        sort.response
            .on_hover_text("Put the palette's colours in order");
        let tooltip = "Save the palette as a .ugr, .gradient or .map file";
        command_button(ui, state, "Export…", Command::ExportPalette, tooltip);
        new
    }

    fn show_adjustment(&mut self, ui: &mut Ui) {
        let before = self.adjustment;
        let Adjustment {
            rotation,
            hue,
            saturation,
            brightness,
            blur,
            repeats,
        } = &mut self.adjustment;
        slider(ui, "Rotate", rotation, -128.0..=128.0, -4096.0..=4096.0)
            .on_hover_text("Move the colours along the palette by this many entries");
        slider(ui, "Hue", hue, -180.0..=180.0, -360.0..=360.0)
            .on_hover_text("Shift every colour's hue by this many degrees");
        slider(
            ui,
            "Saturation",
            saturation,
            -100.0..=100.0,
            -100.0..=1000.0,
        )
        .on_hover_text("Raise or lower every colour's saturation by this many percent");
        slider(
            ui,
            "Brightness",
            brightness,
            -100.0..=100.0,
            -100.0..=1000.0,
        )
        .on_hover_text("Raise or lower every colour's brightness by this many percent");
        slider(ui, "Blur", blur, 0.0..=64.0, 0.0..=128.0)
            .on_hover_text("Mix each colour with this many entries on either side");
        slider(ui, "Repeat", repeats, 1.0..=10.0, 1.0..=64.0).on_hover_text(
            "Run through the colours this many times, as Apophysis's Frequency does",
        );
        *repeats = repeats.round();
        if self.adjustment != before {
            self.palette = self.adjustment.applied_to(&self.unadjusted);
            (self.gradient, self.selected_stop) = (Gradient::tracing(&self.palette), 0);
        }
    }

    /// Shows the palette as a bar, with a handle below it for each stop.
    fn show_stops(&mut self, ui: &mut Ui) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 50.0));
        let bar = rect.shrink2(vec2(INSET, 0.0)).with_max_y(rect.min.y + 30.0);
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
            let handle = ui
                .interact(rect, ui.scope_id().with(index), Sense::click_and_drag())
                .on_hover_text("Click to select this stop, and drag to move it");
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
                .accessible_name("Stop colour")
                .on_hover_text("The colour of the selected stop");
            number(ui, "Stop position", &mut stop.place, 0.0..=1.0, 0.003)
                .on_hover_text("The stop's place in the palette, from 0 to 1");
            if ui
                .add_enabled(stops.len() > 2, Button::new("Remove"))
                .on_hover_text("Remove the selected stop")
                .clicked()
            {
                stops.remove(self.selected_stop);
            }
        });
    }
}

fn command_button(ui: &mut Ui, state: &mut AppState, text: &str, command: Command, tooltip: &str) {
    let tooltip = match command.shortcut_text(ui.ctx()) {
        keys if keys.is_empty() => tooltip.into(),
        keys => format!("{tooltip} ({keys})"),
    };
    if ui
        .button(text)
        .accessible_name(command.label())
        .on_hover_text(tooltip)
        .clicked()
    {
        state.commands.push(command);
    }
}

fn show_palette_mode(ui: &mut Ui, mode: &mut PaletteMode) {
    let mut blends = *mode == PaletteMode::Linear;
    let tooltip = "Interpolate between the palette's entries, instead of taking the nearest";
    if ui
        .checkbox(&mut blends, "Blend entries")
        .on_hover_text(tooltip)
        .changed()
    {
        *mode = if blends {
            PaletteMode::Linear
        } else {
            PaletteMode::Step
        };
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
