//! The timeline below the picture.

mod export;
mod ruler;

use std::sync::Arc;

use eframe::egui::{Align, Button, Layout, Ui};
use flamewright_editor::album::Album;
use flamewright_editor::timeline::{Mode, Timeline};
use flamewright_flame::{Flame, Interpolation, Plan, TemporalFilter};

pub use self::export::Dialog;
use crate::studio::{Studio, View};
use crate::theme;
use crate::widgets::{number, row, whole};

const MODES: [(Mode, &str, &str); 3] = [
    (Mode::Loop, "Loop", "This flame turns once"),
    (
        Mode::Keyframes,
        "Keyframes",
        "Each flame of the file stands at its own frame",
    ),
    (
        Mode::Transitions,
        "Transitions",
        "Each flame of the file loops, and then becomes the next",
    ),
];
/// After a longer wait for the screen, playing goes on where it was.
const LONGEST_STEP: f32 = 0.25;

pub struct Panel {
    timeline: Timeline,
    ruler: ruler::Ruler,
}

impl Studio {
    pub(crate) fn open_timeline(&mut self) -> &mut Timeline {
        self.view = View::Picture;
        let new = || Panel {
            timeline: Timeline::new(&self.album),
            ruler: ruler::Ruler::default(),
        };
        &mut self.timeline.get_or_insert_with(new).timeline
    }

    pub(crate) fn toggle_timeline(&mut self) {
        if self
            .timeline
            .take_if(|_| self.view == View::Picture)
            .is_none()
        {
            self.open_timeline();
        }
    }

    /// Without a film, the timeline says why.
    pub(crate) fn export_film(&mut self) {
        self.open_timeline();
        self.film_export = self
            .timeline
            .as_ref()
            .and_then(|panel| Dialog::new(&panel.timeline, &self.album, &self.folders));
    }

    pub(crate) fn play_timeline(&mut self, ui: &Ui) {
        let Some(Panel { timeline, .. }) = self
            .timeline
            .as_mut()
            .filter(|_| self.view == View::Picture)
        else {
            return;
        };
        timeline.follow(&self.album);
        timeline.playing &= self.film_export.is_none();
        if timeline.playing {
            timeline.advance(ui.input(|input| input.unstable_dt).min(LONGEST_STEP).into());
            ui.ctx()
                .request_repaint_after_secs((0.5 / timeline.rate.0) as f32);
        }
        timeline.select_nearest(&mut self.album);
    }

    /// The flame to show in place of the album's.
    pub(crate) fn blended(&mut self) -> Option<Arc<Flame>> {
        let timeline = &mut self
            .timeline
            .as_mut()
            .filter(|_| self.view == View::Picture)?
            .timeline;
        timeline.follow(&self.album);
        timeline.blended()
    }

    /// Only in a loop is the camera that of one flame, which gestures can move.
    pub(crate) fn show_blended(&mut self, ui: &mut Ui, blended: &Flame, draft: Option<&mut Flame>) {
        let (mut shown, camera) = (blended.clone(), |flame: &Flame| {
            (flame.center, flame.scale, flame.zoom, flame.rotate)
        });
        self.canvas.show(
            ui,
            Some(&mut shown),
            self.album.page(),
            None,
            self.full_screen,
        );
        let looping = self
            .timeline
            .as_ref()
            .is_some_and(|panel| panel.timeline.mode == Mode::Loop);
        match draft.filter(|_| camera(&shown) != camera(blended)) {
            Some(flame) if looping => {
                (flame.center, flame.scale, flame.zoom, flame.rotate) = camera(&shown)
            }
            Some(_) => self
                .notices
                .news("The camera can be moved at a keyframe. Click one, or add one here."),
            None => (),
        }
    }

    /// The picture changes so often that a slow device should keep to coarse frames.
    pub(crate) fn is_playing(&self) -> bool {
        self.timeline
            .as_ref()
            .is_some_and(|panel| panel.timeline.playing || panel.ruler.is_held())
    }

