//! Where each panel goes, and the order of the steps in one redraw.

use std::sync::Arc;

use eframe::egui::{
    Align2, Area, CentralPanel, Context, Frame, Id, Panel, Rect, Ui, ViewportCommand, vec2,
};
use flamewright_editor::task::Task;
use flamewright_editor::tracks::{at_frame, keep_edits};
use flamewright_flame::Flame;

use super::parts::Studio;
use crate::command::{Command, MainView};
use crate::widgets::side_panel;
use crate::{control_menu, export, help, menu, status, theme};

impl eframe::App for Studio {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = &ui.ctx().clone();
        self.take_background_results();
        if !self.full_screen {
            self.show_bars_and_lists(ui);
        }
        if let Some(panel) = self
            .timeline
            .as_mut()
            .filter(|_| self.state.view == MainView::Picture)
        {
            panel.timeline.playing &= self.film_dialog.is_none();
            panel.play(ui, &mut self.state.document);
        }
        let middle = self.show_flame(ui);
        if self.state.view == MainView::Picture && !self.full_screen {
            let (entry, problems) = (
                self.state.document.current_entry(),
                self.state.variations.problems(),
            );
            self.banner.show(context, middle, entry, problems);
        }
        self.show_notices(context, middle);
        // Commands run after the panels, so that Save includes what has just been typed.
        self.handle_input(context);
        self.show_dialogs(context);
        self.update_threads(context);
        self.update_title(context);
        self.remember_maximized(context);
    }

    /// eframe also calls this while the window is hidden, when a request to close must not slip past.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.files.guard_closing(context, &mut self.state);
        #[cfg(target_os = "macos")]
        crate::macos::exchange(context, &mut self.files, &mut self.state);
    }
}

impl Studio {
    fn take_background_results(&mut self) {
        let state = &mut self.state;
        if let Some(devices) = Task::poll(&mut self.finding_devices) {
            state.devices = devices;
        }
        for notice in state.canvas.preview.take_notices() {
            state.notices.error(notice);
        }
        // A file that is being read has the variations as they were, so changes wait until it can take them too.
        if !self.files.is_loading() {
            for variation in state.variations.update(&mut state.document) {
                state
                    .notices
                    .info(format!("Loaded {}.wgsl", variation.name));
            }
        }
        self.inspector.take_opened_palettes(state);
        self.library.add_clicked_flames(state);
        export::report_finished(&state.exports, &mut state.notices);
    }

    /// Shows the menu, the status bar, the list of flames and the timeline.
    fn show_bars_and_lists(&mut self, ui: &mut Ui) {
        let state = &mut self.state;
        Panel::top("menu").show(ui, |ui| menu::show(ui, state, self.timeline.is_some()));
        Panel::bottom("status").show(ui, |ui| {
            status::show(
                ui,
                &state.canvas.preview.status(),
                state.document.flame(),
                state.view,
            )
        });
        if state.view != MainView::Lab {
            let list = Panel::left("flames").resizable(false).exact_size(156.0);
            list.show(ui, |ui| self.flame_list.show(ui, state));
        }
        if let Some(timeline) = self
            .timeline
            .as_mut()
            .filter(|_| state.view == MainView::Picture)
        {
            Panel::bottom("timeline")
                .resizable(false)
                .show(ui, |ui| timeline.show(ui, state));
        }
    }

    /// Shows the inspector and the main view. Returns the area of the main view.
    fn show_flame(&mut self, ui: &mut Ui) -> Rect {
        // The inspector and the canvas edit a copy. Whatever they do to it becomes one change of the document.
        let original = self.state.document.flame().cloned();
        let frame = self
            .timeline
            .as_ref()
            .and_then(|panel| panel.timeline.track_frame());
        let mut edited =
            (original.as_ref()).map(|flame| at_frame(flame, frame.unwrap_or(flame.film.still)));
        control_menu::set_time(
            ui.ctx(),
            edited.as_ref().map(Flame::track_time).unwrap_or_default(),
        );
        if !self.full_screen && self.state.view == MainView::Picture {
            side_panel("inspector").show(ui, |ui| match &mut edited {
                Some(flame) => self.inspector.show(ui, flame, &mut self.state),
                None => drop(ui.weak("This flame cannot be edited. It is saved as it was found.")),
            });
        }
        let middle = CentralPanel::default().frame(Frame::NONE.fill(theme::BACKDROP));
        let middle = middle.show(ui, |ui| match self.state.view {
            MainView::Picture => {
                self.show_canvas(ui, edited.as_mut());
                if let Some((original, edited)) = original.zip(edited) {
                    if self.timeline.is_none()
                        && edited.all_tracks().count() > original.all_tracks().count()
                    {
                        self.state.commands.push(Command::Timeline);
                    }
                    self.state.document.change(keep_edits(&original, edited));
                }
            }
            MainView::Explore => self.explore.show(ui, &mut self.state),
            MainView::Library => self.library.show(ui, &mut self.state),
            MainView::SideBySide => {
                self.side_by_side
                    .show(ui, self.state.document.flame(), &self.state.devices)
            }
            MainView::Lab => self.lab.show(ui, &mut self.state),
        });
        middle.response.rect
    }

