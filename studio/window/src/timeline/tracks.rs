//! The tracks of the current flame: which one is shown, and the controls for its keys.

use std::sync::Arc;

use eframe::egui::{ComboBox, Ui};
use flamewright_editor::timeline::Timeline;
use flamewright_editor::tracks::TrackId;
use flamewright_flame::parameter::Kind;
use flamewright_flame::track::{Ease, Number, Track, TrackKey};
use flamewright_flame::{Flame, Plan};

use super::curve::CurvePlot;
use super::ruler::TimeScale;
use crate::widgets::{named_button, number};

/// Each ease with its label and its tooltip.
const EASES: [(Ease, &str, &str); 4] = [
    (Ease::Linear, "Linear", "Go to the next key at an even pace"),
    (
        Ease::Smooth,
        "Smooth",
        "Go to the next key on a curve without kinks",
    ),
    (
        Ease::Eased,
        "Eased",
        "Start slowly, and come to rest at the next key",
    ),
    (
        Ease::Stepped,
        "Stepped",
        "Keep the value, and jump at the next key",
    ),
];

#[derive(Default)]
pub struct TrackEditor {
    shown: Option<TrackId>,
    /// The index of the selected key.
    key: usize,
    /// The flame and the playhead's frame at the last redraw.
    seen: Option<(Arc<Flame>, f64)>,
    plot: CurvePlot,
}

/// What a number is multiplied by for showing it. Angles are shown in degrees.
pub fn shown_per_unit(number: &Number) -> f64 {
    if number.kind == Kind::Radians {
        1f64.to_degrees()
    } else {
        1.0
    }
}

impl TrackEditor {
    pub fn shown(&self) -> Option<TrackId> {
        self.shown
    }

    /// Shows the track that was last edited, and selects the key that the playhead has come to.
    fn follow(&mut self, flame: &Arc<Flame>, frame: f64) {
        let seen = self.seen.replace((flame.clone(), frame));
        let is_edited = |id: &TrackId| {
            seen.as_ref()
                .is_none_or(|(old, _)| id.of(old) != id.of(flame))
        };
        let kept = self.shown.filter(|id| id.of(flame).is_some());
        let edited = kept.into_iter().chain(TrackId::all(flame)).find(is_edited);
        self.shown = edited.or(kept).or(TrackId::all(flame).next());
        let Some(track) = self.shown.and_then(|id| id.of(flame)) else {
            return;
        };
        let old_track = seen.as_ref().and_then(|(old, _)| self.shown?.of(old));
        let has_new_key = old_track.is_none_or(|old| old.keys().len() < track.keys().len());
        let is_selected_new = old_track
            .zip(track.keys().get(self.key))
            .is_some_and(|(old, key)| old.key_at(key.frame).is_none());
        if has_new_key && !is_selected_new || seen.as_ref().is_some_and(|(_, old)| *old != frame) {
            self.key = track.key_at(frame).unwrap_or(self.key);
        }
        self.key = self.key.min(track.keys().len() - 1);
    }

    /// Shows nothing if the flame has no track. Returns the flame if the user has changed it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        flame: &Arc<Flame>,
        timeline: &mut Timeline,
        scale: TimeScale,
    ) -> Option<Flame> {
        let clock = timeline.clock()?;
        self.follow(flame, timeline.track_frame()?);
        let id = self.shown?;
        let (old, limits) = (id.of(flame)?, flame.owner(id.owner)?.number(id.slot)?);
        let (mut track, key_before) = (old.clone(), (self.key, old.keys()[self.key].frame));
        let is_held = self
            .plot
            .show(ui, &mut track, &mut self.key, &limits, scale, timeline);
        let mut changed = None;
        ui.horizontal_wrapped(|ui| {
            self.track_list(ui, flame);
            if named_button(ui, "×", "Remove this track", true) {
                id.set(changed.insert(Flame::clone(flame)), None);
            }
            ui.separator();
            self.key_controls(ui, &mut track, &limits);
            if named_button(ui, "Delete", "Delete this key", true) {
                id.remove_key(
                    changed.insert(Flame::clone(flame)),
                    track.keys()[self.key].frame,
                );
            }
            if let Plan::Sequence {
                turn: frames @ 1.., ..
            }
            | Plan::Tracks { frames } = timeline.plan()
            {
                let tooltip =
                    "End on the value of frame 0, so that the film repeats without a jump";
                if ui.button("Close loop").on_hover_text(tooltip).clicked() {
                    let start = track.at(clock.track_time(clock.origin));
                    track.set(clock.track_time(clock.origin + f64::from(frames)), start);
                }
            }
        });
        let key = (self.key, track.keys()[self.key].frame);
        if is_held || key != key_before {
            timeline.playing = false;
            timeline.seek(clock.film_frame(key.1));
            // The playhead may have stopped at the film's end, on another key.
            self.seen = Some((flame.clone(), timeline.track_frame()?));
        }
        if track != *old {
            id.set(changed.insert(Flame::clone(flame)), Some(track));
        }
        changed
    }

    fn track_list(&mut self, ui: &mut Ui, flame: &Flame) {
        let title = |id: TrackId| flame.number_title(id.owner, id.slot).unwrap_or_default();
        let list = ComboBox::from_id_salt("track").width(150.0).truncate();
        let list = list.selected_text(self.shown.map(title).unwrap_or_default());
        let list = list.show_ui(ui, |ui| {
            for id in TrackId::all(flame) {
                ui.selectable_value(&mut self.shown, Some(id), title(id));
            }
        });
        list.response
            .accessible_name("Track")
            .on_hover_text("The animated value whose curve is shown");
    }

    fn key_controls(&mut self, ui: &mut Ui, track: &mut Track, limits: &Number) {
        ui.spacing_mut().item_spacing.x = 3.0;
        if named_button(ui, "‹", "Previous key", self.key > 0) {
            self.key -= 1;
        }
        if named_button(ui, "›", "Next key", self.key + 1 < track.keys().len()) {
            self.key += 1;
        }
        let TrackKey {
            mut frame,
            mut value,
            mut ease,
        } = track.keys()[self.key];
        let (most, unit) = (f64::from(Plan::MAX_FRAMES), shown_per_unit(limits));
        let field = number(ui, "Key frame", &mut frame, -most..=most, 0.5);
        if field.on_hover_text("The frame of this key").changed() {
            frame = frame.round();
        }
        let [least, greatest] = track.bounds();
        let speed = unit * (greatest - least).max(value.abs() / 4.0).max(0.1) / 100.0;
        let mut shown = value * unit;
        number(ui, "Key value", &mut shown, -1e12..=1e12, speed)
            .on_hover_text("The value of this key");
        if shown != value * unit {
            value = limits.nearest(shown / unit);
        }
        let label = EASES
            .iter()
            .find(|(own, ..)| *own == ease)
            .map_or("", |(_, label, _)| label);
        let list = ComboBox::from_id_salt("ease")
            .width(72.0)
            .selected_text(label)
            .show_ui(ui, |ui| {
                for (own, label, tooltip) in EASES {
                    ui.selectable_value(&mut ease, own, label)
                        .on_hover_text(tooltip);
                }
            });
        list.response
            .accessible_name("Ease")
            .on_hover_text("How the value goes from this key to the next");
        track.replace(self.key, TrackKey { frame, value, ease });
    }
}
