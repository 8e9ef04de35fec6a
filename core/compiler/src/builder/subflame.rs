//! A flame within a variation. Each walker has a point of that flame too, which takes a step whenever the variation acts.
//!
//! The subflame's numbers are constants of the code. A step works out all of its xforms, and selects one's result.

use std::array::from_fn;
use std::ops::Range;

use flamewright_flame::{ColorRule, Flame, Layer};

use super::{Builder, Inlined, Point};
use crate::error::Error;
use crate::ir::Id;
use crate::lower::{Bindings, Value};
use crate::op::Op;
use crate::outline::{LayerOutline, SUBFLAME_MEMORY};
use crate::structure::Structure;

/// The steps from a random start that a subflame's point takes before it is used.
const FUSE: f64 = 32.0;
/// The steps in search of a point that is visible: at most, and at least if some xform is not opaque. After them, the last
/// point counts as hidden.
const MOST_STEPS: usize = 64;
const LEAST_STEPS: usize = 16;
/// A subflame with long loops takes fewer steps, so that together they have no more operations than this.
const SEARCH_LOAD: usize = 150_000;

/// What a subflame's walker knows beside its point.
#[derive(Clone, Copy)]
struct Progress {
    /// The steps of the fuse that have been taken.
    steps: Id,
    /// The number of the last xform, if the subflame has xaos.
    last_xform: Id,
}

impl Builder {
    /// Takes a step of the subflame whose state is in this part of the point's memory, and binds the result for a call.
    pub(super) fn step_subflame(
        &mut self,
        flame: &Flame,
        memory: Range<usize>,
        bindings: &mut Bindings,
    ) -> Result<(), Error> {
        let layer = flame
            .drawn_layers()
            .next()
            .ok_or_else(|| Error("a subflame has no xforms".into()))?;
        let (inlined, rules) = Inlined::new(flame, 0, &mut self.graph);
        let (child, progress) = self.restore(memory.clone());
        let outer = (
            std::mem::replace(&mut self.point, child),
            std::mem::replace(&mut self.rules, rules),
        );
        let (outer_inlined, sets_rgb) = (self.inlined.replace(inlined), self.shared.sets_rgb);

        let outline = LayerOutline::new(&[layer]);
        let (progress, is_visible) = self.walk(layer, &outline, progress)?;
        let walker = self.point.clone();
        for (xform, structure) in layer.active_finals().iter().zip(&outline.finals) {
            let keeps_color = structure.keeps_color && xform.color_rule != ColorRule::Unset;
            self.inline(
                xform,
                &Structure {
                    keeps_color,
                    ..structure.clone()
                },
            )?;
        }
        let shown = std::mem::replace(&mut self.point, outer.0);
        (self.rules, self.inlined, self.shared.sets_rgb) = (outer.1, outer_inlined, sets_rgb);

        let ([x, y, z], [red, green, blue]) = (walker.place, walker.rgb);
        let hidden = self.graph.stored(walker.hidden);
        let own: [Id; SUBFLAME_MEMORY] = [
            x,
            y,
            z,
            walker.color,
            red,
            green,
            blue,
            hidden,
            progress.steps,
            progress.last_xform,
        ];
        self.point.memory[memory].copy_from_slice(&[&own[..], &shown.memory].concat());
        let is_missed = self.graph.apply(Op::Not, &[is_visible]);
        bindings.shared.extend([
            ("child", Value::vector(&shown.place)),
            ("child_color", Value::real(shown.color)),
            ("child_rgb", Value::vector(&shown.rgb)),
            ("child_has_rgb", Value::truth(shown.has_rgb)),
            (
                "child_hidden",
                Value::truth(self.graph.apply(Op::Or, &[shown.hidden, is_missed])),
            ),
            ("out_of_rounds", Value::truth(shown.out_of_rounds)),
        ]);
        self.point.out_of_rounds = shown.out_of_rounds;
        Ok(())
    }

