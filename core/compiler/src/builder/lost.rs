//! JWildfire's points that are not a number, in flames whose weighting fields vary the colour.
//!
//! Such a point is *lost*: it is not plotted until an xform that ignores its input gives it a place again, or JWildfire's
//! next check restarts it. A field that is read at a lost point makes the colour NaN as well. Only a restart mends that,
//! so a few lost points can give most of a picture the palette's first colour.

use super::Builder;
use crate::argument::Argument;
use crate::ir::{Id, Node};
use crate::op::Op;

/// JWildfire looks for lost points once in so many steps.
pub const STEPS_PER_CHECK: f64 = 1000.0;
/// Larger coordinates have overflowed.
const LARGEST: f64 = 1e37;
/// The values of [`Channel::Spoiled`](crate::Channel::Spoiled), which is 0 at the start of a trajectory.
const SOUND: f64 = 1.0;
pub const SPOILED: f64 = 2.0;

impl Builder {
    /// Gives a spoiled colour the coordinate 0. `spoils` says that this xform's field spoils a lost point's.
    pub(super) fn spoil_color(&mut self, spoils: bool) {
        let share = self.argument(Argument::SpoiledShare);
        let (graph, point) = (&mut self.graph, &mut self.point);
        let [zero, sound, spoiled] = [0.0, SOUND, SPOILED].map(|number| graph.constant(number));
        let draw = graph.random();
        let [is_new, by_chance, before] = [
            [point.spoiled, sound],
            [draw, share],
            [sound, point.spoiled],
        ]
        .map(|pair| graph.apply(Op::Less, &pair));
        let mut is_spoiled = graph.apply(Op::Select, &[is_new, by_chance, before]);
        if spoils {
            is_spoiled = graph.apply(Op::Or, &[is_spoiled, point.lost]);
        }
        point.spoiled = graph.apply(Op::Select, &[is_spoiled, spoiled, sound]);
        point.color = graph.apply(Op::Select, &[is_spoiled, zero, point.color]);
    }

    /// Ends a step in which the point may be lost or found, and gives the weight to plot it with.
    pub(super) fn track_lost_point(&mut self, weight: Id) -> Id {
        let (graph, point) = (&mut self.graph, &mut self.point);
        let [x, y, _] = point.place;
        let code = graph.with_outputs(vec![x, y]);
        let reads_place = graph.truth([0, 1].into_iter().any(|n| code.reads(Node::Input(n))));
        let [zero, largest, sound, chance] =
            [0.0, LARGEST, SOUND, STEPS_PER_CHECK.recip()].map(|number| graph.constant(number));

        let sizes = [x, y].map(|value| graph.apply(Op::Abs, &[value]));
        let size = graph.add(sizes[0], sizes[1]);
        let is_finite = graph.apply(Op::Less, &[size, largest]);
        let (newly, still) = (
            graph.apply(Op::Not, &[is_finite]),
            graph.apply(Op::And, &[point.lost, reads_place]),
        );
        let draw = graph.random();
        let is_checked = graph.apply(Op::Less, &[draw, chance]);
        let is_hidden = graph.apply(Op::Or, &[newly, still]);
        let restarts = graph.apply(Op::And, &[is_hidden, is_checked]);
        let goes_on = graph.apply(Op::Not, &[restarts]);
        point.lost = graph.apply(Op::And, &[is_hidden, goes_on]);
        point.spoiled = graph.apply(Op::Select, &[restarts, sound, point.spoiled]);
        let anywhere = [graph.random(), graph.random(), zero];
        point.place = std::array::from_fn(|axis| {
            graph.apply(Op::Select, &[is_hidden, anywhere[axis], point.place[axis]])
        });
        graph.apply(Op::Select, &[is_hidden, zero, weight])
    }
}
