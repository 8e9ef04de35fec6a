//! A whole film on one device, as the window's queue exports it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use flamewright_auto::DeviceId;
use flamewright_engine::Error;

use super::{Output, Rate, Shot, Take, Target, Watcher, shoot};
use crate::devices::SharedMachine;

#[derive(Debug, Clone)]
pub struct Job {
    pub take: Take,
    pub target: Target,
    /// What the target was made from.
    pub path: PathBuf,
    pub rate: Rate,
    pub device: DeviceId,
}

struct Counter<'a> {
    total: usize,
    written: AtomicUsize,
    wanted: &'a (dyn Fn() -> bool + Sync),
    tell: &'a (dyn Fn(f64) + Sync),
}

impl Job {
    /// Tells the share that is done after each frame.
    pub fn run(
        &self,
        machine: &SharedMachine,
        wanted: &(dyn Fn() -> bool + Sync),
        tell: &(dyn Fn(f64) + Sync),
    ) -> Result<(), Error> {
        let mut numbers: Vec<_> = self.take.film.frames().collect();
        let (output, _) = Output::open(&self.target, &self.take, self.rate, &mut numbers)?;
        tell(0.0);
        let counter = Counter {
            total: numbers.len(),
            written: AtomicUsize::new(0),
            wanted,
            tell,
        };
        shoot(
            &self.take,
            &numbers,
            &mut [machine.open(self.device)?],
            &output,
            &counter,
        )?;
        output.finish()
    }
}

impl Watcher for Counter<'_> {
    fn is_wanted(&self) -> bool {
        (self.wanted)()
    }

    fn written(&self, _: Shot) {
        (self.tell)((self.written.fetch_add(1, Ordering::Relaxed) + 1) as f64 / self.total as f64);
    }
}
