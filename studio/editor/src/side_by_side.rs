//! Renders one flame on two devices at once, to compare their speed, noise and pictures.
//!
//! The quality doubles from step to step. At each step a device renders the flame with two seeds, and the difference
//! between those two pictures is its noise.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_auto::DeviceId;
use flamewright_engine::{Backend, Comparison, Error, Format, Image, Render, RenderOptions};
use flamewright_flame::Flame;
use flamewright_output::devices::{SharedMachine, guarded};
use parking_lot::Mutex;

use crate::task::{Shared, Wake, Worker};

/// The first step has a quality between this and twice this.
const FIRST_QUALITY: f64 = 8.0;
const BATCH: Duration = Duration::from_millis(20);

/// What one device measured at one quality.
#[derive(Debug)]
pub struct QualityStep {
    pub quality: f64,
    /// The mean time that iterating took for one picture.
    pub seconds: f64,
    pub iterations_per_second: f64,
    /// The mean absolute difference between the two pictures, in levels of 255.
    pub noise: f64,
    /// Two renders that differ only in their seeds.
    pub pictures: [Image; 2],
}

/// What one device has finished so far.
#[derive(Debug, Clone, Default)]
pub struct Side {
    pub steps: Vec<Arc<QualityStep>>,
    pub error: Option<String>,
    pub done: bool,
}

/// How the two devices' pictures compare at one quality.
#[derive(Debug)]
pub struct Agreement {
    pub quality: f64,
    pub comparison: Comparison,
    /// The absolute difference between the devices' first pictures, as RGBA bytes.
    pub difference: Vec<u8>,
}

/// What both devices have finished so far.
#[derive(Debug, Clone, Default)]
pub struct Results {
    /// The left device's results, then the right one's.
    pub sides: [Side; 2],
    /// The comparison at the highest quality that both devices have reached.
    pub agreement: Option<Arc<Agreement>>,
}

/// The flame to render, already at the size to show, and the left and the right device.
#[derive(Debug, Clone, PartialEq)]
pub struct SideBySideRequest {
    pub flame: Flame,
    pub devices: [DeviceId; 2],
}

/// A request, and the results that both threads fill in for it.
struct ActiveRequest {
    request: SideBySideRequest,
    results: Mutex<Results>,
}

/// What a thread has yet to take from the window. `Some(None)` tells it to stop rendering.
type Pending = Option<Option<Arc<ActiveRequest>>>;

/// The two render threads.
pub struct SideBySide {
    workers: [Worker<Pending>; 2],
    active: Option<Arc<ActiveRequest>>,
}

impl SideBySide {
    pub fn new(machine: &SharedMachine, wake: &Wake) -> Self {
        let worker = |side: usize| {
            let machine = machine.clone();
            Worker::spawn(None, wake, move |shared: &Shared<Pending>| {
                while let Some(pending) = shared.wait(Option::take) {
                    let Some(active) = pending else { continue };
                    let ended = guarded(|| render_side(&machine, shared, &active, side));
                    shared.publish(|_| {
                        let side = &mut active.results.lock().sides[side];
                        side.error = ended.err().map(|error| error.to_string());
                        side.done = true;
                    });
                }
            })
        };
        Self {
            workers: [0, 1].map(worker),
            active: None,
        }
    }

    /// Starts rendering afresh, unless `request` is the one under way. `None` stops rendering.
    pub fn request(&mut self, request: Option<SideBySideRequest>) {
        if self.active.as_ref().map(|active| &active.request) == request.as_ref() {
            return;
        }
        let results = Mutex::default();
        self.active = request.map(|request| Arc::new(ActiveRequest { request, results }));
        for worker in &self.workers {
            worker.with(|pending| *pending = Some(self.active.clone()));
        }
    }

    pub fn results(&self) -> Results {
        let results = self
            .active
            .as_ref()
            .map(|active| active.results.lock().clone());
        results.unwrap_or_default()
    }
}

/// Renders every step on one device, unless the window asks for something else first.
fn render_side(
    machine: &SharedMachine,
    shared: &Shared<Pending>,
    active: &ActiveRequest,
    side: usize,
) -> Result<(), Error> {
    let mut backend = machine.open(active.request.devices[side])?;
    let mut flame = active.request.flame.clone();
    let is_wanted = || shared.peek(|pending| pending.is_none()) == Some(true);
    // The first render compiles the flame, which must not count as rendering time.
    let Some(mut first) = start(backend.as_mut(), &flame, 0, &is_wanted)? else {
        return Ok(());
    };
    first.advance(Duration::ZERO)?;
    let doublings = (flame.quality / FIRST_QUALITY).log2().max(0.0) as i32;
    for index in 0..=doublings {
        flame.quality = active.request.flame.quality / 2f64.powi(doublings - index);
        let Some(step) = measure(backend.as_mut(), &flame, 2 * side as u64, is_wanted)? else {
            return Ok(());
        };
        let step = Arc::new(step);
        let other_side = {
            let mut results = active.results.lock();
            results.sides[side].steps.push(step.clone());
            results.sides[1 - side].steps.get(index as usize).cloned()
        };
        // The thread that finishes a step second compares the two devices.
        let agreement = other_side.map(|other| Arc::new(compare(&step, &other)));
        shared.publish(|_| {
            let latest = &mut active.results.lock().agreement;
            let both = agreement.into_iter().chain(latest.take());
            *latest = both.max_by(|a, b| a.quality.total_cmp(&b.quality));
        });
    }
    Ok(())
}

