//! `<motion>` elements, which sway an xform's numbers during a loop.

use std::f64::consts::TAU;

use crate::error::excerpt;
use crate::xml::{Attribute, Element};
use crate::{Affine, Catalog, Error, Term, Xform};

#[derive(Debug, Clone)]
pub struct Motion {
    pub wave: Wave,
    /// Waves a loop.
    pub frequency: f64,
    /// In loops.
    pub offset: f64,
    /// What is added where the wave is 1.
    pub amounts: Vec<(Target, f64)>,
}

#[derive(Debug, Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Hill,
    Saw,
}

#[derive(Debug, Clone)]
pub enum Target {
    /// An index into `numbers`.
    Number(usize),
    Weight(Term),
    Parameter(Term, usize),
}

const SINGLES: [&str; 6] = [
    "weight",
    "color",
    "color_speed",
    "opacity",
    "animate",
    "var_color",
];
const AFFINES: [&str; 2] = ["coefs", "post"];

/// In the order of `SINGLES` and `AFFINES`.
fn numbers(xform: &mut Xform) -> impl Iterator<Item = &mut f64> {
    let Xform {
        weight,
        color,
        color_speed,
        opacity,
        animate,
        direct_color,
        coefs,
        post,
        ..
    } = xform;
    [weight, color, color_speed, opacity, animate, direct_color]
        .into_iter()
        .chain(coefs)
        .chain(post)
}

impl Motion {
    /// A variation that the element brings in is added to the xform, with weight 0.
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
            let place = |names: &[&str]| names.iter().position(|known| *known == name);
            let mut add = |target, amount| motion.amounts.push((target, amount));
            if let Some(index) = place(&SINGLES) {
                add(Target::Number(index), attribute.real()?);
            } else if let Some(index) = place(&AFFINES) {
                let amounts: Affine = attribute
                    .list()?
                    .try_into()
                    .map_err(|_| wrong(attribute, "expected 6 numbers"))?;
                (SINGLES.len() + 6 * index..)
                    .zip(amounts)
                    .for_each(|(index, amount)| add(Target::Number(index), amount));
            } else if let Some(term) = term_named(xform, &name) {
                add(Target::Weight(term.clone()), attribute.real()?);
            } else if let Some((term, index)) =
                parameter_named(xform, &name).filter(|(term, index)| !term.is_whole(*index))
            {
                add(Target::Parameter(term.clone(), index), attribute.real()?);
            } else {
                match name.as_str() {
                    "motion_frequency" => motion.frequency = attribute.real()?,
                    "motion_offset" => motion.offset = attribute.real()?,
                    "motion_function" => motion.wave = Wave::read(attribute)?,
                    _ => warnings.push(
                        wrong(attribute, "this is no number of the xform that can move")
                            .to_string(),
                    ),
                }
            }
        }
        motion.amounts.retain(|&(_, amount)| amount != 0.0);
        if motion.frequency == 0.0 && !motion.amounts.is_empty() {
            warnings.push(
                element
                    .line
                    .error("a motion element without a motion_frequency stands still")
                    .to_string(),
            );
        }
        Ok(motion)
    }

    pub fn sways(&self, term: &Term) -> bool {
        self.amounts
            .iter()
            .any(|(target, _)| matches!(target, Target::Weight(kind) if kind.same_kind(term)))
    }

    /// What it does to a term's parameters alone, if anything.
    pub fn of_parameters(&self, term: &Term) -> Option<Self> {
        let mut amounts = self.amounts.clone();
        amounts.retain(
            |(target, _)| matches!(target, Target::Parameter(kind, _) if kind.same_kind(term)),
        );
        (!amounts.is_empty()).then_some(Self { amounts, ..*self })
    }

    /// `phase` goes from 0 to 1 in a loop.
    pub fn apply(&self, xform: &mut Xform, phase: f64) {
        let height = self.wave.at(self.frequency * (phase + self.offset));
        for (target, amount) in &self.amounts {
            let number = match target {
                Target::Number(index) => numbers(xform).nth(*index),
                Target::Weight(kind) => term_like(xform, kind).map(|term| &mut term.weight),
                Target::Parameter(kind, index) => {
                    term_like(xform, kind).map(|term| &mut term.values[*index])
                }
            };
            number
                .into_iter()
                .for_each(|number| *number += amount * height);
        }
    }
}

impl Wave {
    fn read(attribute: &Attribute) -> Result<Self, Error> {
        match attribute.value.trim().to_ascii_lowercase().as_str() {
            "sin" => Ok(Self::Sine),
            "triangle" => Ok(Self::Triangle),
            "hill" => Ok(Self::Hill),
            "saw" => Ok(Self::Saw),
            _ => Err(wrong(attribute, "it must be sin, triangle, hill or saw")),
        }
    }

    /// Each is 0 at whole numbers, and 1 at its peak.
    fn at(self, x: f64) -> f64 {
        let from_nearest = |x: f64| x - (x + 0.5).floor();
        match self {
            Self::Sine => (TAU * x).sin(),
            Self::Triangle => 1.0 - 4.0 * from_nearest(x - 0.25).abs(),
            Self::Hill => (1.0 - (TAU * x).cos()) / 2.0,
            Self::Saw => 2.0 * from_nearest(x),
        }
    }
}

/// In lower case, and in place of a built-in parameter's other name.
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
