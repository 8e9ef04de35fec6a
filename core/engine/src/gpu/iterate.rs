//! Launches the iteration of one render, batch by batch.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bytemuck::bytes_of;

use super::defer::{Demand, Shape, most_log_bytes};
use super::device::{Device, Limits, Pass, ReusedBuffer, read_values};
use super::histogram::DeviceHistogram;
use super::layout::{
    BINS, COUNTS, DEMAND, GatherArguments, IterateArguments, LOGGED, MAX_LAUNCHES,
};
use super::pace::{Batch, Pace};
use super::{Launch, Method, Tuning, stream};
use crate::generator::{MULTIPLIER_BYTES, MULTIPLIERS};
use crate::work::{CREW, Work};
use crate::{Counts, Error};

/// Pieces that a direct launch is cut into, so that blocks can even out their work.
const DIRECT_SEGMENTS: u32 = 16;
/// Well below the two seconds after which a desktop resets its GPU.
const MAX_BATCH: Duration = Duration::from_millis(200);

/// A saved walker is groups of four words: the point with its age, the generator with its phase, and then the channels.
fn walker_bytes(work: &Work) -> u64 {
    16 * (2 + work.program.channels().div_ceil(4) as u64)
}

/// The buffers that iteration uses beside the histogram.
pub struct Buffers<D: Device> {
    pub multipliers: ReusedBuffer<D>,
    numbers: ReusedBuffer<D>,
    palette: ReusedBuffer<D>,
    walkers: ReusedBuffer<D>,
    log: ReusedBuffer<D>,
    tasks: ReusedBuffer<D>,
    /// What the log is a share of.
    pub memory: Option<u64>,
}

impl<D: Device> Buffers<D> {
    pub fn new(device: &mut D) -> Result<Self, Error> {
        let [mut multipliers, numbers, palette, walkers, mut log, tasks] = [ReusedBuffer::EMPTY; 6];
        multipliers.fill(device, MULTIPLIER_BYTES)?;
        // Direct accumulation never touches the log, but must bind one.
        log.reserve(device, 0)?;
        Ok(Self {
            multipliers,
            numbers,
            palette,
            walkers,
            log,
            tasks,
            memory: device.info().memory,
        })
    }

    /// Of those that can be large.
    pub fn most_bytes(&self, work: &Work, limits: &Limits) -> u64 {
        MULTIPLIER_BYTES.len() as u64
            + walker_bytes(work) * u64::from(limits.threads)
            + most_log_bytes(limits, self.memory)
    }
}

pub struct Iteration<D: Device> {
    work: Arc<Work>,
    tuning: Tuning,
    arguments: IterateArguments,
    pub launch: Launch,
    direct: D::Kernel,
    shape: Option<Shape>,
    deferring: Option<Deferring<D>>,
    pace: Pace,
    counts: Counts,
}

/// What is made ready when a render first defers.
struct Deferring<D: Device> {
    shape: Shape,
    iterate: D::Kernel,
    gather: D::Kernel,
    log_bytes: u64,
    demand: Demand,
}

