//! Bundles of sixteen walkers that take the same xform, each with random numbers of its own.

use fearless_simd::mask32x16;
use fearless_simd::prelude::*;
use flamewright_compiler::{OFFSETS, POINT_VALUES};
use flamewright_engine::generator::unit;
use flamewright_engine::steer::{Draws, Step};
use flamewright_engine::work::Work;

use crate::lanes::{Generators, LANES, Vector, vectorized};
use crate::machine::{Machine, VECTORS};
use crate::math::flush;
use crate::points::replace_bad;
use crate::tapes::Tapes;

/// The place of the first channel that lasts from step to step.
const CARRIED: usize = POINT_VALUES + OFFSETS;

#[derive(Clone)]
pub struct Bundle {
    /// The routines' values. Between steps, the first offset's place has the weight.
    pub values: Vec<Vector>,
    /// The xform to take next, or none for the final routine.
    pub xform: Option<u32>,
    generators: Generators,
    /// The weights before the next step.
    weights: Vector,
    /// Each walker's draws for the next step.
    pub draws: [Draws; LANES],
}

impl Bundle {
    pub fn new(work: &Work) -> Self {
        Self {
            values: vec![Vector::default(); work.program.xform.values()],
            xform: None,
            generators: Generators::default(),
            weights: Vector::default(),
            draws: [Draws::default(); LANES],
        }
    }

    /// The numbers of a walker: x, y, colour, weight and the channels that last.
    pub fn width(work: &Work) -> usize {
        work.program.xform.values() - OFFSETS + 1
    }

    #[inline(always)]
    pub fn set_walker(&mut self, lane: usize, numbers: &[f32]) {
        let (first, channels) = self.values.split_at_mut(CARRIED);
        for (vector, &number) in first[..=POINT_VALUES]
            .iter_mut()
            .chain(channels)
            .zip(numbers)
        {
            vector.0[lane] = number;
        }
    }

    pub fn get_walker(&self, lane: usize, numbers: &mut [f32]) {
        for (vector, number) in self.values[..=POINT_VALUES]
            .iter()
            .chain(&self.values[CARRIED..])
            .zip(numbers)
        {
            *number = vector.0[lane];
        }
    }

    /// Sets up the next step. `step_of` makes each walker's from its draws, if the routines draw at all.
    #[inline(always)]
    pub fn prepare(&mut self, xform: Option<u32>, step_of: Option<impl Fn(Draws) -> Step>) {
        (self.xform, self.weights) = (xform, self.values[POINT_VALUES]);
        let Some(step_of) = step_of else {
            return;
        };
        let mut offsets = [Vector::default(); OFFSETS];
        for lane in 0..LANES {
            let step = step_of(self.draws[lane]);
            self.generators.set_lane(lane, step.generator());
            for (offsets, bits) in offsets.iter_mut().zip(step.offsets) {
                offsets.0[lane] = unit(bits);
            }
        }
        self.values[POINT_VALUES..CARRIED].copy_from_slice(&offsets);
    }
}

/// Takes bundles through their steps.
pub struct Stepper<'a> {
    work: &'a Work,
    tapes: &'a Tapes,
    moment: usize,
    machine: Machine,
    generators: [Generators; VECTORS],
    /// The bundles that wait for each path of the xform routine, and last those for the final routine.
    queues: Vec<Vec<usize>>,
    /// The routines draw random numbers.
    pub draws: bool,
    pub ran_out: bool,
}

impl<'a> Stepper<'a> {
    pub fn new(work: &'a Work, tapes: &'a Tapes, moment: usize) -> Self {
        Self {
            work,
            tapes,
            moment,
            machine: Machine::new(tapes.all()),
            generators: Default::default(),
            queues: vec![Vec::new(); tapes.paths.len() + 1],
            draws: work.program.xform.draws() || work.program.final_xform.draws(),
            ran_out: false,
        }
    }

    /// Takes the step that each bundle has prepared.
    #[inline(never)]
    pub fn step<S: Simd>(&mut self, simd: S, bundles: &mut [Bundle]) {
        let (mut queues, layer) = (
            std::mem::take(&mut self.queues),
            &self.tapes.layers[self.moment / self.work.times()],
        );
        for (index, bundle) in bundles.iter().enumerate() {
            let path = bundle
                .xform
                .map(|xform| layer.path_of_xform[xform as usize]);
            queues[path.unwrap_or(self.tapes.paths.len())].push(index);
        }
        for (path, queue) in queues.iter_mut().enumerate() {
            for indices in queue.chunks(VECTORS) {
                vectorized!(simd, self.run(simd, path, indices, bundles));
            }
            queue.clear();
        }
        self.queues = queues;
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, path: usize, indices: &[usize], bundles: &mut [Bundle]) {
        let (moment, layer) = (
            &self.work.moments[self.moment],
            &self.tapes.layers[self.moment / self.work.times()],
        );
        let (tape, records) = match self.tapes.paths.get(path) {
            Some(tape) => (tape, &moment.records),
            None => (&layer.final_tape, &moment.final_record),
        };
        let (mut starts, record_length) = ([0; VECTORS], 4 * self.work.record(0, 0).len() as u32);
        for (vector, &index) in indices.iter().enumerate() {
            let bundle = &bundles[index];
            starts[vector] = bundle.xform.unwrap_or(0) * record_length;
            if self.draws {
                self.generators[vector].clone_from(&bundle.generators);
            }
            for (value, &values) in bundle.values.iter().enumerate() {
                self.machine.set_vector(value, vector, values);
            }
        }
        let count = indices.len();
        let run = self.machine.run_each(
            simd,
            tape,
            records,
            &starts[..count],
            &mut self.generators[..count],
        );
        for &value in &tape.changed_channels {
            let output = run.output(value);
            for (vector, &index) in indices.iter().enumerate() {
                bundles[index].values[value] = Vector::of_reals(output.get(simd, vector));
            }
        }
        let outputs = [run.output(0), run.output(1), run.output(2), run.weight()];
        for (vector, &index) in indices.iter().enumerate() {
            let bundle = &mut bundles[index];
            let (mut x, mut y) = (outputs[0].get(simd, vector), outputs[1].get(simd, vector));
            let mut weight = outputs[3].get(simd, vector);
            if bundle.xform.is_none() {
                weight *= bundle.weights.reals(simd);
            }
            let all = mask32x16::splat(simd, true);
            let bad = replace_bad(
                &mut x,
                &mut y,
                all,
                &mut self.generators[vector],
                &mut self.ran_out,
            );
            for (place, values) in
                bundle
                    .values
                    .iter_mut()
                    .zip([x, y, outputs[2].get(simd, vector), weight])
            {
                *place = Vector::of_reals(flush(values));
            }
            if let Some(bad) = bad {
                restart(bundle, bad.to_bitmask());
            }
        }
    }
}

/// Puts some of a bundle's walkers anywhere, hidden and with blank channels.
#[cold]
fn restart(bundle: &mut Bundle, lanes: u64) {
    for lane in (0..LANES).filter(|lane| lanes >> lane & 1 != 0) {
        [bundle.values[0].0[lane], bundle.values[1].0[lane]] = bundle.draws[lane].anywhere();
        bundle.values[POINT_VALUES..]
            .iter_mut()
            .for_each(|vector| vector.0[lane] = 0.0);
    }
}
