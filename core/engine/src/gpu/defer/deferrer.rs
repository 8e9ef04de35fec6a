//! Launches the kernels of a deferred batch.

use bytemuck::{bytes_of, cast_slice};

use super::bins::Bins;
use super::demand::Demand;
use super::log::Log;
use super::queues::Queues;
use super::schedule::Schedule;
use super::shape::Shape;
use super::task::{Span, tasks};
use crate::error::Error;
use crate::gpu::buffer::{ReusedBuffer, read_values};
use crate::gpu::device::{Device, traced};
use crate::gpu::histogram::DeviceHistogram;
use crate::gpu::layout::{BINS, DEMAND, GatherArguments, IterateArguments, LOGGED, bytes_between};
use crate::gpu::pass::Pass;
use crate::gpu::walkers::Walkers;
use crate::work::Work;

/// Blocks that every API allows in a launch.
const MAX_BLOCKS: u32 = 65_535;
/// The threads of a launch are this many times those that run at once, if its tasks would not be too short then.
const WAVES: u64 = 2;
/// A split task is not cut into parts that give each thread fewer groups to read than this.
const LEAST_SPLIT_TURNS: u32 = 16;
/// A gather task needs so many groups for each cell to be worth clearing a tile and adding it to the histogram.
const LEAST_GROUPS_PER_CELL: u32 = 2;

/// The buffers of deferred accumulation, which outlast a render.
pub struct DeferBuffers<D: Device> {
    pub log: Log<D>,
    /// The queues' cursors and places.
    queue_table: ReusedBuffer<D>,
    split_tasks: TaskList<D>,
    gather_tasks: TaskList<D>,
}

impl<D: Device> DeferBuffers<D> {
    pub fn new(device: &mut D) -> Result<Self, Error> {
        let mut buffers = Self {
            log: Log::new(device.info().memory),
            queue_table: ReusedBuffer::named("table of queues"),
            split_tasks: TaskList::named("split tasks"),
            gather_tasks: TaskList::named("gather tasks"),
        };
        buffers.queue_table.reserve(device, 0)?;
        buffers.log.release(device).map(|()| buffers)
    }
}

struct TaskList<D: Device> {
    buffer: ReusedBuffer<D>,
    count: u32,
}

impl<D: Device> TaskList<D> {
    fn named(label: &'static str) -> Self {
        Self {
            buffer: ReusedBuffer::named(label),
            count: 0,
        }
    }

    /// Makes enough tasks to keep `resident` blocks busy to the end, but cuts none below `least_groups`.
    fn plan(
        &mut self,
        device: &mut D,
        spans: Vec<Span>,
        resident: u32,
        least_groups: u32,
    ) -> Result<(), Error> {
        let total: u64 = spans.iter().map(|span| span.load).sum();
        let most_groups = (total / (WAVES * u64::from(resident.max(1)))).max(least_groups.into());
        let tasks = tasks(spans.into_iter(), most_groups);
        self.count = tasks.len() as u32;
        // Growing in powers of two saves allocating at each batch.
        let buffer = self
            .buffer
            .reserve(device, size_of_val(&tasks[..]).next_power_of_two() as u64)?;
        device.write(buffer, 0, cast_slice(&tasks))
    }

    /// Launches a block for each task. `buffers` are the kernel's after the tasks.
    fn launch(
        &self,
        device: &mut D,
        kernel: &D::Kernel,
        arguments: GatherArguments,
        buffers: &[&D::Buffer],
    ) -> Result<(), Error> {
        let buffers = [&[self.buffer.get()?], buffers].concat();
        (0..self.count)
            .step_by(MAX_BLOCKS as usize)
            .try_for_each(|first_task| {
                let arguments = GatherArguments {
                    first_task,
                    ..arguments
                };
                let blocks = [MAX_BLOCKS.min(self.count - first_task), 1];
                device.launch(kernel, blocks, bytes_of(&arguments), &buffers)
            })
    }
}

/// The kernels that defer one render.
pub struct Deferrer<D: Device> {
    shape: Shape,
    iterate: D::Kernel,
    split: Option<D::Kernel>,
    gather: D::Kernel,
}

