//! One function of the system: an affine, a weighted sum of variations, and a second affine.

use crate::error::Line;
use crate::track::Tracks;
use crate::xml::{Attribute, Extra};
use crate::{ColorRule, Field, Pull, Term};

/// `[a, b, c, d, e, f]` maps (x, y) to (a·x + c·y + e, b·x + d·y + f).
pub type Affine = [f64; 6];

/// The affine that leaves each point where it is.
pub const IDENTITY: Affine = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

/// An ordinary or a final xform.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Xform {
    /// How often the xform is chosen. A final xform ignores its weight.
    pub weight: f64,
    /// The colour coordinate that the xform moves a point towards, from 0 to 1.
    pub color: f64,
    /// The share of the way to `color` that a point's colour goes.
    pub color_speed: f64,
    /// How visible the xform's samples are. For a final xform, the chance that it is applied.
    pub opacity: f64,
    /// A loop turns the xform, unless this is 0.
    pub animate: f64,
    /// The affine before the variations.
    pub coefs: Affine,
    /// The affine after the variations.
    pub post: Affine,
    /// JWildfire's affines in the planes yz and zx: the two that go with `coefs`, then the two that go with `post`.
    pub tilts: Option<[Affine; 4]>,
    /// The xform's variations. Those before and after the sum act in this order.
    pub terms: Vec<Term>,
    /// How much the colour that a direct-colour variation sets counts, from 0 to 1.
    pub direct_color: f64,
    /// Multiplies the weights of the xforms that may follow this one. Missing entries are 1.
    pub chaos: Vec<f64>,
    /// What the xform does to a point's colour.
    pub color_rule: ColorRule,
    /// The red, green and blue of [`ColorRule::Target`], from 0 to 1.
    pub target_color: [f64; 3],
    /// Changes to the gamma, the contrast, the saturation and the hue that a point is plotted with.
    pub modulation: [Pull; 4],
    /// The number of a solid's material.
    pub material: Pull,
    /// Noise or an image that varies the xform from place to place.
    pub field: Field,
    /// The tracks of the xform's own numbers. Its terms keep theirs.
    pub tracks: Tracks,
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
            tilts: None,
            terms: Vec::new(),
            direct_color: 1.0,
            chaos: Vec::new(),
            color_rule: ColorRule::default(),
            target_color: [0.0; 3],
            modulation: Default::default(),
            material: Pull::default(),
            field: Field::default(),
            tracks: Tracks::default(),
            extra: Extra::default(),
            line: Line::default(),
        }
    }
}

impl Xform {
    /// The title that the xform has been given, which may be empty. It does not change the picture.
    pub fn name(&self) -> &str {
        let name = self.extra.attributes.iter().find(|kept| kept.is("name"));
        name.map_or("", |name| &name.value)
    }

    /// Gives the xform a title, which is saved in its attribute `name`, as Apophysis, Fractorium and JWildfire do.
    pub fn set_name(&mut self, name: &str) {
        self.extra.attributes.retain(|kept| !kept.is("name"));
        if !name.is_empty() {
            self.extra.attributes.push(Attribute {
                name: "name".into(),
                value: name.into(),
                line: self.line,
            });
        }
    }

    /// What each of the xform's samples counts for. flam3 makes an opacity of ½ weigh a tenth.
    pub fn sample_weight(&self) -> f64 {
        self.opacity.powf(std::f64::consts::LOG2_10)
    }

    /// How many attributes the variations are saved in: one for each weight and one for each parameter.
    pub(crate) fn term_attributes(&self) -> usize {
        self.terms.iter().map(|term| 1 + term.values.len()).sum()
    }

    /// The term of this kind that has `repeat` such terms before it. If there is none, `kind` is added.
    pub fn term(&mut self, kind: Term, repeat: usize) -> &mut Term {
        let alike = self
            .terms
            .iter()
            .enumerate()
            .filter(|(_, term)| term.same_kind(&kind));
        let position = alike
            .map(|(position, _)| position)
            .nth(repeat)
            .unwrap_or_else(|| {
                let position = self
                    .terms
                    .iter()
                    .rposition(|term| term.rank() <= kind.rank())
                    .map_or(0, |last| last + 1);
                self.terms.insert(position, kind);
                position
            });
        &mut self.terms[position]
    }
}
