//! Three stages that work at once, each on several threads: the host prepares frames, devices render them, and writers
//! encode them.
//!
//! Each device takes the next frame when it is free, so devices share a film in proportion to their speed. A frame
//! travels through channels of its own, which are queued in the order of the film. So the frames keep their order,
//! however long each takes.

use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Instant;

use flamewright_engine::frame::{Frame, Sampled};
use flamewright_engine::{Backend, Error, Image};
use parking_lot::Mutex;
use serde::Serialize;

use super::settings::FilmSettings;
use super::target::FilmWriter;
use super::whole;
use crate::devices::guarded;

/// The memory for images that wait for a writer. The more can wait, the less a slow device holds up a video.
const WAITING_BYTES: usize = 512 << 20;
const MAX_WAITING: usize = 32;
/// Preparing a frame uses all cores, but has steps that only one can do. Several frames at once fill those gaps.
const MAX_PREPARERS: usize = 4;
/// A writer also waits for the disk, so more are useful than the encoding alone would need.
const MAX_WRITERS: usize = 12;

/// What was done for a frame that has been written.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct FrameReport {
    pub frame: i64,
    /// The index of the device that rendered the frame.
    pub device: usize,
    #[serde(flatten)]
    pub sampled: Sampled,
    pub seconds: FrameSeconds,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct FrameSeconds {
    pub prepare: f64,
    /// Includes starting the exposure, which a GPU finishes during `develop`.
    pub iterate: f64,
    pub develop: f64,
    pub write: f64,
}

/// Follows a film's progress, and can stop it.
pub trait Observer: Sync {
    /// All stages stop once this is false.
    fn is_wanted(&self) -> bool;

    /// Called when the code has been compiled and the first frame begins.
    fn begun(&self) {}

    fn written(&self, report: FrameReport);
}

/// A frame on its way through the stages. The writer drops it, so that a device's thread does not spend time on that.
struct InFlight {
    frame: Frame,
    image: Image,
    report: FrameReport,
}

/// Renders these frames, unless the observer stops it. The first failure stops all stages.
pub fn render(
    settings: &FilmSettings,
    numbers: &[i64],
    backends: &mut [Box<dyn Backend>],
    writer: &FilmWriter,
    observer: &dyn Observer,
) -> Result<(), Error> {
    let mut settings = settings.clone();
    if let Some(first) = backends.first_mut() {
        settings.film =
            guarded(|| whole::prepared(&settings.film, first.as_mut(), &|| observer.is_wanted()))?;
    }
    let pipeline = Pipeline {
        settings: &settings,
        writer,
        observer,
        spare_images: Mutex::default(),
        failure: OnceLock::new(),
    };
    pipeline.warm_up(numbers, backends);
    observer.begun();
    pipeline.run(numbers, backends);
    // Ctrl-C also ends ffmpeg. That failure is a result of the stop, and is not reported.
    if !observer.is_wanted() {
        return Err(Error::Stopped);
    }
    pipeline.failure.into_inner().map_or(Ok(()), Err)
}

/// The items that one of several threads takes from their common queue.
fn take_from<T>(queue: &Mutex<impl Iterator<Item = T>>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| queue.lock().next())
}

struct Pipeline<'a> {
    settings: &'a FilmSettings,
    writer: &'a FilmWriter,
    observer: &'a dyn Observer,
    /// The images of written frames. Using them again spares the page faults of new memory.
    spare_images: Mutex<Vec<Image>>,
    failure: OnceLock<Error>,
}

