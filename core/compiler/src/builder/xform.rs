//! The graph of one xform: its affine, its variations stage by stage, and its post affine.

use std::array::from_fn;

use flamewright_flame::Stage;
use naga::ScalarKind;

use super::Builder;
use super::field::Sampled;
use crate::argument::Argument;
use crate::error::Error;
use crate::ir::{Id, Node};
use crate::lower::{Bindings, Value};
use crate::op::Op;
use crate::outline::{REMEMBERED, memory_of};
use crate::structure::{Structure, TermStructure};
use crate::term_table;

const COEFS: [&str; 6] = ["coef_a", "coef_b", "coef_c", "coef_d", "coef_e", "coef_f"];

/// What the variations of one xform share.
struct Stages<'a> {
    /// The xform's number in its path.
    xform: usize,
    /// Its affine, which variations may read.
    coefs: [Id; 6],
    field: Option<Sampled<'a>>,
    /// What the variations have added up to.
    sum: [Id; 3],
    /// The point that the ordinary variations were given.
    given: [Id; 3],
    /// The place in the point's memory of the next variation's numbers.
    memory: usize,
}

impl Builder {
    /// Takes the point through the xform that has the number `xform` in its path.
    pub fn xform(&mut self, structure: &Structure, xform: usize) -> Result<(), Error> {
        let (start, never) = (self.point.place, self.graph.truth(false));
        self.point.has_rgb = never;
        self.move_color(structure.color_rule, xform);
        let blended = self.point.color;
        let field = self.move_place(structure, xform)?;
        if self.point.color != blended {
            self.mix_direct_color(blended, xform);
        }
        self.shared.sets_rgb |= self.point.has_rgb != never;
        if structure.keeps_color {
            return Ok(());
        }
        field.inspect(|&field| self.vary_color(field));
        if self.rules.loses_points {
            self.spoil_color(field.is_some_and(|field| field.structure.spoils_color));
        }
        if self.rules.tracks_rgb {
            self.follow_color_rule(structure, xform, start)?;
        }
        Ok(())
    }

    /// Takes the point through an xform or, at random, past it. The chance of taking it is [`Argument::Weight`].
    pub fn xform_by_chance(&mut self, structure: &Structure, xform: usize) -> Result<(), Error> {
        let (chance, draw, before) = (
            self.argument(Argument::Weight),
            self.graph.random(),
            self.point.clone(),
        );
        self.xform(structure, xform)?;
        let skipped = self.graph.apply(Op::LessEqual, &[chance, draw]);
        self.point.replace_if(&mut self.graph, skipped, before);
        Ok(())
    }

