//! The user's own variations, read again whenever one is saved. One with a mistake stays as it last worked.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use flamewright_compiler::check_variation;
use flamewright_flame::{Catalog, Document, Flame, Variation};
use flamewright_shaders::Home;

use crate::album::Album;
use crate::task::Wake;

/// Between two looks at the folders. Looking, unlike the system's events, also works on shared drives, with editors that
/// save by renaming, and for a folder that does not exist yet.
const PAUSE: Duration = Duration::from_millis(400);

/// The folders at one moment.
#[derive(Clone, Default)]
struct Stock {
    /// With only what compiles.
    catalog: Catalog,
    problems: Vec<String>,
}

/// What the folders held at the last look, whether or not it compiled.
type Seen = (Vec<&'static Variation>, Vec<String>);

impl Stock {
    /// None if the files are as they were last `seen`.
    fn next(&self, folder: Option<&Path>, seen: &mut Seen) -> Option<Self> {
        let loaded = Catalog::load(folder);
        let mut problems: Vec<_> = loaded
            .as_ref()
            .err()
            .map(ToString::to_string)
            .into_iter()
            .collect();
        let found = loaded.unwrap_or_else(|_| Catalog::of_user());
        problems.extend_from_slice(found.problems());
        // Each text of a file has one address, so this also sees blank lines, which move the place of an error.
        let addresses = |own: &[&'static Variation]| {
            own.iter()
                .map(|&own| std::ptr::from_ref(own))
                .collect::<Vec<_>>()
        };
        if addresses(&seen.0) == addresses(found.own()) && seen.1 == problems {
            return None;
        }
        *seen = (found.own().into(), problems.clone());
        let catalog = found.revised(|variation| {
            let good = self
                .catalog
                .own()
                .iter()
                .copied()
                .find(|good| good.name == variation.name);
            let Some(error) = (good != Some(variation))
                .then(|| check_variation(variation).err())
                .flatten()
            else {
                return Some(variation);
            };
            problems.push(format!(
                "{error}{}",
                if good.is_some() {
                    " (its last good version is in use)"
                } else {
                    ""
                }
            ));
            good
        });
        Some(Self { catalog, problems })
    }
}

pub struct Workshop {
    stock: Stock,
    folder: Option<PathBuf>,
    news: Receiver<Stock>,
    /// The watching thread ends when this is dropped.
    _alive: Sender<()>,
}

impl Workshop {
    /// Watches the user's folder, and this one.
    pub fn new(folder: Option<PathBuf>, wake: &Wake) -> Self {
        let mut seen = Seen::default();
        let stock = Stock::default()
            .next(folder.as_deref(), &mut seen)
            .unwrap_or_default();
        let ((alive, ended), (sender, news)) = (mpsc::channel(), mpsc::channel());
        let (mut last, watched, wake) = (stock.clone(), folder.clone(), wake.clone());
        std::thread::spawn(move || {
            while ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                if let Some(stock) = last.next(watched.as_deref(), &mut seen) {
                    last = stock.clone();
                    let _ = sender.send(stock);
                    wake();
                }
            }
        });
        Self {
            stock,
            folder,
            news,
            _alive: alive,
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.stock.catalog
    }

    /// The mistakes in the files as they are now, each with its file, line and column.
    pub fn problems(&self) -> &[String] {
        &self.stock.problems
    }

    /// Where to put a new variation.
    pub fn folder(&self) -> Option<PathBuf> {
        self.folder.clone().or_else(Catalog::user_folder)
    }

    /// Brings what has been saved into all flames of the album, as one step. Gives the variations that are new or changed.
    pub fn update(&mut self, album: &mut Album) -> Vec<&'static Variation> {
        let Some(stock) = self.news.try_iter().last() else {
            return Vec::new();
        };
        let before = std::mem::replace(&mut self.stock, stock).catalog;
        let catalog = self.catalog();
        let saved: Vec<_> = catalog
            .own()
            .iter()
            .copied()
            .filter(|new| !before.own().contains(new))
            .collect();
        if !saved.is_empty() {
            album.end_gesture();
            album.edit_all(|_, flame| {
                for used in flame.variations() {
                    // A flame that came with a version of its own keeps it.
                    let follows = used.home != Home::Embedded || before.own().contains(&used);
                    let newer = saved
                        .iter()
                        .find(|new| follows && new.name.eq_ignore_ascii_case(used.name));
                    newer
                        .into_iter()
                        .for_each(|newer| flame.replace_variation(newer));
                }
                if let Some(fuller) = completed(flame, catalog) {
                    *flame = fuller;
                }
            });
            album.end_gesture();
        }
        saved
    }
}

/// The flame read again, if the catalog has some of what it lacked.
fn completed(flame: &Flame, catalog: &Catalog) -> Option<Flame> {
    let lacked = Some(flame.missing()).filter(|lacked| !lacked.is_empty())?;
    let again = flame
        .to_xml()
        .parse::<Document>()
        .ok()?
        .entry_with(0, catalog)
        .ok()?
        .flame;
    (again.missing() != lacked).then_some(again)
}