impl<D: Device> Iteration<D> {
    pub fn start(
        device: &mut D,
        buffers: &mut Buffers<D>,
        work: Arc<Work>,
        arguments: IterateArguments,
        tuning: Tuning,
    ) -> Result<Self, Error> {
        let limits = device.limits();
        let threads = tuning.block;
        if threads == 0 || threads > limits.block_threads || !threads.is_multiple_of(CREW) {
            let most = limits.block_threads;
            return Err(Error::Limit(format!(
                "a block of {threads} threads is not a multiple of {CREW} up to {most}"
            )));
        }
        let program = &work.program;
        let direct = Pass::Iterate {
            program,
            threads,
            tiles: 0,
            records: 0,
        };
        if direct.shared_bytes() >= limits.block_shared_bytes {
            let most = limits.block_shared_bytes;
            return Err(Error::Limit(format!(
                "a block of {threads} threads needs more than {most} bytes of shared memory"
            )));
        }
        let direct = device.kernel(direct)?;
        let shape = Shape::new(&work, &limits, threads).filter(|_| tuning.method != Method::Direct);

        // A grid that the device holds all at once, whichever the method, leaves no multiprocessor waiting.
        let resident = match (device.resident_blocks(&direct), shape) {
            (
                Some(_),
                Some(Shape {
                    tile_room: tiles,
                    records,
                    ..
                }),
            ) => {
                let deferring = device.kernel(Pass::Iterate {
                    program,
                    threads,
                    tiles,
                    records,
                })?;
                device.resident_blocks(&deferring)
            }
            (resident, _) => resident,
        };
        let crews = threads / CREW;
        let resident = resident.unwrap_or(limits.threads / threads);
        let blocks = tuning
            .grid
            .unwrap_or(resident)
            .min(arguments.assignments.div_ceil(crews))
            .clamp(1, MULTIPLIERS / threads);
        let occupancy = f64::from(blocks.min(resident) * threads) / f64::from(limits.threads);
        let launch = Launch {
            blocks,
            occupancy,
            iterations: 0,
            deferred: 0,
        };

        buffers.numbers.fill(device, &stream::numbers(&work))?;
        buffers.palette.fill(device, &work.palette)?;
        buffers
            .walkers
            .zero(device, walker_bytes(&work) * u64::from(blocks * threads))?;
        let pace = Pace::new(
            shape.map_or(Method::Direct, |_| tuning.method),
            limits.deferring_delay,
        );
        Ok(Self {
            work,
            tuning,
            arguments,
            launch,
            direct,
            shape,
            deferring: None,
            pace,
            counts: Counts::default(),
        })
    }

    pub fn batch(
        &mut self,
        device: &mut D,
        buffers: &mut Buffers<D>,
        histogram: &DeviceHistogram<D>,
        budget: Duration,
    ) -> Result<Counts, Error> {
        let budget = budget
            .min(Duration::from_millis(self.tuning.batch_ms.into()))
            .min(MAX_BATCH);
        if self.pace.wants_to_defer() && self.deferring.is_none() {
            self.prepare_deferring(device, buffers)?;
        }
        let mut batch = self.pace.next(
            self.pace.wants_to_defer() && self.deferring.is_some(),
            budget,
        );

        let started = Instant::now();
        let words = match self.deferring.as_ref().filter(|_| batch.deferred) {
            Some(deferring) => {
                batch = self.launch_deferred(device, buffers, histogram, deferring, batch.laps)?;
                DEMAND + deferring.shape.tiles
            }
            None => {
                let segments = batch.laps.min(DIRECT_SEGMENTS);
                let arguments = IterateArguments {
                    segments,
                    laps: batch.laps / segments,
                    ..self.arguments
                };
                batch.laps = segments * arguments.laps;
                device.clear(
                    histogram.counters.get()?,
                    4 * u64::from(LOGGED)..4 * u64::from(LOGGED + 1),
                )?;
                self.dispatch(device, buffers, histogram, &self.direct, &arguments)?;
                LOGGED
            }
        };
        let counters: Vec<u32> = read_values(device, histogram.counters.get()?, 0, words as usize)?;
        let took = started.elapsed();

        let count = |index: usize| {
            bytemuck::pod_read_unaligned(bytemuck::cast_slice(
                &counters[COUNTS as usize + 2 * index..][..2],
            ))
        };
        let before = self.counts;
        self.counts = Counts {
            iterations: count(0),
            plotted: count(1),
            bad_points: count(2),
        };
        let iterations = self.counts.iterations - before.iterations;
        self.launch.iterations += iterations;
        if let Some(deferring) = self.deferring.as_mut().filter(|_| batch.deferred) {
            self.launch.deferred += iterations;
            let plotted = (self.counts.plotted - before.plotted) as f64 / iterations.max(1) as f64;
            deferring
                .demand
                .record(&counters[DEMAND as usize..], plotted);
        }
        let remaining = self.work.iterations.saturating_sub(self.counts.iterations);
        self.pace.record(batch, budget, took, iterations, remaining);
        Ok(self.counts)
    }

