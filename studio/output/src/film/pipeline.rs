//! Three stages that work at once: the host prepares frames, devices render them, and writers encode them.
//!
//! Each device takes the next frame when it is free, so they share a film in proportion to their speed.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::Instant;

use flamewright_engine::frame::Frame;
use flamewright_engine::{Backend, Counts, Error, Image};
use flamewright_flame::Flame;
use serde::Serialize;

use super::{Output, Take};
use crate::devices::guarded;

/// What the pictures that wait for a writer may take. The more can wait, the less a slow device holds up a video.
const WAITING_BYTES: usize = 512 << 20;
const MAX_WRITERS: usize = 8;

/// A frame that has been written.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Shot {
    pub frame: i64,
    /// Its place among the devices.
    pub device: usize,
    #[serde(flatten)]
    pub counts: Counts,
    pub seconds: Seconds,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Seconds {
    pub prepare: f64,
    /// With exposing, which a device may still be at when toning begins.
    pub iterate: f64,
    pub develop: f64,
    pub write: f64,
}

pub trait Watcher: Sync {
    /// False makes all stages give up.
    fn is_wanted(&self) -> bool;

    /// The code has been compiled, and the first frame begins.
    fn begun(&self) {}

    fn written(&self, shot: Shot);
}

struct Parcel {
    flame: Flame,
    image: Image,
    shot: Shot,
}

/// Renders these frames, unless the watcher stops it. The first failure stops all stages.
pub fn shoot(
    take: &Take,
    numbers: &[i64],
    backends: &mut [Box<dyn Backend>],
    output: &Output,
    watcher: &dyn Watcher,
) -> Result<(), Error> {
    let line = Line {
        take,
        watcher,
        failure: OnceLock::new(),
    };
    line.rehearse(numbers, backends);
    watcher.begun();

    let [width, height] = take.film.format().size.map(|side| side as usize);
    let room = (WAITING_BYTES / (width * height * take.format.depth.pixel_bytes())).clamp(1, 64);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let writers = if output.is_ordered() {
        1
    } else {
        cores.min(room).clamp(2, MAX_WRITERS)
    };
    // A writer is told which frame is its next when that is prepared, so that one writer alone gets them in order.
    let (to_devices, prepared) = sync_channel::<((Frame, Parcel), SyncSender<Parcel>)>(1);
    let (to_writers, promised) = sync_channel::<Receiver<Parcel>>(room + backends.len());
    let (line, prepared, promised) = (&line, &Mutex::new(prepared), &Mutex::new(promised));
    thread::scope(|scope| {
        for (device, backend) in backends.iter_mut().enumerate() {
            scope.spawn(move || {
                for ((frame, parcel), to_writer) in each(prepared) {
                    let rendered =
                        line.step(|| line.render(&frame, parcel, device, backend.as_mut()));
                    rendered
                        .into_iter()
                        .for_each(|parcel| drop(to_writer.send(parcel)));
                }
            });
        }
        for _ in 0..writers {
            scope.spawn(move || {
                for parcel in each(promised).filter_map(|promise| promise.recv().ok()) {
                    line.write(parcel, output);
                }
            });
        }
        for prepared in numbers
            .iter()
            .map_while(|&number| line.step(|| line.prepare(number)))
        {
            let (to_writer, promise) = sync_channel(1);
            let _ = (
                to_writers.send(promise),
                to_devices.send((prepared, to_writer)),
            );
        }
        drop((to_devices, to_writers));
    });
    // Ctrl-C also reaches ffmpeg, whose end is no news then.
    if watcher.is_wanted() {
        line.failure.get().cloned().map_or(Ok(()), Err)
    } else {
        Err(Error::Stopped)
    }
}

/// What one of several threads takes from their queue.
fn each<T>(queue: &Mutex<Receiver<T>>) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| queue.lock().ok()?.recv().ok())
}

struct Line<'a> {
    take: &'a Take,
    watcher: &'a dyn Watcher,
    failure: OnceLock<Error>,
}

impl Line<'_> {
    fn is_going(&self) -> bool {
        self.failure.get().is_none() && self.watcher.is_wanted()
    }

    fn step<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        self.is_going().then(|| self.attempt(work))?
    }

    fn attempt<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        guarded(work).map_err(|error| self.failure.set(error)).ok()
    }

    fn rehearse(&self, numbers: &[i64], backends: &mut [Box<dyn Backend>]) {
        let (film, firsts) = (
            &self.take.film,
            &Frame::each_structure(&self.take.film, numbers),
        );
        thread::scope(|scope| {
            for backend in backends {
                // Backwards, so that a device which cannot keep all the code keeps what it needs first.
                scope.spawn(move || {
                    firsts.iter().rev().try_for_each(|&number| {
                        self.step(|| {
                            Frame::rehearse(film, number, backend.as_mut(), self.take.memory)
                        })
                    })
                });
            }
        });
    }

    fn prepare(&self, number: i64) -> Result<(Frame, Parcel), Error> {
        let started = Instant::now();
        let frame = Frame::new(&self.take.film, number).map_err(|error| match error {
            Error::Limit(reason) => Error::Limit(format!("frame {number}: {reason}")),
            other => other,
        })?;
        let mut image = Image::new(self.take.format);
        image.resize(frame.flame.size)?;
        // Memory that has been touched costs the device's thread no page faults.
        image.bytes_mut().fill(u8::MAX);
        let seconds = Seconds {
            prepare: started.elapsed().as_secs_f64(),
            ..Seconds::default()
        };
        let parcel = Parcel {
            flame: frame.flame.clone(),
            image,
            shot: Shot {
                frame: number,
                seconds,
                ..Shot::default()
            },
        };
        Ok((frame, parcel))
    }

    fn render(
        &self,
        frame: &Frame,
        mut parcel: Parcel,
        device: usize,
        backend: &mut dyn Backend,
    ) -> Result<Parcel, Error> {
        let (Parcel { image, shot, .. }, started) = (&mut parcel, Instant::now());
        let counts = frame.iterate(backend, self.take.seed, &|| self.is_going())?;
        (shot.device, shot.counts, shot.seconds.iterate) =
            (device, counts, started.elapsed().as_secs_f64());
        frame.tone(backend, image)?;
        shot.seconds.develop = started.elapsed().as_secs_f64() - shot.seconds.iterate;
        Ok(parcel)
    }

    /// A picture that is ready is saved even after a stop. A video is of no use then.
    fn write(
        &self,
        Parcel {
            flame,
            image,
            mut shot,
        }: Parcel,
        output: &Output,
    ) {
        let started = Instant::now();
        if (self.is_going() || !output.is_ordered())
            && self
                .attempt(|| output.put(shot.frame, &flame, &image))
                .is_some()
        {
            shot.seconds.write = started.elapsed().as_secs_f64();
            self.watcher.written(shot);
        }
    }
}
