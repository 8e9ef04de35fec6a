//! The trajectories of one assignment, which take their steps together.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};
use flamewright_compiler::POINT_VALUES;
use flamewright_engine::Counts;
use flamewright_engine::assignments::Assignments;
use flamewright_engine::constants::BAD_RUN;
use flamewright_engine::generator::Generator;
use flamewright_engine::work::Work;

use crate::deal::{Dealer, GROUP};
use crate::lanes::{Generators, LANES, Vector, count, vectorized};
use crate::machine::{CHUNK, Machine, Run, VECTORS};
use crate::math::flush;
use crate::points::{BAD_MASK, BAD_SHIFT, FUSE_SHIFT, HAS_POINT, LEFT_MASK, Points, replace_bad};
use crate::sort::Sorter;
use crate::tapes::Tapes;

/// The generators that each crew takes: one for each lane of a run, a vector of them for its choices, and another for rounding.
const GENERATORS: u64 = (CHUNK + 2 * LANES) as u64;

pub struct Crew {
    assignment: u64,
    laps: u32,
    pub layer: usize,
    pub moment: usize,
    /// A step has run out of rounds.
    pub ran_out: bool,
    /// Some trajectory has steps left.
    pub is_live: bool,
    /// The xform that each vector took at the last step. Vectors past this list are not in use.
    pub xforms: Vec<u32>,
    pub points: Points,
    /// The weight to plot each point with: 0 during the fuse, after a bad step and in a lane that holds no point.
    pub weights: Vec<Vector>,
    pub generators: [Generators; VECTORS],
    /// Only samples in view are rounded. With generators of their own, trajectories do not depend on the view.
    pub rounding: Generators,
    /// The points before the last step, in the same places.
    previous: Points,
    chooser: Chooser,
}

enum Chooser {
    Dealer(Dealer),
    Sorter(Box<Sorter>),
}

impl Crew {
    /// The crew of an assignment, if there is such an assignment. Its trajectories are whole but for the last.
    pub fn new(work: &Work, assignments: &Assignments, assignment: u64, seed: u64) -> Option<Self> {
        let (iterations, trajectory) =
            (assignments.iterations(assignment)?, assignments.trajectory);
        let count = iterations.div_ceil(trajectory) as usize;
        let [first, choosing, rounding] =
            [0, CHUNK, CHUNK + LANES].map(|offset| assignment * GENERATORS + offset as u64);
        // Dealing needs whole groups of vectors, so a small crew would mostly step lanes that hold no point.
        let (vectors, room, chooser) = if work.xaos || count <= GROUP * LANES / 2 {
            let room = Sorter::room(count, work.xforms());
            let sorter = Sorter::new(Generators::new(seed, choosing), work.xforms(), room);
            (count.div_ceil(LANES), room, Chooser::Sorter(sorter.into()))
        } else {
            let vectors = count.div_ceil(LANES).next_multiple_of(GROUP);
            (
                vectors,
                vectors,
                Chooser::Dealer(Dealer::new(Generator::new(seed, choosing), vectors)),
            )
        };
        let points = Points::empty(
            room,
            work.program.xform.values(),
            matches!(chooser, Chooser::Sorter(_)),
        );
        let mut crew = Self {
            assignment,
            laps: 0,
            layer: assignments.layer(assignment),
            moment: 0,
            ran_out: false,
            is_live: true,
            xforms: vec![0; vectors],
            previous: points.clone(),
            points,
            weights: vec![Vector::default(); room],
            generators: std::array::from_fn(|vector| {
                Generators::new(seed, first + (vector * LANES) as u64)
            }),
            rounding: Generators::new(seed, rounding),
            chooser,
        };
        let ages: &mut [u32] = bytemuck::cast_slice_mut(&mut crew.points.ages);
        for (done, age) in (0..iterations).step_by(trajectory as usize).zip(ages) {
            *age = (iterations - done).min(trajectory) | work.fuse << FUSE_SHIFT;
        }
        Some(crew)
    }

    /// Gives each point a random place and colour to start from.
    #[inline(always)]
    fn scatter<S: Simd>(&mut self, simd: S) {
        for vector in 0..self.xforms.len() {
            let generators = &mut self.generators[vector % VECTORS];
            let start = [
                generators.anywhere(simd),
                generators.anywhere(simd),
                generators.unit(simd),
            ];
            for (list, values) in self.points.values.iter_mut().zip(start) {
                list[vector] = Vector::of_reals(values);
            }
        }
    }

    #[inline(always)]
    pub fn begin_lap<S: Simd>(&mut self, simd: S, assignments: &Assignments) {
        if self.laps == 0 {
            self.scatter(simd);
        }
        self.moment = assignments.moment(self.assignment, self.laps);
        self.laps += 1;
    }

