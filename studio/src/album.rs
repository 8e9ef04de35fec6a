//! An open file of flames, with its history.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flamewright_engine::AtomicFile;
use flamewright_flame::{Catalog, Document, Envelope, Error, Flame};

use crate::original::{Original, reason_to_keep};

/// Steps that can be undone. A step holds only pointers and the flame that it changed.
const HISTORY: usize = 1000;

/// A number that nothing else in this process has.
fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// One flame of the file.
#[derive(Debug, Clone)]
pub struct Page {
    /// Stays the same through edits and moves.
    pub id: u64,
    pub content: Result<Arc<Flame>, Arc<Unreadable>>,
    /// Those of reading it. Others come and go with edits.
    pub warnings: Arc<[String]>,
}

/// A flame that could not be read, which is saved again as it was found.
#[derive(Debug)]
pub struct Unreadable {
    pub name: String,
    pub error: Error,
    source: String,
}

/// The window draws what it can of a flame, and names the rest.
fn admitted(mut flame: Flame) -> Arc<Flame> {
    flame.allow_missing = !flame.missing().is_empty();
    Arc::new(flame)
}

impl Page {
    pub fn new(flame: Flame) -> Self {
        Self { id: fresh_id(), content: Ok(admitted(flame)), warnings: Arc::default() }
    }

    pub fn all_of(document: &Document, catalog: &Catalog) -> Vec<Self> {
        let page = |index| match document.entry_with(index, catalog) {
            Ok(mut entry) => {
                let passing = entry.flame.variation_warnings();
                entry.warnings.retain(|warning| !passing.contains(warning));
                Self { warnings: entry.warnings.into(), ..Self::new(entry.flame) }
            }
            Err(error) => {
                let (name, source) = (document.name(index).unwrap_or_default(), document.source(index).into());
                Self {
                    id: fresh_id(),
                    content: Err(Arc::new(Unreadable { name, error, source })),
                    warnings: Arc::default(),
                }
            }
        };
        (0..document.count()).map(page).collect()
    }

    pub fn name(&self) -> &str {
        self.content.as_ref().map_or_else(|unreadable| &unreadable.name, |flame| &flame.name)
    }

    pub fn to_xml(&self) -> String {
        self.content.as_ref().map_or_else(|unreadable| unreadable.source.clone(), |flame| flame.to_xml())
    }
}

/// The file at one point of its history. It always has a page.
#[derive(Debug, Clone)]
pub struct Snapshot {
    pub pages: Vec<Page>,
    pub current: usize,
    /// Differs whenever the pages do.
    pub revision: u64,
    envelope: Arc<Envelope>,
}

impl Snapshot {
    pub fn to_xml(&self) -> String {
        self.envelope.wrap(self.pages.iter().map(Page::to_xml))
    }
}

#[derive(Debug)]
pub struct Album {
    /// Where Save writes. None for the built-in flames, and while there is an original.
    pub path: Option<PathBuf>,
    pub original: Option<Original>,
    now: Snapshot,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// The revision that would be lost if the album were closed is any but this.
    safe: Option<u64>,
    /// The last step of the history takes further changes of the flame.
    in_gesture: bool,
}

impl Album {
    pub fn new(document: &Document, path: Option<PathBuf>) -> Self {
        Self::with_catalog(document, &Catalog::of_user(), path)
    }

    fn with_catalog(document: &Document, catalog: &Catalog, path: Option<PathBuf>) -> Self {
        let now = Snapshot {
            pages: Page::all_of(document, catalog),
            current: 0,
            revision: fresh_id(),
            envelope: document.envelope().into(),
        };
        Self {
            path,
            original: None,
            safe: Some(now.revision),
            now,
            past: Vec::new(),
            future: Vec::new(),
            in_gesture: false,
        }
    }

    pub fn built_in() -> Self {
        Self::new(&crate::GALLERY.parse().expect("the built-in flames are well-formed"), None)
    }

    pub fn open(path: &Path, catalog: &Catalog) -> Result<Self, Error> {
        let document = Document::open(path)?;
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let album = Self::with_catalog(&document, catalog, None);
        Ok(match reason_to_keep(&document, &album.now.pages) {
            Some(reason) => Self { original: Some(Original { path, reason }), ..album },
            None => Self { path: Some(path), ..album },
        })
    }

    /// The file that it was last saved to, or else opened from.
    pub fn file(&self) -> Option<&Path> {
        self.path.as_deref().or(self.original.as_ref().map(|original| &*original.path))
    }

    /// Makes it count as changed, as recovered work is.
    pub fn unsaved(self) -> Self {
        Self { safe: None, ..self }
    }

    pub fn save(&mut self, path: &Path) -> std::io::Result<()> {
        AtomicFile::new(path)?.write(|out| out.write_all(self.now.to_xml().as_bytes()))?;
        (self.path, self.safe, self.in_gesture) = (Some(std::path::absolute(path)?), Some(self.now.revision), false);
        self.original = None;
        Ok(())
    }

    pub fn is_modified(&self) -> bool {
        self.safe != Some(self.now.revision)
    }

    pub fn now(&self) -> &Snapshot {
        &self.now
    }

    pub fn page(&self) -> &Page {
        &self.now.pages[self.now.current]
    }

    pub fn flame(&self) -> Option<&Arc<Flame>> {
        self.page().content.as_ref().ok()
    }

    pub fn select(&mut self, index: usize) {
        self.end_gesture();
        self.now.current = index.min(self.now.pages.len() - 1);
    }

    /// Replaces the current flame. All changes until [`Album::end_gesture`] are one step to undo.
    pub fn change(&mut self, flame: Flame) {
        self.change_at(self.now.current, flame);
    }

