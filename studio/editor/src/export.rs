//! The queue that renders pictures and films to files in the background, exactly as the command line would.

use std::path::{Path, PathBuf};
use std::time::Instant;

use flamewright_auto::DeviceId;
use flamewright_engine::grid::Grid;
use flamewright_engine::{Backend, Error, Flaw};
use flamewright_flame::Flame;
use flamewright_output::Destination;
use flamewright_output::devices::{SharedMachine, guarded};
use flamewright_output::encode::{Embed, Encoding};
use flamewright_output::film::FilmExport;
use flamewright_output::overwrite::{Kind, Overwrite};
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Options, Still};

use crate::task::{Shared, Wake, Worker};

/// The memory that a histogram's cell takes on the CPU and on a GPU, and that a pixel of the exposure takes on either.
const CPU_CELL_BYTES: u64 = 40;
const GPU_CELL_BYTES: u64 = 24;
const PIXEL_BYTES: u64 = 16;

/// One picture to render to a file.
#[derive(Debug, Clone)]
pub struct PictureExport {
    /// The flame, with the size, quality and supersample to export at.
    pub flame: Flame,
    pub encoding: Encoding,
    pub transparent: bool,
    pub embed: Embed,
    pub path: PathBuf,
    pub overwrite: Overwrite,
    pub device: DeviceId,
}

/// What rendering a picture will take.
#[derive(Debug, Clone, Copy)]
pub struct ExportCost {
    /// The device memory for the histogram and the exposure, if the picture is rendered in one piece.
    pub device_bytes: u64,
    pub iterations: f64,
}

impl PictureExport {
    /// Fails with the reason why the picture cannot be exported.
    pub fn cost(&self) -> Result<ExportCost, String> {
        self.flame.check().map_err(|error| error.to_string())?;
        self.encoding.format(self.flame.size, self.transparent)?;
        let grid = Grid::of_any_size(&self.flame, 0);
        let cell_bytes = if self.device == DeviceId::CPU {
            CPU_CELL_BYTES
        } else {
            GPU_CELL_BYTES
        };
        Ok(ExportCost {
            device_bytes: grid.cells() * cell_bytes + grid.pixel_count() * PIXEL_BYTES,
            iterations: self.flame.iterations_per_pixel() * grid.pixel_count() as f64,
        })
    }

    /// `watcher` is told the share that is done, and returns whether to go on.
    fn run(
        &self,
        backend: &mut dyn Backend,
        watcher: impl Fn(f64) -> bool,
    ) -> Result<Option<Flaw>, Error> {
        // Another file may have appeared at the path while this export waited in the queue.
        let check = self.overwrite.check(&self.path, Kind::Picture);
        check.map_err(|conflict| Error::File(conflict.to_string()))?;
        let destination = Destination::from(&self.path);
        let file = PictureFile::new(
            &destination,
            self.encoding,
            self.flame.size,
            self.transparent,
        )?;
        let still = Still::new(vec![backend], &self.flame, &Options::default())?;
        still
            .run(Some(&mut file.with_embed(self.embed)), &mut |share, _| {
                watcher(share)
            })
            .map(|outcome| outcome.flaw)
    }
}

/// Turns `out.png` into `out-007.png`, with enough digits for the names of `count` pictures to sort.
pub fn numbered_path(path: &Path, index: usize, count: usize) -> PathBuf {
    let digits = (count - 1).to_string().len().max(3);
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{index:0digits$}."));
    name.push(path.extension().unwrap_or("png".as_ref()));
    path.with_file_name(name)
}

