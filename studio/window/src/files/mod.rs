//! Opening, saving and closing. Nothing here loses work without asking.

mod path_prompt;
mod saving;
mod screenshot;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};
use flamewright_editor::document::OpenDocument;
use flamewright_editor::palettes::{self, is_meant_for_palettes};
use flamewright_editor::recovery::{AbandonedCopy, Recovery};
use flamewright_editor::task::Task;
use flamewright_flame::Dialect;

use self::path_prompt::{PathPrompt, PathRequest};
use self::saving::{SaveKind, Saver};
use crate::command::MainView;
use crate::question::ask;
use crate::state::AppState;

const FLAME_EXTENSIONS: [&str; 8] = ["flame", "flam3", "xml", "json", "zip", "png", "jpg", "jpeg"];

/// Something that would replace or close the open document.
#[derive(Debug, Clone)]
pub enum FileAction {
    /// Start an untitled file with a blank flame.
    New,
    /// Ask which file to open.
    ChooseFile,
    /// Open the first file, and add the flames of the others to it.
    Open(Vec<PathBuf>),
    OpenBuiltIn,
    Quit,
}

/// What is done with a path once the user has chosen it.
enum PathUse {
    OpenFlames,
    OpenPalettes,
    Save(SaveKind<FileAction>),
}

/// The question that is on screen.
enum Prompt {
    UnsavedChanges(FileAction),
    QuitWhileExporting,
    Recover(Box<AbandonedCopy>),
    /// Whether to save a copy for a program, although that cannot hold what the text names.
    CopyLosses(Dialect, String),
    Path(PathPrompt, PathUse),
}

/// The answers to a question about unsaved work.
#[derive(Clone, Copy)]
enum Answer {
    Keep,
    Discard,
    Cancel,
}

type LoadedFiles = Vec<(PathBuf, Result<OpenDocument, flamewright_flame::Error>)>;

pub struct Files {
    recovery: Recovery,
    saver: Saver<FileAction>,
    prompt: Option<Prompt>,
    loading: Option<Task<LoadedFiles>>,
    screenshot: Option<Task<Result<PathBuf, String>>>,
    /// The files that should be opened for their palettes, until the inspector takes them.
    palette_files: Vec<PathBuf>,
    /// Whether a new file has been started since the inspector last asked.
    has_new_file: bool,
    system_dialogs: bool,
    /// Whether the user has agreed to everything that closing the window loses.
    quitting: bool,
}

