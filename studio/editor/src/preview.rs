//! The render thread behind the picture on screen.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_auto::DeviceId;
use flamewright_engine::{Backend, Counts, Error, Format, Image, Render};
use flamewright_flame::Flame;
use flamewright_output::devices::{SharedMachine, guarded};

use crate::task::{Shared, Wake, Worker};

/// Pixels of gutter. Filters and estimators that reach no further can change without a restart.
const MARGIN: u32 = 22;
/// The first batch after an edit on a GPU, and any batch on a CPU. An edit waits for the batch under way.
const GPU_BATCH: Duration = Duration::from_millis(4);
const CPU_BATCH: Duration = Duration::from_millis(12);
/// The time that a coarse frame should take, and the samples that each of its pixels should have.
const COARSE_SECONDS: f64 = 0.03;
const COARSE_SAMPLES: f64 = 4.0;
const MOST_COARSE: f64 = 8.0;

/// What should be on screen.
#[derive(Debug, Clone)]
pub struct Request {
    pub flame: Arc<Flame>,
    /// In pixels, with the flame's proportions.
    pub size: [u32; 2],
    /// None takes the best.
    pub device: Option<DeviceId>,
    /// A gesture is under way, so a slow device should keep to coarse frames.
    pub moving: bool,
}

impl Request {
    fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.flame, &other.flame)
            && (self.size, self.device, self.moving) == (other.size, other.device, other.moving)
    }

    /// The flame with `coarseness` times fewer pixels a side.
    fn flame_at(&self, coarseness: u32, gpu: bool) -> Flame {
        let mut flame = Flame::clone(&self.flame);
        flame.resize(self.size.map(|side| side.div_ceil(coarseness)));
        flame.supersample = if gpu && flame.filter >= 0.5 {
            flame.supersample.min(2)
        } else {
            1
        };
        flame.passes = 1;
        flame.estimator.radius /= f64::from(coarseness);
        flame.estimator.minimum /= f64::from(coarseness);
        flame
    }
}

#[derive(Debug)]
pub struct Frame {
    pub image: Image,
    /// The flame of the request that it shows.
    pub flame: Arc<Flame>,
    /// It has fewer pixels than were asked for.
    pub coarse: bool,
    /// From the request to this frame, if it is the first to show it.
    pub latency: Option<Duration>,
}

#[derive(Debug, Clone, Default)]
pub struct Status {
    /// The device in use, and its name.
    pub device: Option<(DeviceId, String)>,
    pub counts: Counts,
    pub target: u64,
    /// The flame's, which the target stands for.
    pub quality: f64,
    pub iterations_per_second: f64,
    /// Renders started so far. A change that keeps its samples starts none.
    pub starts: u64,
    /// The last request has been rendered to its end, or has failed.
    pub settled: bool,
    /// Why the flame cannot be rendered.
    pub error: Option<String>,
}

#[derive(Default)]
struct State {
    /// Not yet taken by the thread. The inner None stops rendering.
    request: Option<Option<(Request, Instant)>>,
    frame: Option<Frame>,
    status: Status,
    notices: Vec<String>,
}

pub struct Preview {
    worker: Worker<State>,
    last: Option<Request>,
}

impl Preview {
    pub fn new(machine: SharedMachine, wake: &Wake) -> Self {
        let work = move |shared: &Shared<State>| {
            Thread {
                machine,
                shared,
                lost: Vec::new(),
                rate: 0.0,
                seconds_a_pixel: 0.0,
                asked: None,
            }
            .run();
        };
        Self {
            worker: Worker::spawn(State::default(), wake, work),
            last: None,
        }
    }

    /// Does nothing if the request is the last one again. None stops the render.
    pub fn request(&mut self, request: Option<Request>) {
        let same = match (&request, &self.last) {
            (Some(request), Some(last)) => request.is_same(last),
            (request, last) => request.is_none() && last.is_none(),
        };
        if !same {
            self.last.clone_from(&request);
            self.worker.with(|state| {
                state.status.settled = request.is_none();
                state.request = Some(request.map(|request| (request, Instant::now())));
            });
        }
    }

