//! The render thread's loop: it chooses a device, renders each request, and paces the images that it sends.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_auto::DeviceId;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::{Backend, Error, Render, RenderOptions};
use flamewright_output::devices::{SharedMachine, guarded};

use super::depth::Depth;
use super::messages::{PreviewImage, PreviewRequest, State};
use crate::camera::Framing;
use crate::task::Shared;

/// The histogram's margin, in pixels. A filter or estimator that reaches no further can change without a restart.
const MARGIN: u32 = 22;
/// How long one batch of iterations lasts on a GPU and on the CPU. An edit has to wait for the batch under way.
const GPU_BATCH: Duration = Duration::from_millis(4);
const CPU_BATCH: Duration = Duration::from_millis(12);
/// The time that a coarse image should take.
const COARSE_SECONDS: f64 = 0.03;
/// The samples that each pixel of a coarse image should have.
const COARSE_SAMPLES: f64 = 4.0;
/// A coarse image's sides are at most this many times shorter than the picture's.
const MOST_COARSENESS: f64 = 8.0;

type OpenDevice = (DeviceId, Box<dyn Backend>);

/// What the thread does after it leaves a render.
enum Next {
    /// Render at full size what has been shown coarsely.
    Refine,
    Render(PreviewRequest),
    /// Sleep until the window makes a request.
    Wait,
    Quit,
}

pub(super) struct RenderThread<'a> {
    machine: SharedMachine,
    shared: &'a Shared<State>,
    /// The devices that have failed since the user last chose one.
    failed: Vec<DeviceId>,
    /// The open device's recent speed of iterating.
    iterations_per_second: f64,
    /// The open device's recent cost of developing.
    seconds_per_pixel: f64,
    /// When the current request was made, until an image has shown it.
    requested_at: Option<Instant>,
    /// The plan of the current request's view, once that is known.
    plan: Option<SamplingPlan>,
    depth: Depth,
    /// Whether the CPU drew the last picture in the device's place.
    fell_back: bool,
}

impl<'a> RenderThread<'a> {
    pub fn new(machine: SharedMachine, shared: &'a Shared<State>) -> Self {
        Self {
            machine,
            shared,
            failed: Vec::new(),
            iterations_per_second: 0.0,
            seconds_per_pixel: 0.0,
            requested_at: None,
            plan: None,
            depth: Depth::default(),
            fell_back: false,
        }
    }

    pub fn run(mut self) {
        let (mut open, mut users_choice) = (None, None);
        let mut next = Next::Wait;
        loop {
            next = match next {
                Next::Quit => return,
                Next::Wait | Next::Refine => self.take_request(true).unwrap_or(Next::Wait),
                Next::Render(request) => {
                    if std::mem::replace(&mut users_choice, request.device) != request.device {
                        (open, self.failed) = (None, Vec::new());
                    }
                    self.render_or_report(&mut open, request)
                }
            };
        }
    }

    /// Renders a request. If a GPU fails, the request is tried again on the next best device.
    fn render_or_report(
        &mut self,
        open: &mut Option<OpenDevice>,
        mut request: PreviewRequest,
    ) -> Next {
        let device = match open {
            Some((device, _)) => *device,
            None => self.choose_device(request.device),
        };
        let rendered = guarded(|| {
            if open.is_none() && request.device != Some(device) {
                self.machine.self_test(device)?;
            }
            let (_, backend) = match open {
                Some(open) => open,
                None => open.insert((device, self.open_device(device)?)),
            };
            self.render(backend.as_mut(), &mut request)
        });
        match rendered {
            Ok(next) => next,
            Err(Error::Stopped) => Next::Wait,
            Err(error @ (Error::Device(_) | Error::Unavailable(_))) if device != DeviceId::CPU => {
                // Closing a lost device may panic too.
                let _ = guarded(|| {
                    *open = None;
                    Ok(())
                });
                self.failed.push(device);
                let (from, to) = (device.backend, self.choose_device(request.device).backend);
                let notice = format!("{from} failed, so {to} takes over: {error}");
                self.shared.publish(|state| state.notices.push(notice));
                Next::Render(request)
            }
            Err(error) => {
                self.shared.publish(|state| {
                    state.status.error = Some(error.to_string());
                    state.status.settled = state.request.is_none();
                });
                Next::Wait
            }
        }
    }

