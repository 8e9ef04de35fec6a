//! How devices share some iterations: whoever is free claims a portion.
//!
//! A portion is half of what the device's speed entitles it to of the rest, so they end together and the total is exact.

use flamewright_engine::work::{CREW, TRAJECTORY};

/// The least and the most seconds of a portion.
const SECONDS: [f64; 2] = [0.02, 30.0];
/// A small portion does not show a GPU's speed, so none is more than this many times a device's largest so far.
const GROWTH: u64 = 8;

pub struct Portions {
    pub unclaimed: u64,
    /// For each device, its iterations a second, or 0 until they are known.
    pub rates: Vec<f64>,
    largest: Vec<u64>,
}

impl Portions {
    pub fn new(devices: usize) -> Self {
        Self {
            unclaimed: 0,
            rates: vec![0.0; devices],
            largest: vec![1; devices],
        }
    }

    /// 0 once all are claimed.
    pub fn claim(&mut self, device: usize) -> u64 {
        let (rate, left, devices) = (self.rates[device], self.unclaimed, self.rates.len() as u64);
        let wanted = if devices == 1 {
            left
        } else if rate == 0.0 {
            (left / (2 * devices)).clamp(1, (CREW * TRAJECTORY).into())
        } else {
            let fair = left as f64 * rate / self.rates.iter().sum::<f64>() / 2.0;
            (fair.clamp(rate * SECONDS[0], rate * SECONDS[1]) as u64)
                .clamp(1, GROWTH * self.largest[device])
        };
        let portion = wanted.next_multiple_of(TRAJECTORY.into()).min(left);
        self.unclaimed -= portion;
        self.largest[device] = self.largest[device].max(portion);
        portion
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_follow_speeds_that_differ_a_thousandfold() {
        const TOTAL: u64 = 2_000_000_000_123;
        let speeds = [1e11, 3e10, 1e8];
        let mut portions = Portions {
            unclaimed: TOTAL,
            ..Portions::new(3)
        };
        let (mut clocks, mut made, mut last_rates) = ([0.0_f64; 3], [0; 3], [0.0; 3]);
        while portions.unclaimed > 0 {
            let free = (0..3)
                .min_by(|&a, &b| clocks[a].total_cmp(&clocks[b]))
                .unwrap();
            portions.rates[free] = last_rates[free];
            let portion = portions.claim(free);
            // However few its trajectories, a portion takes the time of one.
            let seconds = 0.005 + portion as f64 / speeds[free];
            (clocks[free], made[free]) = (clocks[free] + seconds, made[free] + portion);
            last_rates[free] = portion as f64 / seconds;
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
