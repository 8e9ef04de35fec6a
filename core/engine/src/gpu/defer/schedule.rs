//! Cuts a batch into launches that each fit the log, and rounds of launches that each fit the queues.

use super::bins::Bins;
use crate::gpu::layout::MAX_LAUNCHES;
use crate::gpu::walkers::LaunchGrid;

/// The share of the queues that a round is planned to fill. The rest is for chance and drift.
const QUEUE_FILL: f64 = 0.8;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Schedule {
    /// The tiles are gathered after each round.
    pub rounds: u32,
    pub launches_per_round: u32,
    /// What each block does in a launch.
    pub segments: u32,
    pub laps_per_launch: u32,
}

impl Schedule {
    /// Plans about `laps`. Each block has `log_room` for so many samples, and the queues, if any, hold the samples
    /// of `queue_steps` steps.
    pub fn new(
        laps: u32,
        bins: &Bins,
        grid: LaunchGrid,
        log_room: u64,
        queue_steps: Option<f64>,
    ) -> Self {
        // A unit is the fewest segments that end with a lap.
        let unit_samples = u64::from(bins.samples() * bins.least_segments()).max(1);
        let unit_steps = (grid.steps_per_lap() * u64::from(bins.runs)) as f64;
        let most_per_launch = (log_room / unit_samples).clamp(1, 1 << 12) as u32;
        let most_per_round = queue_steps.map_or(most_per_launch, |steps| {
            (QUEUE_FILL * steps / unit_steps) as u32
        });

        let units = (laps / bins.runs).max(1);
        let rounds = units.div_ceil(most_per_round.max(1));
        let launches_per_round = (units / rounds).div_ceil(most_per_launch).min(MAX_LAUNCHES);
        let per_launch = (units / rounds / launches_per_round).min(most_per_launch);
        Self {
            rounds: rounds.min(MAX_LAUNCHES / launches_per_round),
            launches_per_round,
            segments: per_launch * bins.least_segments(),
            laps_per_launch: per_launch * bins.runs,
        }
    }

    pub fn laps_per_round(&self) -> u32 {
        self.launches_per_round * self.laps_per_launch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn launches_fit_the_log_and_rounds_fit_the_queues() {
        let grid = LaunchGrid {
            threads: 256,
            blocks: 10,
        };
        for (room, log_room) in [(3400, 100_000), (20_000, 20_000), (600, 1 << 30)] {
            let bins = Bins::new(&[0.3, 0.5, 0.2], grid.threads, room, log_room);
            for (laps, queue_steps) in [(100, None), (100, Some(1e6)), (u32::MAX, Some(1e12))] {
                let schedule = Schedule::new(laps, &bins, grid, log_room, queue_steps);
                let round_steps = u64::from(schedule.laps_per_round()) * grid.steps_per_lap();
                assert!(u64::from(schedule.segments * bins.samples()) <= log_room);
                assert!(queue_steps.is_none_or(|steps| round_steps as f64 <= steps));
                assert!(schedule.rounds * schedule.launches_per_round <= MAX_LAUNCHES);
                assert!(
                    (60..=laps).contains(&(schedule.rounds * schedule.laps_per_round())),
                    "{schedule:?}"
                );
            }
        }
    }
}
