//! Runs the iteration of one render, batch by batch.

use std::sync::Arc;
use std::time::{Duration, Instant};

use flamewright_compiler::MAX_LOOP_COST;

use super::buffer::read_values;
use super::defer::{DeferBuffers, Deferrer, Demand, Shape};
use super::device::Device;
use super::histogram::DeviceHistogram;
use super::layout::{COUNTS, DEMAND, IterateArguments, LOGGED, OUT_OF_ROUNDS, bytes_between};
use super::limits::Limits;
use super::numbers;
use super::pacer::{Accumulation, Batch, Pacer};
use super::pass::{BinRoom, Pass};
use super::walkers::{LaunchGrid, Walkers};
use crate::constants::{CREW, LAP};
use crate::counts::Counts;
use crate::error::Error;
use crate::generator::MULTIPLIERS;
use crate::tuning::{Launch, Method, Tuning};
use crate::work::Work;

/// Pieces that a direct launch is cut into, so that blocks can even out their work.
const DIRECT_SEGMENTS: u32 = 16;
/// Well below the two seconds after which a desktop resets its GPU.
const MAX_BATCH: Duration = Duration::from_millis(200);
/// Instructions that all walkers' loops may take in one lap. A small GPU runs so many in about a quarter of a second.
const MAX_LOOP_COST_OF_LAP: u64 = 300_000_000_000;
/// A render with fewer iterations than this starts directly, which needs no log and no further kernel.
const LEAST_DEFERRED_ITERATIONS: u64 = 1 << 26;

/// The device and the buffers that iteration works with. All outlast a render.
pub struct Resources<D: Device> {
    pub walkers: Walkers<D>,
    pub histogram: DeviceHistogram<D>,
    pub defer: DeferBuffers<D>,
    pub device: D,
}

pub struct Iteration<D: Device> {
    work: Arc<Work>,
    tuning: Tuning,
    pub launch: Launch,
    counts: Counts,
    /// The iterations of a lap in the last batch.
    iterations_per_lap: u64,
    pacer: Pacer,
    /// `None` if the render does not defer.
    plan: Option<(Shape, Demand)>,
    /// Each method's kernels, from when it is first used.
    direct: Option<D::Kernel>,
    deferrer: Option<Deferrer<D>>,
}

impl<D: Device> Iteration<D> {
    /// Starts a render. If it is much like the `last` one, it begins with what that one has measured.
    pub fn start(
        resources: &mut Resources<D>,
        work: Arc<Work>,
        seed: u64,
        tuning: Tuning,
        last: Option<Self>,
    ) -> Result<Self, Error> {
        let limits = resources.device.limits();
        check_block(&limits, tuning.block)?;
        let tuning = Tuning {
            block: fitting_block(&work, &limits, tuning.block)?,
            ..tuning
        };
        let shape = Shape::new(&work, &limits, tuning.block)
            .filter(|_| tuning.method != Method::Direct && !work.quantization.is_solid());
        let (mut pacer, plan) = match last.filter(|last| last.is_like(&work, tuning, shape)) {
            Some(last) => (last.pacer, last.plan),
            None => (
                first_pacer(&resources.device, &work, tuning.method, shape),
                shape.map(|shape| (shape, Demand::new(&shape))),
            ),
        };
        pacer.restart();
        let mut iteration = Self {
            work,
            tuning,
            launch: Launch {
                bin_levels: shape.map_or(0, |shape| 1 + u32::from(shape.has_two_levels())),
                ..Launch::default()
            },
            counts: Counts::default(),
            iterations_per_lap: 0,
            pacer,
            plan,
            direct: None,
            deferrer: None,
        };
        iteration.make_ready(resources, iteration.pacer.chosen())?;
        let arguments = numbers::arguments(&iteration.work, seed, resources.histogram.hits_at);
        let grid = iteration.choose_grid(&mut resources.device, arguments.assignments)?;
        iteration.iterations_per_lap = grid.steps_per_lap();
        resources
            .walkers
            .start(&mut resources.device, &iteration.work, arguments, grid)?;
        Ok(iteration)
    }

    /// Whether a render would run much the same code on the same cells as this one.
    fn is_like(&self, work: &Work, tuning: Tuning, shape: Option<Shape>) -> bool {
        let sketch = |work: &Work| {
            (
                work.grid,
                work.dealt,
                work.program.xform.costs(),
                work.iterations.ilog2() / 2,
            )
        };
        self.tuning == tuning && self.shape() == shape && sketch(&self.work) == sketch(work)
    }

    fn shape(&self) -> Option<Shape> {
        self.plan.as_ref().map(|&(shape, _)| shape)
    }

