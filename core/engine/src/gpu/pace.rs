//! Decides how long each batch is and how it accumulates, from the times of those before it.

use std::time::Duration;

use super::Method;

/// The first batch is just past the fuse. It must be short even if every sample goes to one cell.
const FIRST_LAPS: u32 = 2;
/// How much longer than the last a batch may be.
const GROWTH: u32 = 8;
/// Long enough to time the direct method, and short enough not to matter if it loses badly.
const DIRECT_TRIAL: Duration = Duration::from_millis(2);
/// A launch's fixed cost can make so short a trial look slower by this much, so a closer race gets a whole batch.
const TRIAL_ERROR: f64 = 1.5;
/// The batches that must be left for that to be worth while.
const WORTH_A_RETRIAL: f64 = 4.0;
/// A device that has just woken is slow, so the first rematch comes early.
const FIRST_REMATCH: Duration = Duration::from_millis(400);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Batch {
    pub deferred: bool,
    pub laps: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Stage {
    TimingDirect,
    /// With the direct method's iterations a second.
    TimingDeferred(f64),
    /// The direct method again, with the deferred one's iterations a second.
    Retrial(f64),
    /// Until the render is so old.
    Settled {
        deferred: bool,
        until: Duration,
    },
}

#[derive(Debug)]
pub struct Pace {
    stage: Stage,
    age: Duration,
    /// The laps and the duration of the last batch of each method, direct first.
    last: [Option<(u32, Duration)>; 2],
    /// What trying the deferred method would cost at first.
    delay: Duration,
}

impl Pace {
    pub fn new(method: Method, delay: Duration) -> Self {
        let stage = match method {
            Method::Race => Stage::TimingDirect,
            _ => Stage::Settled {
                deferred: method == Method::Deferred,
                until: Duration::MAX,
            },
        };
        Self {
            stage,
            age: Duration::ZERO,
            last: [None; 2],
            delay,
        }
    }

    pub fn wants_to_defer(&self) -> bool {
        matches!(
            self.stage,
            Stage::TimingDeferred(_) | Stage::Settled { deferred: true, .. }
        )
    }

    pub fn next(&self, deferred: bool, budget: Duration) -> Batch {
        let laps = self.last[usize::from(deferred)].map_or(FIRST_LAPS, |(laps, took)| {
            let ratio = self.aim(budget).div_duration_f64(took).min(GROWTH.into());
            (f64::from(laps) * ratio) as u32
        });
        Batch {
            deferred,
            laps: laps.max(1),
        }
    }

    fn aim(&self, budget: Duration) -> Duration {
        if self.stage == Stage::TimingDirect {
            budget.min(DIRECT_TRIAL)
        } else {
            budget
        }
    }

    /// Takes note of a batch that did `iterations` and left `remaining`.
    pub fn record(
        &mut self,
        batch: Batch,
        budget: Duration,
        took: Duration,
        iterations: u64,
        remaining: u64,
    ) {
        // The first batch of a method also pays for setting it up.
        let warm = self.last[usize::from(batch.deferred)]
            .replace((batch.laps, took))
            .is_some();
        let timed = warm && took >= self.aim(budget) / 2;
        let rate = iterations as f64 / took.as_secs_f64();
        self.age += took;
        let settled = |deferred| Stage::Settled {
            deferred,
            until: (4 * self.age).max(FIRST_REMATCH),
        };
        self.stage = match self.stage {
            Stage::TimingDirect if timed && remaining as f64 > rate * self.delay.as_secs_f64() => {
                self.delay = Duration::ZERO;
                Stage::TimingDeferred(rate)
            }
            Stage::TimingDirect if timed => settled(false),
            Stage::TimingDeferred(direct) if timed && batch.deferred => {
                let long = remaining as f64 > WORTH_A_RETRIAL * rate * budget.as_secs_f64();
                let close = (direct..TRIAL_ERROR * direct).contains(&rate);
                if long && close {
                    Stage::Retrial(rate)
                } else {
                    settled(rate > direct)
                }
            }
            Stage::Retrial(deferred) if timed => settled(deferred > rate),
            Stage::Settled { until, .. } if self.age > until => Stage::TimingDirect,
            stage => stage,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a second of work on a device that takes so many microseconds a lap and a launch; gives the share deferred.
    fn deferred_share(lap_times: [u64; 2], launch_time: u64, delay: Duration) -> f64 {
        let budget = Duration::from_millis(20);
        let mut pace = Pace::new(Method::Race, delay);
        let total = 1_000_000 / lap_times[0].min(lap_times[1]);
        let mut done = [0, 0];
        while done[0] + done[1] < total {
            let batch = pace.next(pace.wants_to_defer(), budget);
            let laps = u64::from(batch.laps);
            let took =
                Duration::from_micros(launch_time + laps * lap_times[usize::from(batch.deferred)]);
            assert!(took < 2 * budget);
            done[usize::from(batch.deferred)] += laps;
            pace.record(
                batch,
                budget,
                took,
                laps,
                total.saturating_sub(done[0] + done[1]),
            );
        }
        done[1] as f64 / total as f64
    }

    #[test]
    fn the_faster_method_does_nearly_all_the_work() {
        assert!(deferred_share([1000, 20], 30, Duration::ZERO) > 0.99);
        assert!(deferred_share([30, 20], 30, Duration::ZERO) > 0.95);
        assert!(deferred_share([20, 30], 30, Duration::ZERO) < 0.05);
    }

    #[test]
    fn slow_launches_do_not_decide_a_close_race() {
        assert!(deferred_share([20, 25], 600, Duration::ZERO) < 0.1);
        assert!(deferred_share([25, 20], 600, Duration::ZERO) > 0.9);
    }

    #[test]
    fn a_render_shorter_than_the_set_up_of_deferring_does_without() {
        assert_eq!(deferred_share([30, 20], 30, Duration::from_secs(2)), 0.0);
    }
}
