//! Builds the routines of a flame from its structure: which variations each xform has, and none of its numbers.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use flamewright_flame::{Flame, Xform};
use flamewright_shaders::{PRELUDE, variations};

use crate::function::Function;
use crate::graph::Graph;
use crate::ir::{Id, Node, Op};
use crate::lower::Source;
use crate::{Error, Routine};

/// A variation's place in an xform.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Slot {
    /// False for a `pre_` variation, which sorts first and acts on the point and not on the sum.
    summed: bool,
    variation: usize,
    /// Its weight is zero at some of the moments. It must be skipped then, because its value may be infinite.
    intermittent: bool,
}

type Structure = Vec<Slot>;

/// The code of one flame, or of several moments of one.
///
/// Both routines take (x, y, colour, unused) and give (x, y, colour, the weight that came with the record).
#[derive(Debug, Clone)]
pub struct Program {
    /// Xforms of one structure share a path.
    pub xform: Routine,
    /// Never run unless `has_final`.
    pub final_xform: Routine,
    pub has_final: bool,
    structures: Vec<Structure>,
    path_of_xform: Vec<usize>,
    final_structure: Structure,
}

impl Program {
    /// Compiles for moments that all have as many xforms as the first.
    pub fn new(moments: &[&Flame]) -> Result<Self, Error> {
        let count = moments.first().map_or(0, |flame| flame.xforms.len());
        if count == 0 || moments.iter().any(|flame| flame.xforms.len() != count) {
            return Err(Error("the moments of a frame need xforms, and equally many".into()));
        }
        let of_xform: Vec<_> = (0..count).map(|i| structure(moments.iter().map(|flame| &flame.xforms[i]))).collect();
        let mut structures = of_xform.clone();
        structures.sort();
        structures.dedup();
        let final_structure = structure(moments.iter().filter_map(|flame| flame.active_final()));
        Ok(Self {
            xform: Routine { name: "xform", paths: structures.iter().map(|s| build(s)).collect::<Result<_, _>>()? },
            final_xform: Routine { name: "final_xform", paths: vec![build(&final_structure)?] },
            has_final: moments.iter().any(|flame| flame.active_final().is_some()),
            path_of_xform: of_xform.iter().map(|own| structures.partition_point(|other| other < own)).collect(),
            structures,
            final_structure,
        })
    }

    /// The record of the xform at `index`, whose samples count for `weight`.
    pub fn xform_record(&self, index: usize, xform: &Xform, weight: f64) -> Vec<[f32; 4]> {
        let path = self.path_of_xform[index];
        self.xform.record(path, &arguments(&self.structures[path], xform, weight))
    }

    pub fn final_record(&self, xform: &Xform) -> Vec<[f32; 4]> {
        self.final_xform.record(0, &arguments(&self.final_structure, xform, 0.0))
    }
}

/// The variations that one xform uses at any of its moments.
fn structure<'a>(moments: impl Iterator<Item = &'a Xform> + Clone) -> Structure {
    let mut used: Vec<_> = moments.clone().flat_map(|xform| &xform.terms).filter(|term| term.weight != 0.0).collect();
    used.sort_by_key(|term| term.name());
    let count = moments.count();
    let mut slots: Structure = used
        .chunk_by(|a, b| a.name() == b.name())
        .filter_map(|terms| {
            let name = terms[0].name();
            let variation = variations().iter().position(|variation| variation.name == name)?;
            Some(Slot { summed: !name.starts_with("pre_"), variation, intermittent: terms.len() < count })
        })
        .collect();
    slots.sort();
    slots
}

/// An xform's numbers, in the order in which `build` asks for them.
fn arguments(structure: &[Slot], xform: &Xform, weight: f64) -> Vec<f64> {
    let mut numbers = [&xform.coefs[..], &xform.post, &[xform.color, xform.color_speed, weight]].concat();
    for slot in structure {
        let variation = &variations()[slot.variation];
        match xform.terms.iter().find(|term| term.name() == variation.name && term.weight != 0.0) {
            Some(term) => numbers.extend([term.weight].into_iter().chain(term.parameters().map(|(_, value)| value))),
            None => numbers.resize(numbers.len() + 1 + variation.parameters.len(), 0.0),
        }
    }
    numbers
}

