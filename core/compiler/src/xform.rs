//! The graph of one xform: its affine, its variations stage by stage, its post affine and its colour.

use std::array::from_fn;

use flamewright_flame::{Dialect, Stage, Term, Variation};
use naga::ScalarKind;

use crate::channel::{Channel, POINT_VALUES};
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::{Id, Node, Op};
use crate::lower::{Setting, Value};
use crate::structure::{Rules, Slot, Structure};
use crate::{Error, variation};

/// Operations in all the code of one flame. A driver takes about a second for each 10 000.
pub const MAX_OPERATIONS: usize = 200_000;

const COEFS: [&str; 6] = ["coef_a", "coef_b", "coef_c", "coef_d", "coef_e", "coef_f"];

/// A point on its way.
#[derive(Debug, Clone, Copy)]
struct Point {
    place: [Id; 3],
    color: Id,
    hidden: Id,
}

/// Builds a routine's path step by step. Each step takes the next of the arguments.
pub struct Builder {
    graph: Graph,
    rules: Rules,
    channels: &'static [Channel],
    arguments: usize,
    point: Point,
    /// The affine of the last xform, which its variations may read.
    coefs: [Id; 6],
    /// What the variations of the last xform have added up to.
    sum: [Id; 3],
    /// The point that they were given.
    given: [Id; 3],
}

impl Builder {
    /// Unless z is among the channels, the point comes in with z = 0.
    pub fn new(rules: Rules, channels: &'static [Channel]) -> Self {
        let mut graph = Graph::default();
        let [x, y, color] = [0, 1, 2].map(|index| graph.intern(Node::Input(index)));
        let zero = graph.constant(0.0);
        let z = input_of(channels, Channel::Z).map_or(zero, |z| graph.intern(z));
        let point = Point {
            place: [x, y, z],
            color,
            hidden: graph.intern(Node::Truth(false)),
        };
        Self {
            graph,
            rules,
            channels,
            arguments: 0,
            point,
            coefs: [zero; 6],
            sum: [zero; 3],
            given: point.place,
        }
    }

    /// Takes [`Structure::arguments`].
    pub fn xform(mut self, structure: &Structure) -> Result<Self, Error> {
        let [coefs, post] = from_fn(|_| self.arguments());
        let [own_color, speed, direct] = self.arguments();
        let tilts = structure
            .tilted
            .then(|| from_fn::<[_; 2], 2, _>(|_| from_fn(|_| self.arguments())));
        let [zero, one] = [0.0, 1.0].map(|value| self.graph.constant(value));
        let (kept, added) = (self.graph.sub(one, speed), self.graph.mul(speed, own_color));
        let blended = self.graph.dot_onto(added, &[kept], &[self.point.color]);
        let start = self.point.place;
        (self.coefs, self.sum, self.point.color) = (coefs, [zero; 3], blended);

        self.affine(coefs, tilts.map(|tilts| tilts[0]));
        let (before, after) = structure.slots.split_at(
            structure
                .slots
                .partition_point(|slot| slot.stage < Stage::Post),
        );
        before.iter().try_for_each(|slot| self.vary(slot))?;
        self.given = self.point.place;
        // Fractorium alone lets what the `pre_` variations made stand in for an empty sum.
        let stands_in = before.last().is_some_and(|slot| slot.stage == Stage::Pre);
        if !(stands_in && self.rules.dialect == Dialect::Fractorium) {
            self.point.place = self.sum;
        }
        after.iter().try_for_each(|slot| self.vary(slot))?;
        self.affine(post, tilts.map(|tilts| tilts[1]));

        // An xform that is linear alone becomes one affine.
        if let [Some([a, c, e]), Some([b, d, f])] =
            from_fn(|axis| self.graph.affine_form(self.point.place[axis]))
        {
            self.point.place[..2].copy_from_slice(&start[..2]);
            self.affine([a, b, c, d, e, f], None);
        }
        if self.point.color != blended {
            let change = self.graph.sub(self.point.color, blended);
            let color = self.graph.dot_onto(blended, &[direct], &[change]);
            // A colour that is not finite would stay so for the whole trajectory.
            let (size, most) = (
                self.graph.apply(Op::Abs, &[color]),
                self.graph.constant(1e30),
            );
            let finite = self.graph.apply(Op::Less, &[size, most]);
            self.point.color = self.graph.apply(Op::Select, &[finite, color, zero]);
        }
        Ok(self)
    }

