//! The questions that opening, saving and closing ask.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Button, Context, Id, Key, Modal, TextEdit, Ui};
use flamewright_editor::album::Original;
use flamewright_editor::task::Task;

use super::{NO_DIALOG, Prompt, Purpose, path_field, typed_path};
use crate::studio::Studio;
use crate::theme;

/// Gives the index of the answer that was clicked. Escape gives the last.
fn ask(
    context: &Context,
    title: &str,
    answers: &[&str],
    body: impl FnOnce(&mut Ui) -> bool,
) -> Option<usize> {
    let modal = Modal::new(Id::unique(title)).show(context, |ui| {
        ui.set_width(440.0);
        ui.heading(title);
        ui.add_space(4.0);
        let entered = body(ui);
        ui.add_space(8.0);
        let buttons = |ui: &mut Ui| -> Vec<_> {
            answers
                .iter()
                .enumerate()
                .map(|(index, &answer)| ui.add(Button::new(answer).selected(index == 0)).clicked())
                .collect()
        };
        ui.horizontal(buttons)
            .inner
            .iter()
            .position(|&clicked| clicked)
            .or(entered.then_some(0))
    });
    modal
        .inner
        .or(modal.should_close().then_some(answers.len() - 1))
}

fn tell(text: impl ToString) -> impl FnOnce(&mut Ui) -> bool {
    move |ui| {
        ui.label(text.to_string());
        false
    }
}

impl Studio {
    pub(super) fn show_prompt(&mut self, context: &Context) {
        if self.files.is_loading() {
            // Nothing may be edited that the file would then replace.
            if ask(context, "Opening…", &["Cancel"], |_| false).is_some() {
                self.files.loading = None;
            }
            return;
        }
        let Some(mut prompt) = self.files.prompt.take() else {
            return;
        };
        let mut chosen = None;
        let spared = |purpose: &Purpose| {
            let Original { path, reason } = self
                .album
                .original
                .as_ref()
                .filter(|_| matches!(purpose, Purpose::Save(_)))?;
            Some(format!(
                "{} is best left as it is, because {reason}.",
                path.file_name()?.to_string_lossy()
            ))
        };
        let answer = match &mut prompt {
            Prompt::Unsaved(_) => ask(
                context,
                "Save the changes?",
                &["Save", "Discard", "Cancel"],
                tell("They are lost unless you save them."),
            ),
            Prompt::Exporting => ask(
                context,
                "Quit while exporting?",
                &["Quit", "Cancel"],
                tell("The pictures that are not finished will not be written."),
            ),
            Prompt::Recover(orphan) => {
                let name = orphan
                    .album
                    .path
                    .as_ref()
                    .map_or("an untitled file".into(), |path| path.display().to_string());
                let text = format!("flamewright ended with unsaved changes to {name}.");
                ask(
                    context,
                    "Recover unsaved work?",
                    &["Recover", "Discard", "Later"],
                    tell(text),
                )
            }
            Prompt::Browsing { task, purpose, .. } => {
                chosen = Task::poll(task).flatten();
                let answer = ask(
                    context,
                    "Choose a file",
                    &["Type a path instead", "Cancel"],
                    tell(format!(
                        "The desktop's dialog is open. {}",
                        spared(purpose).unwrap_or_default()
                    )),
                );
                answer.or(task.is_none().then_some(usize::MAX))
            }
            Prompt::Typing {
                purpose,
                text,
                focused,
            } => {
                let saving = matches!(purpose, Purpose::Save(_));
                let path = typed_path(text, "flame");
                let replaces = saving && path.exists() && self.album.path.as_ref() != Some(&path);
                let [title, action] = if saving {
                    ["Save as", if replaces { "Replace" } else { "Save" }]
                } else {
                    ["Open a file", "Open"]
                };
                ask(context, title, &[action, "Cancel"], |ui| {
                    spared(purpose)
                        .into_iter()
                        .for_each(|why| drop(ui.label(why)));
                    let field = path_field(ui, text, f32::INFINITY);
                    if !std::mem::replace(focused, true) {
                        field.request_focus();
                        let mut state = TextEdit::load_state(context, field.id).unwrap_or_default();
                        state
                            .cursor
                            .set_char_range(Some(CCursorRange::one(CCursor::new(
                                text.chars().count(),
                            ))));
                        state.store(context, field.id);
                    }
                    if replaces {
                        ui.colored_label(theme::ACCENT, "A file of that name exists.");
                    }
                    field.lost_focus()
                        && ui.input(|input| input.key_pressed(Key::Enter))
                        && !replaces
                        && !field.changed()
                })
            }
        };
        let Some(answer) = answer else {
            return self.files.prompt = Some(prompt);
        };
        context.request_repaint();
        match (prompt, answer, chosen) {
            (Prompt::Unsaved(intent), 0, _) => self.save_then(context, false, Some(intent)),
            (Prompt::Unsaved(intent), 1, _) => self.carry_out(context, intent),
            (Prompt::Exporting, 0, _) => self.leave(context),
            (Prompt::Recover(orphan), 0, _) => self.album = self.files.recovery.adopt(*orphan),
            (Prompt::Recover(orphan), 1, _) => orphan.discard(),
            (Prompt::Typing { purpose, text, .. }, 0, _) => {
                self.take_path(context, purpose, typed_path(&text, "flame"))
            }
            (Prompt::Browsing { purpose, .. }, _, Some(path)) => {
                self.take_path(context, purpose, path)
            }
            (Prompt::Browsing { purpose, since, .. }, _, None)
                if answer == 0 || answer > 1 && since.elapsed() < NO_DIALOG =>
            {
                self.ask_typed_path(purpose);
            }
            _ => (),
        }
    }
}
