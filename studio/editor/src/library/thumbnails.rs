//! The thread that fetches the thumbnails of a library's flames from the cache, or renders them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flamewright_engine::{Backend, Error};
use flamewright_flame::{Catalog, Document, Flame};
use flamewright_output::devices::guarded;
use image::RgbaImage;

use super::cache;
use super::index::Item;
use crate::task::{Wake, Worker};
use crate::thumbnails::{background_cpu, fitted, quick_picture};

/// A thumbnail fits within this many pixels, which is enough for a screen at 200%.
pub const THUMBNAIL_BOUNDS: [u32; 2] = [288, 192];
const ITERATIONS: f64 = 2e6;

/// A thumbnail, or why the flame has none.
type Outcome = Result<RgbaImage, String>;

/// Items go by their indices in the library.
#[derive(Default)]
struct State {
    wanted: Vec<(usize, Arc<Item>)>,
    /// The wanted flames that the cache has no thumbnail of, each with the path for it.
    uncached: HashMap<usize, (Arc<Flame>, PathBuf)>,
    done: Vec<(usize, Outcome)>,
}

impl State {
    /// All wanted items are looked up before any is rendered, so that cached thumbnails never wait for renders.
    fn next_job(&mut self) -> Option<(usize, Job)> {
        match self
            .wanted
            .iter()
            .find(|(index, _)| !self.uncached.contains_key(index))
        {
            Some((index, item)) => Some((*index, Job::LookUp(item.clone()))),
            None => {
                let (index, _) = self.wanted.first()?;
                let (flame, path) = self.uncached[index].clone();
                Some((*index, Job::Render(flame, path)))
            }
        }
    }

    fn finish(&mut self, index: usize, outcome: Outcome) {
        self.wanted.retain(|(other, _)| *other != index);
        self.done.push((index, outcome));
    }
}

enum Job {
    LookUp(Arc<Item>),
    Render(Arc<Flame>, PathBuf),
}

/// Reads the flames of items. It keeps the last file open, because neighbours often share a large one.
struct Reader {
    catalog: Catalog,
    last: Option<(Arc<Path>, Result<Document, String>)>,
}

impl Reader {
    fn flame(&mut self, item: &Item) -> Result<Arc<Flame>, String> {
        self.last.take_if(|(file, _)| *file != item.file);
        let open = || {
            (
                item.file.clone(),
                Document::open(&item.file).map_err(|error| error.to_string()),
            )
        };
        let document = self.last.get_or_insert_with(open).1.as_ref()?;
        let content = item.read_in(document, &self.catalog)?.content;
        content.map_err(|unreadable| unreadable.error.to_string())
    }
}

pub struct LibraryThumbnails(Worker<State>);

impl LibraryThumbnails {
    pub fn new(cache_folder: &Path, catalog: &Catalog, wake: &Wake) -> Self {
        let (folder, catalog) = (cache_folder.to_owned(), catalog.clone());
        Self(Worker::spawn(State::default(), wake, move |shared| {
            cache::prune(&folder);
            let (mut cpu, mut reader) = (
                background_cpu(),
                Reader {
                    catalog,
                    last: None,
                },
            );
            while let Some((index, job)) = shared.wait(State::next_job) {
                let outcome = match job {
                    Job::Render(flame, path) => guarded(|| {
                        render(cpu.as_mut().map_err(|error| error.clone())?, &flame, &path)
                    })
                    .map_err(|error| error.to_string()),
                    Job::LookUp(item) => match reader.flame(&item) {
                        Err(reason) => Err(reason),
                        Ok(flame) => {
                            let path = cache::path_for(&folder, &flame);
                            let Some(cached) = cache::read(&path) else {
                                shared.publish(|state| {
                                    drop(state.uncached.insert(index, (flame, path)))
                                });
                                continue;
                            };
                            Ok(cached)
                        }
                    },
                };
                shared.publish(|state| state.finish(index, outcome));
            }
        }))
    }

    /// Replaces all earlier requests, so that scrolling past a flame costs nothing. Returns the finished thumbnails.
    pub fn exchange(&self, mut wanted: Vec<(usize, Arc<Item>)>) -> Vec<(usize, Outcome)> {
        self.0.with(|state| {
            wanted.retain(|(index, _)| state.done.iter().all(|(done, _)| done != index));
            state
                .uncached
                .retain(|index, _| wanted.iter().any(|(other, _)| other == index));
            state.wanted = wanted;
            std::mem::take(&mut state.done)
        })
    }
}

fn render(cpu: &mut dyn Backend, flame: &Flame, cache_path: &Path) -> Result<RgbaImage, Error> {
    let picture = quick_picture(
        cpu,
        flame,
        fitted(flame.size, THUMBNAIL_BOUNDS),
        ITERATIONS,
        0,
    )?;
    let [width, height] = picture.size();
    let thumbnail =
        RgbaImage::from_raw(width, height, picture.bytes().into()).expect("a pixel has four bytes");
    if let Err(error) = cache::write(cache_path, &thumbnail) {
        log::warn!("{} was not written: {error}", cache_path.display());
    }
    Ok(thumbnail)
}
