//! The trajectories of one job, stepped together. Each chooses its own xform; sorting makes vectors of them.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16, u32x16};
use flamewright_compiler::{Routine, Tape};
use flamewright_engine::Counts;
use flamewright_engine::work::{ALIAS_MASK, BAD_ABOVE, BAD_RUN, FUSE, TRAJECTORY, Work, choose};

use crate::lanes::{Generators, LANES, load_columns, store_columns};
use crate::machine::{CHUNK, Machine};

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
    pub moment: usize,
    /// How many of the points took the last step. The others' trajectories have ended.
    pub live: usize,
    pub points: Vec<Point>,
    /// The weight to plot each point with: 0 during the fuse and after a bad step.
    pub weights: Vec<f32>,
    /// These stay in their places while the points move among them.
    pub generators: Vec<Generators>,
    sorted: Vec<Point>,
    /// For each point its draw, and then its xform above its rank among those that chose the same.
    tickets: Vec<u32>,
    /// For each xform, and then for the points that have ended, its count and then its start.
    groups: Vec<u32>,
}

impl Crew {
    /// A crew that will plot `iterations`, in trajectories that are whole but for the last.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, work: &Work, moment: usize, iterations: u32, seed: u64, first_walker: u64) -> Self {
        let live = iterations.div_ceil(TRAJECTORY) as usize;
        let room = live.next_multiple_of(LANES) + LANES;
        let mut generators: Vec<_> =
            (0..live).step_by(LANES).map(|lane| Generators::new(seed, first_walker + lane as u64)).collect();
        let mut points = vec![[0.0; 4]; room];
        for (generators, points) in generators.iter_mut().zip(points.chunks_mut(LANES)) {
            let (x, y, color) = (generators.anywhere(simd), generators.anywhere(simd), generators.unit(simd));
            store_columns([x, y, color, color], points);
        }
        for (done, point) in (0..).step_by(TRAJECTORY as usize).zip(&mut points) {
            point[3] = f32::from_bits(iterations.saturating_sub(done).min(TRAJECTORY) | FUSE << FUSE_SHIFT);
        }
        let (weights, sorted, tickets) = (vec![0.0; room], points.clone(), vec![0; room]);
        Self { moment, live, points, weights, generators, sorted, tickets, groups: vec![0; work.xforms() + 1] }
    }

    /// Moves every point that has steps left.
    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S, work: &Work, tapes: &[Tape], machine: &Machine, counts: &mut Counts) {
        self.sort(simd, work);
        let lanes = u32x16::from_fn(simd, |lane| lane as u32);
        for xform in 0..work.xforms() {
            let end = self.groups[xform + 1] as usize;
            for start in (self.groups[xform] as usize..end).step_by(CHUNK) {
                let vectors = (end - start).min(CHUNK).div_ceil(LANES);
                let mut ages = [[0; LANES]; CHUNK / LANES];
                for (vector, ages) in ages[..vectors].iter_mut().enumerate() {
                    let columns = load_columns(simd, &self.sorted[start + vector * LANES..]);
                    *ages = columns[3].to_bits().to_array();
                    machine.set_inputs(vector, columns);
                }
                let record = work.record(self.moment, xform);
                let generators = &mut self.generators[..vectors];
                let moved = machine.run(simd, &tapes[Routine::path_of(record)], record, generators);
                // What a group writes past its end, the next one overwrites.
                for (vector, generators) in generators.iter_mut().enumerate() {
                    let at = start + vector * LANES;
                    let [mut x, mut y, color, weight] = moved.get(simd, vector);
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
                    age = accepted.select(fusing.select(stepped - (1 << FUSE_SHIFT), stepped - 1), age);
                    let counted = accepted & !fusing;
                    counts.iterations += u64::from(counted.to_bitmask().count_ones());
                    counted.select(weight, f32x16::splat(simd, 0.0)).store_slice(&mut self.weights[at..][..LANES]);
                    store_columns([flush(x), flush(y), flush(color), f32x16::from_bits(age)], &mut self.points[at..]);
                }
            }
        }
        self.weights[self.live..][..LANES].fill(0.0);
    }

    /// Chooses each point's xform, and sorts the points by it.
    #[inline(always)]
    fn sort<S: Simd>(&mut self, simd: S, work: &Work) {
        let vectors = self.tickets[..self.live.next_multiple_of(LANES)].as_chunks_mut().0;
        for (tickets, generators) in vectors.iter_mut().zip(&mut self.generators) {
            generators.bits(simd).store_array(tickets);
        }
        let (choices, ended) = (&work.moments[self.moment].choices[..], work.xforms() as u32);
        let (column_mask, row_length) = (work.columns() as u32 - 1, if work.xaos { work.columns() as u32 } else { 0 });
        let (groups, points, tickets) = (&mut self.groups[..], &self.points[..self.live], &mut self.tickets[..]);
        groups.fill(0);
        for (ticket, point) in tickets.iter_mut().zip(points) {
            let (draw, age) = (*ticket, point[3].to_bits());
            let column = draw & column_mask;
            let entry = choices[((age >> ROW_SHIFT & ALIAS_MASK) * row_length + column) as usize];
            let xform = if age & LEFT_MASK == 0 { ended } else { choose(entry, column, draw) };
            *ticket = xform << 16 | groups[xform as usize];
            groups[xform as usize] += 1;
        }
        let mut start = 0;
        for group in groups.iter_mut() {
            start += std::mem::replace(group, start);
        }
        let sorted = &mut self.sorted[..];
        for (ticket, point) in tickets.iter().zip(points) {
            sorted[(groups[(ticket >> 16) as usize] + (ticket & 0xffff)) as usize] = *point;
        }
        self.live = groups[ended as usize] as usize;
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
    let bad = among & (x.to_bits() << 1).max(y.to_bits() << 1).simd_gt(BAD_ABOVE << 1);
    if bad.any_true() {
        *x = bad.select(generators.anywhere(x.simd), *x);
        *y = bad.select(generators.anywhere(y.simd), *y);
    }
    bad
}

/// A number that keeps shrinking would stay subnormal, which is slow on a CPU and zero on a GPU.
#[inline(always)]
fn flush<S: Simd>(number: f32x16<S>) -> f32x16<S> {
    number.abs().simd_lt(f32::MIN_POSITIVE).select(f32x16::splat(number.simd, 0.0), number)
}
