//! Writes the open document, or a copy of it for another program, once the overwrite rule allows that.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ScrollArea};
use flamewright_editor::document::{OpenDocument, ProtectedFile};
use flamewright_flame::Dialect;
use flamewright_output::AtomicFile;
use flamewright_output::overwrite::{Kind, is_same_file};

use super::path_prompt::PathRequest;
use crate::paths::{file_name, free_path};
use crate::question::{PendingWrite, ask_with};
use crate::state::AppState;
use crate::widgets::sentence_list;

/// The notice after Save gives at most this many reasons why flam3 would draw the file differently.
const MOST_DIFFERENCES: usize = 3;
/// The question before saving a copy lists at most this many losses.
const MOST_LOSSES: usize = 500;

/// What is saved. `A` is an action that has to wait for the save.
pub enum SaveKind<A> {
    /// The document itself, which has the chosen path as its file from then on.
    Document { then: Option<A> },
    /// A copy in another program's terms. The document stays as it is, unsaved changes included.
    CopyFor(Dialect),
}

impl<A> SaveKind<A> {
    /// The question for the path to save to.
    pub fn path_request(&self, state: &AppState) -> PathRequest {
        let document = &state.document;
        let file_stem = document.file().and_then(|file| file.file_stem()?.to_str());
        let name = file_stem.unwrap_or(document.current_entry().name());
        let free = |name: &str| free_path(state.last_folder(), name, "flame");
        match self {
            Self::CopyFor(program) => PathRequest::Save {
                title: format!("Save a copy for {}", program.rules().program),
                suggestion: free(&format!("{name} {program}")),
                note: None,
            },
            Self::Document { .. } => PathRequest::Save {
                title: "Save as".into(),
                suggestion: document.path.clone().unwrap_or_else(|| free(name)),
                note: (document
                    .protected
                    .as_ref()
                    .filter(|_| document.path.is_none()))
                .map(|file| advice(file) + "."),
            },
        }
    }
}

fn advice(file: &ProtectedFile) -> String {
    let verdict = if file.may_be_replaced {
        "is best left as it is"
    } else {
        "cannot be saved over"
    };
    format!(
        "{} {verdict}, because {}",
        file_name(&file.path),
        file.reason
    )
}

pub struct Saver<A> {
    pending: PendingWrite<(PathBuf, SaveKind<A>)>,
    /// The file that was saved last, and what the user was told of how flam3 draws it. Saving again does not repeat that.
    last_told: (PathBuf, Vec<String>),
}

impl<A> Default for Saver<A> {
    fn default() -> Self {
        Self {
            pending: PendingWrite::default(),
            last_told: Default::default(),
        }
    }
}

impl<A> Saver<A> {
    /// Has [`Saver::show`] write the file, after a question if that would replace something of value.
    pub fn submit(&mut self, state: &mut AppState, path: PathBuf, kind: SaveKind<A>) {
        let document = &state.document;
        let protected = document
            .protected
            .as_ref()
            .filter(|file| is_same_file(&file.path, &path));
        let is_own_file = (document.path.as_ref()).is_some_and(|own| is_same_file(own, &path));
        let check = match (protected, &kind) {
            (Some(file), _) if !file.may_be_replaced => {
                let refusal = format!("Nothing was saved. {}. Choose another name.", advice(file));
                return state.notices.error(refusal);
            }
            (Some(file), SaveKind::Document { .. }) => Err(advice(file)),
            (None, SaveKind::Document { .. }) if is_own_file && document.file_has_changed() => {
                Err(format!(
                    "{} has been changed by another program since it was opened here",
                    path.display()
                ))
            }
            (None, SaveKind::Document { .. }) if is_own_file => Ok(()),
            _ => (state.overwrite_rule().check(&path, Kind::Flames))
                .map_err(|conflict| conflict.to_string()),
        };
        self.pending.submit((path, kind), check);
    }

    /// Asks the question or writes the file. Returns the action that was waiting for a save that has succeeded.
    pub fn show(&mut self, context: &Context, state: &mut AppState) -> Option<A> {
        let (path, kind) = self.pending.poll(context)?.write;
        let count = state.document.snapshot().entries.len();
        let saved = match kind {
            SaveKind::CopyFor(program) => save_copy(&state.document, program, &path).map(|()| None),
            SaveKind::Document { then } => self.save_document(state, &path).map(|()| then),
        };
        match &saved {
            Ok(_) if state.document.snapshot().entries.len() < count => {
                state.notices.info(format!(
                    "Saved {} without the other built-in flames. Undo brings them back.",
                    path.display()
                ))
            }
            Ok(_) => state.notices.info(format!("Saved {}", path.display())),
            Err(error) => state.notices.error(format!(
                "Nothing was saved: cannot write {}: {error}",
                path.display()
            )),
        }
        saved.ok().flatten()
    }

    fn save_document(&mut self, state: &mut AppState, path: &Path) -> std::io::Result<()> {
        state.document.save(path)?;
        state.remember_file(path);
        let differences = state.document.snapshot().flam3_differences();
        let told = (path.to_owned(), differences.clone());
        if std::mem::replace(&mut self.last_told, told) != self.last_told
            && let Some(list) = sentence_list(differences, "; ", MOST_DIFFERENCES)
        {
            let name = file_name(path);
            state.notices.warning(format!(
                "flam3 would draw {name} differently: {list}. \
                 File > Save a copy for > flam3 writes the nearest that it can draw."
            ));
        }
        Ok(())
    }
}

fn save_copy(document: &OpenDocument, program: Dialect, path: &Path) -> std::io::Result<()> {
    let xml = document.to_save().to_xml_for(program);
    AtomicFile::new(path)?.write(|out| out.write_all(xml.as_bytes()))
}

/// What a copy for the program would lose, one item a line, or `None` if it loses nothing.
pub fn losses(document: &OpenDocument, program: Dialect) -> Option<String> {
    let losses = document.to_save().losses_for(program);
    sentence_list(
        losses.iter().map(|loss| format!("• {loss}")),
        "\n",
        MOST_LOSSES,
    )
}

/// Asks whether to save a copy in spite of its [`losses`].
pub fn ask_about_losses(context: &Context, program: Dialect, losses: &str) -> Option<bool> {
    let title = format!("The copy for {} will differ", program.rules().program);
    ask_with(
        context,
        &title,
        &[("Save the copy…", true), ("Cancel", false)],
        |ui| {
            let list = ScrollArea::vertical().max_height(300.0);
            list.min_scrolled_height(300.0)
                .show(ui, |ui| ui.label(losses));
            ui.weak("The open file loses nothing.");
            false
        },
    )
}
