//! Reloads the user's variations whenever one is saved. A variation with a mistake keeps its last working version.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use flamewright_compiler::check_variation;
use flamewright_flame::{Catalog, Document, Flame, Variation};
use flamewright_shaders::Home;

use crate::document::OpenDocument;
use crate::task::Wake;

/// How often the folders are read. Polling, unlike the system's file events, also works on shared drives, with editors
/// that save by renaming, and for a folder that does not exist yet.
const POLL_INTERVAL: Duration = Duration::from_millis(400);

/// The result of reading the folders once.
#[derive(Clone, Default)]
struct Loaded {
    /// The catalog holds only variations that compile.
    catalog: Catalog,
    problems: Vec<String>,
    /// The user's variations as their files have them, whether or not they compile.
    files: Vec<&'static Variation>,
    /// The problems that arose in reading the files, before any was compiled.
    reading_problems: Vec<String>,
}

impl Loaded {
    /// Reads the folders again. Returns `None` if no file has changed.
    fn reloaded(&self, folder: Option<&Path>) -> Option<Self> {
        let mut reading_problems = Vec::new();
        let found = Catalog::load(folder).unwrap_or_else(|error| {
            reading_problems.push(error.to_string());
            Catalog::of_user()
        });
        reading_problems.extend_from_slice(found.problems());
        let files = found.own().to_vec();
        // Each distinct text of a file is interned at an address of its own. Comparing addresses therefore also
        // notices a new blank line, which moves the position in an error message.
        let address = |variation: &&'static Variation| std::ptr::from_ref(*variation);
        if files.iter().map(address).eq(self.files.iter().map(address))
            && reading_problems == self.reading_problems
        {
            return None;
        }
        let mut problems = reading_problems.clone();
        let catalog = found.revised(|variation| self.working_version(variation, &mut problems));
        Some(Self {
            catalog,
            problems,
            files,
            reading_problems,
        })
    }

    /// Returns the variation if it compiles. Otherwise notes the problem, and returns its last working version.
    fn working_version(
        &self,
        variation: &'static Variation,
        problems: &mut Vec<String>,
    ) -> Option<&'static Variation> {
        let mut known = self.catalog.own().iter().copied();
        let last_working = known.find(|known| known.name == variation.name);
        if last_working == Some(variation) {
            return Some(variation);
        }
        let Err(error) = check_variation(variation) else {
            return Some(variation);
        };
        problems.push(match last_working {
            Some(_) => format!("{error} (its last good version is in use)"),
            None => error.to_string(),
        });
        last_working
    }
}

/// The user's variations, and the thread that polls their folders.
pub struct VariationWatcher {
    loaded: Loaded,
    folder: Option<PathBuf>,
    changes: Receiver<Loaded>,
    /// The polling thread ends when this sender is dropped.
    _alive: Sender<()>,
}

impl VariationWatcher {
    /// Watches the user's own folder of variations, and also `folder` if one is given.
    pub fn new(folder: Option<PathBuf>, wake: &Wake) -> Self {
        let loaded = Loaded::default()
            .reloaded(folder.as_deref())
            .unwrap_or_default();
        let ((alive, ended), (sender, changes)) = (mpsc::channel(), mpsc::channel());
        let (mut last, watched, wake) = (loaded.clone(), folder.clone(), wake.clone());
        std::thread::spawn(move || {
            while ended.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Some(changed) = last.reloaded(watched.as_deref()) {
                    last = changed.clone();
                    let _ = sender.send(changed);
                    wake();
                }
            }
        });
        Self {
            loaded,
            folder,
            changes,
            _alive: alive,
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.loaded.catalog
    }

    /// The mistakes in the variations' files, each with its file, line and column.
    pub fn problems(&self) -> &[String] {
        &self.loaded.problems
    }

    /// The folder in which the user should put a new variation.
    pub fn folder(&self) -> Option<PathBuf> {
        self.folder.clone().or_else(Catalog::user_folder)
    }

    /// Applies newly saved variations to all flames of the document, as one step to undo, and returns them.
    pub fn update(&mut self, document: &mut OpenDocument) -> Vec<&'static Variation> {
        let Some(loaded) = self.changes.try_iter().last() else {
            return Vec::new();
        };
        let before = std::mem::replace(&mut self.loaded, loaded).catalog;
        let mut saved = self.catalog().own().to_vec();
        saved.retain(|variation| !before.own().contains(variation));
        if !saved.is_empty() {
            document.end_gesture();
            document.edit_all(|_, flame| {
                replace_versions(flame, &before, &saved);
                if let Some(completed) = with_missing_variations(flame, self.catalog()) {
                    *flame = completed;
                }
            });
            document.end_gesture();
        }
        saved
    }
}

/// Gives the flame the `saved` versions of its variations. A version that came embedded in the flame is kept, unless it
/// is the one that the user's folder had `before`.
fn replace_versions(flame: &mut Flame, before: &Catalog, saved: &[&'static Variation]) {
    for used in flame.variations() {
        let is_from_folder = used.home != Home::Embedded || before.own().contains(&used);
        let newer = saved
            .iter()
            .find(|new| new.name.eq_ignore_ascii_case(used.name));
        if let Some(newer) = newer.filter(|_| is_from_folder) {
            flame.replace_variation(newer);
        }
    }
}

/// Reads the flame again, and returns the result if the catalog now has a variation that the flame was missing.
fn with_missing_variations(flame: &Flame, catalog: &Catalog) -> Option<Flame> {
    let missing = Some(flame.missing()).filter(|missing| !missing.is_empty())?;
    let document: Document = flame.to_xml().parse().ok()?;
    let reread = document.entry_with(0, catalog).ok()?.flame;
    (reread.missing() != missing).then_some(reread)
}
