//! Decides how long each batch is and how it accumulates, from the times of the batches before it.

use std::time::Duration;

/// The first batch is just past the fuse. It must be short even if every sample goes to one cell.
const FIRST_LAPS: u32 = 2;
/// A render that follows a similar one starts with a batch of at most this length, at that render's rate.
const LONGEST_FIRST_BATCH: Duration = Duration::from_millis(10);
/// How many times longer than the last a batch may be.
const GROWTH: f64 = 8.0;
/// A device that has just woken is slow, so the second race comes early.
const SECOND_RACE: Duration = Duration::from_millis(400);
const LONGEST_BETWEEN_RACES: Duration = Duration::from_secs(5);
/// The methods race again at once when the chosen one falls below this share of the other's last rate.
const SLOWED: f64 = 0.7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Accumulation {
    Direct,
    Deferred,
}

impl Accumulation {
    fn other(self) -> Self {
        match self {
            Self::Direct => Self::Deferred,
            Self::Deferred => Self::Direct,
        }
    }
}

/// A batch that has run.
#[derive(Debug, Clone, Copy)]
pub struct Batch {
    pub accumulation: Accumulation,
    pub laps: u32,
    pub budget: Duration,
    pub took: Duration,
    pub iterations: u64,
    /// The iterations that the render has left.
    pub remaining: u64,
}

/// What is known of one method.
#[derive(Debug, Clone, Copy, Default)]
struct Timing {
    /// The laps and the duration of its last batch in this render.
    last: Option<(u32, Duration)>,
    /// Iterations a second, from its last batch that was long enough to tell.
    rate: Option<f64>,
}

#[derive(Debug, Clone)]
pub struct Pacer {
    chosen: Accumulation,
    /// The method that the race under way times next: first the chosen one, and then the other.
    on_trial: Option<Accumulation>,
    timings: [Timing; 2],
    /// The time of all batches so far.
    age: Duration,
    next_race: Duration,
    /// `None` if the methods never race. Otherwise they do if the render is expected to last so long.
    shortest_race: Option<Duration>,
}

impl Pacer {
    pub fn new(chosen: Accumulation, shortest_race: Option<Duration>) -> Self {
        Self {
            chosen,
            on_trial: None,
            timings: Default::default(),
            age: Duration::ZERO,
            next_race: Duration::ZERO,
            shortest_race,
        }
    }

    /// Keeps the rates and the result of the race for a similar render, such as a film's next frame.
    pub fn restart(&mut self) {
        self.timings
            .iter_mut()
            .for_each(|timing| timing.last = None);
    }

    /// The method to go on with while the [wanted](Self::wanted) one is not ready.
    pub fn chosen(&self) -> Accumulation {
        self.chosen
    }

    pub fn wanted(&self) -> Accumulation {
        self.on_trial.unwrap_or(self.chosen)
    }

    /// The laps of the next batch, for walkers that take `steps_per_lap` together.
    pub fn laps(&self, accumulation: Accumulation, budget: Duration, steps_per_lap: u64) -> u32 {
        // Both methods are timed on batches of one length, so that the fixed cost of a batch favours neither.
        let aim = if self.on_trial.is_some() {
            budget / 2
        } else {
            budget
        };
        let laps = match self.timings[accumulation as usize] {
            Timing {
                last: Some((laps, took)),
                ..
            } => f64::from(laps) * aim.div_duration_f64(took).min(GROWTH),
            Timing {
                rate: Some(rate), ..
            } => rate * aim.min(LONGEST_FIRST_BATCH).as_secs_f64() / steps_per_lap as f64,
            _ => FIRST_LAPS.into(),
        };
        (laps as u32).max(1)
    }

    pub fn record(&mut self, batch: Batch) {
        self.age += batch.took;
        let timing = &mut self.timings[batch.accumulation as usize];
        // The first batch of a method also pays for setting it up, and the last of a render has idle walkers.
        let warm = timing.last.replace((batch.laps, batch.took)).is_some() || timing.rate.is_some();
        if warm && batch.took >= batch.budget / 3 && batch.remaining >= batch.iterations / 2 {
            let rate = batch.iterations as f64 / batch.took.as_secs_f64();
            timing.rate = Some(rate);
            self.advance_race(batch, rate);
        } else if batch.remaining == 0 && timing.rate.is_none() {
            timing.rate = Some(batch.iterations as f64 / batch.took.as_secs_f64());
        }
    }