    fn show_canvas(&mut self, ui: &mut Ui, edited: Option<&mut Flame>) {
        let blended = self.flame_at_playhead();
        let blending = self
            .timeline
            .as_ref()
            .filter(|panel| panel.timeline.is_blending());
        let state = &mut self.state;
        state.canvas.guide = state.settings.guide;
        let entry = state.document.current_entry();
        let Some((blended, timeline)) = blended.zip(blending) else {
            let selection = self
                .inspector
                .xform_selection()
                .filter(|_| !self.full_screen);
            return state
                .canvas
                .show(ui, edited, entry, selection, self.full_screen);
        };
        let mut shown = Flame::clone(&blended);
        state
            .canvas
            .show(ui, Some(&mut shown), entry, None, self.full_screen);
        if let Some(edited) = edited {
            timeline.apply_camera_move(&blended, &shown, edited, &mut state.notices);
        }
    }

    /// The flame at the timeline's playhead, if that is to be shown in place of the document's.
    fn flame_at_playhead(&mut self) -> Option<Arc<Flame>> {
        let panel = self
            .timeline
            .as_mut()
            .filter(|_| self.state.view == MainView::Picture)?;
        panel.timeline.sync(&self.state.document);
        panel.timeline.shown(&self.state.document)
    }

    /// Shows the notices and the export queue in the bottom right corner of `area`.
    fn show_notices(&mut self, context: &Context, area: Rect) {
        let queued = self.state.exports.list();
        if self.state.notices.is_empty() && queued.is_empty() {
            return;
        }
        let corner = Area::new(Id::unique("notices"))
            .pivot(Align2::RIGHT_BOTTOM)
            .fixed_pos(area.max - vec2(10.0, 10.0));
        corner.show(context, |ui| {
            self.state.notices.show(ui);
            export::show_queue(ui, &self.state.exports, &queued);
        });
    }

    fn show_dialogs(&mut self, context: &Context) {
        let state = &mut self.state;
        self.files.show(context, state);
        if self.files.take_new_file() {
            self.inspector.show_first_xform();
        }
        let palette_files = self.files.take_palette_files();
        if !palette_files.is_empty() {
            state.view = MainView::Picture;
            self.inspector.open_palettes(palette_files);
        }
        self.picture_dialog
            .take_if(|dialog| dialog.show(context, state).is_break());
        self.film_dialog
            .take_if(|dialog| dialog.show(context, state).is_break());
        self.all_flames_dialog
            .take_if(|dialog| dialog.show(context, state).is_break());
        self.palette_dialog
            .take_if(|dialog| dialog.show(context, state).is_break());
        crate::scripts::show_dialog(context, state);
        help::show(context, &mut self.help_open);
    }

    /// Tells the background threads what to render and store now.
    fn update_threads(&mut self, context: &Context) {
        let moving = self.track_gesture(context);
        let playing = self
            .timeline
            .as_ref()
            .is_some_and(|panel| panel.is_moving());
        let at_playhead = self.flame_at_playhead();
        let state = &mut self.state;
        let shown = (at_playhead.as_ref().or(state.document.flame()))
            .filter(|_| state.view == MainView::Picture && !self.files.is_loading());
        state
            .canvas
            .request(shown, state.chosen_device, moving || playing);
        if state.view != MainView::SideBySide {
            self.side_by_side.stop();
        }
        state.thumbnails.update(context, moving);
        if !moving {
            self.files.update_recovery_copy(&state.document);
        }
    }

    /// Ends the document's undo step when its gesture is over. Returns whether the pointer is changing the flame.
    ///
    /// A gesture lasts while a button is held, the wheel turns, or one field is typed in.
    fn track_gesture(&mut self, context: &Context) -> bool {
        let pointer_active = context.input(|input| input.pointer.any_down())
            || self.state.canvas.is_zooming(context);
        let focus = context.memory(|memory| memory.focused());
        let typing_on = std::mem::replace(&mut self.last_focus, focus) == focus
            && context.text_edit_focused()
            && !context.input(|input| input.pointer.any_pressed());
        if !pointer_active && !typing_on {
            self.state.document.end_gesture();
        }
        pointer_active && self.state.document.in_gesture()
    }

    fn remember_maximized(&mut self, context: &Context) {
        let maximized = context.input(|input| input.viewport().maximized);
        if let Some(maximized) = maximized.filter(|_| !self.full_screen)
            && std::mem::replace(&mut self.state.settings.maximized, maximized) != maximized
        {
            self.state.save_settings();
        }
    }

    fn update_title(&mut self, context: &Context) {
        let document = &self.state.document;
        let modified = if document.is_modified() { "• " } else { "" };
        let title = format!("{modified}{} — flamewright", document.title());
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}
