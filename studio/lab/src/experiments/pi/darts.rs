//! One launch of points at the circle, on a GPU or on the CPU, and the host's check of its hits.

use rayon::prelude::*;

use crate::experiments::generators::{State, code, next, sample, states};
use crate::harness::{BufferId, Error, Launch, Rig, on_host};

/// One launch: a stream a thread, each with an equal share of the samples.
#[derive(Debug, Clone, Copy)]
pub struct Plan {
    /// The generator, the arithmetic and the test.
    pub variant: [u32; 3],
    pub blocks: u32,
    pub threads: u32,
    pub each: u32,
    pub seed: u64,
}

impl Plan {
    pub fn streams(&self) -> usize {
        self.blocks as usize * self.threads as usize
    }

    pub fn samples(&self) -> f64 {
        self.streams() as f64 * f64::from(self.each)
    }
}

/// By how much a point's square misses the circle's, negative inside. Only in FP32 do the kernels round it.
#[inline(always)]
fn outside(arithmetic: u32, a: u32, b: u32) -> f64 {
    let squares = |shift: u32| u64::from(a >> shift).pow(2) + u64::from(b >> shift).pow(2);
    match arithmetic {
        0 => f64::from(
            ((a >> 17) * ((a >> 17) + 1) + (b >> 17) * ((b >> 17) + 1)) as i32 - (1 << 30),
        ),
        1 => (squares(1) as i64 - (1 << 62)) as f64,
        2 => (squares(8) as i64 - (1 << 48)) as f64 / 2f64.powi(48),
        _ => (squares(6) as i64 - (1 << 52)) as f64,
    }
}

/// The fewest and the most hits that a stream may rightly have.
fn possible_hits([generator, arithmetic, _]: [u32; 3], mut state: State, samples: u32) -> [u32; 2] {
    let rounding = if arithmetic == 2 {
        f64::from(f32::EPSILON)
    } else {
        0.0
    };
    (0..samples).fold([0; 2], |[fewest, most], _| {
        let miss = outside(
            arithmetic,
            next(generator, &mut state),
            next(generator, &mut state),
        );
        [
            fewest + u32::from(miss < -rounding),
            most + u32::from(miss < rounding),
        ]
    })
}

/// What a kernel does, in the arithmetic that is asked for.
fn cpu_hits([generator, arithmetic, branch]: [u32; 3], mut state: State, samples: u32) -> u32 {
    let mut hits = 0;
    for _ in 0..samples {
        let (a, b) = (next(generator, &mut state), next(generator, &mut state));
        let inside = match arithmetic {
            2 => {
                [a, b]
                    .map(|draw| ((draw >> 8) as f32 / 16_777_216.0).powi(2))
                    .iter()
                    .sum::<f32>()
                    < 1.0
            }
            3 => {
                [a, b]
                    .map(|draw| (f64::from(draw >> 6) / 67_108_864.0).powi(2))
                    .iter()
                    .sum::<f64>()
                    < 1.0
            }
            _ => outside(arithmetic, a, b) < 0.0,
        };
        if branch == 0 {
            hits += u32::from(inside);
        } else if inside {
            hits = std::hint::black_box(hits + 1);
        }
    }
    hits
}

/// A plan made ready on a device.
pub struct Ready<'a> {
    plan: Plan,
    states: Vec<State>,
    engine: Engine<'a>,
}

enum Engine<'a> {
    Gpu(&'a mut dyn Rig, Launch, BufferId),
    /// A thread for each block, as far as there are cores; and the hits.
    Cpu(rayon::ThreadPool, Vec<u32>),
}

impl<'a> Ready<'a> {
    /// The inner error says what the device lacks.
    pub fn new(
        rig: Option<&'a mut Box<dyn Rig>>,
        plan: Plan,
    ) -> Result<Result<Self, &'static str>, Error> {
        let states = states(plan.variant[0], plan.seed, plan.streams());
        let Some(rig) = rig else {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(cpu_threads(plan.blocks))
                .build();
            let pool =
                pool.map_err(|error| flamewright_engine::Error::Unavailable(error.to_string()))?;
            return Ok(Ok(Self {
                plan,
                states,
                engine: Engine::Cpu(pool, Vec::new()),
            }));
        };
        match (plan.variant[1], rig.abilities()) {
            (1, abilities) if !abilities.int64 => {
                return Ok(Err("this adapter has no 64-bit integers"));
            }
            (3, abilities) if !abilities.float64 => return Ok(Err("this adapter has no f64")),
            _ => rig.allows(plan.blocks, plan.threads, plan.each.into())?,
        }
        rig.release();
        let kernel = rig.kernel(&code(rig.as_ref(), "pi", plan.threads, plan.variant))?;
        let [input, hits] = [rig.buffer(4 * states.len())?, rig.buffer(states.len())?];
        rig.write(input, states.as_flattened())?;
        let launch = Launch {
            kernel,
            blocks: plan.blocks,
            arguments: [plan.each, 0, 0, 0],
            buffers: vec![input, hits],
        };
        Ok(Ok(Self {
            plan,
            states,
            engine: Engine::Gpu(rig.as_mut(), launch, hits),
        }))
    }

    pub fn once(&mut self) -> Result<f64, Error> {
        let Plan { variant, each, .. } = self.plan;
        match &mut self.engine {
            Engine::Gpu(rig, launch, _) => rig.run(std::slice::from_ref(launch), false),
            Engine::Cpu(pool, hits) => on_host(hits, || {
                pool.install(|| {
                    self.states
                        .par_iter()
                        .map(|&state| cpu_hits(variant, state, each))
                        .collect()
                })
            }),
        }
    }

    /// The hits in all, if the streams that the host follows have theirs right.
    pub fn hits(self) -> Result<Result<u64, String>, Error> {
        let hits = match self.engine {
            Engine::Gpu(rig, _, hits) => rig.read(hits, self.states.len())?,
            Engine::Cpu(_, hits) => hits,
        };
        let fault = sample(hits.len(), self.plan.each)
            .into_par_iter()
            .find_map_first(|stream| {
                let [fewest, most] =
                    possible_hits(self.plan.variant, self.states[stream], self.plan.each);
                (!(fewest..=most).contains(&hits[stream])).then(|| {
                    format!(
                        "stream {stream} has {} hits, and the host finds {fewest}",
                        hits[stream]
                    )
                })
            });
        Ok(fault.map_or_else(|| Ok(hits.iter().map(|&hits| u64::from(hits)).sum()), Err))
    }
}

pub fn cpu_threads(blocks: u32) -> usize {
    rayon::current_num_threads().min(blocks as usize)
}