    pub(crate) fn show_timeline(&mut self, ui: &mut Ui) {
        let Some(Panel { timeline, ruler }) = &mut self.timeline else {
            return;
        };
        let (album, mut export) = (&mut self.album, false);
        timeline.follow(album);
        ui.add_space(6.0);
        ui.horizontal_wrapped(|ui| {
            for (mode, label, hint) in MODES {
                ui.selectable_value(&mut timeline.mode, mode, label)
                    .on_hover_text(hint);
            }
            ui.separator();
            plan(ui, timeline, album);
        });
        timeline.follow(album);
        match timeline.film() {
            Ok(_) => ruler.show(ui, timeline, album),
            Err(reason) => {
                drop(ui.colored_label(theme::BAD, format!("There is no film: {reason}.")))
            }
        }
        ui.add_enabled_ui(timeline.film().is_ok(), |ui| {
            ui.horizontal(|ui| {
                transport(ui, timeline);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    export = ui.button("Export film…").clicked();
                    ui.menu_button("Motion…", |ui| motion(ui, album));
                });
            })
        });
        ui.add_space(2.0);
        if export {
            self.export_film();
        }
    }
}

fn plan(ui: &mut Ui, timeline: &mut Timeline, album: &mut Album) {
    if timeline.mode != Mode::Keyframes {
        ui.label("Frames a loop");
        whole(
            ui,
            "Frames a loop",
            &mut timeline.turn,
            u32::from(timeline.mode == Mode::Loop)..=Plan::MAX_FRAMES,
        );
    }
    if timeline.mode == Mode::Transitions {
        ui.label("a transition");
        whole(
            ui,
            "Frames a transition",
            &mut timeline.transition,
            1..=Plan::MAX_FRAMES,
        );
    }
    if timeline.mode != Mode::Keyframes {
        return;
    }
    if ui
        .add_enabled(timeline.film().is_ok(), Button::new("Add keyframe"))
        .clicked()
    {
        timeline.add_keyframe(album);
    }
    if ui
        .button("Space evenly")
        .on_hover_text("Gives all flames new times, in the order of the file")
        .clicked()
    {
        Timeline::space_out(album);
    }
    if let Some(mut mark) = timeline.mark() {
        let most = f64::from(Plan::MAX_FRAMES);
        ui.label("This one at");
        if number(ui, "Keyframe time", &mut mark.time, -most..=most, 1.0).changed() {
            timeline.move_keyframe(album, mark.time.round());
        }
    }
}

fn transport(ui: &mut Ui, timeline: &mut Timeline) {
    let label = if timeline.playing { "Pause" } else { "Play" };
    if ui
        .add_sized([56.0, 20.0], Button::new(label).selected(timeline.playing))
        .on_hover_text("Space")
        .clicked()
    {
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
        "Frames a second",
        &mut timeline.rate.0,
        0.01..=1000.0,
        0.1,
    );
    ui.label("fps");
}

/// These settings go to all flames of the file, because a film blends them.
fn motion(ui: &mut Ui, album: &mut Album) {
    let Some(before) = album.flame().map(|flame| flame.animation) else {
        return;
    };
    let mut after = before;
    row(ui, "Keyframes", |ui| {
        ui.selectable_value(&mut after.interpolation, Interpolation::Linear, "Linear");
        ui.selectable_value(&mut after.interpolation, Interpolation::Smooth, "Smooth");
    });
    row(ui, "Blur, in frames", |ui| {
        number(
            ui,
            "Blur width",
            &mut after.temporal_filter_width,
            0.0..=100.0,
            0.01,
        )
    });
    row(ui, "Its shape", |ui| {
        ui.selectable_value(&mut after.temporal_filter, TemporalFilter::Box, "Box");
        ui.selectable_value(
            &mut after.temporal_filter,
            TemporalFilter::Gaussian,
            "Gaussian",
        );
        ui.selectable_value(
            &mut after.temporal_filter,
            TemporalFilter::Exponential,
            "Exponential",
        );
    });
    if after.temporal_filter == TemporalFilter::Exponential {
        row(ui, "Exponent", |ui| {
            number(
                ui,
                "Blur exponent",
                &mut after.temporal_filter_exp,
                -100.0..=100.0,
                0.02,
            )
        });
    }
    row(ui, "Its moments", |ui| {
        whole(ui, "Blur moments", &mut after.temporal_samples, 1..=2048)
    });
    ui.weak("These apply to every flame of the file. Blur shows only in an export.");
    if after != before {
        album.edit_all(|_, flame| {
            let own = &mut flame.animation;
            (own.interpolation, own.temporal_filter) = (after.interpolation, after.temporal_filter);
            (own.temporal_filter_width, own.temporal_filter_exp) =
                (after.temporal_filter_width, after.temporal_filter_exp);
            own.temporal_samples = after.temporal_samples;
        });
    }
}
