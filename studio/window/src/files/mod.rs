//! Opening, saving and closing, with no way out that loses work unasked.

mod paths;
mod prompts;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::{Context, ViewportCommand};
use flamewright_editor::album::Album;
use flamewright_editor::palettes::{self, is_meant_for_palettes};
use flamewright_editor::recovery::{Orphan, Recovery};
use flamewright_editor::settings::Folders;
use flamewright_editor::task::{Task, Wake};
use flamewright_flame::{Catalog, Flame};
use flamewright_output::AtomicFile;
use paths::pick;
pub use paths::{browse, free_path, path_field, typed_path};

use crate::inspector::Wish;
use crate::studio::{Studio, View};

const FLAME_EXTENSIONS: [&str; 7] = ["flame", "flam3", "xml", "json", "png", "jpg", "jpeg"];
/// Nobody cancels a dialog sooner, so one that ends within this was never shown.
const NO_DIALOG: Duration = Duration::from_millis(600);

/// What the user is about to do that would replace the open file.
#[derive(Debug, Clone)]
pub enum Intent {
    /// Ask which file to open.
    Choose,
    /// The first file, with the flames of the others added to it.
    Open(Vec<PathBuf>),
    BuiltIn,
    Quit,
}

/// Why a path is being asked for.
#[derive(Debug, Clone)]
enum Purpose {
    Open,
    Palettes,
    /// With what follows a save that succeeds.
    Save(Option<Intent>),
}

enum Prompt {
    Unsaved(Intent),
    Exporting,
    Recover(Box<Orphan>),
    Typing {
        purpose: Purpose,
        text: String,
        focused: bool,
    },
    Browsing {
        purpose: Purpose,
        task: Option<Task<Option<PathBuf>>>,
        since: Instant,
    },
}

type Loaded = Vec<(PathBuf, Result<Album, flamewright_flame::Error>)>;

pub struct Files {
    pub recovery: Recovery,
    prompt: Option<Prompt>,
    loading: Option<Task<Loaded>>,
    screenshot: Option<Task<Result<PathBuf, String>>>,
    system_dialogs: bool,
    /// The user has agreed to all that closing costs.
    leaving: bool,
}

fn load(wake: &Wake, catalog: Catalog, paths: Vec<PathBuf>) -> Task<Loaded> {
    Task::spawn(wake, move || {
        paths
            .into_iter()
            .map(|path| (path.clone(), Album::open(&path, &catalog)))
            .collect()
    })
}

impl Files {
    pub fn new(folders: &Folders, system_dialogs: bool, wake: &Wake) -> Self {
        Self {
            recovery: Recovery::new(folders.recovery.clone(), wake),
            prompt: Orphan::find(&folders.recovery).map(|orphan| Prompt::Recover(orphan.into())),
            loading: None,
            screenshot: None,
            system_dialogs,
            leaving: false,
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }
}

impl Studio {
    pub(crate) fn intend(&mut self, context: &Context, intent: Intent) {
        let Some(intent) = self.without_palettes(intent) else {
            return;
        };
        if self.album.is_modified() {
            self.files.prompt = Some(Prompt::Unsaved(intent));
        } else {
            self.carry_out(context, intent);
        }
    }

    /// Files of palettes go to the browser, which replaces nothing. Gives what is left to do.
    fn without_palettes(&mut self, intent: Intent) -> Option<Intent> {
        let Intent::Open(paths) = intent else {
            return Some(intent);
        };
        let (palettes, flames): (Vec<_>, _) = paths
            .into_iter()
            .partition(|path| is_meant_for_palettes(path));
        if !palettes.is_empty() {
            self.view = View::Picture;
            self.inspector.open_palettes(palettes);
        }
        (!flames.is_empty()).then_some(Intent::Open(flames))
    }

    fn carry_out(&mut self, context: &Context, intent: Intent) {
        match intent {
            Intent::Choose => self.ask_path(Purpose::Open),
            Intent::Open(paths) => {
                self.files.loading = Some(load(&self.wake, self.workshop.catalog().clone(), paths))
            }
            Intent::BuiltIn => (self.album, self.view) = (Album::built_in(), View::Picture),
            Intent::Quit if self.exports.is_busy() => self.files.prompt = Some(Prompt::Exporting),
            Intent::Quit => self.leave(context),
        }
    }

    fn leave(&mut self, context: &Context) {
        self.files.leaving = true;
        self.files.recovery.forget();
        context.send_viewport_cmd(ViewportCommand::Close);
    }

    pub(crate) fn guard_closing(&mut self, context: &Context) {
        let costly = self.album.is_modified() || self.exports.is_busy();
        if context.input(|input| input.viewport().close_requested())
            && costly
            && !self.files.leaving
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.intend(context, Intent::Quit);
        }
    }

    /// Brings the copy for recovery up to date.
    pub(crate) fn keep_copy(&mut self) {
        if !self.files.leaving {
            self.files.recovery.keep(&self.album);
        }
    }

    pub(crate) fn save(&mut self, context: &Context, elsewhere: bool) {
        self.save_then(context, elsewhere, None);
    }

