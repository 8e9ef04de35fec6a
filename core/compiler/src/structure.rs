//! The *structure* of an xform: all that its code depends on, and none of its real numbers.

use std::collections::VecDeque;

use flamewright_flame::parameter::{Cost, FIELD};
use flamewright_flame::{
    ColorRule, FieldInput, FieldKind, Layer, Resource, Stage, Term, Variation, Xform,
};

/// The structure of one use of a variation in an xform.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct TermStructure {
    pub variation: &'static Variation,
    /// The term's name in a file, by which a weighting field aims at it.
    pub name: &'static str,
    pub stage: Stage,
    pub replaces: bool,
    /// The bits of the value of each parameter that is compiled in.
    compiled: Vec<Option<u64>>,
    /// The function that the host tabulates, with the bits of its argument at the first moment. Other moments may do without
    /// the table, so they suit the structure whatever their argument is.
    pub tabulated: Option<(&'static str, u64)>,
    pub resources: Vec<Resource>,
    /// The weight is zero at some of the moments. The variation must be skipped then, because its value may be infinite.
    pub intermittent: bool,
}

/// A term at one of the stages at which it acts.
type Use<'a> = (Stage, &'a Term);

impl TermStructure {
    fn of((stage, term): Use) -> Self {
        Self {
            variation: term.variation(),
            name: term.name(),
            stage,
            replaces: replaces(term),
            compiled: compiled(term).collect(),
            tabulated: tabulated(term),
            resources: term.resources().into(),
            intermittent: false,
        }
    }

    fn suits(&self, (stage, term): Use) -> bool {
        (self.variation, self.stage, self.replaces) == (term.variation(), stage, replaces(term))
            && compiled(term).eq(self.compiled.iter().copied())
            && self.resources == term.resources()
    }

    /// The value of a parameter, if it is compiled in.
    pub fn compiled_value(&self, index: usize) -> Option<f64> {
        self.compiled[index].map(f64::from_bits)
    }
}

fn replaces(term: &Term) -> bool {
    term.replaces() || term.variation().around
}

fn tabulated(term: &Term) -> Option<(&'static str, u64)> {
    let (tabulation, values) = (term.variation().tabulation?, term.values());
    (values[tabulation.condition] != 0.0)
        .then(|| (tabulation.function, values[tabulation.argument].to_bits()))
}

fn compiled(term: &Term) -> impl Iterator<Item = Option<u64>> {
    let parameters = term.values().iter().zip(&term.variation().parameters);
    parameters.map(|(&value, parameter)| {
        let value = if parameter.whole {
            f64::from(value as i32)
        } else {
            value
        };
        parameter.compiled_in.then_some(value.to_bits())
    })
}

/// The structure of a weighting field that is active.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct FieldStructure {
    /// The settings that are compiled in, by name.
    pub settings: Vec<(&'static str, i32)>,
    pub image: Resource,
    pub reads_position: bool,
    /// The variation and the parameter that each target names.
    pub targets: [(String, String); 3],
    pub varies_weights: bool,
    pub jitters: bool,
    /// It varies the colour, by a noise that is not a number where the point is not.
    pub spoils_color: bool,
}

