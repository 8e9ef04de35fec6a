//! Shares the assignments of one render among the threads, batch by batch.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fearless_simd::{Level, Simd, dispatch};
use flamewright_compiler::Tape;
use flamewright_engine::Counts;
use flamewright_engine::assignments::{Assignments, LAP};
use flamewright_engine::work::{TRAJECTORY, Work};
use rayon::ThreadPool;

use crate::crew::Crew;
use crate::histogram::Histogram;
use crate::lanes::LANES;
use crate::machine::Machine;
use crate::plot::plot;
use crate::post::Post;

/// Larger crews give longer vectors to each xform, and smaller ones give a short render enough assignments for all cores.
/// Their size does not depend on the machine, so neither does the picture.
const LEAST_CREW: u64 = 256;
const WANTED_JOBS: u64 = 48;

pub struct Iteration {
    queue: Queue,
    /// Each thread's crew, which waits here between batches.
    crews: Vec<Option<Crew>>,
    counts: Counts,
}

struct Queue {
    assignments: Assignments,
    work: Arc<Work>,
    seed: u64,
    crew_size: u64,
    next: AtomicU64,
    tapes: Vec<Tape>,
    final_tape: Tape,
}

impl Iteration {
    pub fn new(work: Arc<Work>, seed: u64, threads: usize) -> Self {
        let trajectories = work.iterations.div_ceil(TRAJECTORY.into());
        // Past the largest, a crew's points crowd the registers out of the cache for no gain.
        let largest = (64 * work.xforms() as u64).clamp(1024, 4096);
        let crew_size = trajectories
            .div_ceil(WANTED_JOBS)
            .clamp(LEAST_CREW, largest)
            .next_multiple_of(LANES as u64);
        let queue = Queue {
            assignments: Assignments::new(&work, crew_size as u32),
            seed,
            crew_size,
            next: AtomicU64::new(0),
            tapes: work.program.xform.tapes(),
            final_tape: work.program.final_xform.tapes().swap_remove(0),
            work,
        };
        Self {
            queue,
            crews: (0..threads).map(|_| None).collect(),
            counts: Counts::default(),
        }
    }

    pub fn batch(
        &mut self,
        pool: &ThreadPool,
        level: Level,
        histogram: &Histogram,
        budget: Duration,
    ) -> Counts {
        let started = Instant::now();
        let posts = Post::open(histogram, self.crews.len());
        let kits: Vec<_> = self
            .crews
            .iter_mut()
            .zip(posts)
            .map(|kit| Mutex::new(Some(kit)))
            .collect();
        let counts = pool.broadcast(|thread| {
            let kit = kits[thread.index()].lock().ok().and_then(|mut kit| kit.take());
            let (crew, mut post) = kit.expect("each thread takes its own kit, once");
            let counts = dispatch!(level, simd => self.queue.work_on(simd, crew, &mut post, started, budget));
            post.close();
            counts
        });
        self.counts = counts
            .into_iter()
            .fold(self.counts, |sum, counts| sum + counts);
        self.counts
    }
}

impl Queue {
    #[inline(always)]
    fn work_on<S: Simd>(
        &self,
        simd: S,
        held: &mut Option<Crew>,
        post: &mut Post,
        started: Instant,
        budget: Duration,
    ) -> Counts {
        let machine = Machine::new(self.tapes.iter().chain([&self.final_tape]));
        let mut counts = Counts::default();
        loop {
            if held.as_ref().is_none_or(|crew| crew.live == 0) {
                *held = self.claim(simd);
            }
            let Some(crew) = held else { return counts };
            crew.begin_lap(&self.assignments);
            post.set_moment(crew.moment);
            for _ in 0..LAP {
                crew.step(simd, &self.work, &self.tapes, &machine, &mut counts);
                counts.plotted += plot(simd, crew, &self.work, &self.final_tape, &machine, post);
                post.exchange(simd);
            }
            if started.elapsed() >= budget {
                return counts;
            }
        }
    }

    #[inline(always)]
    fn claim<S: Simd>(&self, simd: S) -> Option<Crew> {
        let assignment = self.next.fetch_add(1, Ordering::Relaxed);
        Crew::new(
            simd,
            &self.work,
            &self.assignments,
            assignment,
            self.seed,
            assignment * self.crew_size,
        )
    }
}
