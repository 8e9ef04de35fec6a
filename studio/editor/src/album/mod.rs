//! An open file of flames, with its history.

mod original;
mod page;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use flamewright_flame::{Catalog, Document, Envelope, Error, Flame};
use flamewright_output::AtomicFile;

pub use self::original::Original;
use self::original::reason_to_keep;
use self::page::admitted;
pub use self::page::{Page, Unreadable};

/// Steps that can be undone. A step holds only pointers and the flame that it changed.
const HISTORY: usize = 1000;

/// A number that nothing else in this process has.
fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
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
        Self::new(
            &crate::GALLERY
                .parse()
                .expect("the built-in flames are well-formed"),
            None,
        )
    }

    pub fn open(path: &Path, catalog: &Catalog) -> Result<Self, Error> {
        let document = Document::open(path)?;
        let album = Self::with_catalog(&document, catalog, None);
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        Ok(match reason_to_keep(&document, &album.now.pages) {
            Some(reason) => Self {
                original: Some(Original { path, reason }),
                ..album
            },
            None => Self {
                path: Some(path),
                ..album
            },
        })
    }

    /// The file that it was last saved to, or else opened from.
    pub fn file(&self) -> Option<&Path> {
        self.path
            .as_deref()
            .or(self.original.as_ref().map(|original| &*original.path))
    }

    /// Makes it count as changed, as recovered work is.
    pub fn unsaved(self) -> Self {
        Self { safe: None, ..self }
    }

    pub fn save(&mut self, path: &Path) -> std::io::Result<()> {
        AtomicFile::new(path)?.write(|out| out.write_all(self.now.to_xml().as_bytes()))?;
        (self.path, self.safe, self.in_gesture) = (
            Some(std::path::absolute(path)?),
            Some(self.now.revision),
            false,
        );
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
        if self.now.pages[index]
            .content
            .as_deref()
            .is_ok_and(|old| *old != flame)
        {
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
        let Some(mut flame) = self.flame().map(|flame| Flame::clone(flame)) else {
            return;
        };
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
            self.now
                .pages
                .splice(self.now.current..self.now.current, pages);
        }
    }

    pub fn duplicate(&mut self) {
        let mut copy = Page {
            id: fresh_id(),
            ..self.page().clone()
        };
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
        self.future.extend(
            self.past
                .pop()
                .map(|before| std::mem::replace(&mut self.now, before)),
        );
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        self.past.extend(
            self.future
                .pop()
                .map(|after| std::mem::replace(&mut self.now, after)),
        );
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
mod tests;
