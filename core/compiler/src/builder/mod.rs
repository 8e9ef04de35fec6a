//! Builds the graph of one path of a routine, step by step.

mod background;
mod call;
mod color;
mod field;
mod inlined;
mod lost;
mod plotting;
mod point;
mod subflame;
mod wide;
mod xform;

use std::collections::BTreeSet;

pub use self::background::painted;
use self::inlined::Inlined;
pub use self::lost::{SPOILED, STEPS_PER_CHECK};
pub use self::plotting::MATERIAL_STEPS;
use self::point::{Point, input_of};
use crate::argument::Argument;
use crate::channel::{Channel, POINT_VALUES};
use crate::error::Error;
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::limits::MAX_FLAME_OPERATIONS;
use crate::op::Op;
use crate::outline::Rules;
use crate::tables::Tables;

/// The x and y of a step in which a loop ran out of rounds. They are those of a bad point, which backends look at anyway.
pub const OUT_OF_ROUNDS: [f32; 2] = [1.234_567_8e37, -2.345_679e37];

/// How far out a point is held where far points go on.
const FARTHEST: f64 = 1e9;

/// What the paths of one flame count together, and hand on from one to the next.
#[derive(Debug, Default)]
pub struct Shared {
    pub tables: Tables,
    pub effort: usize,
    pub operations: usize,
    /// The operations that the costliest variation may take, and its name.
    pub costliest: (usize, &'static str),
    /// The variations that have a loop with a run-time count.
    pub with_run_time_loops: BTreeSet<&'static str>,
    /// Some variation sets red, green and blue.
    pub sets_rgb: bool,
}

pub struct Builder {
    graph: Graph,
    rules: Rules,
    arguments: Vec<Argument>,
    point: Point,
    /// How many of x, y and z travel as halves: none unless the code is f64.
    wide_axes: usize,
    /// The layer whose numbers are constants, while code is built for a subflame or for the background.
    inlined: Option<Inlined>,
    shared: Shared,
}

/// A path whose graph is complete.
pub struct Path {
    graph: Graph,
    arguments: Vec<Argument>,
    /// x, y, colour and weight.
    shown: [Id; 4],
    /// The channels that it may give another value, with that value.
    changed: Vec<(Channel, Id)>,
}

impl Builder {
    pub fn new(rules: Rules, channels: &[Channel], memory: usize) -> Self {
        let mut graph = Graph::default();
        graph.is_wide = rules.is_wide;
        let mut builder = Self {
            point: Point::given(&mut graph, channels, memory),
            wide_axes: 0,
            graph,
            rules,
            arguments: Vec::new(),
            inlined: None,
            shared: Shared::default(),
        };
        builder.join_halves(channels);
        builder
    }

    /// Takes some steps, and counts them with those of the flame's other paths.
    pub fn sharing(
        &mut self,
        shared: &mut Shared,
        steps: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.shared = std::mem::take(shared);
        (self.graph.tables, self.graph.effort) =
            (std::mem::take(&mut self.shared.tables), self.shared.effort);
        self.shared.operations -= self.graph.operations().min(self.shared.operations);
        steps(self)?;
        self.check_size()?;
        *shared = std::mem::take(&mut self.shared);
        (shared.tables, shared.effort) =
            (std::mem::take(&mut self.graph.tables), self.graph.effort);
        shared.operations += self.graph.operations();
        Ok(())
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.shared.operations + self.graph.operations() > MAX_FLAME_OPERATIONS {
            return Err(Error(format!(
                "the flame's variations come to more operations than the limit of {MAX_FLAME_OPERATIONS}"
            )));
        }
        Ok(())
    }

    /// Ends the path of an xform. Unless `hides`, a hidden point keeps its weight, for the final routine to decide.
    pub fn finish_xform(mut self, hides: bool) -> Path {
        if self.rules.holds_far_points {
            self.hold_far_point();
        }
        let mut weight = self.argument(Argument::Weight);
        if self.rules.dialect.rules().opacity_is_chance {
            let draw = self.graph.random();
            let plotted = self.graph.apply(Op::Less, &[draw, weight]);
            weight = self.graph.stored(plotted);
        }
        if self.rules.loses_points {
            weight = self.track_lost_point(weight);
        }
        let mut changed = self.point.channels(&mut self.graph);
        changed.retain(|&(channel, _)| {
            channel != Channel::Hidden || self.rules.dialect.rules().hiding_lasts
        });
        changed.extend(self.split_into_halves());
        if !hides {
            self.point.hidden = self.graph.truth(false);
        }
        self.finish(weight, changed)
    }