/// Renders pictures on the first one's device. A picture that fails does not stop the others. Gives the first flaw.
fn run_pictures(
    pictures: &[PictureExport],
    machine: &SharedMachine,
    reporter: &Reporter,
) -> Result<Option<Flaw>, Error> {
    let mut backend = machine.open(pictures.first().map_or(DeviceId::CPU, |first| first.device))?;
    let (count, mut failures, mut first_flaw) = (pictures.len(), Vec::new(), None);
    for (index, picture) in pictures.iter().enumerate() {
        let watcher = |share: f64| {
            reporter.report((index as f64 + share) / count as f64);
            reporter.is_wanted()
        };
        match picture.run(backend.as_mut(), watcher) {
            Err(error) if count == 1 || matches!(error, Error::Stopped) => return Err(error),
            Err(error) => failures.push(format!("{}: {error}", picture.path.display())),
            Ok(flaw) => first_flaw = first_flaw.or(flaw),
        }
    }
    failures.first().map_or(Ok(first_flaw), |first| {
        let missed = failures.len();
        Err(Error::File(format!(
            "{missed} of {count} pictures were not written, the first being {first}"
        )))
    })
}

/// Something to render to a file or a folder.
pub enum Export {
    Picture(Box<PictureExport>),
    /// Several pictures, and the pattern of their paths.
    Pictures(PathBuf, Vec<PictureExport>),
    Film(Box<FilmExport>),
}

impl Export {
    /// One export for pictures whose paths are each a [`numbered_path`] of `path`.
    pub fn pictures(path: &Path, pictures: Vec<PictureExport>) -> Self {
        let [stem, extension] =
            [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().display());
        Self::Pictures(
            path.with_file_name(format!("{stem}-*.{extension}")),
            pictures,
        )
    }

    fn path(&self) -> &Path {
        match self {
            Self::Picture(picture) => &picture.path,
            Self::Pictures(pattern, _) => pattern,
            Self::Film(film) => &film.path,
        }
    }

    fn run(&self, machine: &SharedMachine, reporter: &Reporter) -> ExportProgress {
        let path = self.path().display();
        log::info!("exporting {path}");
        let ended = guarded(|| match self {
            Self::Picture(picture) => {
                run_pictures(std::slice::from_ref(picture), machine, reporter)
            }
            Self::Pictures(_, pictures) => run_pictures(pictures, machine, reporter),
            Self::Film(film) => film.run(machine, &|| reporter.is_wanted(), &|share| {
                reporter.report(share)
            }),
        });
        let progress = match ended {
            Ok(flaw) => flaw.map_or(ExportProgress::Done, ExportProgress::Flawed),
            Err(Error::Stopped) => ExportProgress::Cancelled,
            Err(error) => ExportProgress::Failed(error.to_string()),
        };
        log::info!(
            "the export of {path} ended after {:.1?}: {progress:?}",
            reporter.started.elapsed()
        );
        progress
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum ExportProgress {
    Waiting,
    Rendering {
        /// The part that is done, from 0 to 1.
        share: f64,
        seconds_left: f64,
    },
    Done,
    /// It is written, but one of its pictures or frames has this flaw.
    Flawed(Flaw),
    Cancelled,
    Failed(String),
}

impl ExportProgress {
    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Waiting | Self::Rendering { .. })
    }
}

/// An export as the window lists it.
#[derive(Debug, Clone)]
pub struct QueuedExport {
    pub id: usize,
    pub path: PathBuf,
    pub progress: ExportProgress,
}

#[derive(Default)]
struct State {
    listed: Vec<QueuedExport>,
    /// The exports that have not started, in order, each with its id.
    waiting: Vec<(usize, Export)>,
    last_id: usize,
}

impl State {
    /// The progress of the export with this id, unless that export is over.
    fn unfinished(&mut self, id: usize) -> Option<&mut ExportProgress> {
        let listed = self.listed.iter_mut().find(|export| export.id == id)?;
        Some(&mut listed.progress).filter(|progress| !progress.is_over())
    }
}

/// Passes the running export's progress on to the window.
struct Reporter<'a> {
    shared: &'a Shared<State>,
    id: usize,
    started: Instant,
}

