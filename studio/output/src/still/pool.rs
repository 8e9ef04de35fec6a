//! Devices that fill one histogram between them, each into a copy of its own.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_engine::exposure::Exposure;
use flamewright_engine::render::nth_seed;
use flamewright_engine::steer::Halves;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Counts, Error};
use parking_lot::Mutex;

use super::scheduler::Scheduler;

/// Several devices wait for each other's last batch, so their batches are short.
const SHARED_BATCH: Duration = Duration::from_millis(20);

pub struct DevicePool<'a> {
    devices: Vec<PooledDevice<'a>>,
    queue: Mutex<WorkQueue>,
    /// The iterations that all devices had made when this histogram began.
    before: u64,
    /// The iterations to add to this histogram.
    wanted: u64,
}

struct PooledDevice<'a> {
    backend: &'a mut dyn Backend,
    /// The iterations that the device claimed last, and what it has done of them in how many seconds.
    claimed: u64,
    counts: Counts,
    seconds: f64,
    /// What it did for all its earlier claims.
    earlier: Counts,
    /// The halves of the last claim if it is steered, and those of the earlier ones.
    halves: [Option<Halves>; 2],
}

struct WorkQueue {
    work: Option<Work>,
    scheduler: Scheduler,
    seed: u64,
    /// Each claim has a seed of its own. This numbers the next: the pass in the low 16 bits, and the claim above them.
    next_seed: u64,
}

/// Some iterations for one device.
struct Claim {
    /// 0 if none were left.
    iterations: u64,
    work: Arc<Work>,
    seed: u64,
}

impl WorkQueue {
    fn claim(&mut self, device: usize) -> Claim {
        let (iterations, seed) = (
            self.scheduler.claim(device),
            nth_seed(self.seed, self.next_seed),
        );
        self.next_seed += 1 << 16;
        let mut work = self.work.clone().expect("the histogram has begun");
        work.iterations = iterations.max(1);
        Claim {
            iterations,
            work: Arc::new(work),
            seed,
        }
    }
}

impl PooledDevice<'_> {
    fn begin_claim(&mut self, iterations: u64) {
        self.earlier = self.earlier + std::mem::take(&mut self.counts);
        if let Some(last) = self.halves[0].take() {
            self.halves[1].get_or_insert_default().add(&last, 1.0);
        }
        (self.claimed, self.seconds) = (iterations, 0.0);
    }

    fn iterate(
        &mut self,
        index: usize,
        queue: &Mutex<WorkQueue>,
        until: Instant,
        batch: Duration,
    ) -> Result<(), Error> {
        loop {
            if self.counts.iterations >= self.claimed {
                let claim = queue.lock().claim(index);
                if claim.iterations == 0 {
                    return Ok(());
                }
                self.backend.carry_on(claim.work, claim.seed)?;
                self.begin_claim(claim.iterations);
            }
            let started = Instant::now();
            self.counts = self.backend.iterate(batch)?;
            self.halves[0] = self.backend.steering().map(|report| report.halves.clone());
            self.seconds += started.elapsed().as_secs_f64();
            queue.lock().scheduler.rates[index] =
                self.counts.iterations as f64 / self.seconds.max(1e-9);
            if Instant::now() >= until {
                return Ok(());
            }
        }
    }
}

impl<'a> DevicePool<'a> {
    pub fn new(backends: Vec<&'a mut dyn Backend>) -> Self {
        let queue = WorkQueue {
            work: None,
            scheduler: Scheduler::new(backends.len()),
            seed: 0,
            next_seed: 0,
        };
        let device = |backend| PooledDevice {
            backend,
            claimed: 0,
            counts: Counts::default(),
            seconds: 0.0,
            earlier: Counts::default(),
            halves: Default::default(),
        };
        Self {
            devices: backends.into_iter().map(device).collect(),
            queue: Mutex::new(queue),
            before: 0,
            wanted: 0,
        }
    }

    pub fn backends(&mut self) -> Vec<&mut dyn Backend> {
        self.devices
            .iter_mut()
            .map(|device| &mut *device.backend as &mut dyn Backend)
            .collect()
    }

    /// The device that develops.
    pub fn first(&mut self) -> &mut dyn Backend {
        self.devices[0].backend
    }

    /// Whether there are several devices.
    pub fn is_shared(&self) -> bool {
        self.devices.len() > 1
    }

    /// Empties the histograms, which are then to get `iterations`. A lone device has the samples that a `Render` would.
    pub fn begin(
        &mut self,
        work: &Work,
        exposure: &Exposure,
        seed: u64,
        pass: u32,
        iterations: u64,
    ) -> Result<(), Error> {
        (self.before, self.wanted) = (self.total_iterations(), iterations);
        let queue = self.queue.get_mut();
        queue.work = Some(work.clone());
        queue.scheduler.unclaimed = iterations;
        (queue.seed, queue.next_seed) = (seed, pass.into());
        for (index, device) in self.devices.iter_mut().enumerate() {
            let claim = queue.claim(index);
            device.backend.start(claim.work, exposure, claim.seed)?;
            device.begin_claim(claim.iterations);
        }
        Ok(())
    }

    /// Asks for more iterations in this histogram.
    pub fn extend(&mut self, iterations: u64) {
        self.wanted += iterations;
        self.queue.get_mut().scheduler.unclaimed += iterations;
    }

    /// The halves of each device's steered samples, since [`DevicePool::reset_counts`].
    pub fn halves(&self) -> impl Iterator<Item = &Halves> {
        self.devices
            .iter()
            .flat_map(|device| device.halves.iter().flatten())
    }

    /// Iterates for about `span`, or less if the histogram is full by then.
    pub fn advance(&mut self, span: Duration) -> Result<(), Error> {
        let (queue, until) = (&self.queue, Instant::now() + span);
        if let [only] = &mut self.devices[..] {
            return only.iterate(0, queue, until, span);
        }
        std::thread::scope(|scope| {
            let devices = self.devices.iter_mut().enumerate();
            let threads: Vec<_> = devices
                .map(|(index, device)| {
                    scope.spawn(move || device.iterate(index, queue, until, SHARED_BATCH))
                })
                .collect();
            let results: Vec<_> = threads.into_iter().map(|thread| thread.join()).collect();
            results.into_iter().try_for_each(|result| {
                result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    /// The iterations that have been added to this histogram.
    pub fn iterations(&self) -> u64 {
        self.total_iterations() - self.before
    }

    pub fn is_done(&self) -> bool {
        self.iterations() >= self.wanted
    }

    /// What each device has done, in all histograms since [`DevicePool::reset_counts`].
    pub fn counts(&self) -> Vec<Counts> {
        self.devices
            .iter()
            .map(|device| device.earlier + device.counts)
            .collect()
    }

    pub fn total_iterations(&self) -> u64 {
        self.counts().iter().map(|counts| counts.iterations).sum()
    }

    pub fn reset_counts(&mut self) {
        for device in &mut self.devices {
            (device.earlier, device.counts, device.halves) = Default::default();
        }
        self.before = 0;
    }
}
