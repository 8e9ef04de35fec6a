//! The graph of one xform: its affine, its variations stage by stage, its post affine and its colour.

use std::array::from_fn;

use flamewright_flame::{Stage, Term, Variation};
use naga::ScalarKind;

use crate::channel::{Channel, POINT_VALUES};
use crate::error::Error;
use crate::function::Function;
use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::limits::MAX_FLAME_OPERATIONS;
use crate::lower::{Bindings, Value};
use crate::op::Op;
use crate::structure::{Rules, Structure, TermStructure};
use crate::variation;

const COEFS: [&str; 6] = ["coef_a", "coef_b", "coef_c", "coef_d", "coef_e", "coef_f"];

/// flam3 turns 256 times a colour into a 32-bit index. From here on that overflows, and selects the palette's first entry.
const FLAM3_COLOR_OVERFLOW: f64 = (1 << 23) as f64;

/// A point on its way through an xform.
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
    /// The point that the ordinary variations of the last xform were given.
    given: [Id; 3],
    /// The operations that the costliest variation may take, and its name.
    pub costliest: (usize, &'static str),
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
            hidden: graph.truth(false),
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
            costliest: (0, ""),
        }
    }

    /// Takes the point through an xform. Its arguments are [`Structure::arguments`].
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
        let (before, after) = structure.terms.split_at(
            structure
                .terms
                .partition_point(|term| term.stage < Stage::Post),
        );
        before.iter().try_for_each(|term| self.vary(term))?;
        self.given = self.point.place;
        // One dialect lets what the `pre_` variations made stand in for an empty sum.
        let stands_in = before.last().is_some_and(|term| term.stage == Stage::Pre);
        if !(stands_in && self.rules.dialect.rules().pre_variations_fill_empty_sum) {
            self.point.place = self.sum;
        }
        after.iter().try_for_each(|term| self.vary(term))?;
        self.affine(post, tilts.map(|tilts| tilts[1]));

        // An xform that is linear alone becomes one affine.
        if let [Some([a, c, e]), Some([b, d, f])] =
            from_fn(|axis| self.graph.affine_form(self.point.place[axis]))
        {
            self.point.place[..2].copy_from_slice(&start[..2]);
            self.affine([a, b, c, d, e, f], None);
        }
        if self.point.color != blended {
            self.mix_direct_color(blended, direct);
        }
        Ok(self)
    }

    /// Mixes the colour that variations have set into the `blended` one, by the share `direct`.
    fn mix_direct_color(&mut self, blended: Id, direct: Id) {
        let change = self.graph.sub(self.point.color, blended);
        self.point.color = self.graph.dot_onto(blended, &[direct], &[change]);
        // A colour that is not finite would stay so for the whole trajectory.
        let size = self.graph.apply(Op::Abs, &[self.point.color]);
        self.zero_color_unless_below(size, 1e30);
    }

    /// Gives a colour that has run away upwards the palette's first entry, as flam3 does.
    pub fn overflow_color_as_flam3(&mut self) {
        self.zero_color_unless_below(self.point.color, FLAM3_COLOR_OVERFLOW);
    }

    fn zero_color_unless_below(&mut self, value: Id, limit: f64) {
        let [zero, limit] = [0.0, limit].map(|number| self.graph.constant(number));
        let below = self.graph.apply(Op::Less, &[value, limit]);
        self.point.color = self
            .graph
            .apply(Op::Select, &[below, self.point.color, zero]);
    }

    /// Takes the point through an xform, or at random past it. The first argument is the probability of taking it.
    pub fn xform_by_chance(mut self, structure: &Structure) -> Result<Self, Error> {
        let ([probability], draw, before) = (self.arguments(), self.graph.random(), self.point);
        self = self.xform(structure)?;
        let skipped = self.graph.apply(Op::LessEqual, &[probability, draw]);
        self.point = self.select(skipped, before, self.point);
        Ok(self)
    }

    /// Takes the point through a variation. Its arguments are the weight and the parameters.
    pub fn through(mut self, variation: &'static Variation) -> Result<Self, Error> {
        self.vary(&TermStructure::of(&Term::of(variation, Stage::Post, 1.0)))?;
        Ok(self)
    }

    /// Whether the z that came in affects the point's x, y, colour or visibility.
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

    /// Applies an affine. With tilts, JWildfire turns and scales in each plane in turn, and only then adds all three translations.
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

    fn vary(&mut self, term: &TermStructure) -> Result<(), Error> {
        let [weight] = self.arguments();
        let mut bindings = self.bindings(term);
        let (before, sum_before, load_before) = (self.point, self.sum, self.graph.load);
        let value = variation::inline(
            term.variation,
            &mut self.graph,
            before.place,
            weight,
            &mut bindings,
        )?;
        self.costliest = self
            .costliest
            .max((self.graph.load - load_before, term.variation.name));
        if self.graph.operations() > MAX_FLAME_OPERATIONS {
            return Err(too_large());
        }
        let [color, hidden, sum] =
            ["color", "hidden", "sum"].map(|name| bindings.shared[name].ids());
        (self.point.color, self.point.hidden, self.sum) =
            (color[0], hidden[0], from_fn(|axis| sum[axis]));

        self.add_value(term, weight, value);
        if term.intermittent {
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

    /// Puts a variation's value into the sum or the point, as its stage says.
    fn add_value(&mut self, term: &TermStructure, weight: Id, mut value: Vec<Id>) {
        let carries_z =
            term.variation.carries_z && self.rules.dialect.rules().flat_variations_carry_z;
        if value.len() == 2 && (carries_z || self.rules.preserve_z && !term.replaces) {
            value.push(self.graph.mul(weight, self.point.place[2]));
        }
        let changed = if term.stage == Stage::Sum {
            &mut self.sum
        } else {
            &mut self.point.place
        };
        for (old, value) in changed.iter_mut().zip(value) {
            *old = if term.replaces {
                value
            } else {
                self.graph.add(*old, value)
            };
        }
    }

    /// The values of all that shaders/prelude.wgsl and the variation leave open.
    fn bindings(&mut self, term: &TermStructure) -> Bindings<'static> {
        let mut bindings = Bindings::default();
        let mut whole_values = term.whole_values.iter();
        for parameter in &term.variation.parameters {
            let value = match parameter.whole.then(|| whole_values.next()).flatten() {
                Some(whole) => Value::Scalar(
                    ScalarKind::Sint,
                    self.graph.intern(Node::Word(whole.cast_unsigned())),
                ),
                None => Value::real(self.arguments::<1>()[0]),
            };
            bindings.parameters.insert(parameter.name, value);
        }
        let Rules {
            dialect,
            flam3_compat,
            preserve_z,
        } = self.rules;
        let dialect = dialect.rules();
        let flags = ["APOPHYSIS", "FRACTORIUM", "JWILDFIRE"]
            .map(|flag| (flag, dialect.prelude_flag == Some(flag)));
        let truths = [
            ("CHAOTICA", dialect.has_chaotica_formulas && !flam3_compat),
            ("PRESERVE_Z", preserve_z),
            ("PRE", term.stage == Stage::Pre),
            ("POST", term.stage == Stage::Post),
            ("REPLACES", term.replaces),
        ];
        bindings.shared.extend(
            flags
                .into_iter()
                .chain(truths)
                .map(|(name, truth)| (name, Value::truth(self.graph.truth(truth)))),
        );
        bindings
            .shared
            .extend(COEFS.into_iter().zip(self.coefs.map(Value::real)));
        let Point { color, hidden, .. } = self.point;
        let sum = Value::vector(&self.sum);
        bindings.shared.extend([
            ("color", Value::real(color)),
            ("hidden", Value::truth(hidden)),
            ("sum", sum),
        ]);
        let given = if term.stage == Stage::Post {
            self.given
        } else {
            self.point.place
        };
        bindings.shared.insert("given", Value::vector(&given));
        bindings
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
        "the flame's variations come to more operations than the limit of {MAX_FLAME_OPERATIONS}"
    ))
}
