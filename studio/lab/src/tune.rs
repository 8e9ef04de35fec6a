//! Searches for the fastest way to launch a GPU, one choice at a time.

use std::time::Duration;

use flamewright_engine::gpu::{Method, Tuning};
use flamewright_engine::{Backend, Error, Render, reframed};
use flamewright_flame::Flame;
use serde::Serialize;

use crate::{rate, suite};

const MIN_OCCUPANCY: f64 = 0.15;
const MIN_SPAN: Duration = Duration::from_millis(10);
/// A candidate must beat the best so far by this factor, which is more than the noise of a timing.
const MARGIN: f64 = 1.02;
const BLOCKS: [u32; 3] = [256, 512, 1024];
/// The grids to try, in eighths of the device's default grid.
const GRIDS: [u32; 6] = [1, 2, 4, 6, 16, 32];
/// Longer batches would make a desktop on the same GPU stutter.
const BATCHES_MS: [u32; 4] = [5, 10, 20, 40];
/// About how many candidates a search tries. It leaves out those that repeat the best so far.
pub const CANDIDATES: usize = BLOCKS.len() + GRIDS.len() + BATCHES_MS.len() + 1;
/// The size of the picture that checks a candidate. It is quick to draw, yet has several tiles.
const CHECK_SIZE: [u32; 2] = [320, 180];
const CHECK_QUALITY: f64 = 100.0;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Verdict {
    /// The rate is the geometric mean over the flames.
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
    pub verdict: Verdict,
}

impl Candidate {
    pub fn rate(&self) -> f64 {
        if let Verdict::Timed {
            iterations_per_second,
        } = self.verdict
        {
            iterations_per_second
        } else {
            0.0
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Search {
    /// Every candidate that was tried, beginning with the device's defaults.
    pub candidates: Vec<Candidate>,
    pub winner: Candidate,
}

/// Tries out tunings for the search.
pub trait Judge {
    /// The number of blocks that a tuning would launch.
    fn grid(&mut self, tuning: Tuning) -> Result<u32, Error>;

    fn judge(&mut self, tuning: Tuning) -> Result<Verdict, Error>;
}

/// Starts from the device's `defaults`, and tells `seen` of each candidate.
pub fn search(
    judge: &mut dyn Judge,
    defaults: Tuning,
    seen: &mut dyn FnMut(&Candidate),
) -> Result<Search, Error> {
    let mut winner = Candidate {
        tuning: defaults,
        verdict: judge.judge(defaults)?,
    };
    seen(&winner);
    let mut candidates = vec![winner.clone()];
    for choice in 0..4 {
        let best = winner.tuning;
        let tunings: Vec<_> = match choice {
            0 => BLOCKS.map(|block| Tuning { block, ..best }).into(),
            1 => {
                let usual = judge.grid(best)?;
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
                let verdict = judge.judge(tuning).unwrap_or_else(|error| Verdict::Failed {
                    error: error.to_string(),
                });
                let candidate = Candidate { tuning, verdict };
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

/// Judges tunings on a real device, with the built-in flames.
pub struct DeviceJudge<'a> {
    backend: &'a mut dyn Backend,
    flames: Vec<Flame>,
    span: Duration,
    /// A small picture of the first flame, and its histogram by direct accumulation. Every tuning must give the same.
    check: Flame,
    expected: Vec<[u64; 4]>,
}

impl<'a> DeviceJudge<'a> {
    /// Each flame is timed at `size`, for `span` per candidate.
    pub fn new(
        backend: &'a mut dyn Backend,
        size: [u32; 2],
        span: Duration,
    ) -> Result<Self, Error> {
        let flames: Vec<_> = suite().iter().map(|flame| reframed(flame, size)).collect();
        let mut check = reframed(&flames[0], CHECK_SIZE);
        check.quality = CHECK_QUALITY;
        let mut device = Self {
            backend,
            flames,
            span: span.max(MIN_SPAN),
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
        Render::start(self.backend, &rate::endless(&self.flames[0]), 0)?;
        self.backend.launch().ok_or_else(not_a_gpu)
    }
}

fn not_a_gpu() -> Error {
    Error::Unavailable("only the cuda and wgpu backends have anything to tune".into())
}

impl Judge for DeviceJudge<'_> {
    fn grid(&mut self, tuning: Tuning) -> Result<u32, Error> {
        Ok(self.launch(tuning)?.blocks)
    }

    fn judge(&mut self, tuning: Tuning) -> Result<Verdict, Error> {
        let occupancy = self.launch(tuning)?.occupancy;
        if occupancy < MIN_OCCUPANCY {
            return Ok(Verdict::Skipped { occupancy });
        }
        // A race may choose the deferred method, but the check is too short to get that far.
        let method = if tuning.method == Method::Race {
            Method::Deferred
        } else {
            tuning.method
        };
        if self.histogram(Tuning { method, ..tuning })? != self.expected {
            return Ok(Verdict::Wrong);
        }
        self.set(tuning)?;
        let mut logarithms = 0.0;
        for flame in &self.flames {
            logarithms += rate::steady(self.backend, flame, self.span)?
                .iterations_per_second
                .ln();
        }
        Ok(Verdict::Timed {
            iterations_per_second: (logarithms / self.flames.len() as f64).exp(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A device that is fastest with half a grid and batches of 10 ms. It fails with 1024 threads and is wrong with 512.
    struct Model;

    impl Judge for Model {
        fn grid(&mut self, _: Tuning) -> Result<u32, Error> {
            Ok(80)
        }

        fn judge(&mut self, tuning: Tuning) -> Result<Verdict, Error> {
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
                (512, _) => Ok(Verdict::Wrong),
                (_, Some(10)) => Ok(Verdict::Skipped { occupancy: 0.1 }),
                _ => Ok(Verdict::Timed {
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
        let failed = Verdict::Failed {
            error: "too many resources".into(),
        };
        assert_eq!(
            [&found.candidates[1].verdict, &found.candidates[2].verdict],
            [&Verdict::Wrong, &failed]
        );
    }
}