    /// Takes the point through an xform's affines and variations, and gives the xform's field.
    pub(super) fn move_place<'a>(
        &mut self,
        structure: &'a Structure,
        xform: usize,
    ) -> Result<Option<Sampled<'a>>, Error> {
        let mut affine = |affine| {
            from_fn(|index| {
                self.argument(Argument::Affine {
                    xform,
                    affine,
                    index,
                })
            })
        };
        let [coefs, post] = [0, 1].map(&mut affine);
        let tilts = structure
            .tilted
            .then(|| [[2, 3], [4, 5]].map(|pair| pair.map(&mut affine)));
        let start = self.point.place;
        self.affine(coefs, tilts.map(|tilts| tilts[0]));
        let mut field = None;
        if let Some(structure) = &structure.field {
            let value = self.field_at(
                structure,
                xform,
                if structure.reads_position {
                    start
                } else {
                    self.point.place
                },
            )?;
            field = Some(Sampled {
                structure,
                xform,
                value,
            });
        }
        let sum = [self.graph.constant(0.0); 3];
        self.variations(
            structure,
            Stages {
                xform,
                coefs,
                field,
                sum,
                given: start,
                memory: structure.first_memory,
            },
        )?;
        self.affine(post, tilts.map(|tilts| tilts[1]));

        // All that has happened to the routine's point may come to one affine.
        if let [Some([a, c, e]), Some([b, d, f])] =
            from_fn(|axis| self.graph.affine_form(self.point.place[axis]))
        {
            self.point.place[..2]
                .copy_from_slice(&[0, 1].map(|axis| self.graph.intern(Node::Input(axis))));
            self.affine([a, b, c, d, e, f], None);
        }
        if let Some(field) = field.filter(|field| field.structure.jitters) {
            self.jitter(field)?;
        }
        Ok(field)
    }

    fn variations(&mut self, structure: &Structure, mut stages: Stages) -> Result<(), Error> {
        let terms = &structure.terms;
        let first_post = terms.partition_point(|term| term.stage < Stage::Post);
        (0..first_post).try_for_each(|index| self.vary(&terms[index], index, &mut stages))?;
        stages.given = self.point.place;
        // One dialect lets what the `pre_` variations made stand in for an empty sum.
        let stands_in = terms[..first_post]
            .last()
            .is_some_and(|term| term.stage == Stage::Pre);
        if !(stands_in && self.rules.dialect.rules().pre_variations_fill_empty_sum) {
            self.point.place = stages.sum;
        }
        (first_post..terms.len()).try_for_each(|index| self.vary(&terms[index], index, &mut stages))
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

    /// Applies the term that has the number `index` in its xform's structure.
    fn vary(
        &mut self,
        term: &TermStructure,
        index: usize,
        stages: &mut Stages,
    ) -> Result<(), Error> {
        let own_weight = self.argument(Argument::Term {
            xform: stages.xform,
            term: index,
            parameter: None,
        });
        let weight = stages.field.map_or(own_weight, |field| {
            self.varied_weight(own_weight, field, term)
        });
        let (before, sum_before) = (self.point.clone(), stages.sum);
        let mut bindings = self.bindings(term.stage, term.replaces);
        let given = if term.stage == Stage::Post {
            stages.given
        } else {
            before.place
        };
        bindings
            .shared
            .extend(COEFS.into_iter().zip(stages.coefs.map(Value::real)));
        bindings.shared.extend([
            ("sum", Value::vector(&stages.sum)),
            ("given", Value::vector(&given)),
        ]);
        self.bind_parameters(term, index, stages, &mut bindings);
        self.bind_resources(term, &mut bindings)?;

        let memory = stages.memory..stages.memory + memory_of(term);
        let remembered = memory.start..memory.end.min(memory.start + REMEMBERED);
        stages.memory = memory.end;
        if let Some(subflame) = term.resources.iter().find_map(|resource| resource.flame()) {
            self.step_subflame(subflame, remembered.end..memory.end, &mut bindings)?;
        }
        if !remembered.is_empty() {
            bindings.shared.insert(
                "remembered",
                Value::vector(&self.point.memory[remembered.clone()]),
            );
        }
        let value = self.call(term.variation, before.place, weight, &mut bindings)?;
        if !remembered.is_empty() {
            self.point.memory[remembered].copy_from_slice(&bindings.shared["remembered"].ids());
        }
        stages.sum.copy_from_slice(&bindings.shared["sum"].ids());
        // A few of JWildfire's variations move the point that the later ones of the sum are given.
        if term.stage == Stage::Sum && term.variation.is_built_in() {
            self.point
                .place
                .copy_from_slice(&bindings.shared["given"].ids());
        }

        self.add_value(term, weight, value, &mut stages.sum);
        if term.intermittent {
            let zero = self.graph.constant(0.0);
            let skipped = self.graph.apply(Op::Equal, &[zero, own_weight]);
            self.point.replace_if(&mut self.graph, skipped, before);
            stages.sum = from_fn(|axis| {
                self.graph
                    .apply(Op::Select, &[skipped, sum_before[axis], stages.sum[axis]])
            });
        }
        Ok(())
    }

    /// Puts a variation's value into the sum or the point, as its stage says.
    fn add_value(
        &mut self,
        term: &TermStructure,
        weight: Id,
        mut value: Vec<Id>,
        sum: &mut [Id; 3],
    ) {
        let carries_z =
            term.variation.carries_z && self.rules.dialect.rules().flat_variations_carry_z;
        if value.len() == 2 && (carries_z || self.rules.preserve_z && !term.replaces) {
            value.push(self.graph.mul(weight, self.point.place[2]));
        }
        let changed = if term.stage == Stage::Sum {
            sum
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

    fn bind_parameters(
        &mut self,
        term: &TermStructure,
        index: usize,
        stages: &Stages,
        bindings: &mut Bindings,
    ) {
        for (place, parameter) in term.variation.parameters.iter().enumerate() {
            let own = match term.compiled_value(place) {
                Some(value) => self.graph.constant(value),
                None => self.argument(Argument::Term {
                    xform: stages.xform,
                    term: index,
                    parameter: Some(place),
                }),
            };
            let varied = stages
                .field
                .and_then(|field| self.varied_parameter(own, field, term, place));
            let value = match (parameter.whole, varied, term.compiled_value(place)) {
                (true, None, Some(whole)) => Value::Scalar(
                    ScalarKind::Sint,
                    self.graph.word((whole as i32).cast_unsigned()),
                ),
                (true, ..) => Value::Scalar(
                    ScalarKind::Sint,
                    self.graph.apply(Op::ToSigned, &[varied.unwrap_or(own)]),
                ),
                (false, ..) => Value::real(varied.unwrap_or(own)),
            };
            bindings.parameters.insert(parameter.name, value);
        }
    }

    /// Gives a call its image, and the table that the host makes for it.
    fn bind_resources(
        &mut self,
        term: &TermStructure,
        bindings: &mut Bindings,
    ) -> Result<(), Error> {
        self.bind_image(bindings, &term.resources)?;
        let Some(words) = term_table::of(term)? else {
            return Ok(());
        };
        bindings.shared.insert(
            "TABLE_LENGTH",
            Value::Scalar(ScalarKind::Sint, self.graph.word(words.len() as u32)),
        );
        self.bind_table(bindings, "table_word", &words)
    }
}
