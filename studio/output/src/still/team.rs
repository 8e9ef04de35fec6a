//! Devices that fill one histogram between them, each into a copy of its own. Each portion has a seed of its own.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use flamewright_engine::histogram::Cell;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Counts, Error};

use super::portions::Portions;
use super::strips::Strip;

/// Several devices wait for each other's last batch, so theirs are short.
const SHARED_BATCH: Duration = Duration::from_millis(20);

pub struct Team<'a> {
    members: Vec<Member<'a>>,
    pool: Mutex<Pool>,
    /// The iterations of all members when this histogram began.
    before: u64,
    wanted: u64,
}

struct Member<'a> {
    backend: &'a mut dyn Backend,
    portion: u64,
    /// Of this portion.
    counts: Counts,
    seconds: f64,
    /// Of all earlier portions.
    earlier: Counts,
}

struct Pool {
    work: Option<Work>,
    portions: Portions,
    seed: u64,
    /// Which of its seeds comes next: the pass in the low 16 bits, and the portion above them.
    nth: u64,
}

impl Pool {
    /// The next portion of a member, which may be 0, with its work and its seed.
    fn claim(&mut self, member: usize) -> (u64, Arc<Work>, u64) {
        let (portion, seed) = (
            self.portions.claim(member),
            flamewright_engine::render::nth_seed(self.seed, self.nth),
        );
        self.nth += 1 << 16;
        let work = self.work.clone().expect("the histogram has begun");
        (
            portion,
            Arc::new(Work {
                iterations: portion.max(1),
                ..work
            }),
            seed,
        )
    }
}

fn lock(pool: &Mutex<Pool>) -> MutexGuard<'_, Pool> {
    pool.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Member<'_> {
    fn take(&mut self, portion: u64) {
        self.earlier = self.earlier + std::mem::take(&mut self.counts);
        (self.portion, self.seconds) = (portion, 0.0);
    }

    fn work(
        &mut self,
        index: usize,
        pool: &Mutex<Pool>,
        until: Instant,
        batch: Duration,
    ) -> Result<(), Error> {
        loop {
            if self.counts.iterations >= self.portion {
                let (portion @ 1.., work, seed) = lock(pool).claim(index) else {
                    return Ok(());
                };
                self.backend.carry_on(work, seed)?;
                self.take(portion);
            }
            let started = Instant::now();
            self.counts = self.backend.iterate(batch)?;
            self.seconds += started.elapsed().as_secs_f64();
            lock(pool).portions.rates[index] =
                self.counts.iterations as f64 / self.seconds.max(1e-9);
            if Instant::now() >= until {
                return Ok(());
            }
        }
    }
}

impl<'a> Team<'a> {
    pub fn new(backends: Vec<&'a mut dyn Backend>) -> Self {
        let (count, none) = (backends.len(), Counts::default());
        let member = |backend| Member {
            backend,
            portion: 0,
            counts: none,
            seconds: 0.0,
            earlier: none,
        };
        let pool = Mutex::new(Pool {
            work: None,
            portions: Portions::new(count),
            seed: 0,
            nth: 0,
        });
        Self {
            members: backends.into_iter().map(member).collect(),
            pool,
            before: 0,
            wanted: 0,
        }
    }

    pub fn backends(&mut self) -> impl Iterator<Item = &mut (dyn Backend + 'a)> {
        self.members.iter_mut().map(|member| &mut *member.backend)
    }

    /// The one that develops.
    pub fn first(&mut self) -> &mut dyn Backend {
        self.members[0].backend
    }

    pub fn is_several(&self) -> bool {
        self.members.len() > 1
    }

    /// Empties the histograms, to be given `iterations`. One device alone has the samples that a `Render` would.
    pub fn begin(
        &mut self,
        strip: &Strip,
        seed: u64,
        pass: u32,
        iterations: u64,
    ) -> Result<(), Error> {
        (self.before, self.wanted) = (self.total(), iterations);
        let mut pool = lock(&self.pool);
        (pool.work, pool.portions.unclaimed, pool.seed, pool.nth) =
            (Some(strip.work.clone()), iterations, seed, pass.into());
        for (index, member) in self.members.iter_mut().enumerate() {
            let (portion, work, seed) = pool.claim(index);
            member.backend.start(work, &strip.exposure, seed)?;
            member.take(portion);
        }
        Ok(())
    }

    /// Iterates for about `span`, or less.
    pub fn advance(&mut self, span: Duration) -> Result<(), Error> {
        let (pool, until) = (&self.pool, Instant::now() + span);
        if let [only] = &mut self.members[..] {
            return only.work(0, pool, until, span);
        }
        std::thread::scope(|scope| {
            let members = self.members.iter_mut().enumerate();
            let threads: Vec<_> = members
                .map(|(index, member)| {
                    scope.spawn(move || member.work(index, pool, until, SHARED_BATCH))
                })
                .collect();
            let ends: Vec<_> = threads.into_iter().map(|thread| thread.join()).collect();
            ends.into_iter()
                .try_for_each(|end| end.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    /// In this histogram.
    pub fn iterations(&self) -> u64 {
        self.total() - self.before
    }

    pub fn is_done(&self) -> bool {
        self.iterations() >= self.wanted
    }

    /// Of each device, in all histograms since [`Team::forget`].
    pub fn counts(&self) -> Vec<Counts> {
        self.members
            .iter()
            .map(|member| member.earlier + member.counts)
            .collect()
    }

    pub fn total(&self) -> u64 {
        self.counts().iter().map(|counts| counts.iterations).sum()
    }

    pub fn forget(&mut self) {
        self.members
            .iter_mut()
            .for_each(|member| (member.earlier, member.counts) = Default::default());
        self.before = 0;
    }

    /// The sum of all devices' cells.
    pub fn read(&mut self, range: Range<usize>) -> Result<Vec<Cell>, Error> {
        let mut sums = self.first().read_cells(range.clone())?;
        for backend in self.backends().skip(1) {
            sums.iter_mut()
                .zip(backend.read_cells(range.clone())?)
                .for_each(|(sum, cell)| *sum += cell);
        }
        Ok(sums)
    }
}
