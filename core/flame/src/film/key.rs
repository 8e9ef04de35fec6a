//! One flame of a film, with nothing in it that cannot be blended.

use super::motion::Motion;
use crate::{Error, Flame, InterpolationType, Layer, Palette, Term, Xform};

#[derive(Debug, Clone)]
pub struct Key {
    /// Without its xforms.
    pub flame: Flame,
    /// So many ordinary xforms, and then the final ones.
    pub parts: Vec<Part>,
    pub ordinary: usize,
}

#[derive(Debug, Clone)]
pub struct Part {
    pub xform: Xform,
    pub motions: Vec<Motion>,
    /// It stands in for an xform that only other flames have.
    pub padding: bool,
}

impl Key {
    /// The palette is stretched to `entries`.
    pub fn new(flame: Flame, entries: usize, warnings: &mut Vec<String>) -> Result<Self, Error> {
        let unplayed = flame
            .extra
            .children
            .iter()
            .filter(|child| child.name.eq_ignore_ascii_case("flame_motion"));
        warnings.extend(
            unplayed
                .take(1)
                .map(|child| child.line.error("<flame_motion> is not played").to_string()),
        );

        let count = flame.layers[0].xforms.len();
        let mut parts = Vec::new();
        for (index, xform) in flame.layers[0]
            .xforms
            .iter()
            .chain(flame.layers[0].active_finals())
            .enumerate()
        {
            let mut xform = xform.clone();
            xform.chaos.truncate(count);
            if index < count && flame.layers[0].solo_xform.is_some_and(|solo| solo != index) {
                xform.opacity = 0.0;
            }
            let elements = std::mem::take(&mut xform.extra).children;
            let elements = elements
                .iter()
                .filter(|child| child.name.eq_ignore_ascii_case("motion"));
            let motions = elements.map(|element| Motion::read(element, &mut xform, warnings));
            parts.push(Part {
                motions: motions.collect::<Result<_, _>>()?,
                xform,
                padding: false,
            });
        }

        let colors = flame.layers[0].palette.entries();
        let palette = Palette(
            (0..entries)
                .map(|index| colors[index * colors.len() / entries])
                .collect(),
        );
        let layers = vec![Layer {
            palette,
            ..Layer::default()
        }];
        let settings = Flame {
            name: flame.name.clone(),
            layers,
            ..flame.settings()
        };
        Ok(Self {
            flame: settings,
            parts,
            ordinary: count,
        })
    }

    /// The types `old` and `older` do without flam3's later refinements.
    pub fn is_modern(&self) -> bool {
        matches!(
            self.flame.animation.interpolation_type,
            InterpolationType::Log | InterpolationType::Linear
        )
    }

    pub fn finals(&self) -> usize {
        self.parts.len() - self.ordinary
    }

    /// Gives it so many ordinary and final xforms.
    pub fn pad(&mut self, ordinary: usize, finals: usize) {
        self.parts.splice(
            self.ordinary..self.ordinary,
            (self.ordinary..ordinary).map(|at| Part::padding(at, false)),
        );
        self.parts
            .extend((self.parts.len()..ordinary + finals).map(|at| Part::padding(at, true)));
        self.ordinary = ordinary;
    }

    pub fn assembled(&self) -> Flame {
        self.with_xforms(
            self.flame.clone(),
            self.parts.iter().map(|part| part.xform.clone()),
        )
    }

    /// Gives a flame one xform for each part.
    pub fn with_xforms(&self, mut flame: Flame, mut xforms: impl Iterator<Item = Xform>) -> Flame {
        flame.layers[0].xforms = xforms.by_ref().take(self.ordinary).collect();
        flame.layers[0].finals = xforms.collect();
        flame
    }
}

impl Part {
    /// It has no variation until its partners are known.
    fn padding(position: usize, is_final: bool) -> Self {
        let mut xform = Xform {
            color: (position % 2) as f64,
            ..Xform::default()
        };
        if is_final {
            (xform.color_speed, xform.animate) = (0.0, 0.0);
        }
        Self {
            xform,
            motions: Vec::new(),
            padding: true,
        }
    }

    /// Whether a term has a weight at some time.
    pub fn uses(&self, term: &Term) -> bool {
        term.weight != 0.0 || self.sways(term)
    }

    /// Whether a motion element changes a term's weight.
    pub fn sways(&self, term: &Term) -> bool {
        self.motions.iter().any(|motion| motion.sways(term))
    }
}
