//! What commands, the clipboard and dropped files do.

use eframe::egui::{Context, Event, ViewportCommand};
use flamewright_editor::document::OpenEntry;
use flamewright_editor::explore::FlameRng;
use flamewright_editor::palettes::randomize_colors;
use flamewright_editor::{camera, new_flame};
use flamewright_flame::{Document, Flame};

use super::parts::Studio;
use crate::command::{self, Command, MainView};
use crate::export::{AllFlamesDialog, FilmDialog, PaletteDialog, PictureDialog};
use crate::files::FileAction;
use crate::timeline::TimelinePanel;

impl Studio {
    /// Runs the commands of the panels and the keys, and takes pasted text and dropped files.
    pub(super) fn handle_input(&mut self, context: &Context) {
        if context.memory(|memory| memory.top_modal_layer().is_none()) {
            self.state
                .commands
                .extend(command::from_keys(context, self.full_screen));
            self.handle_clipboard(context);
            self.handle_dropped_files(context);
        }
        for command in std::mem::take(&mut self.state.commands) {
            if self.state.can(command) {
                self.run(context, command);
                context.request_repaint();
            }
        }
    }

    fn handle_clipboard(&mut self, context: &Context) {
        if context.text_edit_focused() {
            return;
        }
        let state = &mut self.state;
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Copy => state.commands.push(Command::Copy),
                Event::Paste(text) => match Document::read(Ok(text.as_bytes())) {
                    Ok(pasted) => {
                        state
                            .document
                            .insert(OpenEntry::all_of(&pasted, state.variations.catalog()));
                        state.view = MainView::Picture;
                    }
                    Err(_) => state.notices.info("There is no flame on the clipboard."),
                },
                _ => (),
            }
        }
    }

    fn handle_dropped_files(&mut self, context: &Context) {
        let dropped = context.input(|input| input.raw.dropped_files.clone());
        let paths: Vec<_> = dropped.iter().map(|file| file.path().to_owned()).collect();
        if self.state.view == MainView::Lab {
            for path in paths {
                self.lab.open(&path, &mut self.state.notices);
            }
        } else if !paths.is_empty() {
            self.files
                .request(context, &mut self.state, FileAction::Open(paths));
        }
    }

    fn run(&mut self, context: &Context, command: Command) {
        let (state, files) = (&mut self.state, &mut self.files);
        let current = state.document.snapshot().current;
        match command {
            Command::NewFile => files.request(context, state, FileAction::New),
            Command::Open => files.request(context, state, FileAction::ChooseFile),
            Command::OpenRecent(index) => {
                let path = state.settings.recent[index].clone();
                files.request(context, state, FileAction::Open(vec![path]));
            }
            Command::OpenBuiltIn => files.request(context, state, FileAction::OpenBuiltIn),
            Command::OpenPalettes => files.choose_palettes(state),
            Command::Quit => files.request(context, state, FileAction::Quit),
            Command::Save => files.save(state, None),
            Command::SaveAs => files.save_as(state),
            Command::SaveCopyFor(program) => files.save_copy_for(state, program),
            Command::ExportPicture => self.picture_dialog = PictureDialog::new(state),
            Command::ExportFilm => self.export_film(),
            Command::ExportDive => self.film_dialog = FilmDialog::of_dive(state),
            Command::ExportAll => self.all_flames_dialog = AllFlamesDialog::new(state),
            Command::ExportPalette => self.palette_dialog = PaletteDialog::new(state),
            Command::RandomColors => state.document.edit(|flame| {
                randomize_colors(&mut FlameRng::unseeded(), state.edited_layer.of_mut(flame))
            }),
            Command::Screenshot => files.screenshot(state),
            Command::Undo => state.document.undo(),
            Command::Redo => state.document.redo(),
            Command::Copy => {
                context.copy_text(state.document.current_entry().to_xml());
                state.notices.info("The flame's XML is on the clipboard.");
            }
            Command::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::NewFlame => {
                state.document.insert(vec![OpenEntry::new(new_flame())]);
                state.view = MainView::Picture;
                self.inspector.show_first_xform();
            }
            Command::Duplicate => state.document.duplicate(),
            Command::Rename => self.flame_list.start_renaming(&state.document),
            Command::Delete => state.document.delete(),
            Command::MoveUp => state.document.reorder(current, current - 1),
            Command::MoveDown => state.document.reorder(current, current + 1),
            Command::Previous => state.document.select(current - 1),
            Command::Next => state.document.select(current + 1),
            Command::Fit => self.fit_camera(),
            Command::ZoomToBox => state.canvas.zooming.wants_box = true,
            Command::ZoomBack => state
                .document
                .edit(|flame| state.canvas.zooming.go_back(flame)),
            Command::FullScreen => {
                (self.full_screen, state.view) = (!self.full_screen, MainView::Picture);
                context.send_viewport_cmd(ViewportCommand::Fullscreen(self.full_screen));
            }
            Command::Timeline if self.timeline.is_some() && state.view == MainView::Picture => {
                self.timeline = None
            }
            Command::Timeline => drop(self.open_timeline()),
            // While a control has the focus, Space presses that control.
            Command::Play if context.memory(|memory| memory.focused().is_some()) => (),
            Command::Play => self.open_timeline().timeline.toggle(),
            Command::Show(view) => state.view = view,
            Command::Help => self.help_open = true,
        }
    }

    fn fit_camera(&mut self) {
        let state = &mut self.state;
        let Some(before) = state.document.flame().cloned() else {
            return;
        };
        let mut fitted = Flame::clone(&before);
        match camera::fit(&mut fitted) {
            Ok(true) => {
                // The undo step stays open for the brightness that goes with the new view.
                state.canvas.zooming.note(&before, &fitted);
                state.document.end_gesture();
                state.document.change(fitted);
            }
            Ok(false) => state
                .notices
                .info("There is nothing to fit: the flame is invisible, or a single point."),
            Err(error) => state.notices.error(error),
        }
    }

    fn open_timeline(&mut self) -> &mut TimelinePanel {
        self.state.view = MainView::Picture;
        self.timeline
            .get_or_insert_with(|| TimelinePanel::new(&self.state.document))
    }

    /// If the document makes no film, no dialog opens, and the timeline says why.
    fn export_film(&mut self) {
        self.open_timeline();
        let timeline = self.timeline.as_ref().map(|panel| &panel.timeline);
        self.film_dialog = timeline.and_then(|timeline| FilmDialog::new(timeline, &self.state));
    }
}
