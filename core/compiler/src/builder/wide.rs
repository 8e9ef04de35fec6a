//! How a point of f64 code travels from step to step, and to the histogram.
//!
//! Each coordinate is two channels, its [halves](Channel::Half). Backends still see x and y as f32s, measured from the
//! scene's origin. They test those for bad points, and start a trajectory by setting them and clearing the channels.

use super::Builder;
use super::point::input_of;
use crate::argument::Argument;
use crate::channel::Channel;
use crate::ir::Id;
use crate::op::Op;

impl Builder {
    /// Takes each coordinate that has halves from them.
    pub(super) fn join_halves(&mut self, channels: &[Channel]) {
        for axis in 0..3 {
            let [Some(first), Some(second)] =
                [0, 1].map(|half| input_of(channels, Channel::Half(2 * axis + half)))
            else {
                continue;
            };
            let origin = self.origin(axis);
            let graph = &mut self.graph;
            let halves = [first, second].map(|input| graph.intern(input));
            let (bits, none) = (graph.apply(Op::BitOr, &halves), graph.word(0));
            let is_new = graph.apply(Op::WordEqual, &[bits, none]);
            let start = graph.add(self.point.place[axis], origin);
            let joined = graph.apply(Op::FromHalves, &halves);
            self.point.place[axis] = graph.apply(Op::Select, &[is_new, start, joined]);
            self.wide_axes = axis + 1;
        }
    }

    /// Gives the halves of the point's coordinates, and leaves its place as backends see it.
    pub(super) fn split_into_halves(&mut self) -> Vec<(Channel, Id)> {
        let mut halves = Vec::new();
        for axis in 0..self.wide_axes {
            let (value, origin) = (self.point.place[axis], self.origin(axis));
            for (half, op) in [Op::FirstHalf, Op::SecondHalf].into_iter().enumerate() {
                halves.push((
                    Channel::Half(2 * axis + half),
                    self.graph.for_device(op, value),
                ));
            }
            self.point.place[axis] = self.graph.sub(value, origin);
        }
        halves
    }

    /// Measures a plotted point from the camera's centre, after which f32 is fine enough for it.
    pub(super) fn subtract_center(&mut self) {
        for axis in 0..self.wide_axes.min(2) {
            let center = self.argument(Argument::Center(axis));
            self.point.place[axis] = self.graph.sub(self.point.place[axis], center);
        }
    }

    fn origin(&mut self, axis: usize) -> Id {
        match axis {
            0 | 1 => self.argument(Argument::Origin(axis)),
            _ => self.graph.constant(0.0),
        }
    }
}
