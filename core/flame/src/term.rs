//! A variation as one xform uses it.

use std::fmt;

use flamewright_shaders::{NUMBERED, Stage, Variation, variations};

use crate::Resource;
use crate::track::{HasTracks, Tracks};

/// A variation as one xform uses it.
#[derive(Clone, PartialEq)]
pub struct Term {
    variation: &'static Variation,
    stage: Stage,
    /// A JWildfire priority has moved the term out of the sum. It keeps its bare name, and is added to the point.
    forced: bool,
    /// How much of the variation's value is taken. A term of weight 0 is left out.
    pub weight: f64,
    /// The tracks of the weight and the parameters.
    pub tracks: Tracks,
    pub(crate) values: Vec<f64>,
    pub(crate) resources: Vec<Resource>,
}

impl Term {
    /// A variation at a stage, with its default parameters.
    pub fn of(variation: &'static Variation, stage: Stage, weight: f64) -> Self {
        let stage = if variation.around { Stage::Sum } else { stage };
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
            tracks: Tracks::default(),
            values,
            resources: vec![Resource::default(); variation.resources.len()],
        }
    }

    /// The texts, the image and the flame that the variation is given, in the order of its `resources`.
    pub fn resources(&self) -> &[Resource] {
        &self.resources
    }

    /// The attribute of each of its resources in a file.
    pub(crate) fn resource_names(&self) -> impl Iterator<Item = String> + use<> {
        let name = self.name();
        self.variation
            .resources
            .iter()
            .map(move |(own, _)| format!("{name}_{own}"))
    }

    /// The term's name in a file, such as `spherical` or `pre_blur`.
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

    /// The values of the parameters, in the order of the variation's.
    pub fn values(&self) -> &[f64] {
        &self.values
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

    /// Whether the term's value takes the place of the point, and is not added to it or to the sum.
    pub fn replaces(&self) -> bool {
        self.stage != Stage::Sum && !self.forced && !self.variation.adds
    }

    /// Whether two terms differ at most in their numbers.
    pub fn same_kind(&self, other: &Self) -> bool {
        (self.variation, self.stage, self.forced) == (other.variation, other.stage, other.forced)
    }

    /// Whether two terms differ at most in numbers that are not compiled in.
    pub(crate) fn same_code(&self, other: &Self) -> bool {
        let same = |index| !self.is_compiled_in(index) || self.values[index] == other.values[index];
        self.same_kind(other)
            && self.resources == other.resources
            && (0..self.values.len()).all(same)
    }

    /// This term with another definition of its variation. Parameters that both have keep their values.
    pub(crate) fn with_variation(&self, variation: &'static Variation) -> Self {
        let mut new = Self {
            forced: self.forced,
            ..Self::of(variation, self.stage, self.weight)
        };
        for (name, value) in new.parameters_mut() {
            let old = self
                .parameters()
                .find(|(old, _)| old.eq_ignore_ascii_case(name));
            *value = old.map_or(*value, |(_, old)| old);
        }
        let mut tracks = self.tracks.clone();
        tracks.retain(|track| new.number(track.slot).is_some());
        new.tracks = tracks;
        if new.variation.resources == self.variation.resources {
            new.resources.clone_from(&self.resources);
        }
        new
    }

    /// Whether changing a parameter compiles again, as changing a whole number does.
    pub fn is_compiled_in(&self, index: usize) -> bool {
        self.variation.parameters[index].compiled_in
    }

    pub(crate) fn is_forced(&self) -> bool {
        self.forced
    }

    /// Moves the term to the stage of a JWildfire priority, and returns whether it can act there.
    pub(crate) fn force(&mut self, stage: Stage) -> bool {
        if self.variation.around {
            return false;
        }
        if self.stage == Stage::Sum || self.forced {
            (self.stage, self.forced) = (stage, stage != Stage::Sum);
        }
        self.stage == stage
    }

    /// The key by which terms are sorted where their order does not matter, so that more xforms share their code.
    /// flam3's ordinary variations come first, by number, and then the others in the order of the file.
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