    /// The user's choice, or else the best device, leaving out those that have failed.
    fn choose_device(&self, users_choice: Option<DeviceId>) -> DeviceId {
        let works = |device: &DeviceId| !self.failed.contains(device);
        let best = || {
            self.machine
                .list()
                .into_iter()
                .map(|(device, _)| device)
                .find(works)
        };
        users_choice
            .filter(works)
            .or_else(best)
            .unwrap_or(DeviceId::CPU)
    }

    fn open_device(&mut self, device: DeviceId) -> Result<Box<dyn Backend>, Error> {
        let backend = self.machine.open(device)?;
        let info = backend.device();
        log::info!(
            "the preview renders on {}:{} ({})",
            device.backend,
            device.index,
            info.name
        );
        self.shared
            .publish(|state| state.status.device = Some((device, info.name.clone())));
        // These guesses serve until the first image has been timed.
        (self.iterations_per_second, self.seconds_per_pixel) =
            if info.gpu { (1e10, 0.0) } else { (5e7, 1e-7) };
        Ok(backend)
    }

    /// Takes the window's new request, sleeping until there is one if `wait` is set. Returns `None` if there is none.
    fn take_request(&mut self, wait: bool) -> Option<Next> {
        let take = |state: &mut State| state.request.take();
        let found = if wait {
            self.shared.wait(take).map(Some)
        } else {
            self.shared.peek(take)
        };
        let Some(found) = found else {
            return Some(Next::Quit);
        };
        let (request, requested_at) = found?.unzip();
        self.requested_at = requested_at;
        Some(request.map_or(Next::Wait, Next::Render))
    }

    /// Renders a request coarsely if the device is too slow to answer at once, and then at full size.
    fn render(
        &mut self,
        backend: &mut dyn Backend,
        request: &mut PreviewRequest,
    ) -> Result<Next, Error> {
        request.flame.check()?;
        self.plan = None;
        if let Some(other) = request.brightness_of.take() {
            let shared = self.shared;
            self.plan = Some(
                self.depth
                    .match_brightness(backend, request, &other, &|| is_current(shared))?,
            );
            let held = (Framing::of(&request.flame), request.flame.tone.brightness);
            shared.publish(|state| state.status.held_brightness = Some(held));
        }
        let seconds = request.pixel_count()
            * (COARSE_SAMPLES / self.iterations_per_second + self.seconds_per_pixel);
        let coarseness = (seconds / COARSE_SECONDS)
            .sqrt()
            .clamp(1.0, MOST_COARSENESS);
        match self.render_at(backend, request, coarseness.ceil() as u32)? {
            Next::Refine => self.render_at(backend, request, 1),
            next => Ok(next),
        }
    }

    /// Renders until a request needs new samples, or until a coarse render can give way to the full one.
    fn render_at(
        &mut self,
        backend: &mut dyn Backend,
        request: &mut PreviewRequest,
        coarseness: u32,
    ) -> Result<Next, Error> {
        let gpu = backend.device().gpu;
        let (flame, shared) = (request.flame_at(coarseness, gpu), self.shared);
        let options = RenderOptions {
            margin: MARGIN,
            plan: self.plan,
            fills_view: true,
            wanted: Some(&|| is_current(shared)),
        };
        let mut render = Render::start_with(backend, &flame, 0, options)?;
        self.note_start(&render);
        let pixels = f64::from(flame.size[0]) * f64::from(flame.size[1]);
        // The picture on screen stays until the new one is better. That is a coarse one, or one with another camera.
        let least_samples = match self.requested_at {
            Some(_) => self.depth.samples_to_replace_shown(&request.flame, pixels),
            None => self.depth.samples_to_refine_shown(pixels),
        };
        let (batch, started) = (if gpu { GPU_BATCH } else { CPU_BATCH }, Instant::now());
        let (mut iterating, mut image_due, mut restyled) = (Duration::ZERO, started, false);
        loop {
            // After a change that keeps the samples, the next image is due at once.
            if !restyled {
                self.iterate(&mut render, batch, &mut iterating)?;
            }
            let counts = render.counts();
            let is_worth_showing = counts.iterations > 0 && counts.plotted as f64 >= least_samples;
            if render.is_done() || is_worth_showing && (restyled || Instant::now() >= image_due) {
                let developing = self.publish(&mut render, request, coarseness > 1)?;
                // Later images differ less, so they come ever more rarely and leave the time to iteration.
                let pause = (3 * developing).max(started.elapsed() / 4);
                image_due = Instant::now()
                    + pause
                        .clamp(4 * batch, Duration::from_secs(1))
                        .max(developing);
            }
            if coarseness > 1 && !request.moving && (is_worth_showing || render.is_done()) {
                return Ok(self.take_request(false).unwrap_or(Next::Refine));
            }
            restyled = match self.take_request(render.is_done()) {
                None => false,
                Some(Next::Render(mut new)) if new.device == request.device => {
                    // The window may ask again before it has taken up the brightness that was found.
                    if Framing::of(&new.flame) == Framing::of(&request.flame)
                        && new.brightness_of.take().is_some()
                    {
                        Arc::make_mut(&mut new.flame).tone.brightness =
                            request.flame.tone.brightness;
                        let held = (Framing::of(&new.flame), new.flame.tone.brightness);
                        shared.publish(|state| state.status.held_brightness = Some(held));
                    }
                    *request = new;
                    request.flame.check()?;
                    if !render.restyle(&request.flame_at(coarseness, gpu))? {
                        return Ok(Next::Render(request.clone()));
                    }
                    true
                }
                Some(next) => return Ok(next),
            };
        }
    }