    fn change_at(&mut self, index: usize, flame: Flame) {
        if self.now.pages[index].content.as_deref().is_ok_and(|old| *old != flame) {
            if !self.in_gesture {
                self.begin_step();
            }
            self.in_gesture = true;
            self.now.revision = fresh_id();
            self.now.pages[index].content = Ok(admitted(flame));
        }
    }

    /// Changes the current flame in a step of its own.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Flame)) {
        let Some(mut flame) = self.flame().map(|flame| Flame::clone(flame)) else { return };
        edit(&mut flame);
        self.end_gesture();
        self.change(flame);
        self.end_gesture();
    }

    /// Changes any of the flames that can be read, each with its index. Like [`Album::change`], it is part of a gesture.
    pub fn edit_all(&mut self, edit: impl Fn(usize, &mut Flame)) {
        for index in 0..self.now.pages.len() {
            if let Ok(mut flame) = self.now.pages[index].content.as_deref().cloned() {
                edit(index, &mut flame);
                self.change_at(index, flame);
            }
        }
    }

    pub fn in_gesture(&self) -> bool {
        self.in_gesture
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    /// Puts pages after the current one, and goes to the first of them.
    pub fn insert(&mut self, pages: Vec<Page>) {
        if !pages.is_empty() {
            self.begin_step();
            self.now.current += 1;
            self.now.pages.splice(self.now.current..self.now.current, pages);
        }
    }

    pub fn duplicate(&mut self) {
        let mut copy = Page { id: fresh_id(), ..self.page().clone() };
        if let Ok(flame) = &mut copy.content {
            Arc::make_mut(flame).name += " copy";
        }
        self.insert(vec![copy]);
    }

    /// Removes the current page, unless it is the only one.
    pub fn delete(&mut self) {
        if self.now.pages.len() > 1 {
            self.begin_step();
            self.now.pages.remove(self.now.current);
            self.select(self.now.current);
        }
    }

    /// Moves a page so that it ends at `to`, and goes to it.
    pub fn reorder(&mut self, from: usize, to: usize) {
        if from != to && from.max(to) < self.now.pages.len() {
            self.begin_step();
            let page = self.now.pages.remove(from);
            self.now.pages.insert(to, page);
            self.now.current = to;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        self.future.extend(self.past.pop().map(|before| std::mem::replace(&mut self.now, before)));
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        self.past.extend(self.future.pop().map(|after| std::mem::replace(&mut self.now, after)));
    }

    fn begin_step(&mut self) {
        if self.past.len() == HISTORY {
            self.past.remove(0);
        }
        self.past.push(self.now.clone());
        self.future.clear();
        (self.now.revision, self.in_gesture) = (fresh_id(), false);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(album: &Album) -> Vec<&str> {
        album.now().pages.iter().map(Page::name).collect()
    }

    fn album(text: &str) -> Album {
        Album::new(&text.parse().unwrap(), None)
    }

    #[test]
    fn a_gesture_is_one_step_and_undoing_it_is_no_change() {
        let mut album = Album::built_in();
        let start = Flame::clone(album.flame().unwrap());
        for (gesture, brightness) in [(0, 5.0), (0, 6.0), (1, 7.0), (0, 8.0)] {
            if gesture == 1 {
                album.end_gesture();
            }
            let mut flame = start.clone();
            flame.tone.brightness = brightness;
            album.change(flame);
        }
        album.undo();
        assert_eq!(album.flame().unwrap().tone.brightness, 6.0);
        album.undo();
        assert!(**album.flame().unwrap() == start && !album.is_modified() && !album.can_undo());
        album.redo();
        album.edit(|_| ());
        assert!(album.is_modified() && album.can_redo());
        album.edit(|flame| flame.rotate = 10.0);
        assert!(!album.can_redo());
    }

    #[test]
    fn pages_are_copied_moved_and_deleted_and_all_of_it_undone() {
        let mut album = album(r#"<flame name="a"></flame><flame name="b"></flame>"#);
        album.duplicate();
        album.reorder(1, 2);
        assert_eq!((names(&album), album.now().current), (vec!["a", "b", "a copy"], 2));
        (0..5).for_each(|_| album.delete());
        assert_eq!(names(&album), ["a"]);
        (0..4).for_each(|_| album.undo());
        assert!(names(&album) == ["a", "b"] && !album.can_undo());
    }

    #[test]
    fn saving_keeps_what_is_not_understood_and_what_cannot_be_read() {
        let broken = r#"<flame name="broken" scale="x"><xform weight="1"/></FLAME>"#;
        let mut album = album(&format!(
            r#"<?xml version="1.0"?><pack by="Å &amp; B"><licence kind="free"/>{broken}
            <flame name="odd" mood="calm"><xform weight="1" crackle="1" crackle_z="2"/><edit date="today"/></flame></pack>"#
        ));
        album.select(1);
        album.edit(|flame| flame.name = "<\"new\" & odd>".into());
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saved.flame");
        album.save(&path).unwrap();
        assert!(!album.is_modified());

        let text = std::fs::read_to_string(&path).unwrap();
        let kept = [
            r#"<pack by="Å &amp; B">"#,
            r#"<licence kind="free"/>"#,
            broken,
            r#"mood="calm""#,
            r#"crackle_z="2""#,
            "<edit date",
        ];
        assert!(kept.iter().all(|part| text.contains(part)) && text.trim_end().ends_with("</pack>"), "{text}");
        let again = Album::open(&path, &Catalog::default()).unwrap();
        assert_eq!((names(&again), again.now().to_xml()), (vec!["broken", "<\"new\" & odd>"], text));

        album.edit(|flame| flame.rotate = 1.0);
        assert!(album.save(&folder.path().join("absent/saved.flame")).is_err());
        assert!(album.is_modified() && album.path == Some(path));
    }
}
