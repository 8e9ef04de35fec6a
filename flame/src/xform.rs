//! One function of the system: an affine, a weighted sum of variations, and a second affine.

use flamewright_shaders::variations;

use crate::error::Line;
use crate::xml::Extra;

/// `[a, b, c, d, e, f]` maps (x, y) to (a·x + c·y + e, b·x + d·y + f).
pub type Affine = [f64; 6];

pub const IDENTITY: Affine = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

/// An ordinary or a final xform.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Xform {
    /// How often it is chosen. A final xform has no use for it.
    pub weight: f64,
    pub color: f64,
    pub color_speed: f64,
    /// For a final xform, the probability that it is applied.
    pub opacity: f64,
    /// Whether a loop turns it, unless 0.
    pub animate: f64,
    pub coefs: Affine,
    pub post: Affine,
    pub terms: Vec<Term>,
    /// Multiplies the weights of the xforms that may follow this one. Missing entries are 1.
    pub chaos: Vec<f64>,
    pub(crate) extra: Extra,
    pub(crate) line: Line,
}

impl Default for Xform {
    fn default() -> Self {
        Self {
            weight: 0.0,
            color: 0.0,
            color_speed: 0.5,
            opacity: 1.0,
            animate: 1.0,
            coefs: IDENTITY,
            post: IDENTITY,
            terms: Vec::new(),
            chaos: Vec::new(),
            extra: Extra::default(),
            line: Line::default(),
        }
    }
}

impl Xform {
    /// The term of the named variation, added with weight 0 if the xform has none.
    #[doc(hidden)]
    pub fn variation(&mut self, name: &str) -> Option<&mut Term> {
        Some(self.term(Term::new(name, 0.0)?.variation))
    }

    /// The term of variation number `variation`, added with weight 0 if the xform has none.
    pub(crate) fn term(&mut self, variation: usize) -> &mut Term {
        let position = self.terms.partition_point(|term| term.variation < variation);
        if self.terms.get(position).is_none_or(|term| term.variation != variation) {
            self.terms.insert(position, Term::numbered(variation, 0.0));
        }
        &mut self.terms[position]
    }
}

/// A variation as one xform uses it.
#[derive(Debug, Clone, PartialEq)]
pub struct Term {
    variation: usize,
    pub weight: f64,
    pub(crate) values: Vec<f64>,
}

impl Term {
    /// The named variation with its default parameters, if there is such a variation.
    pub fn new(name: &str, weight: f64) -> Option<Self> {
        Some(Self::numbered(variations().iter().position(|variation| variation.name == name)?, weight))
    }

    fn numbered(variation: usize, weight: f64) -> Self {
        let values = variations()[variation].parameters.iter().map(|&(_, default)| default).collect();
        Self { variation, weight, values }
    }

    pub fn name(&self) -> &'static str {
        variations()[self.variation].name
    }

    /// Each parameter's name, as in a file, and its value.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.parameter_names().zip(self.values.iter().copied())
    }

    pub fn parameters_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut f64)> {
        self.parameter_names().zip(&mut self.values)
    }

    fn parameter_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        variations()[self.variation].parameters.iter().map(|&(name, _)| name)
    }
}