    fn pass(&self, room: BinRoom) -> Pass<'_> {
        Pass::Iterate {
            work: &self.work,
            threads: self.tuning.block,
            room,
        }
    }

    fn direct_pass(&self, limits: &Limits) -> Pass<'_> {
        self.pass(BinRoom::direct(&self.work, limits, self.tuning.block))
    }

    /// A grid that the device holds all at once, whichever the method, leaves no multiprocessor waiting.
    fn choose_grid(&mut self, device: &mut D, assignments: u32) -> Result<LaunchGrid, Error> {
        let (threads, most_threads) = (self.tuning.block, device.limits().threads);
        let mut resident = match (&self.deferrer, &self.direct) {
            (Some(deferrer), _) => deferrer.resident_blocks(device),
            (None, direct) => direct
                .as_ref()
                .and_then(|kernel| device.resident_blocks(kernel)),
        };
        if let (Some(_), Some(shape), None) = (resident, self.shape(), &self.deferrer) {
            let deferring = device.kernel(self.pass(shape.room))?;
            resident = device.resident_blocks(&deferring);
        }
        let resident = resident.unwrap_or(most_threads / threads);
        let needed = assignments.div_ceil(threads / CREW);
        let loop_cost_of_block = self.work.program.loop_cost() as u64 * u64::from(LAP * threads);
        let affordable =
            (MAX_LOOP_COST_OF_LAP / loop_cost_of_block.max(1)).min(needed.into()) as u32;
        let blocks = self
            .tuning
            .grid
            .unwrap_or(resident)
            .min(affordable)
            .clamp(1, MULTIPLIERS / threads);
        self.launch.blocks = blocks;
        self.launch.occupancy = f64::from(blocks.min(resident) * threads) / f64::from(most_threads);
        Ok(LaunchGrid { threads, blocks })
    }

    /// Whether a method could be made ready without waiting for the compiler. If not, that runs in the background.
    fn is_compiled(&self, device: &mut D, accumulation: Accumulation) -> bool {
        match (accumulation, self.shape()) {
            (Accumulation::Deferred, Some(shape)) => {
                self.deferrer.is_some()
                    || Deferrer::passes(device, &self.work, &shape, self.tuning.block)
                        .into_iter()
                        .all(|pass| device.prepare(pass))
            }
            _ => self.direct.is_some() || device.prepare(self.direct_pass(&device.limits())),
        }
    }

    /// Compiles a method's kernels and takes its memory, and gives the method to use: without room for a log, direct.
    fn make_ready(
        &mut self,
        resources: &mut Resources<D>,
        accumulation: Accumulation,
    ) -> Result<Accumulation, Error> {
        let device = &mut resources.device;
        if let (Accumulation::Deferred, Some(shape)) = (accumulation, self.shape()) {
            if self.deferrer.is_some() {
                return Ok(accumulation);
            }
            if resources.defer.log.reserve(device, &self.work, &shape)? {
                log::debug!("deferring with {shape:?}");
                self.deferrer = Some(Deferrer::new(device, &self.work, shape, self.tuning.block)?);
                return Ok(accumulation);
            }
            log::info!("accumulating directly, because the device has no memory left for a log");
            (self.plan, self.pacer) = (None, Pacer::new(Accumulation::Direct, None));
        }
        if self.direct.is_none() {
            self.direct = Some(device.kernel(self.direct_pass(&device.limits()))?);
        }
        Ok(Accumulation::Direct)
    }

    /// Runs a batch of about `budget`, and gives the counts since the start.
    pub fn batch(
        &mut self,
        resources: &mut Resources<D>,
        budget: Duration,
    ) -> Result<Counts, Error> {
        let budget = budget
            .min(Duration::from_millis(self.tuning.batch_ms.into()))
            .min(MAX_BATCH);
        let wanted = Some(self.pacer.wanted())
            .filter(|&wanted| self.is_compiled(&mut resources.device, wanted));
        let accumulation = self.make_ready(resources, wanted.unwrap_or(self.pacer.chosen()))?;
        // Launches after the last trajectory has ended would still cost their gathering.
        let laps_left = self.remaining() / self.iterations_per_lap.max(1);
        let laps = self
            .pacer
            .laps(accumulation, budget, resources.walkers.grid.steps_per_lap());
        // Loops can end early, so the time of past laps does not bound that of the next.
        let affordable = (MAX_LOOP_COST / self.work.program.loop_cost().max(1)).max(1) as u64;
        let laps = u64::from(laps)
            .min(laps_left + laps_left / 8 + 16)
            .min(affordable) as u32;

        let (started, before) = (Instant::now(), self.counts);
        let laps = match accumulation {
            Accumulation::Direct => self.run_direct(resources, laps)?,
            Accumulation::Deferred => self.run_deferred(resources, laps)?,
        };
        let iterations = self.counts.iterations - before.iterations;
        self.launch.iterations += iterations;
        self.iterations_per_lap = iterations / u64::from(laps);
        let (took, remaining) = (started.elapsed(), self.remaining());
        self.pacer.record(Batch {
            accumulation,
            laps,
            budget,
            took,
            iterations,
            remaining,
        });
        Ok(self.counts)
    }

    fn remaining(&self) -> u64 {
        self.work.iterations.saturating_sub(self.counts.iterations)
    }

    /// Runs about `laps`, and gives how many they were.
    fn run_direct(&mut self, resources: &mut Resources<D>, laps: u32) -> Result<u32, Error> {
        let Resources {
            device,
            walkers,
            histogram,
            defer,
        } = resources;
        let kernel = self.direct.as_ref().expect("the method was made ready");
        let segments = laps.min(DIRECT_SEGMENTS);
        let arguments = IterateArguments {
            segments,
            runs: laps / segments,
            run_steps: LAP,
            ..walkers.arguments
        };
        let counters = histogram.counters.get()?;
        device.clear(counters, bytes_between(LOGGED, LOGGED + 1))?;
        walkers.launch(
            device,
            kernel,
            arguments,
            defer.log.segments.get()?,
            histogram,
        )?;
        self.counts = counts(
            &self.work,
            &read_values(device, counters, 0, LOGGED as usize)?,
        )?;
        Ok(segments * arguments.runs)
    }

    fn run_deferred(&mut self, resources: &mut Resources<D>, laps: u32) -> Result<u32, Error> {
        let Resources {
            device,
            walkers,
            histogram,
            defer,
        } = resources;
        let (deferrer, (shape, demand)) = self
            .deferrer
            .as_ref()
            .zip(self.plan.as_mut())
            .expect("the method was made ready");
        let laps = deferrer.launch(device, defer, walkers, histogram, demand, laps)?;
        let counters = read_values(
            device,
            histogram.counters.get()?,
            0,
            (DEMAND + shape.bins) as usize,
        )?;
        let before = std::mem::replace(&mut self.counts, counts(&self.work, &counters)?);
        let iterations = self.counts.iterations - before.iterations;
        self.launch.deferred += iterations;
        if iterations > 0 {
            demand.plotted = (self.counts.plotted - before.plotted) as f64 / iterations as f64;
            deferrer.measure(device, defer, &counters, demand)?;
        }
        Ok(laps)
    }
}