impl<D: Device> Deferrer<D> {
    /// The kernels that [`Deferrer::new`] compiles.
    pub fn passes<'a>(device: &D, work: &'a Work, shape: &Shape, threads: u32) -> Vec<Pass<'a>> {
        let limits = device.limits();
        let mut passes = vec![
            Pass::Iterate {
                work,
                threads,
                room: shape.room,
            },
            shape.gather_pass(&limits),
        ];
        passes.extend(shape.has_two_levels().then(|| shape.split_pass(&limits)));
        passes
    }

    pub fn new(device: &mut D, work: &Work, shape: Shape, threads: u32) -> Result<Self, Error> {
        let passes = Self::passes(device, work, &shape, threads);
        Ok(Self {
            shape,
            iterate: device.kernel(passes[0])?,
            gather: device.kernel(passes[1])?,
            split: passes.get(2).map(|&pass| device.kernel(pass)).transpose()?,
        })
    }

    pub fn resident_blocks(&self, device: &D) -> Option<u32> {
        device.resident_blocks(&self.iterate)
    }

    /// Launches about `laps`, with all their samples in the histogram at the end, and gives how many they were.
    pub fn launch(
        &self,
        device: &mut D,
        buffers: &mut DeferBuffers<D>,
        walkers: &mut Walkers<D>,
        histogram: &DeviceHistogram<D>,
        demand: &Demand,
        laps: u32,
    ) -> Result<u32, Error> {
        let (schedule, mut arguments) =
            self.plan(device, buffers, walkers, histogram, demand, laps)?;
        let (log, queues) = (buffers.log.segments.get()?, buffers.log.queues.get()?);
        let table = buffers.queue_table.get()?;
        let [counters, cells, carries] = [
            histogram.counters.get()?,
            histogram.cells.get()?,
            histogram.carries.get()?,
        ];
        let mut reading = GatherArguments {
            segment_groups: arguments.segment_groups,
            hits_at: arguments.hits_at,
            tiles: self.shape.tiles(),
            ..GatherArguments::default()
        };
        for round in 0..schedule.rounds {
            if self.split.is_some() && round > 0 {
                device.clear(table, bytes_between(0, reading.tiles))?;
            }
            for _ in 0..schedule.launches_per_round {
                walkers.launch(device, &self.iterate, arguments, log, histogram)?;
                reading.launch = arguments.launch;
                arguments.launch += 1;
                if let Some(split) = &self.split {
                    let bound = [log, table, counters, cells, carries, queues];
                    traced(device, "split", |device| {
                        buffers.split_tasks.launch(device, split, reading, &bound)
                    })?;
                }
            }
            let bound = [
                if self.split.is_some() { queues } else { log },
                table,
                counters,
                cells,
                carries,
            ];
            traced(device, "gather", |device| {
                buffers
                    .gather_tasks
                    .launch(device, &self.gather, reading, &bound)
            })?;
        }
        Ok(schedule.rounds * schedule.laps_per_round())
    }

    /// Lays out the bins, the queues and the tasks of a batch on the device.
    fn plan(
        &self,
        device: &mut D,
        buffers: &mut DeferBuffers<D>,
        walkers: &Walkers<D>,
        histogram: &DeviceHistogram<D>,
        demand: &Demand,
        laps: u32,
    ) -> Result<(Schedule, IterateArguments), Error> {
        let (shape, grid, limits) = (self.shape, walkers.grid, device.limits());
        let words = shape.format.words();
        let log_room = buffers.log.segment_bytes / u64::from(4 * words * grid.blocks);
        let queue_room = (buffers.log.queue_bytes / u64::from(4 * words)) as u32;
        let mut bins = Bins::new(
            &demand.bin_chances(),
            grid.threads,
            shape.room.samples,
            log_room,
        );
        bins.runs = bins.runs.min(laps);
        let queue_steps = shape
            .has_two_levels()
            .then(|| f64::from(queue_room) / demand.plotted.max(0.01));
        let schedule = Schedule::new(laps, &bins, grid, log_room, queue_steps);
        log::trace!(
            "{schedule:?}, with {} steps and room for {} samples in a segment",
            bins.runs * bins.run_steps,
            bins.samples()
        );

        let resident = |pass: Pass| grid.blocks * grid.threads / pass.threads();
        let mut spans = bins.spans(schedule.segments * grid.blocks, words).collect();
        if shape.has_two_levels() {
            let split = shape.split_pass(&limits);
            buffers.split_tasks.plan(
                device,
                spans,
                resident(split),
                LEAST_SPLIT_TURNS * split.threads(),
            )?;
            let steps = u64::from(schedule.laps_per_round()) * grid.steps_per_lap();
            let queues = Queues::new(demand.tile_means(steps), shape.tile_cells, queue_room);
            buffers.queue_table.fill(device, &queues.words())?;
            spans = queues.spans(words).collect();
        }
        let gather = shape.gather_pass(&limits);
        buffers.gather_tasks.plan(
            device,
            spans,
            resident(gather),
            LEAST_GROUPS_PER_CELL * shape.tile_cells,
        )?;

        let counters = histogram.counters.get()?;
        device.clear(counters, bytes_between(LOGGED, DEMAND + shape.bins))?;
        device.write(counters, 4 * u64::from(BINS), cast_slice(&bins.words()))?;
        let arguments = IterateArguments {
            segments: schedule.segments,
            runs: bins.runs,
            run_steps: bins.run_steps,
            deferring: 1,
            bins: shape.bins,
            bin_shift: shape.bin_cells.ilog2(),
            spills: shape.room.spills,
            segment_groups: bins.samples() * words / 4,
            ..walkers.arguments
        };
        Ok((schedule, arguments))
    }

    /// Adds what the last batch has counted to `demand`. `counters` are those up to the last bin's demand.
    pub fn measure(
        &self,
        device: &mut D,
        buffers: &DeferBuffers<D>,
        counters: &[u32],
        demand: &mut Demand,
    ) -> Result<(), Error> {
        demand.count_bins(&counters[DEMAND as usize..]);
        if self.split.is_some() {
            demand.count_tiles(&read_values(
                device,
                buffers.queue_table.get()?,
                0,
                self.shape.tiles() as usize,
            )?);
        }
        Ok(())
    }
}