    /// The same, at random, after taking the probability.
    pub fn xform_by_chance(mut self, structure: &Structure) -> Result<Self, Error> {
        let ([probability], draw, before) = (self.arguments(), self.graph.random(), self.point);
        self = self.xform(structure)?;
        let skipped = self.graph.apply(Op::LessEqual, &[probability, draw]);
        self.point = self.select(skipped, before, self.point);
        Ok(self)
    }

    /// Takes the point through a variation, after taking its weight and its parameters.
    pub fn through(mut self, variation: &'static Variation) -> Result<Self, Error> {
        self.vary(&Slot::of(&Term::of(variation, Stage::Post, 1.0)))?;
        Ok(self)
    }

    /// Whether z shows in anything but z.
    pub fn shows_z(&self) -> bool {
        let Point {
            place: [x, y, _],
            color,
            hidden,
        } = self.point;
        let shown = self.graph.with_outputs(vec![x, y, color, hidden]);
        input_of(self.channels, Channel::Z).is_some_and(|z| shown.reads(z))
    }

    pub fn leaves_the_plane(&self) -> bool {
        self.graph.node(self.point.place[2]) != Node::constant(0.0)
    }

    pub fn operations(&self) -> usize {
        self.graph.operations()
    }

    pub fn effort(&self) -> usize {
        self.graph.effort
    }

    /// Counts on from the effort of the flame's earlier paths.
    pub fn after(mut self, effort: usize) -> Self {
        self.graph.effort = effort;
        self
    }

    /// Ends the path of an xform. Its last argument is the weight of the point's samples.
    pub fn finish_xform(mut self) -> Function {
        let [weight] = self.arguments();
        let value = |channel: &Channel| match channel {
            Channel::Z => self.point.place[2],
        };
        let channels: Vec<_> = self.channels.iter().map(value).collect();
        self.finish(&channels, weight)
    }

    /// Ends the final routine. Its weight is 1 or 0, and the channels come out as they went in.
    pub fn finish_final(mut self) -> Function {
        let one = self.graph.constant(1.0);
        let channels: Vec<_> = (0..self.channels.len())
            .map(|index| self.graph.intern(Node::Input(POINT_VALUES + index)))
            .collect();
        self.finish(&channels, one)
    }

    fn finish(mut self, channels: &[Id], weight: Id) -> Function {
        let Point {
            place: [x, y, _],
            color,
            hidden,
        } = self.point;
        let zero = self.graph.constant(0.0);
        let weight = self.graph.apply(Op::Select, &[hidden, zero, weight]);
        Function::new(&self.graph, &[&[x, y, color], channels, &[weight]].concat())
    }

    fn arguments<const N: usize>(&mut self) -> [Id; N] {
        self.arguments += N;
        from_fn(|index| {
            self.graph
                .intern(Node::Parameter(self.arguments - N + index))
        })
    }

    /// JWildfire turns and scales in each plane in turn, and only then adds all three translations.
    fn affine(&mut self, xy: [Id; 6], tilts: Option<[[Id; 6]; 2]>) {
        let (graph, place) = (&mut self.graph, &mut self.point.place);
        let Some([yz, zx]) = tilts else {
            let ([a, b, c, d, e, f], [x, y, z]) = (xy, *place);
            *place = [
                graph.dot_onto(e, &[a, c], &[x, y]),
                graph.dot_onto(f, &[b, d], &[x, y]),
                z,
            ];
            return;
        };
        let zero = graph.constant(0.0);
        let planes = [(xy, [0, 1]), (yz, [1, 2]), (zx, [0, 2])];
        for ([a, b, c, d, ..], [u, v]) in planes {
            [place[u], place[v]] =
                [[a, c], [b, d]].map(|row| graph.dot_onto(zero, &row, &[place[u], place[v]]));
        }
        for ([.., e, f], [u, v]) in planes {
            [place[u], place[v]] = [graph.add(place[u], e), graph.add(place[v], f)];
        }
    }

