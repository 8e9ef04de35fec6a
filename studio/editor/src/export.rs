//! The queue of pictures and films that are rendered to files in the background, as the command line would render them.

use std::path::PathBuf;
use std::time::Instant;

use flamewright_auto::DeviceId;
use flamewright_engine::Error;
use flamewright_engine::exposure::Grid;
use flamewright_flame::Flame;
use flamewright_output::devices::{SharedMachine, guarded};
use flamewright_output::encode::Encoding;
use flamewright_output::film;
use flamewright_output::picture::PictureFile;
use flamewright_output::still::{Options, Still};

use crate::task::{Shared, Wake, Worker};

#[derive(Debug, Clone)]
pub struct Job {
    /// With the size, quality and supersample to export at.
    pub flame: Flame,
    pub encoding: Encoding,
    pub transparent: bool,
    pub path: PathBuf,
    pub device: DeviceId,
}

/// What a job will cost.
#[derive(Debug, Clone, Copy)]
pub struct Estimate {
    /// On its device, for the histogram and the exposure.
    pub bytes: u64,
    pub iterations: f64,
}

impl Job {
    /// Fails with the reason why the job could not be done.
    pub fn estimate(&self) -> Result<Estimate, String> {
        self.flame.check().map_err(|error| error.to_string())?;
        self.encoding.format(self.flame.size, self.transparent)?;
        let grid = Grid::of_any_size(&self.flame, 0);
        Ok(Estimate {
            bytes: grid.cells() * if self.device == DeviceId::CPU { 40 } else { 24 }
                + 16 * grid.pixel_count(),
            iterations: self.flame.samples_per_pixel() * grid.pixel_count() as f64,
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Progress {
    Waiting,
    Rendering { share: f64, seconds_left: f64 },
    Done,
    Cancelled,
    Failed(String),
}

impl Progress {
    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Waiting | Self::Rendering { .. })
    }
}

/// A job as the window lists it.
#[derive(Debug, Clone)]
pub struct Entry {
    pub id: usize,
    pub path: PathBuf,
    pub progress: Progress,
}

enum Order {
    Picture(Box<Job>),
    Film(Box<film::FilmExport>),
}

#[derive(Default)]
struct State {
    /// Each with its job, until that starts.
    entries: Vec<(Entry, Option<Order>)>,
    added: usize,
}

impl State {
    /// Of a job that is not over.
    fn progress(&mut self, id: usize) -> Option<&mut Progress> {
        let entry = self
            .entries
            .iter_mut()
            .map(|(entry, _)| entry)
            .find(|entry| entry.id == id);
        entry
            .map(|entry| &mut entry.progress)
            .filter(|progress| !progress.is_over())
    }
}

pub struct Exports(Worker<State>);

impl Exports {
    pub fn new(machine: SharedMachine, wake: &Wake) -> Self {
        Self(Worker::spawn(State::default(), wake, move |shared| {
            let next = |state: &mut State| {
                let mut waiting = state
                    .entries
                    .iter_mut()
                    .filter(|(entry, _)| !entry.progress.is_over());
                waiting.find_map(|(entry, job)| Some((entry.id, job.take()?)))
            };
            while let Some((id, job)) = shared.wait(next) {
                let end = guarded(|| match &job {
                    Order::Picture(job) => run(&machine, shared, id, job),
                    Order::Film(job) => run_film(&machine, shared, id, job),
                })
                .unwrap_or_else(|error| Progress::Failed(error.to_string()));
                shared.publish(|state| {
                    state
                        .progress(id)
                        .into_iter()
                        .for_each(|progress| progress.clone_from(&end))
                });
            }
        }))
    }

    pub fn add(&self, job: Job) {
        self.push(job.path.clone(), Order::Picture(job.into()));
    }

    pub fn add_film(&self, job: film::FilmExport) {
        self.push(job.path.clone(), Order::Film(job.into()));
    }

    fn push(&self, path: PathBuf, order: Order) {
        self.0.with(|state| {
            state.added += 1;
            state.entries.push((
                Entry {
                    id: state.added,
                    path,
                    progress: Progress::Waiting,
                },
                Some(order),
            ));
        });
    }

    /// Stops a job, which then writes nothing; or takes one that is over off the list.
    pub fn dismiss(&self, id: usize) {
        self.0.with(|state| match state.progress(id) {
            Some(progress) => *progress = Progress::Cancelled,
            None => state.entries.retain(|(entry, _)| entry.id != id),
        });
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.0.with(|state| {
            state
                .entries
                .iter()
                .map(|(entry, _)| entry.clone())
                .collect()
        })
    }

    pub fn is_busy(&self) -> bool {
        self.entries().iter().any(|entry| !entry.progress.is_over())
    }
}

fn run(
    machine: &SharedMachine,
    shared: &Shared<State>,
    id: usize,
    job: &Job,
) -> Result<Progress, Error> {
    let mut picture = PictureFile::new(
        &(&job.path).into(),
        job.encoding,
        job.flame.size,
        job.transparent,
    )?;
    let mut backend = machine.open(job.device)?;
    let still = Still::new(vec![backend.as_mut()], &job.flame, &Options::default())?;
    let started = Instant::now();
    let mut watcher = |share: f64, _| {
        let seconds_left = started.elapsed().as_secs_f64() * (1.0 - share) / share.max(1e-9);
        let now = Progress::Rendering {
            share,
            seconds_left,
        };
        shared.publish(|state| {
            state
                .progress(id)
                .into_iter()
                .for_each(|progress| progress.clone_from(&now))
        });
        shared.peek(|state| state.progress(id).is_some()) == Some(true)
    };
    match still.run(Some(&mut picture), &mut watcher) {
        Err(Error::Stopped) => Ok(Progress::Cancelled),
        end => end.map(|_| Progress::Done),
    }
}

fn run_film(
    machine: &SharedMachine,
    shared: &Shared<State>,
    id: usize,
    job: &film::FilmExport,
) -> Result<Progress, Error> {
    let wanted = || shared.peek(|state| state.progress(id).is_some()) == Some(true);
    let started = Instant::now();
    let tell = |share: f64| {
        let now = Progress::Rendering {
            share,
            seconds_left: started.elapsed().as_secs_f64() * (1.0 - share) / share,
        };
        shared.publish(|state| {
            state
                .progress(id)
                .into_iter()
                .for_each(|progress| progress.clone_from(&now))
        });
    };
    job.run(machine, &wanted, &tell).map(|()| Progress::Done)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use flamewright_output::devices::ThisMachine;

    use super::*;
    use crate::album::Album;
    use crate::testing::{small_flame, until};

    #[test]
    fn the_queue_goes_on_past_a_cancelled_and_a_failed_job_and_its_png_opens_as_the_flame() {
        let folder = tempfile::tempdir().unwrap();
        let exports = Exports::new(Arc::new(ThisMachine), &(Arc::new(|| ()) as Wake));
        for (name, quality) in [
            ("endless.png", 1e10),
            ("absent/picture.png", 100.0),
            ("picture.png", 100.0),
        ] {
            let (mut flame, path) = (small_flame(), folder.path().join(name));
            flame.quality = quality;
            exports.add(Job {
                flame,
                encoding: Encoding::Png16,
                transparent: true,
                path,
                device: DeviceId::CPU,
            });
        }
        until(|| matches!(exports.entries()[0].progress, Progress::Rendering { .. }).then_some(()));
        exports.dismiss(exports.entries()[0].id);
        until(|| (!exports.is_busy()).then_some(()));

        let ends: Vec<_> = exports
            .entries()
            .into_iter()
            .map(|entry| entry.progress)
            .collect();
        assert!(
            matches!(&ends[..], [Progress::Cancelled, Progress::Failed(why), Progress::Done] if why.contains("absent"))
        );
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        let opened = Album::open(&folder.path().join("picture.png"), &Default::default()).unwrap();
        assert!(**opened.flame().unwrap() == small_flame() && opened.path.is_none());
    }
}
