//! Searches for the fastest way to launch a GPU, one choice at a time.

use std::time::Duration;

use flamewright_engine::gpu::{Method, Tuning};
use flamewright_engine::{Backend, Error, Render};
use flamewright_flame::Flame;
use serde::Serialize;

use crate::measure;

const LEAST_OCCUPANCY: f64 = 0.15;
const LEAST_SPAN: Duration = Duration::from_millis(10);
/// A candidate must win by more than timings wander.
const MARGIN: f64 = 1.02;
const BLOCKS: [u32; 3] = [256, 512, 1024];
/// In eighths of the grid that the device would get anyway.
const GRIDS: [u32; 6] = [1, 2, 4, 6, 16, 32];
/// Longer batches would make a desktop on the same GPU stutter.
const BATCHES_MS: [u32; 4] = [5, 10, 20, 40];
/// About how many a search tries: each choice's, less those that repeat the best so far.
pub const CANDIDATES: usize = BLOCKS.len() + GRIDS.len() + BATCHES_MS.len() + 1;
/// A picture of several tiles and jobs that is quickly drawn.
const CHECK_SIZE: [u32; 2] = [320, 180];
const CHECK_QUALITY: f64 = 100.0;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Outcome {
    /// The geometric mean over the flames.
    Timed {
        iterations_per_second: f64,
    },
    Skipped {
        occupancy: f64,
    },
    Wrong,
    Failed {
        error: String,
    },
}

#[derive(Debug, Clone, Serialize)]
pub struct Candidate {
    #[serde(flatten)]
    pub tuning: Tuning,
    #[serde(flatten)]
    pub outcome: Outcome,
}

