//! The list of a library's flames, and its tree of folders and files.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flamewright_flame::{Catalog, Document};

use crate::document::OpenEntry;
use crate::palettes::normalized_name;

/// One flame of the library. The flame itself stays in its file until it is needed.
#[derive(Debug)]
pub struct Item {
    pub file: Arc<Path>,
    /// The flame's index in its file.
    pub index: usize,
    /// The flame's name as it is in the file, which may be empty.
    pub name: String,
    /// The flame's name, path and variations, in the form that searches are compared with.
    pub(super) words: String,
    /// The CRC-32 of the flame's XML, which shows whether the file still has this flame at this index.
    pub(super) checksum: u32,
}

impl Item {
    /// The flame's name, or that of its file if it has none.
    pub fn title(&self) -> String {
        match self.name.trim() {
            "" => format!(
                "{} {}",
                self.file.file_stem().unwrap_or_default().display(),
                self.index
            ),
            name => name.into(),
        }
    }

    /// Reads the flame from its file. An error does not name the file.
    pub fn read(&self, catalog: &Catalog) -> Result<OpenEntry, String> {
        self.read_in(
            &Document::open(&self.file).map_err(|error| error.to_string())?,
            catalog,
        )
    }

    pub(super) fn read_in(
        &self,
        document: &Document,
        catalog: &Catalog,
    ) -> Result<OpenEntry, String> {
        if self.index >= document.count()
            || crc32fast::hash(document.source(self.index).as_bytes()) != self.checksum
        {
            return Err("the file has changed since the library read it; press Refresh".into());
        }
        Ok(OpenEntry::read(document, self.index, catalog))
    }
}

/// A folder, or a file with several flames.
#[derive(Debug)]
pub struct Branch {
    /// The path within the library's folder, which is empty for that folder itself.
    pub path: PathBuf,
    /// The indices of all the items in the branch.
    pub items: Range<usize>,
}

/// The flames that have been found so far, in the order of their paths.
#[derive(Debug)]
pub struct Index {
    root: PathBuf,
    items: Vec<Arc<Item>>,
    /// Each branch comes before those within it. The first is the whole library.
    branches: Vec<Branch>,
    /// The indices of the branches that the last item is in, the outermost first.
    open: Vec<usize>,
}

impl Index {
    pub fn new(root: &Path) -> Self {
        let whole = Branch {
            path: PathBuf::new(),
            items: 0..0,
        };
        Self {
            root: root.into(),
            items: Vec::new(),
            branches: vec![whole],
            open: vec![0],
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn items(&self) -> &[Arc<Item>] {
        &self.items
    }

    pub fn branches(&self) -> &[Branch] {
        &self.branches
    }

    /// Adds the next item of a walk that finishes each folder before it goes on to another.
    pub fn push(&mut self, item: Item) {
        let file = item.file.strip_prefix(&self.root).unwrap_or(&item.file);
        self.open
            .retain(|&branch| file.starts_with(&self.branches[branch].path));
        // A file becomes a branch with its second flame.
        let depth =
            file.iter().count() - usize::from(item.index == 0 && file.file_name().is_some());
        let count = self.items.len();
        for level in self.open.len()..=depth {
            self.open.push(self.branches.len());
            let path = file.iter().take(level).collect();
            self.branches.push(Branch {
                path,
                items: count - item.index..count,
            });
        }
        for &branch in &self.open {
            self.branches[branch].items.end = count + 1;
        }
        self.items.push(Arc::new(item));
    }

    /// The indices of those of the `items` that have every word of `search` in their name, path or variations.
    pub fn search(&self, items: Range<usize>, search: &str) -> Vec<usize> {
        let search = normalized_name(search);
        let words: Vec<_> = search.split_whitespace().collect();
        items
            .filter(|&index| {
                words
                    .iter()
                    .all(|word| self.items[index].words.contains(word))
            })
            .collect()
    }

    /// The indices of the branches that a tree shows when it is unfolded down to the `selected` one.
    pub fn unfolded(&self, selected: usize) -> Vec<usize> {
        let selected = &self.branches[selected].path;
        let is_shown = |branch: &Branch| {
            branch
                .path
                .parent()
                .is_none_or(|parent| selected.starts_with(parent))
        };
        (0..self.branches.len())
            .filter(|&index| is_shown(&self.branches[index]))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_and_packs_are_branches_that_span_their_flames() {
        let mut index = Index::new("root".as_ref());
        for (file, count) in [
            ("a/b/one.flame", 1),
            ("a/pack.zip", 3),
            ("c/d/two.flame", 1),
            ("top.flame", 1),
        ] {
            for number in 0..count {
                let (file, words) = (Path::new("root").join(file).into(), normalized_name(file));
                index.push(Item {
                    file,
                    index: number,
                    name: String::new(),
                    checksum: 0,
                    words,
                });
            }
        }
        let found: Vec<_> = index
            .branches()
            .iter()
            .map(|branch| (&*branch.path, branch.items.clone()))
            .collect();
        let expected = [
            ("", 0..6),
            ("a", 0..4),
            ("a/b", 0..1),
            ("a/pack.zip", 1..4),
            ("c", 4..5),
            ("c/d", 4..5),
        ];
        assert_eq!(
            found,
            expected.map(|(path, items)| (Path::new(path), items))
        );
        assert_eq!(
            [index.unfolded(0), index.unfolded(2)],
            [vec![0, 1, 4], vec![0, 1, 2, 3, 4]]
        );
        assert_eq!(index.search(0..6, " FLAME  t"), [4, 5]);
    }
}