    fn vary(&mut self, slot: &Slot) -> Result<(), Error> {
        let [weight] = self.arguments();
        let mut setting = self.setting(slot);
        let (before, sum_before) = (self.point, self.sum);
        let mut value = variation::inline(
            slot.variation,
            &mut self.graph,
            before.place,
            weight,
            &mut setting,
        )?;
        if self.graph.operations() > MAX_OPERATIONS {
            return Err(too_large());
        }
        let [color, hidden, sum] =
            ["color", "hidden", "sum"].map(|name| setting.shared[name].ids());
        (self.point.color, self.point.hidden, self.sum) =
            (color[0], hidden[0], from_fn(|axis| sum[axis]));

        let by_itself = slot.variation.carries_z && self.rules.dialect != Dialect::JWildfire;
        if value.len() == 2 && (by_itself || self.rules.preserve_z && !slot.replaces) {
            value.push(self.graph.mul(weight, before.place[2]));
        }
        let changed = if slot.stage == Stage::Sum {
            &mut self.sum
        } else {
            &mut self.point.place
        };
        for (old, value) in changed.iter_mut().zip(value) {
            *old = if slot.replaces {
                value
            } else {
                self.graph.add(*old, value)
            };
        }

        if slot.intermittent {
            let zero = self.graph.constant(0.0);
            let skipped = self.graph.apply(Op::Equal, &[zero, weight]);
            self.point = self.select(skipped, before, self.point);
            self.sum = from_fn(|axis| {
                self.graph
                    .apply(Op::Select, &[skipped, sum_before[axis], self.sum[axis]])
            });
        }
        Ok(())
    }

    /// The values of all that shaders/prelude.wgsl and the variation leave open.
    fn setting(&mut self, slot: &Slot) -> Setting<'static> {
        let mut setting = Setting::default();
        let mut wholes = slot.wholes.iter();
        for parameter in &slot.variation.parameters {
            let value = match parameter.whole.then(|| wholes.next()).flatten() {
                Some(whole) => Value::Scalar(
                    ScalarKind::Sint,
                    self.graph.intern(Node::Word(whole.cast_unsigned())),
                ),
                None => Value::real(self.arguments::<1>()[0]),
            };
            setting.parameters.insert(parameter.name, value);
        }
        let Rules {
            dialect,
            flam3_compat,
            preserve_z,
        } = self.rules;
        let truths = [
            ("APOPHYSIS", dialect == Dialect::Apophysis),
            ("FRACTORIUM", dialect == Dialect::Fractorium),
            ("JWILDFIRE", dialect == Dialect::JWildfire),
            ("CHAOTICA", dialect == Dialect::Fractorium && !flam3_compat),
            ("PRESERVE_Z", preserve_z),
            ("PRE", slot.stage == Stage::Pre),
            ("POST", slot.stage == Stage::Post),
            ("REPLACES", slot.replaces),
        ];
        setting.shared.extend(
            truths.map(|(name, truth)| (name, Value::truth(self.graph.intern(Node::Truth(truth))))),
        );
        setting
            .shared
            .extend(COEFS.into_iter().zip(self.coefs.map(Value::real)));
        let Point { color, hidden, .. } = self.point;
        let sum = Value::vector(&self.sum);
        setting.shared.extend([
            ("color", Value::real(color)),
            ("hidden", Value::truth(hidden)),
            ("sum", sum),
        ]);
        let given = if slot.stage == Stage::Post {
            self.given
        } else {
            self.point.place
        };
        setting.shared.insert("given", Value::vector(&given));
        setting
    }

    fn select(&mut self, condition: Id, then: Point, otherwise: Point) -> Point {
        let mut select =
            |then, otherwise| self.graph.apply(Op::Select, &[condition, then, otherwise]);
        Point {
            place: from_fn(|axis| select(then.place[axis], otherwise.place[axis])),
            color: select(then.color, otherwise.color),
            hidden: select(then.hidden, otherwise.hidden),
        }
    }
}

/// The input that holds a channel, if the walker has that channel.
fn input_of(channels: &[Channel], channel: Channel) -> Option<Node> {
    let index = channels.iter().position(|&other| other == channel)?;
    Some(Node::Input(POINT_VALUES + index))
}

pub fn too_large() -> Error {
    Error(format!(
        "the flame's variations come to more operations than the limit of {MAX_OPERATIONS}"
    ))
}