impl Candidate {
    pub fn rate(&self) -> f64 {
        if let Outcome::Timed {
            iterations_per_second,
        } = self.outcome
        {
            iterations_per_second
        } else {
            0.0
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Search {
    /// The defaults come first.
    pub candidates: Vec<Candidate>,
    pub winner: Candidate,
}

/// What the search needs of a device.
pub trait Bench {
    /// The blocks that a tuning would launch.
    fn grid(&mut self, tuning: Tuning) -> Result<u32, Error>;

    fn judge(&mut self, tuning: Tuning) -> Result<Outcome, Error>;
}

/// Starts from the device's `defaults`, and tells `seen` of each candidate.
pub fn search(
    bench: &mut dyn Bench,
    defaults: Tuning,
    seen: &mut dyn FnMut(&Candidate),
) -> Result<Search, Error> {
    let mut winner = Candidate {
        tuning: defaults,
        outcome: bench.judge(defaults)?,
    };
    seen(&winner);
    let mut candidates = vec![winner.clone()];
    for choice in 0..4 {
        let best = winner.tuning;
        let tunings: Vec<_> = match choice {
            0 => BLOCKS.map(|block| Tuning { block, ..best }).into(),
            1 => {
                let usual = bench.grid(best)?;
                GRIDS
                    .map(|eighths| Tuning {
                        grid: Some((usual * eighths).div_ceil(8)),
                        ..best
                    })
                    .into()
            }
            2 => BATCHES_MS
                .map(|batch_ms| Tuning { batch_ms, ..best })
                .into(),
            _ => [Method::Direct, Method::Deferred]
                .map(|method| Tuning { method, ..best })
                .into(),
        };
        for tuning in tunings {
            if candidates.iter().all(|tried| tried.tuning != tuning) {
                let outcome = bench.judge(tuning).unwrap_or_else(|error| Outcome::Failed {
                    error: error.to_string(),
                });
                let candidate = Candidate { tuning, outcome };
                seen(&candidate);
                if candidate.rate() > MARGIN * winner.rate() {
                    winner = candidate.clone();
                }
                candidates.push(candidate);
            }
        }
    }
    if winner.rate() == 0.0 {
        return Err(Error::Device(
            "no candidate gave the right result on this device".into(),
        ));
    }
    Ok(Search { candidates, winner })
}

/// A real device, and the flames to time it with.
pub struct Device<'a> {
    backend: &'a mut dyn Backend,
    flames: Vec<Flame>,
    span: Duration,
    /// A small picture of the first flame, and its histogram by direct accumulation. Every tuning must give the same.
    check: Flame,
    expected: Vec<[u64; 4]>,
}

impl<'a> Device<'a> {
    /// Each flame is timed for `span` at each candidate.
    pub fn new(
        backend: &'a mut dyn Backend,
        flames: Vec<Flame>,
        span: Duration,
    ) -> Result<Self, Error> {
        let mut check = flamewright_engine::reframed(&flames[0], CHECK_SIZE);
        check.quality = CHECK_QUALITY;
        let mut device = Self {
            backend,
            flames,
            span: span.max(LEAST_SPAN),
            check,
            expected: Vec::new(),
        };
        device.expected = device.histogram(Tuning {
            method: Method::Direct,
            ..Tuning::default()
        })?;
        Ok(device)
    }

    fn set(&mut self, tuning: Tuning) -> Result<(), Error> {
        *self.backend.tuning().ok_or_else(not_a_gpu)? = tuning;
        Ok(())
    }

    fn histogram(&mut self, tuning: Tuning) -> Result<Vec<[u64; 4]>, Error> {
        self.set(tuning)?;
        Render::start(self.backend, &self.check, 0)?.finish()?;
        self.backend.read_histogram()
    }

    fn launch(&mut self, tuning: Tuning) -> Result<flamewright_engine::gpu::Launch, Error> {
        self.set(tuning)?;
        Render::start(self.backend, &measure::endless(&self.flames[0]), 0)?;
        self.backend.launch().ok_or_else(not_a_gpu)
    }
}

fn not_a_gpu() -> Error {
    Error::Unavailable("only the cuda and wgpu backends have anything to tune".into())
}

impl Bench for Device<'_> {
    fn grid(&mut self, tuning: Tuning) -> Result<u32, Error> {
        Ok(self.launch(tuning)?.blocks)
    }

    fn judge(&mut self, tuning: Tuning) -> Result<Outcome, Error> {
        let occupancy = self.launch(tuning)?.occupancy;
        if occupancy < LEAST_OCCUPANCY {
            return Ok(Outcome::Skipped { occupancy });
        }
        // A race may come to use either method, and a short one never gets to the second.
        let method = if tuning.method == Method::Race {
            Method::Deferred
        } else {
            tuning.method
        };
        if self.histogram(Tuning { method, ..tuning })? != self.expected {
            return Ok(Outcome::Wrong);
        }
        self.set(tuning)?;
        let mut logarithms = 0.0;
        for flame in &self.flames {
            logarithms += measure::rate(self.backend, flame, self.span)?
                .iterations_per_second
                .ln();
        }
        Ok(Outcome::Timed {
            iterations_per_second: (logarithms / self.flames.len() as f64).exp(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Likes a half grid and batches of 10 ms; cannot launch 1024 threads; is wrong at 512.
    struct Model;

    impl Bench for Model {
        fn grid(&mut self, _: Tuning) -> Result<u32, Error> {
            Ok(80)
        }

        fn judge(&mut self, tuning: Tuning) -> Result<Outcome, Error> {
            let liked = [tuning.grid == Some(40), tuning.batch_ms == 10]
                .into_iter()
                .filter(|&liked| liked)
                .count();
            let within_noise = if tuning.method == Method::Direct {
                1.01
            } else {
                1.0
            };
            match (tuning.block, tuning.grid) {
                (1024, _) => Err(Error::Device("too many resources".into())),
                (512, _) => Ok(Outcome::Wrong),
                (_, Some(10)) => Ok(Outcome::Skipped { occupancy: 0.1 }),
                _ => Ok(Outcome::Timed {
                    iterations_per_second: (1 + liked) as f64 * within_noise,
                }),
            }
        }
    }

    #[test]
    fn the_search_keeps_clear_gains_and_passes_over_bad_candidates() {
        let found = search(&mut Model, Tuning::default(), &mut |_| ()).unwrap();
        assert_eq!(
            found.winner.tuning,
            Tuning {
                block: 256,
                grid: Some(40),
                batch_ms: 10,
                method: Method::Race
            }
        );
        let failed = Outcome::Failed {
            error: "too many resources".into(),
        };
        assert_eq!(
            [&found.candidates[1].outcome, &found.candidates[2].outcome],
            [&Outcome::Wrong, &failed]
        );
    }
}
