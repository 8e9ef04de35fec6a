//! Shares some iterations among devices: each claims more when it is free.
//!
//! A claim is half of the device's fair share of the rest, by its speed. So all end together, and the total is exact.

use flamewright_engine::constants::{CREW, TRAJECTORY};

/// A claim lasts between these many seconds.
const MIN_SECONDS: f64 = 0.02;
const MAX_SECONDS: f64 = 30.0;
/// A small claim measures a device's speed badly, so none is more than this many times the device's largest so far.
const GROWTH: u64 = 8;

pub struct Scheduler {
    pub unclaimed: u64,
    /// For each device, its iterations per second, or 0 until they are known.
    pub rates: Vec<f64>,
    /// For each device, its largest claim so far.
    largest: Vec<u64>,
}

impl Scheduler {
    pub fn new(devices: usize) -> Self {
        Self {
            unclaimed: 0,
            rates: vec![0.0; devices],
            largest: vec![1; devices],
        }
    }

    /// The iterations for a device to make next, or 0 once all are claimed.
    pub fn claim(&mut self, device: usize) -> u64 {
        let (rate, left, devices) = (self.rates[device], self.unclaimed, self.rates.len() as u64);
        let wanted = if devices == 1 {
            left
        } else if rate == 0.0 {
            (left / (2 * devices)).clamp(1, (CREW * TRAJECTORY).into())
        } else {
            let fair = left as f64 * rate / self.rates.iter().sum::<f64>() / 2.0;
            (fair.clamp(rate * MIN_SECONDS, rate * MAX_SECONDS) as u64)
                .clamp(1, GROWTH * self.largest[device])
        };
        let claim = wanted.next_multiple_of(TRAJECTORY.into()).min(left);
        self.unclaimed -= claim;
        self.largest[device] = self.largest[device].max(claim);
        claim
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_follow_speeds_that_differ_a_thousandfold() {
        const TOTAL: u64 = 2_000_000_000_123;
        let speeds = [1e11, 3e10, 1e8];
        let mut scheduler = Scheduler {
            unclaimed: TOTAL,
            ..Scheduler::new(3)
        };
        let (mut clocks, mut made, mut last_rates) = ([0.0_f64; 3], [0; 3], [0.0; 3]);
        while scheduler.unclaimed > 0 {
            let free = (0..3)
                .min_by(|&a, &b| clocks[a].total_cmp(&clocks[b]))
                .unwrap();
            scheduler.rates[free] = last_rates[free];
            let claim = scheduler.claim(free);
            // However few its trajectories, a claim takes the time of one.
            let seconds = 0.005 + claim as f64 / speeds[free];
            (clocks[free], made[free]) = (clocks[free] + seconds, made[free] + claim);
            last_rates[free] = claim as f64 / seconds;
        }
        assert_eq!(made.iter().sum::<u64>(), TOTAL);
        let ideal = TOTAL as f64 / speeds.iter().sum::<f64>();
        assert!(
            clocks
                .iter()
                .all(|clock| (clock / ideal - 1.0).abs() < 0.02),
            "{clocks:?} for {ideal}"
        );
    }
}
