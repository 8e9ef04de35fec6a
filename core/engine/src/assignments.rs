//! How a pass is cut into assignments, and how they share its moments.
//!
//! A moment seldom has enough trajectories to fill a crew. So each assignment takes its stretch of the shutter's time, and its
//! walkers move on from one moment to the next as they go. A *phase* is a place in that time. Layers take
//! turns at the assignments, and a walker keeps its layer's number in the top bits of its phase.

use crate::constants::{LAP, PHASE_BITS, TRAJECTORY};
use crate::work::Work;

/// So few moments lie far apart, and a walker would leave stray points between them. Each gets assignments of its own.
const FEW_MOMENTS: u64 = 16;

#[derive(Debug, Clone, Copy)]
pub struct Assignments {
    pub count: u64,
    pub layers: u32,
    /// The iterations of each assignment but a layer's last, and those of the last.
    pub part: u32,
    pub last_part: u32,
    /// From this one on, assignments have one iteration less, so that all add up to the work's.
    pub first_short: u64,
    /// The bits of a phase that tell the time.
    pub time_bits: u32,
    /// The plotted steps of a whole trajectory. As in flam3, that is no more than one moment's share.
    pub trajectory: u32,
    /// Where the first assignment starts, and how much later each next one, in 2⁻³² of the shutter's time.
    pub first_phase: u32,
    pub phase_per_assignment: u32,
    /// How far a walker's phase moves on in each lap.
    pub phase_per_lap: u32,
    moments: u32,
}

impl Assignments {
    /// The assignments for crews of so many walkers.
    pub fn new(work: &Work, crew: u32) -> Self {
        Self::of(
            work.iterations,
            [work.layers as u64, work.times() as u64],
            crew,
            work.fuse,
        )
    }

    fn of(total: u64, [layers, moments]: [u64; 2], crew: u32, fuse: u32) -> Self {
        let (iterations, time_bits) = (
            total.div_ceil(layers),
            PHASE_BITS - layers.next_power_of_two().ilog2(),
        );
        let per_moment = iterations.div_ceil(moments);
        let trajectory = per_moment.min(TRAJECTORY.into()) as u32;
        let full = u64::from(crew * trajectory);
        let part = match moments {
            1 => full,
            ..=FEW_MOMENTS => per_moment.div_ceil(per_moment.div_ceil(full)),
            _ => iterations.div_ceil(iterations.div_ceil(full)),
        };
        let count = iterations.div_ceil(part);
        let phase_per_assignment = u32::try_from((part << 32) / iterations).unwrap_or(u32::MAX);
        let laps = (fuse + trajectory).div_ceil(LAP);
        let moving = moments > FEW_MOMENTS;
        Self {
            count: count * layers,
            layers: layers as u32,
            first_short: count * layers - (iterations * layers - total),
            time_bits,
            part: part as u32,
            last_part: (iterations - (count - 1) * part) as u32,
            trajectory,
            first_phase: if moving { 0 } else { phase_per_assignment / 2 },
            phase_per_assignment,
            phase_per_lap: if moving {
                (phase_per_assignment >> (32 - time_bits)) / laps
            } else {
                0
            },
            moments: moments as u32,
        }
    }

    /// None past the last assignment.
    pub fn iterations(&self, assignment: u64) -> Option<u32> {
        let is_last = assignment + u64::from(self.layers) >= self.count;
        let part = if is_last { self.last_part } else { self.part };
        (assignment < self.count).then(|| part - u32::from(assignment >= self.first_short))
    }

    pub fn layer(&self, assignment: u64) -> usize {
        (assignment % u64::from(self.layers)) as usize
    }

    /// The moment of an assignment's lap. An assignment that bad points prolong runs on into the next one's time.
    pub fn moment(&self, assignment: u64, lap: u32) -> usize {
        let turn = (assignment / u64::from(self.layers)) as u32;
        let start = turn
            .wrapping_mul(self.phase_per_assignment)
            .wrapping_add(self.first_phase)
            >> (32 - self.time_bits);
        let time = start.wrapping_add(lap.wrapping_mul(self.phase_per_lap)) % (1 << self.time_bits);
        self.layer(assignment) * self.moments as usize
            + ((time * self.moments) >> self.time_bits) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::constants::FUSE;

    #[test]
    fn each_part_of_the_shutter_gets_its_share_and_blur_takes_no_more_crews_than_a_still() {
        for iterations in [
            2_000_000,
            23_040_000,
            207_360_000,
            2_073_600_000,
            9_000_000_001,
        ] {
            for (moments, parts) in [(3, 3), (16, 16), (20, 20), (1000, 20), (2048, 16)] {
                let assignments = Assignments::of(iterations, [1, moments], 256, FUSE);
                let laps = (FUSE + assignments.trajectory).div_ceil(LAP);
                let mut shares = vec![0.0; parts];
                for (assignment, lap) in (0..assignments.count)
                    .flat_map(|assignment| (0..laps).map(move |lap| (assignment, lap)))
                {
                    let share = f64::from(assignments.iterations(assignment).unwrap())
                        / f64::from(laps)
                        / iterations as f64;
                    shares[assignments.moment(assignment, lap) * parts / moments as usize] +=
                        share * parts as f64;
                }
                assert!(
                    shares.iter().all(|share| (share - 1.0).abs() < 0.04),
                    "{iterations} {moments} {shares:?}"
                );
                assert_eq!(
                    (0..)
                        .map_while(|assignment| assignments.iterations(assignment))
                        .map(u64::from)
                        .sum::<u64>(),
                    iterations
                );
            }
        }
        for iterations in [23_040_000, 2_073_600_000] {
            assert_eq!(
                Assignments::of(iterations, [1, 1000], 256, FUSE).count,
                Assignments::of(iterations, [1, 1], 256, FUSE).count
            );
        }
    }

    #[test]
    fn layers_share_the_iterations_equally_and_keep_to_their_own_moments() {
        for (total, moments) in [(2, 1), (1_000_000_001, 1), (999_999_998, 100)] {
            let assignments = Assignments::of(total, [3, moments], 256, FUSE);
            let mut shares = [0; 3];
            for assignment in 0..assignments.count {
                let layer = assignments.layer(assignment);
                shares[layer] += u64::from(assignments.iterations(assignment).unwrap());
                assert!(
                    [0, 600, 100_000]
                        .iter()
                        .all(
                            |&lap| assignments.moment(assignment, lap) / moments as usize == layer
                        )
                );
            }
            assert_eq!(shares.iter().sum::<u64>(), total);
            assert!(shares.iter().all(|share| share.abs_diff(total / 3) <= 1));
        }
    }
}