    /// The subflame's walker as the last step left it. One that is new, or has gone bad, starts at a random place.
    fn restore(&mut self, memory: Range<usize>) -> (Point, Progress) {
        let (own, nested) = self.point.memory[memory].split_at(SUBFLAME_MEMORY);
        let [x, y, z, color, red, green, blue, hidden, steps, last_xform] =
            from_fn(|index| own[index]);
        let graph = &mut self.graph;
        let [zero, half, limit] = [0.0, 0.5, 1e19].map(|number| graph.constant(number));
        let square = graph.dot_onto(zero, &[x, y], &[x, y]);
        let tests = [
            graph.apply(Op::Less, &[square, limit]),
            graph.apply(Op::Less, &[zero, steps]),
        ];
        let goes_on = graph.apply(Op::And, &tests);
        let draws = [(); 2].map(|()| graph.random());
        let fresh = [
            graph.sub(draws[0], half),
            graph.sub(draws[1], half),
            zero,
            zero,
        ];
        let [x, y, z, steps] = from_fn(|index| {
            graph.apply(
                Op::Select,
                &[goes_on, [x, y, z, steps][index], fresh[index]],
            )
        });
        let point = Point {
            place: [x, y, z],
            color,
            hidden: graph.apply(Op::Less, &[zero, hidden]),
            rgb: [red, green, blue],
            has_rgb: graph.truth(false),
            memory: nested.into(),
            ..self.point.clone()
        };
        (point, Progress { steps, last_xform })
    }

    /// Takes steps until the fuse is over and an xform shows its point. Also tells whether one did.
    fn walk(
        &mut self,
        layer: &Layer,
        outline: &LayerOutline,
        progress: Progress,
    ) -> Result<(Progress, Id), Error> {
        let (always, load_before) = (self.graph.truth(true), self.graph.load);
        let first = self.point.clone();
        let start = self.graph.begin_loop(always);
        let mut carried = [progress.steps, progress.last_xform];
        let mut variables = Vec::new();
        for id in self.point.ids_mut().chain(&mut carried) {
            let variable = self.graph.variable(*id);
            variables.push(variable);
            *id = self.graph.read_variable(variable, start);
        }
        let before = self.point.clone();
        let (chosen, is_shown, is_plain) = self.step(layer, outline, carried[1])?;
        let graph = &mut self.graph;
        let [zero, one, fuse, limit] = [0.0, 1.0, FUSE, 1e37].map(|number| graph.constant(number));
        // A step to a bad point is taken back. A new fuse would hold up all the walkers that step together with this one.
        let square = graph.dot_onto(zero, &self.point.place[..2], &self.point.place[..2]);
        let is_good = graph.apply(Op::Less, &[square, limit]);
        for (part, old) in self.point.place.iter_mut().zip(before.place) {
            *part = graph.apply(Op::Select, &[is_good, *part, old]);
        }
        self.point.color = graph.apply(Op::Select, &[is_good, self.point.color, before.color]);
        let is_shown = graph.apply(Op::And, &[is_shown, is_good]);
        let ends_well = graph.result_variable(is_good);
        let is_warm = graph.apply(Op::LessEqual, &[fuse, carried[0]]);
        let is_visible = graph.apply(Op::And, &[is_warm, is_shown]);
        let steps = graph.add(carried[0], one);
        carried = [graph.apply(Op::Min, &[steps, fuse]), chosen];
        let ends_in_time = self.point.out_of_rounds == before.out_of_rounds;
        for (id, &variable) in self.point.ids_mut().chain(&mut carried).zip(&variables) {
            graph.assign(variable, *id);
        }
        let (found, again) = (
            graph.result_variable(is_shown),
            graph.apply(Op::Not, &[is_visible]),
        );
        let least = if layer.xforms.iter().all(|xform| xform.opacity >= 1.0) {
            1
        } else {
            LEAST_STEPS
        };
        let most_steps = (SEARCH_LOAD / (graph.load - load_before)).clamp(least, MOST_STEPS);
        let end = graph.end_loop(start, again, most_steps as u32);
        for (id, &variable) in self.point.ids_mut().chain(&mut carried).zip(&variables) {
            *id = graph.read_variable(variable, end);
        }
        // A point from which no good step was found starts anew.
        let ends_well = graph.read_variable(ends_well, end);
        carried[0] = graph.apply(Op::Select, &[ends_well, carried[0], zero]);
        graph.load =
            load_before.saturating_add((graph.load - load_before).saturating_mul(most_steps));
        // What is known not to have happened must stay known, or the flame would pay for it.
        if is_plain {
            self.point.has_rgb = graph.truth(false);
        }
        if ends_in_time {
            self.point.out_of_rounds = first.out_of_rounds;
        }
        Ok((
            Progress {
                steps: carried[0],
                last_xform: carried[1],
            },
            graph.read_variable(found, end),
        ))
    }

