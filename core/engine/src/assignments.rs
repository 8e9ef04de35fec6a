//! How a pass is cut into assignments, and how they share its moments.
//!
//! A moment seldom has enough trajectories to fill a crew. So each assignment takes its stretch of the shutter's time, and its
//! walkers move on from one moment to the next as they go. A *phase* is a place in that time.

use crate::constants::{LAP, PHASE_BITS, TRAJECTORY};
use crate::work::Work;

/// So few moments lie far apart, and a walker would leave stray points between them. Each gets assignments of its own.
const FEW_MOMENTS: u64 = 16;

#[derive(Debug, Clone, Copy)]
pub struct Assignments {
    pub count: u64,
    /// The iterations of each assignment but the last, and those of the last.
    pub part: u32,
    pub last_part: u32,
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
        Self::of(work.iterations, work.moments.len() as u64, crew, work.fuse)
    }

    fn of(iterations: u64, moments: u64, crew: u32, fuse: u32) -> Self {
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
            count,
            part: part as u32,
            last_part: (iterations - (count - 1) * part) as u32,
            trajectory,
            first_phase: if moving { 0 } else { phase_per_assignment / 2 },
            phase_per_assignment,
            phase_per_lap: if moving {
                (phase_per_assignment >> (32 - PHASE_BITS)) / laps
            } else {
                0
            },
            moments: moments as u32,
        }
    }

    /// None past the last assignment.
    pub fn iterations(&self, assignment: u64) -> Option<u32> {
        (assignment < self.count).then_some(if assignment + 1 == self.count {
            self.last_part
        } else {
            self.part
        })
    }

    /// The moment of an assignment's lap. An assignment that bad points prolong runs on into the next one's time.
    pub fn moment(&self, assignment: u64, lap: u32) -> usize {
        let start = (assignment as u32)
            .wrapping_mul(self.phase_per_assignment)
            .wrapping_add(self.first_phase)
            >> (32 - PHASE_BITS);
        let phase = start.wrapping_add(lap.wrapping_mul(self.phase_per_lap)) % (1 << PHASE_BITS);
        ((phase * self.moments) >> PHASE_BITS) as usize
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
                let assignments = Assignments::of(iterations, moments, 256, FUSE);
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
                Assignments::of(iterations, 1000, 256, FUSE).count,
                Assignments::of(iterations, 1, 256, FUSE).count
            );
        }
    }
}