fn check_block(limits: &Limits, threads: u32) -> Result<(), Error> {
    let most = limits.block_threads.min(4 * CREW);
    if threads == 0 || threads > most || !threads.is_multiple_of(CREW) {
        return Err(Error::Limit(format!(
            "a block of {threads} threads is not a multiple of {CREW} up to {most}"
        )));
    }
    Ok(())
}

/// The largest block up to `wanted` threads that has shared memory for its walkers' points and channels.
fn fitting_block(work: &Work, limits: &Limits, wanted: u32) -> Result<u32, Error> {
    let most_bytes = limits.block_shared_bytes;
    let fits = |&threads: &u32| {
        let room = BinRoom::direct(work, limits, threads);
        Pass::Iterate {
            work,
            threads,
            room,
        }
        .shared_bytes()
            < most_bytes
    };
    (1..=wanted / CREW)
        .rev()
        .map(|crews| crews * CREW)
        .find(fits)
        .ok_or_else(|| {
            Error::Limit(format!(
                "this flame needs more than the device's {most_bytes} bytes of shared memory"
            ))
        })
}

/// A race starts with the method that is likely to win, because a short render never tries the other.
fn first_pacer(device: &impl Device, work: &Work, method: Method, shape: Option<Shape>) -> Pacer {
    let large = work.iterations >= LEAST_DEFERRED_ITERATIONS.max(4 * work.grid.cells());
    let deferred = shape.is_some() && (method == Method::Deferred || large && device.info().gpu);
    let first = if deferred {
        Accumulation::Deferred
    } else {
        Accumulation::Direct
    };
    let races = shape.is_some() && method == Method::Race;
    log::debug!("starting with {first} accumulation");
    Pacer::new(first, races.then(|| device.limits().shortest_race))
}

fn counts(work: &Work, counters: &[u32]) -> Result<Counts, Error> {
    if counters[OUT_OF_ROUNDS as usize] != 0 && !work.program.with_run_time_loops.is_empty() {
        return Err(work.out_of_rounds());
    }
    let [iterations, plotted, bad_points] = [0, 2, 4].map(|word| {
        let at = COUNTS as usize + word;
        u64::from(counters[at + 1]) << 32 | u64::from(counters[at])
    });
    Ok(Counts {
        iterations,
        plotted,
        bad_points,
    })
}
