//! The timeline panel below the picture.

mod motion;
mod ruler;

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Align, Button, Layout, PopupCloseBehavior, Ui};
use flamewright_editor::camera::Framing;
use flamewright_editor::document::OpenDocument;
use flamewright_editor::timeline::{FilmMode, Timeline};
use flamewright_flame::{Flame, Plan};

use self::ruler::Ruler;
use crate::command::Command;
use crate::notices::Notices;
use crate::state::AppState;
use crate::theme;
use crate::widgets::{number, whole_number};

/// Each mode with its label and its tooltip.
const MODES: [(FilmMode, &str, &str); 3] = [
    (
        FilmMode::Loop,
        "Loop",
        "The current flame's xforms rotate once",
    ),
    (
        FilmMode::Keyframes,
        "Keyframes",
        "Each flame of the file is a keyframe at its own time",
    ),
    (
        FilmMode::Transitions,
        "Transitions",
        "Each flame of the file loops, and then blends into the next",
    ),
];
/// One redraw advances the film by at most this many seconds, so that it does not jump after a stall.
const LONGEST_STEP: f32 = 0.25;

pub struct TimelinePanel {
    pub timeline: Timeline,
    ruler: Ruler,
}

impl TimelinePanel {
    pub fn new(document: &OpenDocument) -> Self {
        Self {
            timeline: Timeline::new(document),
            ruler: Ruler::default(),
        }
    }

    /// Advances a playing film by the time since the last redraw.
    pub fn play(&mut self, ui: &Ui, document: &mut OpenDocument) {
        let timeline = &mut self.timeline;
        timeline.sync(document);
        if timeline.playing {
            timeline.advance(ui.input(|input| input.unstable_dt).min(LONGEST_STEP).into());
            ui.ctx()
                .request_repaint_after_secs((0.5 / timeline.rate.0) as f32);
        }
        timeline.select_nearest(document);
    }

    /// Whether the playhead is moving, so that a slow device should keep to coarse images.
    pub fn is_moving(&self) -> bool {
        self.timeline.playing || self.ruler.is_dragged()
    }

    /// Passes on to the `edited` flame a gesture that has changed a blended flame's camera from `before` to `after`.
    /// That works only in a loop, because elsewhere the camera is a blend of several flames' cameras.
    pub fn apply_camera_move(
        &self,
        before: &Flame,
        after: &Flame,
        edited: &mut Flame,
        notices: &mut Notices,
    ) {
        if Framing::of(after) == Framing::of(before) {
            return;
        }
        if self.timeline.mode == FilmMode::Loop {
            Framing::of(after).apply_to(edited);
        } else {
            notices.info("The camera can be moved only at a keyframe. Click one, or add one here.");
        }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        let (timeline, document) = (&mut self.timeline, &mut state.document);
        timeline.sync(document);
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (mode, label, tooltip) in MODES {
                ui.selectable_value(&mut timeline.mode, mode, label)
                    .on_hover_text(tooltip);
            }
            ui.separator();
            match timeline.mode {
                FilmMode::Keyframes => keyframe_controls(ui, timeline, document),
                FilmMode::Loop | FilmMode::Transitions => length_controls(ui, timeline),
            }
        });
        timeline.sync(document);
        match timeline.film() {
            Ok(_) => self.ruler.show(ui, timeline, document),
            Err(reason) => {
                drop(ui.colored_label(theme::BAD, format!("There is no film: {reason}.")))
            }
        }
        ui.add_enabled_ui(timeline.film().is_ok(), |ui| {
            ui.horizontal(|ui| {
                playback_controls(ui, timeline);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.button(Command::ExportFilm.label()).clicked() {
                        state.commands.push(Command::ExportFilm);
                    }
                    let stays_open =
                        MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                    MenuButton::new("Motion…")
                        .config(stays_open)
                        .ui(ui, |ui| motion::show(ui, document));
                });
            })
        });
        ui.add_space(2.0);
    }
}

fn length_controls(ui: &mut Ui, timeline: &mut Timeline) {
    let mut length = |label: &str, frames: &mut u32, least: u32| {
        ui.label(label);
        whole_number(ui, label, frames, least..=Plan::MAX_FRAMES);
    };
    if timeline.mode == FilmMode::Loop {
        length("Frames per loop", &mut timeline.loop_frames, 1);
    } else {
        length("Frames per loop", &mut timeline.loop_frames, 0);
        length("Frames per transition", &mut timeline.transition_frames, 1);
    }
}

fn keyframe_controls(ui: &mut Ui, timeline: &mut Timeline, document: &mut OpenDocument) {
    if ui
        .add_enabled(timeline.film().is_ok(), Button::new("Add keyframe"))
        .clicked()
    {
        timeline.add_keyframe(document);
    }
    let space_evenly = ui.button("Space evenly");
    if space_evenly
        .on_hover_text("Give all flames new times, in the order of the file")
        .clicked()
    {
        Timeline::space_out(document);
    }
    if let Some(mut marker) = timeline.marker() {
        let most = f64::from(Plan::MAX_FRAMES);
        ui.label("Keyframe time");
        if number(ui, "Keyframe time", &mut marker.time, -most..=most, 1.0).changed() {
            timeline.move_keyframe(document, marker.time.round());
        }
    }
}

fn playback_controls(ui: &mut Ui, timeline: &mut Timeline) {
    let label = if timeline.playing { "Pause" } else { "Play" };
    let play = ui.add_sized([56.0, 20.0], Button::new(label).selected(timeline.playing));
    if play.on_hover_text("Space also plays and pauses").clicked() {
        timeline.toggle();
    }
    ui.checkbox(&mut timeline.repeat, "Repeat");
    let (mut frame, [first, last]) = (timeline.frame(), timeline.ends());
    ui.separator();
    ui.label("At frame");
    if number(ui, "Frame", &mut frame, first..=last, 1.0).changed() {
        timeline.seek(frame.round());
    }
    ui.separator();
    number(
        ui,
        "Frames per second",
        &mut timeline.rate.0,
        0.01..=1000.0,
        0.1,
    );
    ui.label("fps");
}