fn build(structure: &[Slot]) -> Result<Function, Error> {
    let graph = &mut Graph::default();
    let mut numbers = 0..;
    let mut argument = |graph: &mut Graph| graph.intern(Node::Parameter(numbers.next().unwrap_or_default()));
    let [coefs, post]: [[Id; 6]; 2] = [(); 2].map(|()| [(); 6].map(|()| argument(graph)));
    let [own_color, speed, weight] = [(); 3].map(|()| argument(graph));
    let [x, y, color] = [0, 1, 2].map(|index| graph.intern(Node::Input(index)));
    let [zero, one] = [0.0, 1.0].map(|value| graph.constant(value));

    let mut point = affine(graph, coefs, [x, y]);
    let mut sum = [zero; 2];
    for slot in structure {
        let strength = argument(graph);
        let mut overrides: HashMap<_, _> = COEFS.into_iter().zip(coefs).collect();
        overrides.extend(variations()[slot.variation].parameters.iter().map(|&(name, _)| (name, argument(graph))));
        let value = source(slot.variation)?.call(graph, "variation", vec![point.into(), vec![strength]], &overrides)?;
        let skipped = if slot.intermittent { Node::apply(Op::Equal, &[zero, strength]) } else { Node::Truth(false) };
        let skipped = graph.intern(skipped);
        for (old, value) in if slot.summed { &mut sum } else { &mut point }.iter_mut().zip(value) {
            let new = if slot.summed { graph.add(*old, value) } else { value };
            *old = graph.apply(Op::Select, &[skipped, *old, new]);
        }
    }
    let mut result = affine(graph, post, sum);
    // An xform that is linear alone becomes one affine.
    if let [Some([a, c, e]), Some([b, d, f])] = result.map(|coordinate| graph.affine_form(coordinate)) {
        result = affine(graph, [a, b, c, d, e, f], [x, y]);
    }
    let (kept, added) = (graph.sub(one, speed), graph.mul(speed, own_color));
    let color = graph.dot_onto(added, &[kept], &[color]);
    Ok(Function::new(graph, [result[0], result[1], color, weight]))
}

const COEFS: [&str; 6] = ["coef_a", "coef_b", "coef_c", "coef_d", "coef_e", "coef_f"];

fn affine(graph: &mut Graph, [a, b, c, d, e, f]: [Id; 6], point: [Id; 2]) -> [Id; 2] {
    [graph.dot_onto(e, &[a, c], &point), graph.dot_onto(f, &[b, d], &point)]
}

/// A variation's WGSL, parsed when it is first needed.
fn source(variation: usize) -> Result<&'static Source, Error> {
    static PARSED: LazyLock<Vec<OnceLock<Result<Source, Error>>>> =
        LazyLock::new(|| variations().iter().map(|_| OnceLock::new()).collect());
    // The variation goes first, so that the lines in a message are those of its file.
    let parse = || Source::parse(&format!("{}\n{PRELUDE}", variations()[variation].source));
    PARSED[variation].get_or_init(parse).as_ref().map_err(Error::clone)
}

/// Tone mapping, from a pixel's light to its colour and alpha. Its record's arguments are the named parameters.
pub fn tone_routine(parameters: &[&str]) -> Result<Routine, Error> {
    routine("tone", flamewright_shaders::TONE, parameters)
}

/// The WGSL function `name`, from a vec4f to a vec4f, with the named overrides as its arguments.
pub(crate) fn routine(name: &'static str, wgsl: &str, parameters: &[&str]) -> Result<Routine, Error> {
    let graph = &mut Graph::default();
    let input = (0..4).map(|index| graph.intern(Node::Input(index))).collect();
    let overrides = parameters.iter().enumerate().map(|(index, &name)| (name, graph.intern(Node::Parameter(index))));
    let overrides = overrides.collect();
    let outputs = Source::parse(wgsl)?.call(graph, name, vec![input], &overrides)?;
    let outputs = outputs.try_into().map_err(|_| Error(format!("`{name}` must return a vec4f")))?;
    Ok(Routine { name, paths: vec![Function::new(graph, outputs)] })
}

#[cfg(test)]
mod tests;
