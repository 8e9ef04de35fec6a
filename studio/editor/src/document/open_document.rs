//! Opening, editing, undoing and saving.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use flamewright_flame::{Catalog, Document, Error, Flame};
use flamewright_output::AtomicFile;
use flamewright_output::overwrite::is_same_file;

use super::entry::{OpenEntry, allowing_missing, unique_id};
use super::protected::ProtectedFile;
use super::snapshot::Snapshot;

/// How many steps can be undone.
const UNDO_STEPS: usize = 1000;

/// A file of flames that is being edited.
#[derive(Debug)]
pub struct OpenDocument {
    /// The file that Save writes. Until the first save, it is `None` for flames from no file or from a protected one.
    pub path: Option<PathBuf>,
    /// The file that the flames came from, if saving over it would lose something. It stays protected after Save as.
    pub protected: Option<ProtectedFile>,
    /// The modification time that the file at `path` had when it was last read or written.
    file_time: Option<SystemTime>,
    snapshot: Snapshot,
    undo_stack: Vec<Snapshot>,
    redo_stack: Vec<Snapshot>,
    /// The revision that can be closed without losing work.
    saved_revision: Option<u64>,
    /// Whether further changes of a flame join the last undo step.
    in_gesture: bool,
    /// Whether the document may hold built-in flames that the user has not chosen to keep.
    has_built_in: bool,
}

/// The time at which a file was last modified, if it exists.
pub(crate) fn modified_at(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|data| data.modified()).ok()
}

impl OpenDocument {
    /// A document that has no file.
    pub fn new(document: &Document, catalog: &Catalog) -> Self {
        let snapshot = Snapshot::of(document, catalog);
        Self {
            path: None,
            protected: None,
            file_time: None,
            saved_revision: Some(snapshot.revision),
            snapshot,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            in_gesture: false,
            has_built_in: false,
        }
    }

    pub fn built_in() -> Self {
        let gallery = crate::GALLERY
            .parse()
            .expect("the built-in flames are well-formed");
        Self {
            has_built_in: true,
            ..Self::new(&gallery, &Catalog::default())
        }
    }

    /// A document with one blank flame.
    pub fn blank() -> Self {
        let document = crate::new_flame().to_xml().parse();
        let document = document.expect("the blank flame is well-formed");
        Self::new(&document, &Catalog::default())
    }

    /// The flames that Save writes: all but the built-in ones that are neither changed nor current.
    pub fn to_save(&self) -> Snapshot {
        let mut snapshot = self.snapshot.clone();
        if self.has_built_in {
            let (built_in, current) = (Self::built_in().snapshot, self.current_entry().id);
            let is_built_in = |flame: &Flame| built_in.flames().any(|other| other == flame);
            let entries = &mut snapshot.entries;
            entries.retain(|entry| {
                entry.id == current || !entry.content.as_deref().is_ok_and(is_built_in)
            });
            snapshot.current = entries
                .iter()
                .position(|entry| entry.id == current)
                .unwrap_or(0);
        }
        snapshot
    }

    pub fn open(path: &Path, catalog: &Catalog) -> Result<Self, Error> {
        let file_time = modified_at(path);
        let document = Document::open(path)?;
        let mut opened = Self::new(&document, catalog);
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        opened.protected = ProtectedFile::of(&path, &document, &opened.snapshot.entries);
        opened.path = opened.protected.is_none().then_some(path);
        opened.file_time = file_time;
        Ok(opened)
    }

    /// Unsaved work for the file at `path`, from a recovery copy that was written at `copied_at`.
    pub(crate) fn recovered(
        document: &Document,
        path: Option<PathBuf>,
        copied_at: Option<SystemTime>,
    ) -> Self {
        let file_time = path.as_deref().and_then(modified_at);
        Self {
            has_built_in: path.is_none(),
            path,
            // A file that is newer than the copy holds work that the copy lacks.
            file_time: file_time.filter(|&time| Some(time) <= copied_at),
            saved_revision: None,
            ..Self::new(document, &Catalog::of_user())
        }
    }

    /// The file that the flames were last saved to, or else opened from.
    pub fn file(&self) -> Option<&Path> {
        let protected = self.protected.as_ref().map(|protected| &*protected.path);
        self.path.as_deref().or(protected)
    }

    /// The name of the file, or "untitled".
    pub fn title(&self) -> String {
        let name = self.file().and_then(Path::file_name);
        name.map_or("untitled".into(), |name| name.to_string_lossy().into())
    }

    /// Whether something else has written the file that Save writes, since this document last read or wrote it.
    pub fn file_has_changed(&self) -> bool {
        let now = self.path.as_deref().and_then(modified_at);
        now.is_some() && now != self.file_time
    }

    /// Writes the file in one step. The caller has applied the overwrite rule.
    ///
    /// The built-in flames that are not written leave the document, as a step that can be undone.
    pub fn save(&mut self, path: &Path) -> std::io::Result<()> {
        let saved = self.to_save();
        AtomicFile::new(path)?.write(|out| out.write_all(saved.to_xml().as_bytes()))?;
        if saved.entries.len() < self.snapshot.entries.len() {
            self.begin_step();
            (self.snapshot.entries, self.snapshot.current) = (saved.entries, saved.current);
        }
        self.has_built_in = false;
        self.path = Some(std::path::absolute(path)?);
        self.protected
            .take_if(|file| is_same_file(&file.path, path));
        self.file_time = modified_at(path);
        self.saved_revision = Some(self.snapshot.revision);
        self.end_gesture();
        Ok(())
    }