/// Starts a render. Returns `None` if it is no longer wanted during the trial of a deep view.
fn start<'a>(
    backend: &'a mut dyn Backend,
    flame: &Flame,
    seed: u64,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Option<Render<'a>>, Error> {
    let options = RenderOptions {
        wanted: Some(is_wanted),
        ..RenderOptions::default()
    };
    match Render::start_with(backend, flame, seed, options) {
        Err(Error::Stopped) => Ok(None),
        render => render.map(Some),
    }
}

/// Renders the flame with two seeds. Returns `None` as soon as the result is no longer wanted.
fn measure(
    backend: &mut dyn Backend,
    flame: &Flame,
    first_seed: u64,
    is_wanted: impl Fn() -> bool,
) -> Result<Option<QualityStep>, Error> {
    let mut pictures = [(); 2].map(|()| Image::new(Format::default()));
    let (mut seconds, mut iterations) = (0.0, 0.0);
    for (seed, picture) in (first_seed..).zip(&mut pictures) {
        let Some(mut render) = start(backend, flame, seed, &is_wanted)? else {
            return Ok(None);
        };
        let started = Instant::now();
        while !render.is_done() {
            if !is_wanted() {
                return Ok(None);
            }
            render.advance(BATCH)?;
        }
        seconds += started.elapsed().as_secs_f64() / 2.0;
        iterations = render.target() as f64;
        render.develop(picture)?;
    }
    let levels = difference(&pictures[0], &pictures[1]);
    let total: f64 = levels.iter().map(|&level| f64::from(level)).sum();
    Ok(Some(QualityStep {
        quality: flame.quality,
        seconds,
        iterations_per_second: iterations / seconds,
        noise: total / (levels.len() / 4 * 3) as f64,
        pictures,
    }))
}

fn difference(a: &Image, b: &Image) -> Vec<u8> {
    let pairs = a.bytes().iter().zip(b.bytes());
    pairs.map(|(a, &b)| a.abs_diff(b)).collect()
}

fn compare(a: &QualityStep, b: &QualityStep) -> Agreement {
    let [first, second] = [a, b].map(|step| step.pictures.each_ref().map(Image::bytes));
    Agreement {
        quality: a.quality,
        comparison: Comparison::new(a.pictures[0].size()[0], first, second),
        difference: difference(&a.pictures[0], &b.pictures[0]),
    }
}

#[cfg(test)]
mod tests {
    use flamewright_output::devices::ThisMachine;

    use super::*;
    use crate::testing::{small_flame, until};

    fn results_on(devices: [DeviceId; 2]) -> Results {
        let machine: SharedMachine = Arc::new(ThisMachine);
        let mut side_by_side = SideBySide::new(&machine, &(Arc::new(|| ()) as Wake));
        let mut flame = small_flame();
        (flame.quality, flame.estimator.radius) = (512.0, 0.0);
        side_by_side.request(Some(SideBySideRequest { flame, devices }));
        let is_done = |results: &Results| results.sides.iter().all(|side| side.done);
        until(|| Some(side_by_side.results()).filter(is_done))
    }

    #[test]
    fn noise_falls_as_quality_rises_and_a_device_agrees_with_itself() {
        let Results { sides, agreement } = results_on([DeviceId::CPU; 2]);
        let (steps, agreement) = (&sides[0].steps, agreement.unwrap());
        // Four times the samples halve the noise.
        let ratio = steps[6].noise / steps[4].noise;
        assert!(steps.len() == 7 && (0.35..0.7).contains(&ratio), "{ratio}");
        assert!(agreement.quality == 512.0 && agreement.comparison.agrees);
        assert!(agreement.difference.iter().any(|&level| level > 0));
    }

    #[test]
    fn a_device_that_cannot_be_opened_reports_why() {
        let absent = DeviceId {
            index: 9,
            ..DeviceId::CPU
        };
        let Results { sides, agreement } = results_on([DeviceId::CPU, absent]);
        assert!(agreement.is_none());
        assert!(sides[1].error.as_ref().unwrap().contains("no device 9"));
    }
}
