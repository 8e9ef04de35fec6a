//! The timeline panel below the picture.

mod curve;
mod motion;
mod ruler;
mod sound;
mod tracks;

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Align, Button, Layout, PopupCloseBehavior, Ui};
use flamewright_editor::camera::Framing;
use flamewright_editor::document::OpenDocument;
use flamewright_editor::timeline::{FilmChoices, Timeline};
use flamewright_editor::tracks::at_frame;
use flamewright_flame::{FilmKind, FilmSetup, Flame, Plan};

use self::ruler::Ruler;
pub use self::ruler::diamond;
use self::sound::SoundMenu;
use self::tracks::TrackEditor;
use crate::command::Command;
use crate::notices::Notices;
use crate::state::AppState;
use crate::theme;
use crate::widgets::{number, whole_number};

/// Each kind of film with its label and its tooltip.
const KINDS: [(FilmKind, &str, &str); 4] = [
    (
        FilmKind::Tracks,
        "Tracks",
        "Only the values that have keys move. Right-click a control to set a key",
    ),
    (
        FilmKind::Loop,
        "Loop",
        "The current flame's xforms rotate once",
    ),
    (
        FilmKind::Keyframes,
        "Keyframes",
        "Each flame of the file is a keyframe at its own time",
    ),
    (
        FilmKind::Transitions,
        "Transitions",
        "Each flame of the file loops, and then blends into the next",
    ),
];
/// One redraw advances the film by at most this many seconds, so that it does not jump after a stall.
const LONGEST_STEP: f32 = 0.25;

pub struct TimelinePanel {
    pub timeline: Timeline,
    ruler: Ruler,
    tracks: TrackEditor,
    sound: SoundMenu,
}

impl TimelinePanel {
    pub fn new(document: &OpenDocument) -> Self {
        Self {
            timeline: Timeline::new(document),
            ruler: Ruler::default(),
            tracks: TrackEditor::default(),
            sound: SoundMenu::default(),
        }
    }

    /// Advances a playing film by the time since the last redraw.
    pub fn play(&mut self, ui: &Ui, document: &mut OpenDocument) {
        let timeline = &mut self.timeline;
        timeline.sync(document);
        if timeline.playing {
            timeline.advance(ui.input(|input| input.unstable_dt).min(LONGEST_STEP).into());
            ui.ctx()
                .request_repaint_after_secs((0.5 / timeline.settings().rate.0) as f32);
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
        if self.timeline.settings().kind == FilmKind::Loop {
            Framing::of(after).apply_to(edited);
        } else {
            notices.info("The camera can be moved only at a keyframe. Click one, or add one here.");
        }
    }

    pub fn show(&mut self, ui: &mut Ui, state: &mut AppState) {
        let timeline = &mut self.timeline;
        self.sound.update(timeline, state);
        let document = &mut state.document;
        timeline.sync(document);
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            let mut settings = timeline.settings();
            for (kind, label, tooltip) in KINDS {
                ui.selectable_value(&mut settings.kind, kind, label)
                    .on_hover_text(tooltip);
            }
            ui.separator();
            match settings.kind {
                FilmKind::Keyframes => keyframe_controls(ui, timeline, document),
                _ => length_controls(ui, &mut settings),
            }
            timeline.set(document, settings);
            still_control(ui, document);
        });
        timeline.sync(document);
        match timeline.film() {
            Ok(_) => {
                let scale = self.ruler.show(ui, timeline, document);
                timeline.sync(document);
                let flame = document.flame().cloned();
                let changed = flame.and_then(|flame| self.tracks.show(ui, &flame, timeline, scale));
                changed.into_iter().for_each(|flame| document.change(flame));
            }
            Err(reason) => {
                drop(ui.colored_label(theme::BAD, format!("There is no film: {reason}.")))
            }
        }
        ui.add_enabled_ui(timeline.film().is_ok(), |ui| {
            ui.horizontal(|ui| {
                playback_controls(ui, timeline, &mut state.document);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.button(Command::ExportFilm.label()).clicked() {
                        state.commands.push(Command::ExportFilm);
                    }
                    let menu = |label| {
                        let stays_open = MenuConfig::new()
                            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                        MenuButton::new(label).config(stays_open)
                    };
                    menu("Motion…").ui(ui, |ui| motion::show(ui, &mut state.document));
                    menu("Sound…").ui(ui, |ui| {
                        self.sound.show(ui, self.tracks.shown(), timeline, state)
                    });
                });
            })
        });
        ui.add_space(2.0);
    }
}

fn length_controls(ui: &mut Ui, settings: &mut FilmChoices) {
    let mut length = |label: &str, frames: &mut u32, least: u32| {
        ui.label(label);
        whole_number(ui, label, frames, least..=Plan::MAX_FRAMES)
            .on_hover_text("This length is saved with the file");
    };
    match settings.kind {
        FilmKind::Tracks => length("Frames in all", &mut settings.frames, 1),
        FilmKind::Transitions => {
            length("Frames per loop", &mut settings.frames, 0);
            length("Frames per transition", &mut settings.transition, 1);
        }
        _ => length("Frames per loop", &mut settings.frames, 1),
    }
}

/// Shows which frame of its tracks the current flame's still has.
fn still_control(ui: &mut Ui, document: &mut OpenDocument) {
    let Some(flame) = document.flame().filter(|flame| flame.has_tracks()) else {
        return;
    };
    let (mut frame, most) = (flame.film.still, f64::from(Plan::MAX_FRAMES));
    ui.label("Still at");
    let field = number(ui, "Still at", &mut frame, -most..=most, 1.0);
    let tooltip =
        "The frame that an exported picture shows, and the window while the timeline is closed";
    if field.on_hover_text(tooltip).changed() {
        document.change(at_frame(flame, frame.round()));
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

fn playback_controls(ui: &mut Ui, timeline: &mut Timeline, document: &mut OpenDocument) {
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
    let mut settings = timeline.settings();
    number(
        ui,
        "Frames per second",
        &mut settings.rate.0,
        FilmSetup::RATES,
        0.1,
    );
    timeline.set(document, settings);
    ui.label("fps");
}