    /// The newest frame, once.
    pub fn take_frame(&self) -> Option<Frame> {
        self.worker.with(|state| state.frame.take())
    }

    pub fn status(&self) -> Status {
        self.worker.with(|state| state.status.clone())
    }

    /// What has happened to devices since the last call.
    pub fn take_notices(&self) -> Vec<String> {
        self.worker.with(|state| std::mem::take(&mut state.notices))
    }
}

struct Thread<'a> {
    machine: SharedMachine,
    shared: &'a Shared<State>,
    /// Devices that have failed since the user last chose one.
    lost: Vec<DeviceId>,
    /// What iterating and developing have cost lately on the open device.
    rate: f64,
    seconds_a_pixel: f64,
    /// When the request was made, until a frame has shown it.
    asked: Option<Instant>,
}

/// Why a render was left.
enum Next {
    /// The coarse frame is out, and the full one is due.
    Refine,
    Other(Option<Request>),
    Quit,
}

impl Thread<'_> {
    fn run(mut self) {
        let mut open: Option<(DeviceId, Box<dyn Backend>)> = None;
        let (mut chosen, mut pending) = (None, None);
        loop {
            let mut request = match pending.take().map_or_else(
                || self.next(true),
                |request| Some(Next::Other(Some(request))),
            ) {
                Some(Next::Other(Some(request))) => request,
                Some(Next::Quit) => return,
                _ => continue,
            };
            if std::mem::replace(&mut chosen, request.device) != request.device {
                (open, self.lost) = (None, Vec::new());
            }
            let device = open
                .as_ref()
                .map_or_else(|| self.choose(request.device), |(device, _)| *device);
            let served = guarded(|| {
                if open.is_none() {
                    let backend = self.machine.open(device)?;
                    self.shared.publish(|state| {
                        state.status.device = Some((device, backend.device().name.clone()))
                    });
                    (self.rate, self.seconds_a_pixel) = if backend.device().gpu {
                        (1e10, 0.0)
                    } else {
                        (5e7, 1e-7)
                    };
                    open = Some((device, backend));
                }
                open.as_mut().map_or(Ok(Next::Quit), |(_, backend)| {
                    self.serve(backend.as_mut(), &mut request)
                })
            });
            match served {
                Ok(Next::Quit) => return,
                Ok(Next::Other(other)) => pending = other,
                Ok(Next::Refine) => (),
                Err(error @ (Error::Device(_) | Error::Unavailable(_)))
                    if device != DeviceId::CPU =>
                {
                    let _ = guarded(|| {
                        open = None;
                        Ok(())
                    });
                    self.lost.push(device);
                    let (from, to) = (device.backend, self.choose(request.device).backend);
                    self.shared.publish(|state| {
                        state
                            .notices
                            .push(format!("{from} failed, so {to} takes over: {error}"))
                    });
                    pending = Some(request);
                }
                Err(error) => self.shared.publish(|state| {
                    (state.status.error, state.status.settled) =
                        (Some(error.to_string()), state.request.is_none());
                }),
            }
        }
    }

    fn choose(&self, wanted: Option<DeviceId>) -> DeviceId {
        let sound = |device: &DeviceId| !self.lost.contains(device);
        let best = || {
            self.machine
                .list()
                .into_iter()
                .map(|(device, _)| device)
                .find(sound)
        };
        wanted.filter(sound).or_else(best).unwrap_or(DeviceId::CPU)
    }

    /// What the window wants now, if that has changed.
    fn next(&mut self, wait: bool) -> Option<Next> {
        let take = |state: &mut State| state.request.take();
        let found = if wait {
            self.shared.wait(take).map(Some)
        } else {
            self.shared.peek(take)
        };
        let Some(found) = found else {
            return Some(Next::Quit);
        };
        let (request, asked) = found?.unzip();
        self.asked = asked;
        Some(Next::Other(request))
    }

    fn serve(&mut self, backend: &mut dyn Backend, request: &mut Request) -> Result<Next, Error> {
        request.flame.check()?;
        let seconds = f64::from(request.size[0])
            * f64::from(request.size[1])
            * (COARSE_SAMPLES / self.rate + self.seconds_a_pixel);
        let coarseness = (seconds / COARSE_SECONDS)
            .sqrt()
            .clamp(1.0, MOST_COARSE)
            .ceil() as u32;
        match self.show(backend, request, coarseness)? {
            Next::Refine => self.show(backend, request, 1),
            next => Ok(next),
        }
    }

    /// Renders until a request needs another render, or at the end of a gesture a finer one.
    fn show(
        &mut self,
        backend: &mut dyn Backend,
        request: &mut Request,
        coarseness: u32,
    ) -> Result<Next, Error> {
        let gpu = backend.device().gpu;
        let mut render =
            Render::start_with_margin(backend, &request.flame_at(coarseness, gpu), 0, MARGIN)?;
        self.shared.publish(|state| state.status.starts += 1);
        let (batch, started) = (if gpu { GPU_BATCH } else { CPU_BATCH }, Instant::now());
        // A fine frame must not replace a coarse one while it would look worse.
        let least = if self.asked.is_some() {
            0.0
        } else {
            COARSE_SAMPLES * f64::from(request.size[0]) * f64::from(request.size[1])
        };
        let (mut iterating, mut due, mut restyled) = (Duration::ZERO, started, false);
        loop {
            // After a change of look the frame is due at once. Otherwise the first batches are too small to be worth one.
            while !restyled && !render.is_done() {
                let before = Instant::now();
                render.advance(batch)?;
                iterating += before.elapsed();
                self.rate =
                    render.counts().iterations.max(1) as f64 / iterating.as_secs_f64().max(1e-6);
                if iterating >= batch / 2 {
                    break;
                }
            }
            let enough = self.asked.is_some() || render.counts().iterations as f64 >= least;
            if render.is_done() || restyled || enough && Instant::now() >= due {
                let took = self.publish(&mut render, request, coarseness > 1)?;
                // Later frames differ less, so they come ever more rarely and leave the time to iteration.
                due = Instant::now()
                    + (3 * took)
                        .max(started.elapsed() / 4)
                        .clamp(4 * batch, Duration::from_secs(1))
                        .max(took);
            }
            if coarseness > 1 && !request.moving {
                return Ok(self.next(false).unwrap_or(Next::Refine));
            }
            restyled = false;
            match self.next(render.is_done()) {
                None => (),
                Some(Next::Other(Some(new))) if new.device == request.device => {
                    *request = new;
                    request.flame.check()?;
                    if !render.restyle(&request.flame_at(coarseness, gpu))? {
                        return Ok(Next::Other(Some(request.clone())));
                    }
                    restyled = true;
                }
                Some(next) => return Ok(next),
            }
        }
    }

    /// Gives the time that developing took.
    fn publish(
        &mut self,
        render: &mut Render,
        request: &Request,
        coarse: bool,
    ) -> Result<Duration, Error> {
        let (started, mut image) = (Instant::now(), Image::new(Format::default()));
        render.develop(&mut image)?;
        let took = started.elapsed();
        let latency = self.asked.take().map(|asked| asked.elapsed());
        if latency.is_some() {
            // One slow frame, such as the first with its compiling, must not make the next ones coarse.
            let now = took.as_secs_f64() / (image.bytes().len() / 4) as f64;
            self.seconds_a_pixel =
                (self.seconds_a_pixel + now.min(4.0 * self.seconds_a_pixel + 1e-8)) / 2.0;
        }
        self.shared.publish(|state| {
            let latency = state
                .frame
                .take()
                .and_then(|unseen| unseen.latency)
                .filter(|_| latency.is_none())
                .or(latency);
            state.frame = Some(Frame {
                image,
                flame: request.flame.clone(),
                coarse,
                latency,
            });
            let status = &mut state.status;
            (status.counts, status.target, status.iterations_per_second) =
                (render.counts(), render.target(), self.rate);
            status.quality = request.flame.quality;
            (status.settled, status.error) =
                (render.is_done() && !coarse && state.request.is_none(), None);
        });
        Ok(took)
    }
}

#[cfg(test)]
mod tests;
