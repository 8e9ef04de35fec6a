//! Walkers that each take a step of their own choosing. They are sorted by xform to make vectors.

use fearless_simd::prelude::*;
use flamewright_compiler::{OFFSETS, OUT_OF_ROUNDS, POINT_VALUES, Tape};
use flamewright_engine::constants::BAD_ABOVE;
use flamewright_engine::generator::unit;
use flamewright_engine::steer::{Draws, Step};
use flamewright_engine::work::Work;

use crate::lanes::{Generators, LANES, Vector};
use crate::machine::{CHUNK, Machine, VECTORS};
use crate::math::flush;
use crate::tapes::Tapes;

/// The place of a walker's weight among its numbers. Between steps, the first offset's place is free for it.
pub const WEIGHT: usize = POINT_VALUES;
/// The place of the first channel that lasts from step to step.
pub const CARRIED: usize = POINT_VALUES + OFFSETS;

/// A step that one walker is to take.
#[derive(Clone, Copy)]
pub struct Order {
    pub walker: u32,
    pub step: Step,
    /// These give the place for a bad point.
    pub draws: Draws,
}

pub struct Walkers<'a> {
    work: &'a Work,
    tapes: &'a Tapes,
    moment: usize,
    machine: Machine,
    /// The routines draw random numbers.
    pub draws: bool,
    /// The routines' values, for one walker after another.
    numbers: Vec<f32>,
    width: usize,
    /// The steps that wait for each xform, and last those that wait for the final routine.
    orders: Vec<Vec<Order>>,
    pub ran_out: bool,
}

impl<'a> Walkers<'a> {
    pub fn new(work: &'a Work, tapes: &'a Tapes, moment: usize, count: usize) -> Self {
        let width = work.program.xform.values();
        Self {
            work,
            tapes,
            moment,
            machine: Machine::new(tapes.all()),
            draws: work.program.xform.draws() || work.program.final_xform.draws(),
            numbers: vec![0.0; count * width],
            width,
            orders: vec![Vec::new(); work.xforms() + 1],
            ran_out: false,
        }
    }

    #[inline(always)]
    pub fn numbers(&mut self, walker: u32) -> &mut [f32] {
        &mut self.numbers[walker as usize * self.width..][..self.width]
    }

    pub fn start_anywhere(&mut self, walker: u32, draws: Draws) {
        let numbers = self.numbers(walker);
        numbers[..2].copy_from_slice(&draws.anywhere());
        numbers[WEIGHT..].fill(0.0);
    }

    #[inline(always)]
    pub fn order_xform(&mut self, order: Order) {
        self.orders[order.step.xform as usize].push(order);
    }

    pub fn order_final(&mut self, order: Order) {
        self.orders[self.work.xforms()].push(order);
    }

    /// Takes all the steps that have been ordered.
    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S) {
        let (work, tapes) = (self.work, self.tapes);
        let layer = &tapes.layers[self.moment / work.times()];
        for xform in 0..self.orders.len() {
            let mut orders = std::mem::take(&mut self.orders[xform]);
            let (tape, record) = match layer.path_of_xform.get(xform) {
                Some(&path) => (&tapes.paths[path], work.record(self.moment, xform)),
                None => (
                    &layer.final_tape,
                    &work.moments[self.moment].final_record[..],
                ),
            };
            for orders in orders.chunks(CHUNK) {
                self.run(simd, tape, record, orders, xform == work.xforms());
            }
            orders.clear();
            self.orders[xform] = orders;
        }
    }

    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        tape: &Tape,
        record: &[[f32; 4]],
        orders: &[Order],
        is_final: bool,
    ) {
        let mut generators: [Generators; VECTORS] = Default::default();
        let kept = (0..POINT_VALUES).chain(CARRIED..self.width);
        for (vector, orders) in orders.chunks(LANES).enumerate() {
            // The lanes past the end repeat the first, so that they make no loop longer.
            let starts: [usize; LANES] = std::array::from_fn(|lane| {
                orders.get(lane).unwrap_or(&orders[0]).walker as usize * self.width
            });
            for index in kept.clone() {
                self.machine.set_vector(
                    index,
                    vector,
                    Vector(starts.map(|start| self.numbers[start + index])),
                );
            }
            if self.draws {
                let mut offsets = [Vector::default(); OFFSETS];
                for (lane, order) in orders.iter().enumerate() {
                    generators[vector].set_lane(lane, order.step.generator());
                    for (offsets, bits) in offsets.iter_mut().zip(order.step.offsets) {
                        offsets.0[lane] = unit(bits);
                    }
                }
                for (index, offsets) in (POINT_VALUES..).zip(offsets) {
                    self.machine.set_vector(index, vector, offsets);
                }
            }
        }
        let run = self.machine.run(
            simd,
            tape,
            record,
            &mut generators[..orders.len().div_ceil(LANES)],
        );
        let changed = (0..POINT_VALUES).chain(tape.changed_channels.iter().copied());
        for index in changed.chain([WEIGHT]) {
            let values = if index == WEIGHT {
                run.weight()
            } else {
                run.output(index)
            };
            for (vector, orders) in orders.chunks(LANES).enumerate() {
                let values = values.get(simd, vector);
                let values = if index < POINT_VALUES {
                    flush(values)
                } else {
                    values
                };
                for (order, value) in orders.iter().zip(values.to_array()) {
                    let place = &mut self.numbers[order.walker as usize * self.width + index];
                    *place = if is_final && index == WEIGHT {
                        *place * value
                    } else {
                        value
                    };
                }
            }
        }
        for order in orders {
            let [x, y] = [0, 1].map(|axis| self.numbers(order.walker)[axis]);
            if (x.to_bits() << 1).max(y.to_bits() << 1) > BAD_ABOVE << 1 {
                self.ran_out |= [x, y] == OUT_OF_ROUNDS;
                self.start_anywhere(order.walker, order.draws);
            }
        }
    }
}