    /// Keeps a new render's plan, and tells the window if the CPU has taken over.
    fn note_start(&mut self, render: &Render) {
        self.plan = Some(render.plan());
        let reason = render.fallback_reason();
        let is_news = !std::mem::replace(&mut self.fell_back, reason.is_some());
        let notice = reason
            .filter(|_| is_news)
            .map(|reason| format!("The CPU takes over, because {reason}."));
        self.shared.publish(|state| {
            state.status.starts += 1;
            state.notices.extend(notice);
        });
    }

    /// Runs a batch and adds its time to `iterating`. A render's first batches are too small to be worth an image, so
    /// it runs several of those.
    fn iterate(
        &mut self,
        render: &mut Render,
        batch: Duration,
        iterating: &mut Duration,
    ) -> Result<(), Error> {
        while !render.is_done() {
            let started = Instant::now();
            render.advance(batch)?;
            *iterating += started.elapsed();
            self.iterations_per_second =
                render.counts().iterations.max(1) as f64 / iterating.as_secs_f64().max(1e-6);
            if *iterating >= batch / 2 {
                break;
            }
        }
        Ok(())
    }

    /// Develops an image and hands it to the window. Returns the time that developing took.
    fn publish(
        &mut self,
        render: &mut Render,
        request: &PreviewRequest,
        coarse: bool,
    ) -> Result<Duration, Error> {
        let started = Instant::now();
        let image = render.picture()?;
        let developing = started.elapsed();
        let latency = self.requested_at.take().map(|time| time.elapsed());
        if latency.is_some() {
            // One slow image, such as the first with its compiling, must not make the next ones coarse.
            let measured = developing.as_secs_f64() / (image.bytes().len() / 4) as f64;
            let limited = measured.min(4.0 * self.seconds_per_pixel + 1e-8);
            self.seconds_per_pixel = (self.seconds_per_pixel + limited) / 2.0;
        }
        self.depth.note_shown(
            &request.flame,
            render.counts().plotted,
            (image.bytes().len() / 4) as f64,
        );
        self.shared.publish(|state| {
            let latency = latency.or(state.image.take().and_then(|unseen| unseen.latency));
            let flame = request.flame.clone();
            state.image = Some(PreviewImage {
                image,
                flame,
                coarse,
                latency,
            });
            let status = &mut state.status;
            (status.counts, status.target) = (render.counts(), render.target());
            status.iterations_per_second = self.iterations_per_second;
            status.quality = request.flame.quality;
            status.settled = render.is_done() && !coarse && state.request.is_none();
            status.error = None;
            (status.precision, status.halves_agree) = (render.precision(), render.is_settled());
            status.flaw = render.flaw();
        });
        // Fitting takes a few milliseconds, so it comes after the image and waits for the end of a gesture.
        if !request.moving && is_current(self.shared) {
            let whole_scale = self.depth.whole_scale(&request.flame);
            self.shared
                .publish(|state| state.status.whole_scale = whole_scale);
        }
        Ok(developing)
    }
}

/// Whether the window has asked for nothing new.
fn is_current(shared: &Shared<State>) -> bool {
    shared.peek(|state| state.request.is_none()) == Some(true)
}
