//! The Sound menu: the film's sound, and the band of it that a track follows.

use std::path::PathBuf;

use eframe::egui::{Button, Ui};
use flamewright_editor::task::Task;
use flamewright_editor::timeline::Timeline;
use flamewright_editor::tracks::TrackId;
use flamewright_flame::track::Loudness;
use flamewright_flame::{FilmKind, Flame};
use flamewright_output::film::sound::{EXTENSIONS, MeasuredSound, WHOLE_BAND};

use super::tracks::shown_per_unit;
use crate::paths::{file_name, open_dialog, path_field, typed_path};
use crate::state::AppState;
use crate::widgets::{ANY, number, row};

const BANDS: [(&str, [f64; 2]); 4] = [
    ("Bass", [20.0, 150.0]),
    ("Middle", [150.0, 2000.0]),
    ("Treble", [2000.0, 20_000.0]),
    ("All", WHOLE_BAND),
];

pub struct SoundMenu {
    /// The path as it is typed, until a sound is taken from it.
    path: String,
    band: [f64; 2],
    dialog: Option<Task<Option<PathBuf>>>,
    measuring: Option<Task<Result<Measurement, String>>>,
}

struct Measurement {
    sound: MeasuredSound,
    /// The id of the entry that was current.
    entry: u64,
    /// The track that is to follow a band.
    follower: Option<(TrackId, [f64; 2])>,
}

impl Default for SoundMenu {
    fn default() -> Self {
        Self {
            path: String::new(),
            band: BANDS[0].1,
            dialog: None,
            measuring: None,
        }
    }
}

impl SoundMenu {
    /// Takes the results of the file dialog and of measuring, even while the menu is closed.
    pub fn update(&mut self, timeline: &Timeline, state: &mut AppState) {
        if let Some(Some(path)) = Task::poll(&mut self.dialog) {
            self.measure(path, None, timeline, state);
        }
        match Task::poll(&mut self.measuring) {
            Some(Ok(measurement)) if measurement.entry == state.document.current_entry().id => {
                self.path.clear();
                let current = state.document.snapshot().current;
                state.document.end_gesture();
                timeline.edit_flames(&mut state.document, |index, flame| {
                    measurement.apply(flame, index == current, timeline.settings().kind)
                });
            }
            Some(Ok(_)) => state
                .notices
                .info("The sound was not used, because another flame is being edited."),
            Some(Err(reason)) => state.notices.error(format!("flamewright {reason}")),
            None => (),
        }
    }

    fn measure(
        &mut self,
        file: PathBuf,
        track: Option<TrackId>,
        timeline: &Timeline,
        state: &AppState,
    ) {
        let (entry, band) = (state.document.current_entry().id, self.band);
        let flames = timeline.flames(&state.document).unwrap_or_default();
        self.measuring = Some(Task::spawn(&state.wake, move || {
            let sound = MeasuredSound::new(&file, band, flames.iter())?;
            Ok(Measurement {
                sound,
                entry,
                follower: track.map(|track| (track, band)),
            })
        }));
    }

