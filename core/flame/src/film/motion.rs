//! `<motion>` elements, which move an xform's numbers to and fro during a loop.

use std::f64::consts::TAU;

use crate::error::excerpt;
use crate::parameter::{HasParameters, Parameter};
use crate::xml::{Attribute, Element};
use crate::{Catalog, Error, Term, Xform};

#[derive(Debug, Clone)]
pub struct Motion {
    pub wave: Wave,
    /// Waves per loop.
    pub frequency: f64,
    /// How far the wave is ahead, in loops.
    pub offset: f64,
    /// What is added to each number where the wave is 1.
    pub amounts: Vec<(Target, f64)>,
}

/// The shape of a motion, as `motion_function` names it.
#[derive(Debug, Clone, Copy, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Wave {
    #[strum(serialize = "sin")]
    Sine,
    Triangle,
    Hill,
    Saw,
}

/// One number of an xform. Terms are found by their kind, since aligning keyframes moves them.
#[derive(Debug, Clone)]
pub enum Target {
    /// A parameter of the xform, and the index of one of its numbers.
    Number(&'static Parameter<Xform>, usize),
    /// The weight of a term.
    Weight(Term),
    /// A term, and the index of one of its parameters.
    Parameter(Term, usize),
}

impl Motion {
    /// Reads a `<motion>` element. A variation that it brings in is added to the xform, with weight 0.
    pub fn read(
        element: &Element,
        xform: &mut Xform,
        warnings: &mut Vec<String>,
    ) -> Result<Self, Error> {
        for attribute in &element.attributes {
            if term_named(xform, &attribute.name).is_none() {
                xform.variation(&attribute.name);
            }
        }
        let mut motion = Self {
            wave: Wave::Hill,
            frequency: 0.0,
            offset: 0.0,
            amounts: Vec::new(),
        };
        for attribute in &element.attributes {
            let name = usual_name(attribute);
            match (name.as_str(), targets(xform, &name)) {
                (_, Some(targets)) => {
                    let amounts = attribute.numbers(targets.len())?;
                    motion.amounts.extend(targets.into_iter().zip(amounts));
                }
                ("motion_frequency", _) => motion.frequency = attribute.real()?,
                ("motion_offset", _) => motion.offset = attribute.real()?,
                ("motion_function", _) => motion.wave = Wave::read(attribute)?,
                _ => warnings.push(
                    wrong(attribute, "this is no number of the xform that can move").to_string(),
                ),
            }
        }
        motion.amounts.retain(|&(_, amount)| amount != 0.0);
        if motion.frequency == 0.0 && !motion.amounts.is_empty() {
            warnings.push(
                element
                    .line
                    .warning("a motion element without a motion_frequency stands still"),
            );
        }
        Ok(motion)
    }

    /// Whether this motion changes a term's weight.
    pub fn moves_weight(&self, term: &Term) -> bool {
        self.amounts
            .iter()
            .any(|(target, _)| matches!(target, Target::Weight(kind) if kind.same_kind(term)))
    }

    /// The part of this motion that moves a term's parameters, if there is one.
    pub fn of_parameters(&self, term: &Term) -> Option<Self> {
        let mut amounts = self.amounts.clone();
        amounts.retain(
            |(target, _)| matches!(target, Target::Parameter(kind, _) if kind.same_kind(term)),
        );
        (!amounts.is_empty()).then_some(Self { amounts, ..*self })
    }

    /// Moves an xform's numbers. `phase` goes from 0 to 1 in a loop.
    pub fn apply(&self, xform: &mut Xform, phase: f64) {
        let height = self.wave.at(self.frequency * (phase + self.offset));
        for (target, amount) in &self.amounts {
            let step = amount * height;
            match target {
                Target::Number(parameter, index) => {
                    parameter.set(xform, *index, parameter.get(xform, *index) + step)
                }
                Target::Weight(kind) => term_like(xform, kind)
                    .into_iter()
                    .for_each(|term| term.weight += step),
                Target::Parameter(kind, index) => term_like(xform, kind)
                    .into_iter()
                    .for_each(|term| term.values[*index] += step),
            }
        }
    }
}

/// The numbers of an xform that an attribute of a motion element moves, if it moves any.
fn targets(xform: &Xform, name: &str) -> Option<Vec<Target>> {
    if let Some(parameter) = Xform::parameter(name).filter(|parameter| parameter.moves) {
        Some(
            (0..parameter.count)
                .map(|index| Target::Number(parameter, index))
                .collect(),
        )
    } else if let Some(term) = term_named(xform, name) {
        Some(vec![Target::Weight(term.clone())])
    } else {
        let (term, index) =
            parameter_named(xform, name).filter(|(term, index)| !term.is_compiled_in(*index))?;
        Some(vec![Target::Parameter(term.clone(), index)])
    }
}

impl Wave {
    pub fn read(attribute: &Attribute) -> Result<Self, Error> {
        attribute
            .value
            .trim()
            .parse()
            .map_err(|_| wrong(attribute, "it must be sin, triangle, hill or saw"))
    }

    /// The wave's height, which is 0 at whole numbers, and 1 at its peak.
    pub fn at(self, x: f64) -> f64 {
        let from_nearest = |x: f64| x - (x + 0.5).floor();
        match self {
            Self::Sine => (TAU * x).sin(),
            Self::Triangle => 1.0 - 4.0 * from_nearest(x - 0.25).abs(),
            Self::Hill => (1.0 - (TAU * x).cos()) / 2.0,
            Self::Saw => 2.0 * from_nearest(x),
        }
    }
}

/// An attribute's name in lower case. An alias of a built-in variation's parameter gives the parameter's own name.
fn usual_name(attribute: &Attribute) -> String {
    let name = attribute.name.to_ascii_lowercase();
    let usual = Catalog::default()
        .attribute(&name)
        .and_then(|(term, index)| term.parameters().nth(index?));
    usual.map_or(name, |(usual, _)| usual.to_ascii_lowercase())
}

fn term_named<'a>(xform: &'a Xform, name: &str) -> Option<&'a Term> {
    xform
        .terms
        .iter()
        .find(|term| term.name().eq_ignore_ascii_case(name))
}

fn term_like<'a>(xform: &'a mut Xform, kind: &Term) -> Option<&'a mut Term> {
    xform.terms.iter_mut().find(|term| term.same_kind(kind))
}

fn parameter_named<'a>(xform: &'a Xform, name: &str) -> Option<(&'a Term, usize)> {
    let index = |term: &Term| {
        term.parameters()
            .position(|(own, _)| own.eq_ignore_ascii_case(name))
    };
    xform
        .terms
        .iter()
        .find_map(|term| Some((term, index(term)?)))
}

fn wrong(attribute: &Attribute, problem: &str) -> Error {
    let (name, value) = (excerpt(&attribute.name), excerpt(&attribute.value));
    attribute
        .line
        .error(format!("<motion {name}=\"{value}\">: {problem}"))
}