impl Files {
    pub fn new(state: &AppState, system_dialogs: bool) -> Self {
        let abandoned = AbandonedCopy::find(&state.folders.recovery);
        Self {
            recovery: Recovery::new(state.folders.recovery.clone(), &state.wake),
            saver: Saver::default(),
            prompt: abandoned.map(|copy| Prompt::Recover(copy.into())),
            loading: None,
            screenshot: None,
            palette_files: Vec::new(),
            has_new_file: false,
            system_dialogs,
            quitting: false,
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn take_new_file(&mut self) -> bool {
        std::mem::take(&mut self.has_new_file)
    }

    pub fn take_palette_files(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.palette_files)
    }

    /// Carries out an action, after asking about unsaved changes if there are any.
    pub fn request(&mut self, context: &Context, state: &mut AppState, action: FileAction) {
        let Some(action) = self.set_palettes_aside(action) else {
            return;
        };
        if state.document.is_modified() {
            self.prompt = Some(Prompt::UnsavedChanges(action));
        } else {
            self.carry_out(context, state, action);
        }
    }

    /// Takes files of palettes out of an action, because opening them closes nothing. Returns what is left of it.
    fn set_palettes_aside(&mut self, action: FileAction) -> Option<FileAction> {
        let FileAction::Open(paths) = action else {
            return Some(action);
        };
        let (palettes, flames): (Vec<_>, _) = paths
            .into_iter()
            .partition(|path| is_meant_for_palettes(path));
        self.palette_files.extend(palettes);
        (!flames.is_empty()).then_some(FileAction::Open(flames))
    }

    fn carry_out(&mut self, context: &Context, state: &mut AppState, action: FileAction) {
        match action {
            FileAction::New => {
                (state.document, state.view) = (OpenDocument::blank(), MainView::Picture);
                self.has_new_file = true;
                context.request_repaint();
            }
            FileAction::ChooseFile => {
                let (folder, extensions) = (state.last_folder().into(), FLAME_EXTENSIONS.into());
                let request = PathRequest::Open {
                    folder,
                    kind: "Flames",
                    extensions,
                };
                self.ask_for_path(state, request, PathUse::OpenFlames);
            }
            FileAction::Open(paths) => {
                let catalog = state.variations.catalog().clone();
                let open = move |path: PathBuf| (path.clone(), OpenDocument::open(&path, &catalog));
                self.loading = Some(Task::spawn(&state.wake, || {
                    paths.into_iter().map(open).collect()
                }));
            }
            FileAction::OpenBuiltIn => {
                (state.document, state.view) = (OpenDocument::built_in(), MainView::Picture)
            }
            FileAction::Quit if state.exports.is_busy() => {
                self.prompt = Some(Prompt::QuitWhileExporting)
            }
            FileAction::Quit => self.quit(context),
        }
    }

    fn quit(&mut self, context: &Context) {
        self.quitting = true;
        self.recovery.remove_copy();
        context.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Turns the desktop's request to close the window into a question, if closing would lose work.
    pub fn guard_closing(&mut self, context: &Context, state: &mut AppState) {
        let loses_work = state.document.is_modified() || state.exports.is_busy();
        if context.input(|input| input.viewport().close_requested()) && loses_work && !self.quitting
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.request(context, state, FileAction::Quit);
        }
    }

    pub fn update_recovery_copy(&mut self, document: &OpenDocument) {
        if !self.quitting {
            self.recovery.update(document);
        }
    }

    /// Saves to the document's file, or asks for one. `then` is carried out if the save succeeds.
    pub fn save(&mut self, state: &mut AppState, then: Option<FileAction>) {
        let kind = SaveKind::Document { then };
        match state.document.path.clone() {
            Some(path) => self.saver.submit(state, path, kind),
            None => self.ask_where_to_save(state, kind),
        }
    }

    pub fn save_as(&mut self, state: &AppState) {
        self.ask_where_to_save(state, SaveKind::Document { then: None });
    }

    /// Saves a copy in another program's terms, after naming what that program cannot hold.
    pub fn save_copy_for(&mut self, state: &AppState, program: Dialect) {
        match saving::losses(&state.document, program) {
            Some(losses) => self.prompt = Some(Prompt::CopyLosses(program, losses)),
            None => self.ask_where_to_save(state, SaveKind::CopyFor(program)),
        }
    }

    pub fn choose_palettes(&mut self, state: &AppState) {
        let last_palettes = state.settings.palettes.first();
        let folder = last_palettes.and_then(|path| path.parent());
        let request = PathRequest::Open {
            folder: folder.unwrap_or(state.last_folder()).into(),
            kind: "Palettes",
            extensions: [&palettes::EXTENSIONS[..], &FLAME_EXTENSIONS].concat(),
        };
        self.ask_for_path(state, request, PathUse::OpenPalettes);
    }

    pub fn screenshot(&mut self, state: &AppState) {
        if self.screenshot.is_none() {
            self.screenshot = screenshot::start(state);
        }
    }

    fn ask_where_to_save(&mut self, state: &AppState, kind: SaveKind<FileAction>) {
        self.ask_for_path(state, kind.path_request(state), PathUse::Save(kind));
    }

    fn ask_for_path(&mut self, state: &AppState, request: PathRequest, purpose: PathUse) {
        let prompt = PathPrompt::new(request, self.system_dialogs, &state.wake);
        self.prompt = Some(Prompt::Path(prompt, purpose));
    }

    fn use_path(
        &mut self,
        context: &Context,
        state: &mut AppState,
        purpose: PathUse,
        path: PathBuf,
    ) {
        match purpose {
            PathUse::Save(kind) => self.saver.submit(state, path, kind),
            PathUse::OpenPalettes => self.palette_files.push(path),
            PathUse::OpenFlames => {
                if let Some(action) = self.set_palettes_aside(FileAction::Open(vec![path])) {
                    self.carry_out(context, state, action);
                }
            }
        }
    }

    /// Takes what the background threads have finished, and shows the current question.
    pub fn show(&mut self, context: &Context, state: &mut AppState) {
        self.take_background_results(context, state);
        if self.is_loading() {
            // The dialog is modal, so that nothing is edited which the file would then replace.
            if ask(context, "Opening…", "", &[("Cancel", ())]).is_some() {
                self.loading = None;
            }
        } else if let Some(prompt) = self.prompt.take() {
            match self.show_prompt(context, state, prompt) {
                Some(unanswered) => self.prompt = Some(unanswered),
                None => context.request_repaint(),
            }
        }
        if let Some(action) = self.saver.show(context, state) {
            self.carry_out(context, state, action);
        }
    }

    fn take_background_results(&mut self, context: &Context, state: &mut AppState) {
        if let Some(error) = self.recovery.take_error() {
            state.notices.error(error);
        }
        match Task::poll(&mut self.screenshot) {
            Some(Ok(path)) => state.notices.info(format!("Saved {}", path.display())),
            Some(Err(error)) => state.notices.error(error),
            None => (),
        }
        let mut is_first = true;
        for (path, loaded) in Task::poll(&mut self.loading).into_iter().flatten() {
            context.request_repaint();
            match loaded {
                Ok(document) if std::mem::take(&mut is_first) => {
                    (state.document, state.view) = (document, MainView::Picture);
                    state.remember_file(&path);
                }
                Ok(document) => state.document.insert(document.snapshot().entries.clone()),
                Err(error) => state.notices.error(format!("{}: {error}", path.display())),
            }
        }
    }

    /// Shows a question and acts on its answer. Returns the prompt while it has none.
    fn show_prompt(
        &mut self,
        context: &Context,
        state: &mut AppState,
        prompt: Prompt,
    ) -> Option<Prompt> {
        match prompt {
            Prompt::UnsavedChanges(action) => match ask_about_changes(context, &state.document) {
                None => return Some(Prompt::UnsavedChanges(action)),
                Some(Answer::Keep) => self.save(state, Some(action)),
                Some(Answer::Discard) => self.carry_out(context, state, action),
                Some(Answer::Cancel) => (),
            },
            Prompt::Recover(copy) => {
                match ask_about_recovery(context, copy.document.path.as_deref()) {
                    None => return Some(Prompt::Recover(copy)),
                    Some(Answer::Keep) => state.document = self.recovery.recover(*copy),
                    Some(Answer::Discard) => copy.discard(),
                    Some(Answer::Cancel) => (),
                }
            }
            Prompt::QuitWhileExporting => {
                let text = "Pictures and videos that are not finished will not be written.";
                match ask(
                    context,
                    "Quit while exporting?",
                    text,
                    &[("Quit", true), ("Cancel", false)],
                ) {
                    None => return Some(prompt),
                    Some(true) => self.quit(context),
                    Some(false) => (),
                }
            }
            Prompt::CopyLosses(program, ref losses) => {
                match saving::ask_about_losses(context, program, losses) {
                    None => return Some(prompt),
                    Some(true) => self.ask_where_to_save(state, SaveKind::CopyFor(program)),
                    Some(false) => (),
                }
            }
            Prompt::Path(mut prompt, purpose) => match prompt.show(context) {
                ControlFlow::Continue(()) => return Some(Prompt::Path(prompt, purpose)),
                ControlFlow::Break(Some(path)) => self.use_path(context, state, purpose, path),
                ControlFlow::Break(None) => (),
            },
        }
        None
    }
}

fn ask_about_changes(context: &Context, document: &OpenDocument) -> Option<Answer> {
    let text = format!(
        "The changes to {} will be lost unless you save them.",
        describe(document.file())
    );
    let answers = [
        ("Save", Answer::Keep),
        ("Discard", Answer::Discard),
        ("Cancel", Answer::Cancel),
    ];
    let question = match document.file() {
        Some(_) => format!("Save the changes to “{}”?", document.title()),
        None => "Save the changes?".into(),
    };
    ask(context, &question, &text, &answers)
}

fn ask_about_recovery(context: &Context, path: Option<&Path>) -> Option<Answer> {
    let text = format!(
        "flamewright ended with unsaved changes to {}.",
        describe(path)
    );
    let answers = [
        ("Recover", Answer::Keep),
        ("Discard", Answer::Discard),
        ("Later", Answer::Cancel),
    ];
    ask(context, "Recover unsaved work?", &text, &answers)
}

fn describe(file: Option<&Path>) -> String {
    file.map_or("an untitled file".into(), |path| path.display().to_string())
}