    /// A race goes on directly while the kernels compile, and any render does if there is no memory left for a log.
    fn prepare_deferring(&mut self, device: &mut D, buffers: &mut Buffers<D>) -> Result<(), Error> {
        let Some(shape) = self.shape else {
            return Ok(());
        };
        let (limits, program, threads) = (device.limits(), &self.work.program, self.tuning.block);
        let iterate = Pass::Iterate {
            program,
            threads,
            tiles: shape.tile_room,
            records: shape.records,
        };
        let gather = Pass::Gather {
            threads: shape.gather_threads(&limits),
            tile_cells: shape.tile_cells,
        };
        if self.tuning.method == Method::Race
            && [iterate, gather].map(|pass| device.prepare(pass)) != [true; 2]
        {
            return Ok(());
        }
        let log_bytes = shape.log_bytes(&limits, buffers.memory, self.launch.blocks);
        match buffers.log.reserve(device, log_bytes) {
            Err(Error::Limit(_)) => {
                self.pace = Pace::new(Method::Direct, Duration::ZERO);
                return buffers.log.reserve(device, 0).map(drop);
            }
            reserved => reserved?,
        };
        let (iterate, gather) = (device.kernel(iterate)?, device.kernel(gather)?);
        self.deferring = Some(Deferring {
            shape,
            iterate,
            gather,
            log_bytes,
            demand: Demand::new(shape.tiles),
        });
        Ok(())
    }

    /// Fills and gathers the log as often as `laps` take. The first time no tile has a bin, and demand is measured.
    fn launch_deferred(
        &self,
        device: &mut D,
        buffers: &mut Buffers<D>,
        histogram: &DeviceHistogram<D>,
        deferring: &Deferring<D>,
        laps: u32,
    ) -> Result<Batch, Error> {
        let shape = deferring.shape;
        let bins = deferring.demand.bins(self.tuning.block, shape.records);
        let (segment_length, laps_a_segment) = (bins.segment_length(), bins.laps.min(laps));
        let room = (deferring.log_bytes
            / (4 * u64::from(segment_length.max(1) * self.launch.blocks)))
        .min(1 << 16) as u32;
        let wanted = laps / laps_a_segment;
        let launches = wanted.div_ceil(room).min(MAX_LAUNCHES);
        let segments = (wanted / launches).min(room);

        // Enough tasks to even out, each long enough to be worth clearing and flushing a tile for.
        let records_a_task =
            (segments * segment_length / (self.tuning.block / CREW)).max(4 * shape.tile_cells);
        let tasks = bins.tasks(segments * self.launch.blocks, records_a_task);
        let counters = histogram.counters.get()?;
        buffers.tasks.fill(device, &tasks)?;
        device.clear(
            counters,
            4 * u64::from(LOGGED)..4 * u64::from(DEMAND + shape.tiles),
        )?;
        device.write(
            counters,
            4 * u64::from(BINS),
            bytemuck::cast_slice(&bins.words()),
        )?;

        let tile_shift = shape.tile_cells.ilog2();
        for launch in 0..launches {
            let (laps, tiles) = (laps_a_segment, shape.tiles);
            let arguments = IterateArguments {
                segments,
                laps,
                tiles,
                tile_shift,
                segment_length,
                launch,
                ..self.arguments
            };
            self.dispatch(device, buffers, histogram, &deferring.iterate, &arguments)?;
            if !tasks.is_empty() {
                let arguments = GatherArguments {
                    tile_shift,
                    segment_length,
                    launch,
                    gain: arguments.gain,
                };
                let bound = [
                    buffers.tasks.get()?,
                    buffers.log.get()?,
                    counters,
                    histogram.cells.get()?,
                    histogram.carries.get()?,
                ];
                device.launch(
                    &deferring.gather,
                    [tasks.len() as u32, 1],
                    bytes_of(&arguments),
                    &bound,
                )?;
            }
        }
        Ok(Batch {
            deferred: true,
            laps: launches * segments * laps_a_segment,
        })
    }

    fn dispatch(
        &self,
        device: &mut D,
        buffers: &Buffers<D>,
        histogram: &DeviceHistogram<D>,
        kernel: &D::Kernel,
        arguments: &IterateArguments,
    ) -> Result<(), Error> {
        let Buffers {
            numbers,
            palette,
            multipliers,
            walkers,
            log,
            ..
        } = buffers;
        let slots = [
            numbers,
            palette,
            multipliers,
            walkers,
            log,
            &histogram.counters,
            &histogram.cells,
            &histogram.carries,
        ];
        let bound = slots
            .into_iter()
            .map(ReusedBuffer::get)
            .collect::<Result<Vec<_>, _>>()?;
        device.launch(kernel, [self.launch.blocks, 1], bytes_of(arguments), &bound)
    }
}