    /// Takes note of a batch that has given a method's rate.
    fn advance_race(&mut self, batch: Batch, rate: f64) {
        let other = batch.accumulation.other();
        let others_rate = self.timings[other as usize].rate.unwrap_or(0.0);
        match self.on_trial {
            None => {
                let lifetime = self.age.as_secs_f64() + batch.remaining as f64 / rate;
                let due = self.age >= self.next_race || rate < SLOWED * others_rate;
                let worthwhile = self
                    .shortest_race
                    .is_some_and(|shortest| lifetime >= shortest.as_secs_f64());
                self.on_trial = (due && worthwhile).then_some(self.chosen);
            }
            Some(method) if method != batch.accumulation => (),
            Some(method) if method == self.chosen => self.on_trial = Some(other),
            Some(method) => {
                self.chosen = if rate > others_rate { method } else { other };
                self.on_trial = None;
                self.next_race = (4 * self.age)
                    .max(SECOND_RACE)
                    .min(self.age + LONGEST_BETWEEN_RACES);
                log::debug!(
                    "{} accumulation is faster: {method} runs at {rate:.3e} iterations a second and {other} at {others_rate:.3e}",
                    self.chosen
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUDGET: Duration = Duration::from_millis(20);

    /// Runs a render of so many laps on a device that takes so many microseconds for a lap of each method and for a
    /// launch. Gives the share of laps that were deferred.
    fn render(pacer: &mut Pacer, total: u64, lap_times: [u64; 2], launch_time: u64) -> f64 {
        pacer.restart();
        let mut done = [0, 0];
        while done[0] + done[1] < total {
            let accumulation = pacer.wanted();
            let iterations =
                u64::from(pacer.laps(accumulation, BUDGET, 1)).min(total - done[0] - done[1]);
            let took =
                Duration::from_micros(launch_time + iterations * lap_times[accumulation as usize]);
            assert!(took < 2 * BUDGET);
            done[accumulation as usize] += iterations;
            let (laps, remaining) = (iterations as u32, total - done[0] - done[1]);
            pacer.record(Batch {
                accumulation,
                laps,
                budget: BUDGET,
                took,
                iterations,
                remaining,
            });
        }
        done[1] as f64 / total as f64
    }

    fn racing(first: Accumulation) -> Pacer {
        Pacer::new(first, Some(Duration::from_millis(100)))
    }

    #[test]
    fn the_faster_method_does_nearly_all_the_work_whichever_starts() {
        for first in [Accumulation::Direct, Accumulation::Deferred] {
            assert!(render(&mut racing(first), 50_000, [1000, 20], 30) > 0.99);
            assert!(render(&mut racing(first), 50_000, [30, 20], 30) > 0.93);
            assert!(render(&mut racing(first), 50_000, [20, 30], 30) < 0.07);
        }
    }

    #[test]
    fn slow_launches_do_not_decide_a_close_race() {
        assert!(render(&mut racing(Accumulation::Direct), 50_000, [20, 22], 900) < 0.1);
        assert!(render(&mut racing(Accumulation::Direct), 50_000, [22, 20], 900) > 0.9);
    }

    #[test]
    fn a_short_render_does_not_race() {
        assert_eq!(
            render(&mut racing(Accumulation::Direct), 2000, [30, 20], 30),
            0.0
        );
    }

    #[test]
    fn the_frames_of_a_film_share_one_race() {
        let mut pacer = racing(Accumulation::Direct);
        let shares: Vec<_> = (0..100)
            .map(|_| render(&mut pacer, 1000, [30, 20], 30))
            .collect();
        assert!(
            shares.iter().filter(|&&share| share == 1.0).count() > 88,
            "{shares:?}"
        );
    }

    #[test]
    fn a_method_that_becomes_slow_is_raced_again_at_once() {
        let mut pacer = racing(Accumulation::Direct);
        render(&mut pacer, 500_000, [20, 25], 30);
        assert!(render(&mut pacer, 20_000, [38, 25], 30) > 0.9);
    }
}