    /// Moves every point that has steps left.
    #[inline(never)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        work: &Work,
        tapes: &Tapes,
        machine: &Machine,
        counts: &mut Counts,
    ) {
        let layer = &tapes.layers[self.layer];
        self.choose(simd, work, &layer.xforms_by_path);
        self.is_live = false;
        let (records, record_length) = (
            &work.moments[self.moment].records,
            4 * work.record(0, 0).len() as u32,
        );
        let mut first = 0;
        while let Some(&xform) = self.xforms.get(first) {
            let path = layer.path_of_xform[xform as usize];
            let on_path = self.xforms[first..]
                .iter()
                .take_while(|&&xform| layer.path_of_xform[xform as usize] == path);
            let (mut starts, mut vectors) = ([0; VECTORS], first..first);
            for (start, xform) in starts.iter_mut().zip(on_path) {
                (*start, vectors.end) = (xform * record_length, vectors.end + 1);
            }
            first = vectors.end;
            vectorized!(simd, {
                for (index, list) in self.previous.values.iter().enumerate() {
                    machine.set_input(index, &list[vectors.clone()]);
                }
                let moved = machine.run_each(
                    simd,
                    &tapes.paths[path],
                    records,
                    &starts[..vectors.len()],
                    &mut self.generators[..vectors.len()],
                );
                self.accept(simd, moved, vectors, counts);
            });
        }
    }

    /// Gives each vector an xform, and puts the points in `previous` accordingly.
    fn choose<S: Simd>(&mut self, simd: S, work: &Work, by_path: &[u32]) {
        let (from, to) = (&mut self.points, &mut self.previous);
        match &mut self.chooser {
            Chooser::Dealer(dealer) => {
                dealer.deal(
                    &work.choices_at(self.moment).cumulative,
                    by_path,
                    &mut self.xforms,
                );
                dealer.shuffle(simd, from, to);
            }
            Chooser::Sorter(sorter) => {
                sorter.choose(simd, work, self.moment, from, self.xforms.len());
                sorter.sort(simd, by_path, from, to, &mut self.xforms);
                to.fill_empty_lanes(simd, self.xforms.len());
            }
        }
    }

    /// Takes the results of a run as the new points of some vectors. A bad point is replaced, and takes its step again.
    #[inline(always)]
    fn accept<S: Simd>(&mut self, simd: S, moved: Run, vectors: Range<usize>, counts: &mut Counts) {
        let Points { values, ages, rows } = &mut self.points;
        let ([xs, ys, colors], channels) = values
            .split_first_chunk_mut::<POINT_VALUES>()
            .expect(HAS_POINT);
        let [new_x, new_y, new_color, weight] = [
            moved.output(0),
            moved.output(1),
            moved.output(2),
            moved.weight(),
        ];
        let (zero, mut left, mut iterations) =
            (f32x16::splat(simd, 0.0), u32x16::splat(simd, 0), 0);
        for (index, (vector, generators)) in vectors.zip(&mut self.generators).enumerate() {
            let (mut x, mut y) = (new_x.get(simd, index), new_y.get(simd, index));
            let mut age = self.previous.ages[vector].words(simd);
            let mut accepted = (age & LEFT_MASK).simd_ne(0);
            let bad = replace_bad(&mut x, &mut y, accepted, generators, &mut self.ran_out);
            if let Some(bad) = bad {
                counts.bad_points += count(bad) as u64;
                age = bad.select(age + (1 << BAD_SHIFT), age);
                accepted &= !bad | (age & BAD_MASK).simd_ge(BAD_RUN << BAD_SHIFT);
            }
            let (fusing, stepped) = (age.simd_ge(1 << FUSE_SHIFT), age & !BAD_MASK);
            age = accepted.select(fusing.select(stepped - (1 << FUSE_SHIFT), stepped - 1), age);
            let counted = accepted & !fusing;
            (left, iterations) = (left | age, iterations + count(counted));

            self.weights[vector] = Vector::of_reals(counted.select(weight.get(simd, index), zero));
            ages[vector] = Vector::of_words(age);
            xs[vector] = Vector::of_reals(flush(x));
            ys[vector] = Vector::of_reals(flush(y));
            colors[vector] = Vector::of_reals(flush(new_color.get(simd, index)));
            for (value, channel) in (POINT_VALUES..).zip(&mut *channels) {
                let words = moved.output(value).get(simd, index);
                channel[vector] = Vector::of_reals(match bad {
                    Some(bad) => bad.select(zero, words),
                    None => words,
                });
            }
            if let Some(row) = rows.get_mut(vector) {
                let next = u32x16::splat(simd, self.xforms[vector] + 1);
                *row =
                    Vector::of_words(accepted.select(next, self.previous.rows[vector].words(simd)));
            }
        }
        counts.iterations += iterations as u64;
        self.is_live |= (left & LEFT_MASK).simd_ne(0).any_true();
    }
}
