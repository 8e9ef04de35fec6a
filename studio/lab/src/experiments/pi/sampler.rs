//! Counts the random points that fall inside the circle, on a GPU or on the CPU, and checks the count on the host.

use std::f64::consts::PI;

use rayon::prelude::*;

use crate::experiments::generators::{Arithmetic, Counting, State, Variant, streams_to_check};
use crate::harness::{BufferId, Error, KernelLaunch, KernelRunner, Row, Timing, time_on_host};

/// One launch, in which each thread has a stream of its own and an equal share of the samples.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    pub variant: Variant,
    pub blocks: u32,
    pub threads: u32,
    pub samples_per_thread: u32,
    pub seed: u64,
}

impl Plan {
    pub fn streams(&self) -> usize {
        self.blocks as usize * self.threads as usize
    }

    pub fn samples(&self) -> f64 {
        self.streams() as f64 * f64::from(self.samples_per_thread)
    }

    /// The CPU takes a thread for each block, as far as it has cores.
    pub fn cpu_threads(&self) -> usize {
        rayon::current_num_threads().min(self.blocks as usize)
    }

    /// What the device lacks for this plan's arithmetic, if anything.
    pub fn lacking(&self, runner: &dyn KernelRunner) -> Option<&'static str> {
        match (self.variant.arithmetic, runner.abilities()) {
            (Arithmetic::Int64, has) if !has.int64 => Some("this adapter has no 64-bit integers"),
            (Arithmetic::Fp64, has) if !has.float64 => Some("this adapter has no f64"),
            _ => None,
        }
    }
}

/// The number of points inside the circle, or how the device's count differs from the host's.
pub type Hits = Result<u64, String>;

/// A row with the estimate of π that the hits give.
pub fn estimate_row(chart: &str, series: &str, hits: &Hits, samples: f64, timing: Timing) -> Row {
    let count = *hits.as_ref().unwrap_or(&0) as f64;
    let share = count / samples;
    let error = 4.0 * (share * (1.0 - share) / samples).sqrt();
    Row::checked(chart, series, hits.clone().map(drop), Some(timing))
        .with("hits", count)
        .with("samples", samples)
        .with("estimate", 4.0 * share)
        .with("standard error", error)
        .with("errors from pi", (4.0 * share - PI) / error)
}

/// A point's squared distance from the centre less the squared radius, worked out exactly. Only FP32 kernels round it.
#[inline(always)]
fn excess(arithmetic: Arithmetic, a: u32, b: u32) -> f64 {
    let squares = |shift: u32| u64::from(a >> shift).pow(2) + u64::from(b >> shift).pow(2);
    match arithmetic {
        Arithmetic::Int32 => {
            let (a, b) = (a >> 17, b >> 17);
            f64::from((a * (a + 1) + b * (b + 1)) as i32 - (1 << 30))
        }
        Arithmetic::Int64 => (squares(1) as i64 - (1 << 62)) as f64,
        Arithmetic::Fp32 => (squares(8) as i64 - (1 << 48)) as f64 / 2f64.powi(48),
        Arithmetic::Fp64 => (squares(6) as i64 - (1 << 52)) as f64,
    }
}

/// The fewest and the most hits that a stream can have if the device computes correctly.
fn possible_hits(plan: &Plan, mut state: State) -> [u32; 2] {
    let Variant {
        generator,
        arithmetic,
        ..
    } = plan.variant;
    let rounding = match arithmetic {
        Arithmetic::Fp32 => f64::from(f32::EPSILON),
        _ => 0.0,
    };
    (0..plan.samples_per_thread).fold([0; 2], |[fewest, most], _| {
        let excess = excess(
            arithmetic,
            generator.next(&mut state),
            generator.next(&mut state),
        );
        [
            fewest + u32::from(excess < -rounding),
            most + u32::from(excess < rounding),
        ]
    })
}

