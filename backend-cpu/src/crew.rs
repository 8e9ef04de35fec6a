//! The trajectories of one assignment, stepped together. Each chooses its own xform; sorting makes vectors of them.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16, u32x16};
use flamewright_compiler::{Routine, Tape};
use flamewright_engine::Counts;
use flamewright_engine::assignments::Assignments;
use flamewright_engine::work::{ALIAS_MASK, BAD_ABOVE, BAD_RUN, FUSE, Work};

use crate::groups::Groups;
use crate::lanes::{Generators, LANES, gather_columns, load_columns, store_columns};
use crate::machine::{CHUNK, Machine};
use crate::math::flush;

// A point's age, from the low bits up: the steps it has left to plot, the xaos row of its last xform, its bad steps
// in a row, and what is left of its fuse.
pub const ROW_SHIFT: u32 = 14;
const BAD_SHIFT: u32 = 25;
const FUSE_SHIFT: u32 = 28;
const LEFT_MASK: u32 = (1 << ROW_SHIFT) - 1;
const HISTORY_MASK: u32 = (1 << FUSE_SHIFT) - 1 - LEFT_MASK;

/// x, y, colour and the bits of the age.
pub type Point = [f32; 4];

/// Each list has room for a last vector that runs past the end.
pub struct Crew {
    assignment: u64,
    laps: u32,
    pub moment: usize,
    /// How many of the points took the last step. The others' trajectories have ended.
    pub live: usize,
    pub points: Vec<Point>,
    /// For each channel, the bits of each point's word.
    channels: Vec<Vec<f32>>,
    /// The weight to plot each point with: 0 during the fuse and after a bad step.
    pub weights: Vec<f32>,
    /// These stay in their places while the points move among them.
    pub generators: Vec<Generators>,
    /// The points before the last step.
    previous: Vec<Point>,
    previous_channels: Vec<Vec<f32>>,
    by_xform: Groups,
}

