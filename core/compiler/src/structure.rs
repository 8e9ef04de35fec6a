//! The *structure* of an xform: all that its code depends on, and none of its real numbers.

use std::collections::VecDeque;

use flamewright_flame::{Dialect, Flame, IDENTITY, Stage, Term, Variation, Xform};

/// The settings of a flame that the code of every xform depends on.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Rules {
    pub dialect: Dialect,
    pub flam3_compat: bool,
    pub preserve_z: bool,
}

impl Rules {
    pub fn of(flame: &Flame) -> Self {
        Self {
            dialect: flame.dialect,
            flam3_compat: flame.flam3_compat,
            preserve_z: flame.preserve_z,
        }
    }
}

/// The structure of one use of a variation in an xform.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct TermStructure {
    pub variation: &'static Variation,
    pub stage: Stage,
    pub replaces: bool,
    /// The values of the whole-number parameters.
    pub whole_values: Vec<i32>,
    /// The weight is zero at some of the moments. The variation must be skipped then, because its value may be infinite.
    pub intermittent: bool,
}

impl TermStructure {
    pub fn of(term: &Term) -> Self {
        let (variation, stage, replaces) = (term.variation(), term.stage(), term.replaces());
        Self {
            variation,
            stage,
            replaces,
            whole_values: values(term, true).map(|x| x as i32).collect(),
            intermittent: false,
        }
    }

    fn suits(&self, term: &Term) -> bool {
        (self.variation, self.stage, self.replaces)
            == (term.variation(), term.stage(), term.replaces())
            && values(term, true)
                .map(|x| x as i32)
                .eq(self.whole_values.iter().copied())
    }
}

/// The values of the parameters that are whole numbers, or of the others.
fn values(term: &Term, whole: bool) -> impl Iterator<Item = f64> {
    let parameters = term.parameters().zip(&term.variation().parameters);
    parameters
        .filter(move |(_, parameter)| parameter.whole == whole)
        .map(|((_, value), _)| value)
}

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Structure {
    /// The terms, in the order in which they act.
    pub terms: Vec<TermStructure>,
    /// The xform also has affines in the yz and zx planes.
    pub tilted: bool,
}

impl Structure {
    /// The structure that covers one xform at all of its moments.
    pub fn new<'a>(moments: impl Iterator<Item = &'a Xform> + Clone) -> Self {
        let mut structure = Self::default();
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
            let placed = structure.place(xform).0;
            structure
                .terms
                .iter_mut()
                .zip(placed)
                .for_each(|(shape, term)| shape.intermittent |= term.is_none());
        }
        structure
    }

    /// For each of the structure's terms, the xform's term that matches it. Then the xform's terms that match none.
    fn place<'a>(&self, xform: &'a Xform) -> (Vec<Option<&'a Term>>, Vec<&'a Term>) {
        let mut left: Vec<_> = xform
            .terms
            .iter()
            .filter(|term| term.weight != 0.0)
            .collect();
        // Sorted like the structure's terms, each match is found at the front.
        left.sort_by_key(|term| (term.stage(), term.variation().last));
        let mut left = VecDeque::from(left);
        let take =
            |shape: &TermStructure| left.remove(left.iter().position(|term| shape.suits(term))?);
        (self.terms.iter().map(take).collect(), left.into())
    }

    /// An xform's numbers, in the order in which its code asks for them.
    pub fn arguments(&self, xform: &Xform) -> Vec<f64> {
        let mut numbers = [
            &xform.coefs[..],
            &xform.post,
            &[xform.color, xform.color_speed, xform.direct_color],
        ]
        .concat();
        numbers.extend(
            xform
                .tilts
                .unwrap_or([IDENTITY; 4])
                .as_flattened()
                .iter()
                .filter(|_| self.tilted),
        );
        for (shape, term) in self.terms.iter().zip(self.place(xform).0) {
            match term {
                Some(term) => numbers.extend([term.weight].into_iter().chain(values(term, false))),
                None => numbers.resize(
                    numbers.len() + 1 + shape.variation.parameters.len() - shape.whole_values.len(),
                    0.0,
                ),
            }
        }
        numbers
    }
}