/// Does on the CPU what one thread of the kernel does.
fn cpu_hits(plan: &Plan, mut state: State) -> u32 {
    let Variant {
        generator,
        arithmetic,
        counting,
    } = plan.variant;
    let square32 = |draw: u32| ((draw >> 8) as f32 / 16_777_216.0).powi(2);
    let square64 = |draw: u32| (f64::from(draw >> 6) / 67_108_864.0).powi(2);
    let mut hits = 0;
    for _ in 0..plan.samples_per_thread {
        let (a, b) = (generator.next(&mut state), generator.next(&mut state));
        let inside = match arithmetic {
            Arithmetic::Fp32 => square32(a) + square32(b) < 1.0,
            Arithmetic::Fp64 => square64(a) + square64(b) < 1.0,
            _ => excess(arithmetic, a, b) < 0.0,
        };
        if counting == Counting::BranchFree {
            hits += u32::from(inside);
        } else if inside {
            hits = std::hint::black_box(hits + 1);
        }
    }
    hits
}

/// A plan that is ready to run on a device.
pub struct Sampler<'a> {
    plan: Plan,
    states: Vec<State>,
    executor: Executor<'a>,
}

enum Executor<'a> {
    Gpu {
        runner: &'a mut dyn KernelRunner,
        launch: KernelLaunch,
        hits: BufferId,
    },
    Cpu {
        pool: rayon::ThreadPool,
        hits: Vec<u32>,
    },
}

impl<'a> Executor<'a> {
    fn gpu(runner: &'a mut dyn KernelRunner, plan: &Plan, states: &[State]) -> Result<Self, Error> {
        runner.check_launch(plan.blocks, plan.threads, plan.samples_per_thread.into())?;
        runner.free_buffers();
        let kernel = runner.kernel(&plan.variant.code(runner, "pi", plan.threads))?;
        let (input, hits) = (
            runner.buffer(4 * states.len())?,
            runner.buffer(states.len())?,
        );
        runner.write(input, states.as_flattened())?;
        let launch = KernelLaunch {
            kernel,
            blocks: plan.blocks,
            arguments: [plan.samples_per_thread, 0, 0, 0],
            buffers: vec![input, hits],
        };
        Ok(Self::Gpu {
            runner,
            launch,
            hits,
        })
    }

    fn cpu(plan: &Plan) -> Result<Self, Error> {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(plan.cpu_threads())
            .build()
            .map_err(|error| flamewright_engine::Error::Unavailable(error.to_string()))?;
        Ok(Self::Cpu {
            pool,
            hits: Vec::new(),
        })
    }
}

impl<'a> Sampler<'a> {
    /// Without a runner, the plan runs on the CPU.
    pub fn new(runner: Option<&'a mut Box<dyn KernelRunner>>, plan: Plan) -> Result<Self, Error> {
        let states = plan.variant.generator.states(plan.seed, plan.streams());
        let executor = match runner {
            Some(runner) => Executor::gpu(runner.as_mut(), &plan, &states)?,
            None => Executor::cpu(&plan)?,
        };
        Ok(Self {
            plan,
            states,
            executor,
        })
    }

    /// Takes all the samples once, and returns the seconds that it took.
    pub fn run(&mut self) -> Result<f64, Error> {
        match &mut self.executor {
            Executor::Gpu { runner, launch, .. } => runner.run(std::slice::from_ref(launch), false),
            Executor::Cpu { pool, hits } => {
                let each = self
                    .states
                    .par_iter()
                    .map(|&state| cpu_hits(&self.plan, state));
                time_on_host(hits, || pool.install(|| each.collect()))
            }
        }
    }

    /// The hits of the last run. The host follows some of the streams, and must find the same hits in them.
    pub fn hits(self) -> Result<Hits, Error> {
        let hits = match self.executor {
            Executor::Gpu { runner, hits, .. } => runner.read(hits, self.states.len())?,
            Executor::Cpu { hits, .. } => hits,
        };
        let fault = streams_to_check(hits.len(), self.plan.samples_per_thread)
            .into_par_iter()
            .find_map_first(|stream| {
                let ([fewest, most], found) =
                    (possible_hits(&self.plan, self.states[stream]), hits[stream]);
                (!(fewest..=most).contains(&found)).then(|| {
                    format!("stream {stream} has {found} hits, and the host finds {fewest}")
                })
            });
        Ok(fault.map_or_else(|| Ok(hits.iter().map(|&hits| u64::from(hits)).sum()), Err))
    }
}
