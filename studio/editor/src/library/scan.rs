//! The thread that walks a library's folders and lists their flames.

use std::path::Path;
use std::sync::{Arc, mpsc};

use flamewright_flame::{Catalog, Document};
use walkdir::{DirEntry, WalkDir};

use super::index::{Index, Item};
use super::skim::Skimmer;
use crate::palettes::normalized_name;
use crate::task::Wake;

const EXTENSIONS: [&str; 4] = ["flame", "flames", "flam3", "zip"];
/// A library lists no more flames than this, and goes no deeper into folders.
const MOST_FLAMES: usize = 500_000;
const MOST_LEVELS: usize = 32;
/// The window takes at most this many finds in one redraw, and the walk waits when it is this far ahead.
const BACKLOG: usize = 5000;

/// A flame, or a message about a file or folder that was left out.
type Find = Result<Item, String>;

/// A walk that is under way. Dropping it ends the walk.
pub struct Scanner(mpsc::Receiver<Find>);

impl Scanner {
    pub fn start(root: &Path, catalog: &Catalog, wake: &Wake) -> Self {
        let (sender, receiver) = mpsc::sync_channel(BACKLOG);
        let (root, catalog, wake) = (root.to_owned(), catalog.clone(), wake.clone());
        std::thread::spawn(move || {
            walk(&root, &catalog, move |find| sender.send(find).ok());
            wake();
        });
        Self(receiver)
    }

    /// Adds what has been found since the last call. Returns whether the walk goes on.
    pub fn update(&self, index: &mut Index, problems: &mut Vec<String>) -> bool {
        for _ in 0..BACKLOG {
            match self.0.try_recv() {
                Ok(Ok(item)) => index.push(item),
                Ok(Err(problem)) => problems.push(problem),
                Err(error) => return error == mpsc::TryRecvError::Empty,
            }
        }
        true
    }
}

/// Hidden files include the `._NAME` that macOS puts beside each file.
fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn may_hold_flames(entry: &DirEntry) -> bool {
    let extension = entry.path().extension().unwrap_or_default();
    entry.file_type().is_file()
        && EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Reports each find, until `report` returns `None`.
fn walk(root: &Path, catalog: &Catalog, report: impl Fn(Find) -> Option<()>) -> Option<()> {
    let tree = WalkDir::new(root).follow_links(true).max_depth(MOST_LEVELS);
    let tree = tree.sort_by_key(|entry| entry.file_name().to_ascii_lowercase());
    let (mut count, mut skimmer) = (0, Skimmer::new(catalog));
    for entry in tree.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let file: Arc<Path> = match entry {
            Ok(entry) if may_hold_flames(&entry) => entry.path().into(),
            Ok(_) => continue,
            Err(error) => {
                report(Err(error.to_string()))?;
                continue;
            }
        };
        let within_root = file
            .strip_prefix(root)
            .unwrap_or(&file)
            .display()
            .to_string();
        match Document::open(&file) {
            Ok(document) if count + document.count() > MOST_FLAMES => {
                let problem = format!(
                    "{within_root} and all later files: a library holds at most {MOST_FLAMES} flames"
                );
                return report(Err(problem));
            }
            Ok(document) => {
                count += document.count();
                for index in 0..document.count() {
                    report(Ok(item(
                        &file,
                        &within_root,
                        &document,
                        index,
                        &mut skimmer,
                    )))?;
                }
            }
            Err(error) => report(Err(format!("{within_root}: {error}")))?,
        }
    }
    Some(())
}

fn item(
    file: &Arc<Path>,
    within_root: &str,
    document: &Document,
    index: usize,
    skimmer: &mut Skimmer,
) -> Item {
    let xml = document.source(index);
    let (name, variations) = skimmer.skim(&xml);
    let mut words = vec![
        &name,
        within_root,
        document.member(index).unwrap_or_default(),
    ];
    words.extend(variations);
    Item {
        file: file.clone(),
        index,
        words: normalized_name(&words.join(" ")),
        name,
        checksum: crc32fast::hash(xml.as_bytes()),
    }
}
