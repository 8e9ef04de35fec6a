//! Shares the assignments of one render among the threads, batch by batch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use fearless_simd::{Level, Simd, dispatch};
use flamewright_engine::assignments::Assignments;
use flamewright_engine::constants::LAP;
use flamewright_engine::constants::TRAJECTORY;
use flamewright_engine::work::Work;
use flamewright_engine::{Counts, Error};
use parking_lot::Mutex;
use rayon::ThreadPool;

use crate::crew::Crew;
use crate::deal::GROUP;
use crate::histogram::Histogram;
use crate::lanes::LANES;
use crate::machine::Machine;
use crate::plot::Plotter;
use crate::post::Post;
use crate::tapes::Tapes;

/// A render is cut into this many assignments if it is long enough, so that all cores have work until near its end.
const WANTED_ASSIGNMENTS: u64 = 48;

pub struct Iteration {
    queue: Queue,
    /// Each thread's crew, which waits here between batches.
    crews: Vec<Option<Crew>>,
    counts: Counts,
}

/// The assignments, with all that threads share while they work on them.
struct Queue {
    assignments: Assignments,
    next: AtomicU64,
    work: Arc<Work>,
    tapes: Tapes,
    seed: u64,
}

/// Larger crews give each tape longer runs, until their points crowd the cache. The size does not depend on the
/// machine, so neither does the picture.
fn crew_size(work: &Work, tapes: &Tapes) -> u32 {
    let (least, paths) = (
        (GROUP * LANES) as u64,
        tapes.paths.len().div_ceil(work.layers) as u64,
    );
    // With xaos, each xform wastes half a vector.
    let wanted = if work.xaos {
        (512 * paths).max(128 * work.xforms() as u64)
    } else {
        512 * paths
    };
    let share = work
        .iterations
        .div_ceil(u64::from(TRAJECTORY) * WANTED_ASSIGNMENTS);
    share
        .clamp(least, wanted.clamp(1024, 4096))
        .next_multiple_of(least) as u32
}

impl Iteration {
    pub fn new(work: Arc<Work>, seed: u64, threads: usize) -> Self {
        let tapes = Tapes::new(&work);
        let queue = Queue {
            assignments: Assignments::new(&work, crew_size(&work, &tapes)),
            next: AtomicU64::new(0),
            work,
            tapes,
            seed,
        };
        Self {
            queue,
            crews: (0..threads).map(|_| None).collect(),
            counts: Counts::default(),
        }
    }

    /// Iterates for about `budget`, and gives the counts since the start.
    pub fn batch(
        &mut self,
        pool: &ThreadPool,
        level: Level,
        histogram: &Histogram,
        budget: Duration,
    ) -> Result<Counts, Error> {
        let started = Instant::now();
        let posts = Post::open(histogram, self.crews.len());
        let shares = self.crews.iter_mut().zip(posts);
        let shares: Vec<_> = shares.map(|share| Mutex::new(Some(share))).collect();
        let counts = pool.broadcast(|thread| {
            let share = shares[thread.index()].lock().take();
            let (crew, mut post) = share.expect("each thread takes its own crew and post, once");
            let counts = dispatch!(level, simd => self.queue.work_on(simd, crew, &mut post, started, budget));
            post.close();
            counts
        });
        self.counts = counts
            .into_iter()
            .fold(self.counts, |sum, counts| sum + counts);
        let work = &self.queue.work;
        if self.crews.iter().flatten().any(|crew| crew.ran_out)
            && !work.program.with_run_time_loops.is_empty()
        {
            return Err(work.out_of_rounds());
        }
        Ok(self.counts)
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
        let (work, tapes) = (&*self.work, &self.tapes);
        let machine = Machine::new(tapes.all());
        let mut plotter = Plotter::new(work, tapes, &machine);
        let mut counts = Counts::default();
        loop {
            if held.as_ref().is_none_or(|crew| !crew.is_live) {
                let assignment = self.next.fetch_add(1, Ordering::Relaxed);
                *held = Crew::new(work, &self.assignments, assignment, self.seed);
            }
            let Some(crew) = held else { return counts };
            crew.begin_lap(simd, &self.assignments);
            for _ in 0..LAP {
                crew.step(simd, work, tapes, &machine, &mut counts);
                counts.plotted += plotter.plot(simd, crew, post);
                post.receive();
            }
            if started.elapsed() >= budget || crew.ran_out {
                return counts;
            }
        }
    }
}
