//! Steering's paths and pool in device memory, and the launches of their kernels.
//!
//! - The pool has the xform of each step of each walker, step by step. Then come the walkers' points: x, y, colour and
//!   weight in place of the four offsets, and the other channels.
//! - The paths are rows of words, each with one word for each path: [`PATH_HEADER`] rows, and then those of each step.

use std::sync::Arc;
use std::time::Duration;

use bytemuck::bytes_of;

use super::buffer::{ReusedBuffer, read_values};
use super::device::Device;
use super::histogram::DeviceHistogram;
use super::layout::{DEVELOP_THREADS, PATH_DISTANCE, PATH_HEADER, SteerArguments};
use super::limits::Limits;
use super::numbers;
use super::pass::Pass;
use crate::steer::{MAX_DEPTH, POOL_STEPS, Paths, Report, Rounds, Tally};
use crate::work::Work;
use crate::{Counts, Error};

const PATHS: [u32; 2] = [1 << 12, 1 << 16];
const PATHS_PER_WALKER: u32 = 4;

/// The words that a path has for each step. Without random numbers, that is only its xform.
pub fn step_words(work: &Work) -> u32 {
    let program = &work.program;
    if program.xform.draws() || program.final_xform.draws() {
        6
    } else {
        1
    }
}

/// The bytes of the paths and of the pool.
fn sizes(work: &Work, paths: u32) -> [u64; 2] {
    let of_walker = MAX_DEPTH + POOL_STEPS * (1 + work.program.channels() as u32);
    [
        (PATH_HEADER + MAX_DEPTH * step_words(work)) * paths,
        of_walker * (paths / PATHS_PER_WALKER),
    ]
    .map(|words| 4 * u64::from(words))
}

/// Enough paths to keep the device busy, as far as its buffers allow.
fn path_count(work: &Work, limits: &Limits) -> u32 {
    let mut paths = 1 << (limits.threads / 4).clamp(PATHS[0], PATHS[1]).ilog2();
    while paths > PATHS[0]
        && sizes(work, paths)
            .iter()
            .any(|&bytes| bytes > limits.buffer_bytes)
    {
        paths /= 2;
    }
    paths
}

pub fn peak_bytes(work: &Work, limits: &Limits) -> u64 {
    sizes(work, path_count(work, limits)).iter().sum()
}

/// The buffers of steering, which take no memory until a work is steered.
pub struct SteerBuffers<D: Device> {
    numbers: ReusedBuffer<D>,
    palette: ReusedBuffer<D>,
    pool: ReusedBuffer<D>,
    paths: ReusedBuffer<D>,
    parents: ReusedBuffer<D>,
    tally: ReusedBuffer<D>,
}

impl<D: Device> SteerBuffers<D> {
    pub const EMPTY: Self = Self {
        numbers: ReusedBuffer::named("steered moments"),
        palette: ReusedBuffer::named("steered palette"),
        pool: ReusedBuffer::named("pool"),
        paths: ReusedBuffer::named("paths"),
        parents: ReusedBuffer::named("parents"),
        tally: ReusedBuffer::named("tally"),
    };
}

pub struct Steering<D: Device> {
    rounds: Rounds,
    count: u32,
    /// The kernels `fill_pool`, `redraw` and `copy_paths`.
    kernels: [D::Kernel; 3],
}

impl<D: Device> Steering<D> {
    pub fn start(
        device: &mut D,
        buffers: &mut SteerBuffers<D>,
        histogram: &DeviceHistogram<D>,
        work: Arc<Work>,
        seed: u64,
    ) -> Result<Self, Error> {
        let count = path_count(&work, &device.limits());
        let [paths, pool] = sizes(&work, count);
        buffers.paths.reserve(device, paths)?;
        buffers.pool.reserve(device, pool)?;
        let mut words = numbers::words(&work);
        let follows_at = words.len() as u32;
        if work.xaos {
            let tables = work.choices.iter().flat_map(|choices| choices.follows());
            words.extend(tables.map(f32::to_bits));
        }
        buffers.numbers.fill(device, &words)?;
        buffers.palette.fill(device, numbers::palette(&work))?;
        let kernels = [
            device.kernel(Pass::FillPool(&work))?,
            device.kernel(Pass::Redraw(&work))?,
            device.kernel(Pass::CopyPaths)?,
        ];
        let places = numbers::arguments(&work, seed, histogram.hits_at);
        let k = SteerArguments {
            paths: count,
            walkers: count / PATHS_PER_WALKER,
            step_words: step_words(&work),
            moment_length: places.moment_length,
            records_at: places.records_at,
            record_length: places.record_length,
            choices_at: places.choices_at,
            choices_length: places.choices_length,
            follows_at,
            follows_length: if places.choices_length > 0 {
                places.xforms.pow(2)
            } else {
                0
            },
            tables_at: places.tables_at,
            palette_stride: places.palette_stride,
            hits_at: places.hits_at,
            ..SteerArguments::default()
        };
        Ok(Self {
            rounds: Rounds::new(work, seed, k),
            count,
            kernels,
        })
    }

    pub fn batch(
        &mut self,
        device: &mut D,
        buffers: &mut SteerBuffers<D>,
        histogram: &DeviceHistogram<D>,
        budget: Duration,
    ) -> Result<Counts, Error> {
        let mut paths = DevicePaths {
            device,
            buffers,
            histogram,
            kernels: &self.kernels,
            count: self.count,
        };
        self.rounds.advance(&mut paths, budget)
    }

    pub fn report(&self) -> &Report {
        &self.rounds.report
    }
}

struct DevicePaths<'a, D: Device> {
    device: &'a mut D,
    buffers: &'a mut SteerBuffers<D>,
    histogram: &'a DeviceHistogram<D>,
    kernels: &'a [D::Kernel; 3],
    count: u32,
}

fn blocks(threads: u32) -> [u32; 2] {
    [threads.div_ceil(DEVELOP_THREADS), 1]
}

impl<D: Device> Paths for DevicePaths<'_, D> {
    fn fill_pool(&mut self, k: &SteerArguments) -> Result<(), Error> {
        let buffers = [self.buffers.numbers.get()?, self.buffers.pool.get()?];
        self.device
            .launch(&self.kernels[0], blocks(k.walkers), bytes_of(k), &buffers)
    }

    fn redraw(&mut self, k: &SteerArguments) -> Result<Tally, Error> {
        self.buffers
            .tally
            .zero(self.device, size_of::<Tally>() as u64)?;
        let (own, histogram) = (&*self.buffers, self.histogram);
        let buffers = [
            own.numbers.get()?,
            own.pool.get()?,
            own.paths.get()?,
            own.palette.get()?,
            own.tally.get()?,
            histogram.counters.get()?,
            histogram.cells.get()?,
            histogram.carries.get()?,
        ];
        self.device
            .launch(&self.kernels[1], blocks(k.jobs), bytes_of(k), &buffers)?;
        Ok(read_values(self.device, own.tally.get()?, 0, 1)?[0])
    }

    fn distances(&mut self) -> Result<Vec<f32>, Error> {
        let offset = 4 * u64::from(PATH_DISTANCE * self.count);
        read_values(
            self.device,
            self.buffers.paths.get()?,
            offset,
            self.count as usize,
        )
    }

    fn copy(&mut self, k: &SteerArguments, parents: &[u32]) -> Result<(), Error> {
        let buffers = [
            self.buffers.parents.fill(self.device, parents)?,
            self.buffers.paths.get()?,
        ];
        self.device
            .launch(&self.kernels[2], blocks(k.paths), bytes_of(k), &buffers)
    }
}
