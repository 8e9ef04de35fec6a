//! A variation as one xform uses it.

use std::collections::HashSet;
use std::fmt;

use flamewright_shaders::{NUMBERED, variations};

use crate::Layer;
use crate::{Catalog, Flame, Stage, Variation};

/// A variation as one xform uses it.
#[derive(Clone, PartialEq)]
pub struct Term {
    variation: &'static Variation,
    stage: Stage,
    /// JWildfire has moved it out of the sum. It keeps its bare name then, and its value is added to the point.
    forced: bool,
    /// How much of it is taken. At 0 it is left out.
    pub weight: f64,
    pub(crate) values: Vec<f64>,
}

impl Term {
    /// The named built-in variation with its default parameters, if there is such a variation. With `pre_` or `post_`
    /// before its name, it acts before or after the others.
    pub fn new(name: &str, weight: f64) -> Option<Self> {
        Catalog::default().term(name, weight)
    }

    pub fn of(variation: &'static Variation, stage: Stage, weight: f64) -> Self {
        // A name must mean one thing: `pre_blur` is flam3's own, and not `blur` at that stage.
        let name = &variation.spelling(stage)[0];
        let namesake = (stage != Stage::Sum && variation.is_built_in())
            .then(|| variations().iter().find(|v| v.name == name));
        let variation = namesake.flatten().unwrap_or(variation);
        let values = variation
            .parameters
            .iter()
            .map(|parameter| parameter.default)
            .collect();
        Self {
            variation,
            stage: variation.fixed_stage().unwrap_or(stage),
            forced: false,
            weight,
            values,
        }
    }

    /// Its name in a file, such as `spherical` or `pre_blur`.
    pub fn name(&self) -> &'static str {
        &self.spelling()[0]
    }

    /// Each parameter's name, as in a file, and its value.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, f64)> {
        self.spelling()[1..]
            .iter()
            .map(String::as_str)
            .zip(self.values.iter().copied())
    }

    /// Each parameter's name, and its value to change.
    pub fn parameters_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut f64)> {
        self.spelling()[1..]
            .iter()
            .map(String::as_str)
            .zip(&mut self.values)
    }

    fn spelling(&self) -> &'static [String] {
        self.variation
            .spelling(if self.forced { Stage::Sum } else { self.stage })
    }

    pub fn variation(&self) -> &'static Variation {
        self.variation
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether its value takes the place of the point, and is not added to it or to the sum.
    pub fn replaces(&self) -> bool {
        self.stage != Stage::Sum && !self.forced && !self.variation.adds
    }

    /// Whether the two differ at most in their numbers.
    pub fn same_kind(&self, other: &Self) -> bool {
        (self.variation, self.stage, self.forced) == (other.variation, other.stage, other.forced)
    }

    /// Whether a parameter is a whole number, which is compiled in.
    pub fn is_whole(&self, index: usize) -> bool {
        self.variation.parameters[index].whole
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.forced
    }

    /// Gives it a JWildfire priority, and says whether it can have that one.
    pub(crate) fn force(&mut self, stage: Stage) -> bool {
        if self.stage == Stage::Sum || self.forced {
            (self.stage, self.forced) = (stage, stage != Stage::Sum);
        }
        self.stage == stage
    }

    /// Where the order of the sum does not matter, terms are kept in this one, so that more xforms share their code:
    /// flam3's ordinary ones by number, and then the others as they came.
    pub(crate) fn rank(&self) -> usize {
        self.variation
            .number()
            .filter(|_| self.stage == Stage::Sum)
            .unwrap_or(NUMBERED)
    }
}

impl fmt::Debug for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            stage,
            weight,
            values,
            ..
        } = self;
        f.debug_tuple(self.name())
            .field(stage)
            .field(weight)
            .field(values)
            .finish()
    }
}

impl Flame {
    fn terms(&self) -> impl Iterator<Item = &Term> {
        self.layers
            .iter()
            .flat_map(Layer::all_xforms)
            .flat_map(|xform| &xform.terms)
    }

    /// Each variation that an xform names, once.
    pub fn variations(&self) -> Vec<&'static Variation> {
        let mut variations: Vec<_> = self.terms().map(Term::variation).collect();
        variations.sort();
        variations.dedup();
        variations
    }

    /// Puts a variation in the place of the one with its name. Parameters that it still has keep their values.
    pub fn replace_variation(&mut self, variation: &'static Variation) {
        let terms = self
            .layers
            .iter_mut()
            .flat_map(Layer::all_xforms_mut)
            .flat_map(|xform| &mut xform.terms);
        for term in terms.filter(|term| term.variation.name.eq_ignore_ascii_case(variation.name)) {
            let mut new = Term {
                forced: term.forced,
                ..Term::of(variation, term.stage, term.weight)
            };
            for (name, value) in new.parameters_mut() {
                *value = term
                    .parameters()
                    .find(|(old, _)| old.eq_ignore_ascii_case(name))
                    .map_or(*value, |old| old.1);
            }
            *term = new;
        }
    }

    /// Where a variation in use knowingly draws another picture than it does in its home program.
    pub fn variation_warnings(&self) -> Vec<String> {
        let (mut warnings, mut told) = (Vec::new(), HashSet::new());
        for term in self.terms().filter(|term| term.weight != 0.0) {
            let Variation {
                name, differences, ..
            } = term.variation;
            let shown = differences
                .iter()
                .filter(|difference| difference.shows(&term.values));
            let new = shown.filter(|&difference| told.insert(std::ptr::from_ref(difference)));
            warnings.extend(new.map(|difference| format!("`{name}`: {}", difference.text)));
        }
        warnings.sort();
        warnings.dedup();
        warnings
    }
}