    /// Draws a far point in along its ray, to where it is not yet bad. One that is not finite stays bad.
    fn hold_far_point(&mut self) {
        let (graph, [x, y, _]) = (&mut self.graph, self.point.place);
        let sizes = [x, y].map(|value| graph.apply(Op::Abs, &[value]));
        let (size, limit) = (graph.add(sizes[0], sizes[1]), graph.constant(FARTHEST));
        let (per_size, one) = (graph.apply(Op::Recip, &[size]), graph.constant(1.0));
        let shrinking = graph.mul(limit, per_size);
        let factor = graph.apply(Op::Min, &[one, shrinking]);
        self.point.place[..2].copy_from_slice(&[x, y].map(|value| graph.mul(factor, value)));
    }

    /// Ends the final routine. Its weight is 1 or 0. Only what its variations remember is kept for the next step.
    pub fn finish_final(mut self, surface: Option<[Id; 2]>) -> Path {
        let mut changed = self.point.channels(&mut self.graph);
        changed.retain(|(channel, _)| matches!(channel, Channel::Memory(_)));
        changed.extend(
            [Channel::Nearness, Channel::ShownMaterial]
                .into_iter()
                .zip(surface.into_iter().flatten()),
        );
        self.subtract_center();
        let one = self.graph.constant(1.0);
        self.finish(one, changed)
    }

    fn finish(mut self, weight: Id, changed: Vec<(Channel, Id)>) -> Path {
        let Point {
            place,
            color,
            hidden,
            out_of_rounds,
            ..
        } = self.point;
        let [zero, one] = [0.0, 1.0].map(|number| self.graph.constant(number));
        let weight = self.graph.apply(Op::Select, &[hidden, zero, weight]);
        let weight = self.graph.apply(Op::Select, &[out_of_rounds, one, weight]);
        let [x, y] = [0, 1].map(|axis| {
            let mark = self.graph.constant(OUT_OF_ROUNDS[axis].into());
            self.graph
                .apply(Op::Select, &[out_of_rounds, mark, place[axis]])
        });
        Path {
            graph: self.graph,
            arguments: self.arguments,
            shown: [x, y, color, weight],
            changed,
        }
    }

    /// A number of the flame: a parameter of the record, or a constant within an inlined layer.
    fn argument(&mut self, argument: Argument) -> Id {
        if let Some(inlined) = &self.inlined {
            let value = inlined.value(&argument);
            return self.graph.intern(if argument.is_word() {
                Node::Word(value as u32)
            } else {
                Node::constant(value)
            });
        }
        let node = if argument.is_word() {
            Node::WordParameter
        } else {
            Node::Parameter
        };
        // A term's numbers are asked for once, and may be many.
        let may_repeat = !matches!(argument, Argument::Term { .. });
        let known = may_repeat
            .then(|| self.arguments.iter().position(|other| *other == argument))
            .flatten();
        let index = known.unwrap_or_else(|| {
            self.arguments.push(argument);
            self.arguments.len() - 1
        });
        self.graph.intern(node(index))
    }
}

impl Path {
    /// The channels to which it can give another value than 0.
    pub fn makes(&self) -> impl Iterator<Item = Channel> {
        let is_made = |&&(_, id): &&(Channel, Id)| self.graph.node(id) != Node::constant(0.0);
        self.changed
            .iter()
            .filter(is_made)
            .map(|&(channel, _)| channel)
    }

    /// Those of the `channels` that it was built with which affect the plotted point, or one of the channels `kept`.
    pub fn reads(&self, channels: &[Channel], kept: &BTreeSet<Channel>) -> Vec<Channel> {
        let carried = self
            .changed
            .iter()
            .filter(|(channel, _)| kept.contains(channel));
        let code = self
            .graph
            .with_outputs(carried.map(|&(_, id)| id).chain(self.shown).collect());
        let live = code
            .nodes
            .iter()
            .zip(code.uses())
            .filter(|&(_, uses)| uses > 0);
        let channel = |(node, _): (&Node, usize)| match *node {
            Node::Input(index) => Some(channels[index.checked_sub(POINT_VALUES)?]),
            _ => None,
        };
        live.filter_map(channel).collect()
    }

    /// Splits the path between host and device, and tells where its arguments come from.
    pub fn into_function(mut self, channels: &[Channel]) -> (Function, Vec<Argument>) {
        let [x, y, color, weight] = self.shown;
        let mut outputs = vec![x, y, color];
        for &channel in channels {
            let changed = self.changed.iter().find(|&&(own, _)| own == channel);
            let input = input_of(channels, channel).expect("the channel is one of these");
            outputs.push(changed.map_or_else(|| self.graph.intern(input), |&(_, id)| id));
        }
        outputs.push(weight);
        (
            Function::new(&self.graph, &outputs, channels),
            self.arguments,
        )
    }
}