    /// Takes the point through a random xform. Gives that xform's number if the subflame has xaos, whether it shows the
    /// point, and whether no xform ever sets red, green and blue.
    fn step(
        &mut self,
        layer: &Layer,
        outline: &LayerOutline,
        last_xform: Id,
    ) -> Result<(Id, Id, bool), Error> {
        let has_xaos = layer
            .xforms
            .iter()
            .flat_map(|xform| &xform.chaos)
            .any(|&factor| factor != 1.0);
        let rows: Vec<_> = if has_xaos {
            (0..layer.xforms.len()).map(Some).collect()
        } else {
            vec![None]
        };
        let rows: Vec<_> = rows
            .into_iter()
            .map(|previous| shares_before(layer, previous))
            .collect();
        let (before, draw, never) = (
            self.point.clone(),
            self.graph.random(),
            self.graph.truth(false),
        );
        let mut result = before.clone();
        let ([mut chosen, mut opacity], mut is_plain) = ([self.graph.constant(0.0); 2], true);
        for (number, (xform, structure)) in layer
            .xforms
            .iter()
            .zip(&outline.xforms)
            .enumerate()
            .filter(|(_, (xform, _))| xform.weight > 0.0)
        {
            self.point = before.clone();
            self.inline(xform, structure)?;
            is_plain &= self.point.has_rgb == never;
            let graph = &mut self.graph;
            let mut threshold = graph.constant(rows[0][number]);
            for (previous, row) in rows.iter().enumerate().skip(1) {
                let [previous, share] =
                    [previous as f64, row[number]].map(|number| graph.constant(number));
                let applies = graph.apply(Op::Equal, &[previous, last_xform]);
                threshold = graph.apply(Op::Select, &[applies, share, threshold]);
            }
            let is_reached = if rows.iter().all(|row| row[number] == 0.0) {
                graph.truth(true)
            } else {
                graph.apply(Op::LessEqual, &[threshold, draw])
            };
            result.replace_if(graph, is_reached, self.point.clone());
            let own = [number as f64 * f64::from(has_xaos), xform.sample_weight()]
                .map(|number| graph.constant(number));
            chosen = graph.apply(Op::Select, &[is_reached, own[0], chosen]);
            opacity = graph.apply(Op::Select, &[is_reached, own[1], opacity]);
        }
        self.point = result;
        let draw = self.graph.random();
        Ok((
            chosen,
            self.graph.apply(Op::Less, &[draw, opacity]),
            is_plain,
        ))
    }
}

/// For each xform, the chance that one before it follows the xform `previous`.
fn shares_before(layer: &Layer, previous: Option<usize>) -> Vec<f64> {
    let total = layer
        .odds_after(previous)
        .sum::<f64>()
        .max(f64::MIN_POSITIVE);
    let running = |sum: &mut f64, odds| Some(std::mem::replace(sum, *sum + odds) / total);
    layer.odds_after(previous).scan(0.0, running).collect()
}