    /// `track` is the one whose curve is shown.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        track: Option<TrackId>,
        timeline: &Timeline,
        state: &mut AppState,
    ) {
        let Ok(setup) = timeline.film().map(|film| film.setup()) else {
            return;
        };
        // A menu's style would draw the buttons and fields without frames.
        ui.reset_style();
        ui.set_width(420.0);
        if self.measuring.is_some() {
            ui.disable();
        }
        row(ui, "Sound file", |ui| {
            path_field(ui, &mut self.path, 150.0);
            let take = ui.add_enabled(!self.path.trim().is_empty(), Button::new("Use"));
            if take
                .accessible_name("Use this sound")
                .on_hover_text("Give the film the sound at this path")
                .clicked()
            {
                self.measure(typed_path(&self.path, ""), None, timeline, state);
            }
            if ui
                .add_enabled(self.dialog.is_none(), Button::new("Browse…"))
                .on_hover_text("Choose the film's sound")
                .clicked()
            {
                self.dialog = Some(open_dialog(
                    &state.wake,
                    state.last_folder(),
                    "Sounds",
                    &EXTENSIONS,
                ));
            }
        });
        let Some(name) = setup.sound_name() else {
            ui.weak("An exported video carries the sound, and tracks can follow its loudness.");
            return;
        };
        row(ui, "In use", |ui| {
            ui.label(file_name(name.as_ref()));
            if ui
                .button("Remove sound")
                .on_hover_text("No track follows it then")
                .clicked()
            {
                timeline.edit_flames(&mut state.document, |_, flame| {
                    flame.film.set_sound(None);
                    flame.edit_loudnesses(|loudness| *loudness = None);
                });
            }
        });
        ui.separator();
        match (setup.sound_file(), track) {
            (Err(error), _) => drop(ui.colored_label(crate::theme::BAD, error.to_string())),
            (Ok(Some(file)), Some(track)) => {
                if self.show_band(ui) {
                    self.measure(file.into(), Some(track), timeline, state);
                }
                show_amount(ui, track, state);
            }
            _ => drop(ui.weak(
                "To make a value follow the sound, first right-click its control and set a key.",
            )),
        }
    }

    /// Returns whether the shown track is to follow the band.
    fn show_band(&mut self, ui: &mut Ui) -> bool {
        row(ui, "Band", |ui| {
            for (label, band) in BANDS {
                ui.selectable_value(&mut self.band, band, label)
                    .on_hover_text(format!("{} to {} Hz", band[0], band[1]));
            }
        });
        row(ui, "", |ui| {
            let ([low, high], (least, most)) = (&mut self.band, Loudness::HERTZ.into_inner());
            number(ui, "Lowest frequency", low, least..=*high - 1.0, 1.0);
            ui.label("to");
            number(ui, "Highest frequency", high, *low + 1.0..=most, 5.0);
            ui.label("Hz");
            let tooltip = "Add the loudness of this band to the track whose curve is shown";
            ui.button("Follow").on_hover_text(tooltip).clicked()
        })
    }
}

/// Shows how much the sound adds to a track, if the track follows it.
fn show_amount(ui: &mut Ui, id: TrackId, state: &mut AppState) -> Option<()> {
    let mut flame = Flame::clone(state.document.flame()?);
    let (mut track, unit) = (
        id.of(&flame)?.clone(),
        shown_per_unit(&flame.owner(id.owner)?.number(id.slot)?),
    );
    let loudness = track.loudness.as_mut()?;
    let (mut amount, [low, high]) = (loudness.amount * unit, loudness.band);
    let stops = row(ui, "Amount", |ui| {
        let speed = amount.abs().max(0.1) / 100.0;
        let field = number(ui, "Amount", &mut amount, ANY, speed);
        if field
            .on_hover_text("What is added to the value where the band is loudest")
            .changed()
        {
            loudness.amount = amount / unit;
        }
        ui.label(format!("of {low} to {high} Hz"));
        ui.button("Stop following")
            .on_hover_text("Leave this track to its keys")
            .clicked()
    });
    track.loudness.take_if(|_| stops);
    id.set(&mut flame, Some(track));
    state.document.change(flame);
    Some(())
}

impl Measurement {
    fn apply(&self, flame: &mut Flame, is_current: bool, kind: FilmKind) {
        self.sound.give_to(flame);
        let Some((id, band)) = self.follower else {
            if kind == FilmKind::Tracks {
                let frames = (self.sound.seconds() * flame.film.fps).ceil() as u32;
                flame.film.frames = Some(frames.min(flamewright_flame::Plan::MAX_FRAMES));
            }
            return;
        };
        if let Some(mut track) = id.of(flame).filter(|_| is_current).cloned() {
            let usual = (track.keys()[0].value.abs() / 2.0).max(0.5);
            track.loudness = Some(Loudness {
                band,
                amount: track.loudness.map_or(usual, |old| old.amount),
                levels: self.sound.levels(band).unwrap_or_default(),
            });
            id.set(flame, Some(track));
        }
    }
}