impl FieldStructure {
    fn new<'a>(moments: impl Iterator<Item = &'a Xform> + Clone) -> Option<Self> {
        let xform = moments.clone().find(|xform| xform.field.is_active())?;
        let (field, fields) = (&xform.field, moments.map(|xform| &xform.field));
        let settings = FIELD
            .iter()
            .filter(|parameter| parameter.cost == Cost::Code);
        let target = |index: usize| {
            let is_used = fields
                .clone()
                .any(|field| field.targets[index].intensity != 0.0);
            let target = &field.targets[index];
            if is_used {
                (target.variation.clone(), target.parameter.clone())
            } else {
                Default::default()
            }
        };
        Some(Self {
            settings: settings
                .map(|parameter| (parameter.name, parameter.get(xform, 0) as i32))
                .collect(),
            image: field.image.clone(),
            reads_position: field.input == FieldInput::Position,
            targets: std::array::from_fn(target),
            varies_weights: fields.clone().any(|field| field.weight_intensity != 0.0),
            jitters: fields.clone().any(|field| field.jitter != 0.0),
            spoils_color: !matches!(
                field.kind,
                FieldKind::CellularNoise | FieldKind::WhiteNoise | FieldKind::ImageMap
            ) && fields.clone().any(|field| field.color_intensity != 0.0),
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Structure {
    /// The terms, in the order in which they act.
    pub terms: Vec<TermStructure>,
    /// The xform also has affines in the yz and zx planes.
    pub tilted: bool,
    pub color_rule: ColorRule,
    /// A final xform without a rule of its own leaves the colour alone.
    pub keeps_color: bool,
    pub field: Option<FieldStructure>,
    pub gradient_map: Resource,
    /// The number of the first [`Channel::Memory`](crate::Channel::Memory) of its variations, or 0 if they have none.
    pub first_memory: usize,
}

impl Structure {
    /// The structure that covers one xform of a layer at all of its moments.
    pub fn new<'a>(moments: impl Iterator<Item = &'a Xform> + Clone, layer: &Layer) -> Self {
        let rule = moments.clone().next().map(|xform| xform.color_rule);
        let mut structure = Self {
            color_rule: rule
                .filter(|&rule| rule != ColorRule::Unset)
                .unwrap_or(ColorRule::Diffusion),
            field: FieldStructure::new(moments.clone()),
            gradient_map: layer.gradient_map.image.clone(),
            ..Self::default()
        };
        for xform in moments.clone() {
            let unplaced = structure.place(xform).1;
            structure
                .terms
                .extend(unplaced.into_iter().map(TermStructure::of));
            structure.tilted |= xform.tilts.is_some();
        }
        structure
            .terms
            .sort_by_key(|shape| (shape.stage, shape.variation.last));
        for xform in moments {
            let placed = structure.terms_of(xform);
            for (shape, term) in structure.terms.iter_mut().zip(placed) {
                shape.intermittent |= term.is_none();
            }
        }
        structure
    }

    /// Like [`Structure::new`], for a final xform.
    pub fn of_final<'a>(
        mut moments: impl Iterator<Item = &'a Xform> + Clone,
        layer: &Layer,
    ) -> Self {
        let structure = Self::new(moments.clone(), layer);
        let sets_color = || {
            structure
                .terms
                .iter()
                .any(|term| term.variation.uses("color"))
        };
        let is_idle = |xform: &Xform| {
            xform.color_rule == ColorRule::Unset
                && xform.color_speed == 0.0
                && (xform.direct_color == 0.0 || !sets_color())
        };
        Self {
            keeps_color: structure.color_rule == ColorRule::None || moments.all(is_idle),
            ..structure
        }
    }

    /// For each of the structure's terms, the xform's term that matches it.
    pub fn terms_of<'a>(&self, xform: &'a Xform) -> Vec<Option<&'a Term>> {
        self.place(xform).0
    }

    /// The terms of [`Structure::terms_of`], and then the xform's terms that match none.
    fn place<'a>(&self, xform: &'a Xform) -> (Vec<Option<&'a Term>>, Vec<Use<'a>>) {
        let mut left = Vec::with_capacity(xform.terms.len());
        for term in xform.terms.iter().filter(|term| term.weight != 0.0) {
            if term.variation().around {
                left.extend([(Stage::Pre, term), (Stage::Post, term)]);
            } else {
                left.push((term.stage(), term));
            }
        }
        // Sorted like the structure's terms, each match is found at the front.
        left.sort_by_key(|&(stage, term)| (stage, term.variation().last));
        let mut left = VecDeque::from(left);
        let take = |shape: &TermStructure| {
            Some(
                left.remove(left.iter().position(|&own| shape.suits(own))?)?
                    .1,
            )
        };
        (self.terms.iter().map(take).collect(), left.into())
    }
}