    fn save_then(&mut self, context: &Context, elsewhere: bool, then: Option<Intent>) {
        match self.album.path.clone().filter(|_| !elsewhere) {
            Some(path) => self.take_path(context, Purpose::Save(then), path),
            None => self.ask_path(Purpose::Save(then)),
        }
    }

    /// The folder that files were last in, and the name to save under.
    fn suggestions(&self, purpose: &Purpose) -> (PathBuf, PathBuf) {
        let palettes = self
            .settings
            .palettes
            .first()
            .filter(|_| matches!(purpose, Purpose::Palettes));
        let last = palettes.map(PathBuf::as_path).or(self.album.file()).or(self
            .settings
            .recent
            .first()
            .map(PathBuf::as_path));
        let folder = last
            .and_then(Path::parent)
            .unwrap_or(&self.folders.pictures);
        let name = self
            .album
            .file()
            .and_then(|file| file.file_stem()?.to_str())
            .unwrap_or(self.album.page().name());
        (
            folder.into(),
            self.album
                .path
                .clone()
                .unwrap_or_else(|| free_path(folder, name, "flame")),
        )
    }

    fn ask_path(&mut self, purpose: Purpose) {
        if !self.files.system_dialogs {
            return self.ask_typed_path(purpose);
        }
        let (folder, target) = self.suggestions(&purpose);
        let task = Some(match purpose {
            Purpose::Save(_) => browse(&self.wake, &target),
            Purpose::Open => pick(&self.wake, &folder, "Flames", &FLAME_EXTENSIONS),
            Purpose::Palettes => pick(
                &self.wake,
                &folder,
                "Palettes",
                &[&palettes::EXTENSIONS[..], &FLAME_EXTENSIONS].concat(),
            ),
        });
        self.files.prompt = Some(Prompt::Browsing {
            purpose,
            task,
            since: Instant::now(),
        });
    }

    fn ask_typed_path(&mut self, purpose: Purpose) {
        let (folder, target) = self.suggestions(&purpose);
        let text = if let Purpose::Save(_) = purpose {
            target
        } else {
            folder.join("")
        }
        .display()
        .to_string();
        self.files.prompt = Some(Prompt::Typing {
            purpose,
            text,
            focused: false,
        });
    }

    fn take_path(&mut self, context: &Context, purpose: Purpose, path: PathBuf) {
        let then = match purpose {
            Purpose::Save(then) => then,
            Purpose::Palettes => return self.inspector.open_palettes(vec![path]),
            Purpose::Open => {
                let intent = self.without_palettes(Intent::Open(vec![path]));
                return intent
                    .into_iter()
                    .for_each(|intent| self.carry_out(context, intent));
            }
        };
        match self.album.save(&path) {
            Ok(()) => {
                self.remember(&path);
                self.notices.news(format!("Saved {}", path.display()));
                then.into_iter()
                    .for_each(|intent| self.carry_out(context, intent));
            }
            Err(error) => self.notices.problem(format!(
                "Not saved: cannot write {}: {error}",
                path.display()
            )),
        }
    }

    fn remember(&mut self, path: &Path) {
        self.settings.remember(path);
        self.save_settings();
    }

    pub(crate) fn screenshot(&mut self) {
        let Some(frame) = self
            .canvas
            .frame()
            .filter(|_| self.files.screenshot.is_none())
        else {
            return;
        };
        let (image, mut flame, folder) = (
            frame.image.clone(),
            Flame::clone(&frame.flame),
            self.folders.pictures.clone(),
        );
        self.files.screenshot = Some(Task::spawn(&self.wake, move || {
            flame.resize(image.size());
            let path = free_path(&folder, &flame.name, "png");
            let written = AtomicFile::new(&path)
                .and_then(|file| file.write(|out| image.write_png(out, &flame)));
            written
                .map(|()| path.clone())
                .map_err(|error| format!("No screenshot: cannot write {}: {error}", path.display()))
        }));
    }

    /// Takes in what the background has finished, and shows the prompt.
    pub(crate) fn show_files(&mut self, context: &Context) {
        self.files
            .recovery
            .take_error()
            .into_iter()
            .for_each(|error| self.notices.problem(error));
        match Task::poll(&mut self.files.screenshot) {
            Some(Ok(path)) => self.notices.news(format!("Saved {}", path.display())),
            Some(Err(error)) => self.notices.problem(error),
            None => (),
        }
        match self
            .inspector
            .browser
            .exchange(&mut self.settings, &mut self.notices)
        {
            Some(Wish::ChooseFile) => self.ask_path(Purpose::Palettes),
            Some(Wish::SaveSettings) => self.save_settings(),
            None => (),
        }
        let mut first = true;
        for (path, album) in Task::poll(&mut self.files.loading).into_iter().flatten() {
            context.request_repaint();
            match album {
                Ok(album) if std::mem::take(&mut first) => {
                    (self.album, self.view) = (album, View::Picture);
                    self.remember(&path);
                }
                Ok(album) => self.album.insert(album.now().pages.clone()),
                Err(error) => self.notices.problem(format!("{}: {error}", path.display())),
            }
        }
        self.show_prompt(context);
    }
}