    /// Whether closing the document would lose work.
    pub fn is_modified(&self) -> bool {
        self.saved_revision != Some(self.snapshot.revision)
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }

    pub fn current_entry(&self) -> &OpenEntry {
        &self.snapshot.entries[self.snapshot.current]
    }

    /// The current flame, if it could be read.
    pub fn flame(&self) -> Option<&Arc<Flame>> {
        self.current_entry().content.as_ref().ok()
    }

    /// Makes the entry at `index` current, or the last one if there are fewer.
    pub fn select(&mut self, index: usize) {
        self.end_gesture();
        self.snapshot.current = index.min(self.snapshot.entries.len() - 1);
    }

    /// Replaces the current flame. All changes until [`OpenDocument::end_gesture`] are one step to undo.
    pub fn change(&mut self, flame: Flame) {
        self.change_at(self.snapshot.current, flame);
    }

    fn change_at(&mut self, index: usize, mut flame: Flame) {
        flame.key_edited_numbers();
        let old = self.snapshot.entries[index].content.as_deref();
        if old.is_ok_and(|old| *old != flame) {
            if !self.in_gesture {
                self.begin_step();
            }
            self.in_gesture = true;
            self.snapshot.revision = unique_id();
            self.snapshot.entries[index].content = Ok(allowing_missing(flame));
        }
    }

    /// Changes the current flame in an undo step of its own.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Flame)) {
        let Some(mut flame) = self.flame().map(|flame| Flame::clone(flame)) else {
            return;
        };
        edit(&mut flame);
        self.end_gesture();
        self.change(flame);
        self.end_gesture();
    }

    /// Calls `edit` on each readable flame, with its index. Like [`OpenDocument::change`], it is part of a gesture.
    pub fn edit_all(&mut self, edit: impl Fn(usize, &mut Flame)) {
        for index in 0..self.snapshot.entries.len() {
            if let Ok(mut flame) = self.snapshot.entries[index].content.as_deref().cloned() {
                edit(index, &mut flame);
                self.change_at(index, flame);
            }
        }
    }

    pub fn in_gesture(&self) -> bool {
        self.in_gesture
    }

    /// Makes the next change start a new undo step.
    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Inserts entries after the current one, and makes the first of them current.
    pub fn insert(&mut self, entries: Vec<OpenEntry>) {
        if !entries.is_empty() {
            self.begin_step();
            self.snapshot.current += 1;
            let index = self.snapshot.current;
            self.snapshot.entries.splice(index..index, entries);
        }
    }

    /// Replaces all entries in one undo step, unless there are none or they are the same. Returns whether it did.
    ///
    /// The first new entry becomes current. Without one, the current entry stays so, if it is still there.
    pub fn replace_entries(&mut self, entries: Vec<OpenEntry>) -> bool {
        if entries.is_empty() || OpenEntry::are_same(&entries, &self.snapshot.entries) {
            return false;
        }
        let old: HashSet<_> = self.snapshot.entries.iter().map(|entry| entry.id).collect();
        let first_new = entries.iter().position(|entry| !old.contains(&entry.id));
        let same = entries
            .iter()
            .position(|entry| entry.id == self.current_entry().id);
        self.begin_step();
        self.snapshot.entries = entries;
        self.select(first_new.or(same).unwrap_or(self.snapshot.current));
        true
    }

    /// Inserts a copy of the current entry after it.
    pub fn duplicate(&mut self) {
        let mut copy = self.current_entry().clone();
        copy.id = unique_id();
        if let Ok(flame) = &mut copy.content {
            Arc::make_mut(flame).name += " copy";
        }
        self.insert(vec![copy]);
    }

    /// Removes the current entry, unless it is the only one.
    pub fn delete(&mut self) {
        if self.snapshot.entries.len() > 1 {
            self.begin_step();
            self.snapshot.entries.remove(self.snapshot.current);
            self.select(self.snapshot.current);
        }
    }

    /// Moves an entry so that its index becomes `to`, and makes it current.
    pub fn reorder(&mut self, from: usize, to: usize) {
        if from != to && from.max(to) < self.snapshot.entries.len() {
            self.begin_step();
            let entry = self.snapshot.entries.remove(from);
            self.snapshot.entries.insert(to, entry);
            self.snapshot.current = to;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(before) = self.undo_stack.pop() {
            self.redo_stack
                .push(std::mem::replace(&mut self.snapshot, before));
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(after) = self.redo_stack.pop() {
            self.undo_stack
                .push(std::mem::replace(&mut self.snapshot, after));
        }
    }

    fn begin_step(&mut self) {
        if self.undo_stack.len() == UNDO_STEPS {
            self.undo_stack.remove(0);
        }
        self.undo_stack.push(self.snapshot.clone());
        self.redo_stack.clear();
        self.snapshot.revision = unique_id();
        self.end_gesture();
    }
}