impl Pipeline<'_> {
    fn is_going(&self) -> bool {
        self.failure.get().is_none() && self.observer.is_wanted()
    }

    /// Does some work, unless the pipeline has stopped.
    fn step<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        self.is_going().then(|| self.attempt(work))?
    }

    /// Does some work, and stops the pipeline if it fails.
    fn attempt<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        guarded(work).map_err(|error| self.failure.set(error)).ok()
    }

    /// Has each device compile all the code that these frames need.
    fn warm_up(&self, numbers: &[i64], backends: &mut [Box<dyn Backend>]) {
        let FilmSettings { film, memory, .. } = self.settings;
        let examples = &Frame::each_structure(film, numbers);
        log::info!("{} frames need {} programs", numbers.len(), examples.len());
        thread::scope(|scope| {
            for backend in backends {
                // The last comes first, so that a device which cannot keep all the code keeps what it needs first.
                scope.spawn(move || {
                    examples.iter().rev().try_for_each(|&number| {
                        self.step(|| Frame::warm_up(film, number, backend.as_mut(), *memory))
                    })
                });
            }
        });
    }

    fn run(&self, numbers: &[i64], backends: &mut [Box<dyn Backend>]) {
        let [width, height] = self.settings.film.format().size.map(|side| side as usize);
        let image_bytes = width * height * self.settings.format.depth.pixel_bytes();
        let waiting = (WAITING_BYTES / image_bytes).clamp(1, MAX_WAITING);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let preparers = (cores / 4).clamp(2, MAX_PREPARERS).min(waiting);
        let writers = if self.writer.is_ordered() {
            1
        } else {
            cores.min(waiting).clamp(2, MAX_WRITERS)
        };
        log::debug!("{preparers} threads prepare frames, and {writers} write them");

        let (to_devices, for_devices) = sync_channel(preparers + 1);
        let (to_writers, for_writers) = sync_channel(waiting + backends.len());
        let for_devices = &Mutex::new(for_devices.into_iter());
        let for_writers = &Mutex::new(for_writers.into_iter());
        let queued = numbers
            .iter()
            .take_while(|_| self.is_going())
            .map(move |&number| {
                let ((to_device, prepared), (to_writer, rendered)) =
                    (sync_channel(1), sync_channel(1));
                let _ = (
                    to_writers.send(rendered),
                    to_devices.send((prepared, to_writer)),
                );
                (number, to_device)
            });
        thread::scope(|scope| {
            for (device, backend) in backends.iter_mut().enumerate() {
                scope.spawn(move || {
                    self.render_frames(take_from(for_devices), device, backend.as_mut())
                });
            }
            for _ in 0..writers {
                scope.spawn(move || self.write_frames(take_from(for_writers)));
            }
            // Dropping this closes the queues, which ends the devices' and the writers' threads.
            let queued = Mutex::new(queued);
            thread::scope(|scope| {
                for _ in 0..preparers {
                    scope.spawn(|| self.prepare_frames(take_from(&queued)));
                }
            });
        });
    }

    fn prepare_frames(&self, queue: impl Iterator<Item = (i64, SyncSender<InFlight>)>) {
        for (number, to_device) in queue {
            if let Some(prepared) = self.step(|| self.prepare(number)) {
                let _ = to_device.send(prepared);
            }
        }
    }

    fn prepare(&self, number: i64) -> Result<InFlight, Error> {
        let started = Instant::now();
        let frame = Frame::new(&self.settings.film, number).map_err(|error| match error {
            Error::Limit(reason) => Error::Limit(format!("frame {number}: {reason}")),
            other => other,
        })?;
        let spare = self.spare_images.lock().pop();
        let image = spare.map_or_else(|| self.new_image(frame.flame.size), Ok)?;
        let mut report = FrameReport {
            frame: number,
            ..FrameReport::default()
        };
        report.seconds.prepare = started.elapsed().as_secs_f64();
        Ok(InFlight {
            frame,
            image,
            report,
        })
    }

    fn new_image(&self, size: [u32; 2]) -> Result<Image, Error> {
        let mut image = Image::new(self.settings.format);
        image.resize(size)?;
        // Touching the memory here spares the device's thread its page faults.
        image.bytes_mut().fill(u8::MAX);
        Ok(image)
    }

    fn render_frames(
        &self,
        queue: impl Iterator<Item = (Receiver<InFlight>, SyncSender<InFlight>)>,
        device: usize,
        backend: &mut dyn Backend,
    ) {
        for (prepared, to_writer) in queue {
            if let Ok(mut in_flight) = prepared.recv()
                && self.step(|| self.render(&mut in_flight, backend)).is_some()
            {
                in_flight.report.device = device;
                let _ = to_writer.send(in_flight);
            }
        }
    }

    fn render(&self, in_flight: &mut InFlight, backend: &mut dyn Backend) -> Result<(), Error> {
        let (
            InFlight {
                frame,
                image,
                report,
            },
            started,
        ) = (in_flight, Instant::now());
        report.sampled = frame.iterate(backend, self.settings.seed, &|| self.is_going())?;
        report.seconds.iterate = started.elapsed().as_secs_f64();
        frame.tone(backend, image)?;
        report.seconds.develop = started.elapsed().as_secs_f64() - report.seconds.iterate;
        Ok(())
    }

    fn write_frames(&self, queue: impl Iterator<Item = Receiver<InFlight>>) {
        let mut buffer = Vec::new();
        for InFlight {
            frame,
            image,
            mut report,
        } in queue.filter_map(|rendered| rendered.recv().ok())
        {
            let started = Instant::now();
            // After a stop, a finished frame is still worth its file. A video with a gap would be of no use.
            let wanted = self.is_going() || !self.writer.is_ordered();
            let write = || {
                self.writer
                    .write(report.frame, &frame.flame, &image, &mut buffer)
            };
            if wanted && self.attempt(write).is_some() {
                report.seconds.write = started.elapsed().as_secs_f64();
                log::debug!(
                    "frame {} of device {} is written",
                    report.frame,
                    report.device
                );
                self.observer.written(report);
            }
            self.spare_images.lock().push(image);
        }
    }
}