impl Crew {
    /// The crew of an assignment, if there is such an assignment. Its trajectories are whole but for the last.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        work: &Work,
        assignments: &Assignments,
        assignment: u64,
        seed: u64,
        first_walker: u64,
    ) -> Option<Self> {
        let (iterations, trajectory) =
            (assignments.iterations(assignment)?, assignments.trajectory);
        let live = iterations.div_ceil(trajectory) as usize;
        let room = live.next_multiple_of(LANES) + LANES;
        let mut generators: Vec<_> = (0..live)
            .step_by(LANES)
            .map(|lane| Generators::new(seed, first_walker + lane as u64))
            .collect();
        let mut points = vec![[0.0; 4]; room];
        for (generators, points) in generators.iter_mut().zip(points.chunks_mut(LANES)) {
            let (x, y, color) = (
                generators.anywhere(simd),
                generators.anywhere(simd),
                generators.unit(simd),
            );
            store_columns([x, y, color, color], points);
        }
        for (done, point) in (0..).step_by(trajectory as usize).zip(&mut points) {
            point[3] = f32::from_bits(
                iterations.saturating_sub(done).min(trajectory) | FUSE << FUSE_SHIFT,
            );
        }
        let (weights, previous, by_xform) =
            (vec![0.0; room], points.clone(), Groups::new(work.xforms()));
        let channels = vec![vec![0.0; room]; work.program.channels()];
        Some(Self {
            assignment,
            laps: 0,
            moment: 0,
            live,
            points,
            previous_channels: channels.clone(),
            channels,
            weights,
            generators,
            previous,
            by_xform,
        })
    }

    /// Gives the machine the points that start at a place, as one of its vectors.
    #[inline(always)]
    pub fn load_into<S: Simd>(&self, simd: S, at: usize, machine: &Machine, vector: usize) {
        let [x, y, color, _] = load_columns(simd, &self.points[at..]);
        machine.set_inputs(vector, [x, y, color]);
        for (channel, words) in self.channels.iter().enumerate() {
            machine.set_channel(channel, vector, words.as_chunks().0[at / LANES]);
        }
    }

    pub fn begin_lap(&mut self, assignments: &Assignments) {
        self.moment = assignments.moment(self.assignment, self.laps);
        self.laps += 1;
    }

    /// Moves every point that has steps left.
    #[inline(always)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        work: &Work,
        tapes: &[Tape],
        machine: &Machine,
        counts: &mut Counts,
    ) {
        self.choose(simd, work);
        std::mem::swap(&mut self.points, &mut self.previous);
        std::mem::swap(&mut self.channels, &mut self.previous_channels);
        let lanes = u32x16::from_fn(simd, |lane| lane as u32);
        for xform in 0..work.xforms() {
            let Range { start, end } = self.by_xform.range(xform);
            for start in (start..end).step_by(CHUNK) {
                let vectors = (end - start).min(CHUNK).div_ceil(LANES);
                let mut ages = [[0; LANES]; CHUNK / LANES];
                for (vector, ages) in ages[..vectors].iter_mut().enumerate() {
                    let places = &self.by_xform.order()[start + vector * LANES..][..LANES];
                    let [x, y, color, age] = gather_columns(simd, &self.previous, places);
                    *ages = age.to_bits().to_array();
                    machine.set_inputs(vector, [x, y, color]);
                    for (channel, words) in self.previous_channels.iter().enumerate() {
                        let gathered = std::array::from_fn(|lane| words[places[lane] as usize]);
                        machine.set_channel(channel, vector, gathered);
                    }
                }
                let record = work.record(self.moment, xform);
                let generators = &mut self.generators[..vectors];
                let moved = machine.run(simd, &tapes[Routine::path_of(record)], record, generators);
                // What a group writes past its end, the next one overwrites.
                for (vector, generators) in generators.iter_mut().enumerate() {
                    let at = start + vector * LANES;
                    let ([mut x, mut y, color], weight) =
                        (moved.get(simd, vector), moved.weight(simd, vector));
                    let mut age = u32x16::load_array(simd, ages[vector]);
                    let mut accepted = lanes.simd_lt((end - at) as u32);
                    let bad = replace_bad(&mut x, &mut y, accepted, generators);
                    if bad.any_true() {
                        counts.bad_points += u64::from(bad.to_bitmask().count_ones());
                        age = bad.select(age + (1 << BAD_SHIFT), age);
                        accepted &= !bad | (age >> BAD_SHIFT & 7).simd_ge(BAD_RUN);
                    }
                    let fusing = age.simd_ge(1 << FUSE_SHIFT);
                    let stepped = (age & !HISTORY_MASK) + ((xform as u32 + 1) << ROW_SHIFT);
                    age = accepted
                        .select(fusing.select(stepped - (1 << FUSE_SHIFT), stepped - 1), age);
                    let counted = accepted & !fusing;
                    counts.iterations += u64::from(counted.to_bitmask().count_ones());
                    counted
                        .select(weight, f32x16::splat(simd, 0.0))
                        .store_slice(&mut self.weights[at..][..LANES]);
                    store_columns(
                        [flush(x), flush(y), flush(color), f32x16::from_bits(age)],
                        &mut self.points[at..],
                    );
                    for (channel, words) in self.channels.iter_mut().enumerate() {
                        bad.select(
                            f32x16::splat(simd, 0.0),
                            moved.channel(simd, channel, vector),
                        )
                        .store_slice(&mut words[at..][..LANES]);
                    }
                }
            }
        }
        self.weights[self.live..][..LANES].fill(0.0);
    }

    /// Chooses each point's xform, and sorts the points by it.
    #[inline(always)]
    fn choose<S: Simd>(&mut self, simd: S, work: &Work) {
        let (choices, ended) = (
            &work.choices_at(self.moment).aliases[..],
            u32x16::splat(simd, work.xforms() as u32),
        );
        let (column_mask, row_length) = (
            work.columns() as u32 - 1,
            if work.xaos { work.columns() as u32 } else { 0 },
        );
        // A short table is looked up in a register.
        let short = (choices.len() <= LANES)
            .then(|| u32x16::from_fn(simd, |lane| choices[lane % choices.len()]));
        self.points[self.live..][..LANES].fill([0.0; 4]);
        self.by_xform.keys.clear();
        for (at, generators) in (0..self.live).step_by(LANES).zip(&mut self.generators) {
            let (draw, age) = (
                generators.bits(simd),
                load_columns(simd, &self.points[at..])[3].to_bits(),
            );
            let column = draw & column_mask;
            let place = (age >> ROW_SHIFT & ALIAS_MASK) * row_length + column;
            let entry = match short {
                Some(table) => table.swizzle_dyn((place * 0x0404_0404 + 0x0302_0100).to_bytes()),
                None => {
                    u32x16::load_array(simd, place.to_array().map(|place| choices[place as usize]))
                }
            };
            let xform = (draw | ALIAS_MASK)
                .simd_lt(entry)
                .select(column, entry & ALIAS_MASK);
            self.by_xform
                .keys
                .push((age & LEFT_MASK).simd_eq(0).select(ended, xform).to_array());
        }
        self.by_xform.sort(simd);
        self.live = self.by_xform.range(work.xforms() - 1).end;
    }
}

/// Puts those of the points `among` that are NaN or too far out at random places, and says which they were.
#[inline(always)]
pub fn replace_bad<S: Simd>(
    x: &mut f32x16<S>,
    y: &mut f32x16<S>,
    among: mask32x16<S>,
    generators: &mut Generators,
) -> mask32x16<S> {
    let bad = among
        & (x.to_bits() << 1)
            .max(y.to_bits() << 1)
            .simd_gt(BAD_ABOVE << 1);
    if bad.any_true() {
        *x = bad.select(generators.anywhere(x.simd), *x);
        *y = bad.select(generators.anywhere(y.simd), *y);
    }
    bad
}