impl Reporter<'_> {
    fn is_wanted(&self) -> bool {
        self.shared
            .peek(|state| state.unfinished(self.id).is_some())
            == Some(true)
    }

    fn report(&self, share: f64) {
        let seconds_left = self.started.elapsed().as_secs_f64() * (1.0 - share) / share.max(1e-9);
        self.set(ExportProgress::Rendering {
            share,
            seconds_left,
        });
    }

    fn set(&self, new: ExportProgress) {
        self.shared.publish(|state| {
            if let Some(progress) = state.unfinished(self.id) {
                *progress = new;
            }
        });
    }
}

/// The thread that runs exports one after another.
pub struct ExportQueue(Worker<State>);

impl ExportQueue {
    pub fn new(machine: SharedMachine, wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, move |shared| {
            let next =
                |state: &mut State| (!state.waiting.is_empty()).then(|| state.waiting.remove(0));
            while let Some((id, export)) = shared.wait(next) {
                let started = Instant::now();
                let reporter = Reporter {
                    shared,
                    id,
                    started,
                };
                reporter.set(export.run(&machine, &reporter));
            }
        }))
    }

    pub fn add(&self, export: Export) {
        self.0.with(|state| {
            state.last_id += 1;
            state.listed.push(QueuedExport {
                id: state.last_id,
                path: export.path().into(),
                progress: ExportProgress::Waiting,
            });
            state.waiting.push((state.last_id, export));
        });
    }

    /// Cancels an export that is waiting or running. Takes an export that is over off the list.
    pub fn dismiss(&self, id: usize) {
        self.0.with(|state| {
            state.waiting.retain(|(other, _)| *other != id);
            match state.unfinished(id) {
                Some(progress) => *progress = ExportProgress::Cancelled,
                None => state.listed.retain(|export| export.id != id),
            }
        });
    }

    pub fn list(&self) -> Vec<QueuedExport> {
        self.0.with(|state| state.listed.clone())
    }

    pub fn is_busy(&self) -> bool {
        self.list().iter().any(|export| !export.progress.is_over())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use flamewright_output::devices::ThisMachine;

    use super::*;
    use crate::document::OpenDocument;
    use crate::testing::{small_flame, until};

    fn picture(path: PathBuf, quality: f64) -> Export {
        let mut flame = small_flame();
        flame.quality = quality;
        Export::Picture(Box::new(PictureExport {
            flame,
            encoding: Encoding::Png16,
            transparent: true,
            embed: Embed::Flame,
            path,
            overwrite: Overwrite::default(),
            device: DeviceId::CPU,
        }))
    }

    #[test]
    fn the_queue_goes_on_past_cancelled_and_failed_exports_and_its_png_opens_as_the_flame() {
        use ExportProgress::*;
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let queue = ExportQueue::new(Arc::new(ThisMachine), &(Arc::new(|| ()) as Wake));
        queue.add(picture(path("endless.png"), 1e10));
        for name in ["absent/picture.png", "taken.png", "picture.png"] {
            queue.add(picture(path(name), 100.0));
        }
        until(|| matches!(queue.list()[0].progress, Rendering { .. }).then_some(()));
        std::fs::write(path("taken.png"), "a letter that was saved meanwhile").unwrap();
        queue.dismiss(queue.list()[0].id);
        until(|| (!queue.is_busy()).then_some(()));

        let ends: Vec<_> = queue
            .list()
            .into_iter()
            .map(|export| export.progress)
            .collect();
        let [Cancelled, Failed(absent), Failed(taken), Done] = &ends[..] else {
            panic!("{ends:?}");
        };
        assert!(absent.contains("absent") && taken.contains("taken.png"));
        assert!(
            std::fs::read(path("taken.png"))
                .unwrap()
                .starts_with(b"a letter")
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
        let opened = OpenDocument::open(&path("picture.png"), &Default::default()).unwrap();
        assert!(**opened.flame().unwrap() == small_flame() && opened.path.is_none());
    }
}
