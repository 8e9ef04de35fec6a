//! Asks for a path, through the desktop's dialog or in a text field.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, Key, TextEdit};
use flamewright_editor::task::{Task, Wake};

use crate::paths::{open_dialog, path_field, save_dialog, typed_path};
use crate::question::{ask, ask_with};

/// Nobody cancels a dialog this quickly, so one that ends sooner was never shown: the desktop has none.
const SHORTEST_REAL_DIALOG: Duration = Duration::from_millis(600);

/// What a path is wanted for.
pub enum PathRequest {
    Open {
        folder: PathBuf,
        /// The name of the dialog's filter, and the extensions that it lets through.
        kind: &'static str,
        extensions: Vec<&'static str>,
    },
    Save {
        title: String,
        suggestion: PathBuf,
        /// A sentence to show with the question.
        note: Option<String>,
    },
}

enum Method {
    Desktop {
        dialog: Option<Task<Option<PathBuf>>>,
        opened_at: Instant,
    },
    Typing {
        text: String,
        has_been_focused: bool,
    },
}

pub struct PathPrompt {
    request: PathRequest,
    method: Method,
}

impl PathRequest {
    fn typing(&self) -> Method {
        let start = match self {
            Self::Open { folder, .. } => folder.join(""),
            Self::Save { suggestion, .. } => suggestion.clone(),
        };
        Method::Typing {
            text: start.display().to_string(),
            has_been_focused: false,
        }
    }

    fn desktop(&self, wake: &Wake) -> Method {
        let dialog = Some(match self {
            Self::Open {
                folder,
                kind,
                extensions,
            } => open_dialog(wake, folder, kind, extensions),
            Self::Save { suggestion, .. } => save_dialog(wake, suggestion),
        });
        Method::Desktop {
            dialog,
            opened_at: Instant::now(),
        }
    }

    fn note(&self) -> Option<&str> {
        match self {
            Self::Open { .. } => None,
            Self::Save { note, .. } => note.as_deref(),
        }
    }
}

impl PathPrompt {
    pub fn new(request: PathRequest, system_dialogs: bool, wake: &Wake) -> Self {
        let method = if system_dialogs {
            request.desktop(wake)
        } else {
            request.typing()
        };
        Self { request, method }
    }

    /// Breaks with the chosen path, or with `None` if the user has cancelled.
    pub fn show(&mut self, context: &Context) -> ControlFlow<Option<PathBuf>> {
        match &mut self.method {
            Method::Typing {
                text,
                has_been_focused,
            } => show_field(context, &self.request, text, has_been_focused),
            Method::Desktop { dialog, opened_at } => {
                if let Some(path) = Task::poll(dialog).flatten() {
                    return ControlFlow::Break(Some(path));
                }
                let note = self.request.note().unwrap_or_default();
                let text = format!("The desktop's file dialog is open. {note}");
                let answers = [("Type a path instead", true), ("Cancel", false)];
                let wants_typing = match dialog {
                    Some(_) => ask(context, "Choose a file", &text, &answers),
                    None => Some(opened_at.elapsed() < SHORTEST_REAL_DIALOG),
                };
                match wants_typing {
                    Some(true) => self.method = self.request.typing(),
                    Some(false) => return ControlFlow::Break(None),
                    None => return ControlFlow::Continue(()),
                }
                context.request_repaint();
                ControlFlow::Continue(())
            }
        }
    }
}

fn show_field(
    context: &Context,
    request: &PathRequest,
    text: &mut String,
    has_been_focused: &mut bool,
) -> ControlFlow<Option<PathBuf>> {
    let (title, action) = match request {
        PathRequest::Open { .. } => ("Open a file", "Open"),
        PathRequest::Save { title, .. } => (title.as_str(), "Save"),
    };
    let confirmed = ask_with(context, title, &[(action, true), ("Cancel", false)], |ui| {
        if let Some(note) = request.note() {
            ui.label(note);
        }
        let field = path_field(ui, text, f32::INFINITY);
        if !std::mem::replace(has_been_focused, true) {
            field.request_focus();
            let mut state = TextEdit::load_state(context, field.id).unwrap_or_default();
            let end = CCursorRange::one(CCursor::new(text.chars().count()));
            state.cursor.set_char_range(Some(end));
            state.store(context, field.id);
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    });
    match confirmed {
        Some(confirmed) => ControlFlow::Break(confirmed.then(|| typed_path(text, "flame"))),
        None => ControlFlow::Continue(()),
    }
}
