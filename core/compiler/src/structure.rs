//! All of an xform that its code depends on.

use std::collections::VecDeque;

use flamewright_flame::{Dialect, Flame, IDENTITY, Stage, Term, Variation, Xform};

/// What the code of every xform of a flame depends on.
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

/// A variation's place in an xform.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub variation: &'static Variation,
    pub stage: Stage,
    pub replaces: bool,
    /// The values of its whole-number parameters.
    pub wholes: Vec<i32>,
    /// Its weight is zero at some of the moments. It must be skipped then, because its value may be infinite.
    pub intermittent: bool,
}

impl Slot {
    pub fn of(term: &Term) -> Self {
        let (variation, stage, replaces) = (term.variation(), term.stage(), term.replaces());
        Self {
            variation,
            stage,
            replaces,
            wholes: values(term, true).map(|x| x as i32).collect(),
            intermittent: false,
        }
    }

    fn suits(&self, term: &Term) -> bool {
        (self.variation, self.stage, self.replaces)
            == (term.variation(), term.stage(), term.replaces())
            && values(term, true)
                .map(|x| x as i32)
                .eq(self.wholes.iter().copied())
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
    /// In the order in which they act.
    pub slots: Vec<Slot>,
    /// Its affines reach into z.
    pub tilted: bool,
}

impl Structure {
    /// With the variations that one xform uses at any of its moments.
    pub fn new<'a>(moments: impl Iterator<Item = &'a Xform> + Clone) -> Self {
        let mut structure = Self::default();
        for xform in moments.clone() {
            let unplaced = structure.place(xform).1;
            structure.slots.extend(unplaced.into_iter().map(Slot::of));
            structure.tilted |= xform.tilts.is_some();
        }
        structure
            .slots
            .sort_by_key(|slot| (slot.stage, slot.variation.last));
        for xform in moments {
            let placed = structure.place(xform).0;
            structure
                .slots
                .iter_mut()
                .zip(placed)
                .for_each(|(slot, term)| slot.intermittent |= term.is_none());
        }
        structure
    }

    /// For each slot the xform's term in it, and the terms in use that have none.
    fn place<'a>(&self, xform: &'a Xform) -> (Vec<Option<&'a Term>>, Vec<&'a Term>) {
        let mut left: Vec<_> = xform
            .terms
            .iter()
            .filter(|term| term.weight != 0.0)
            .collect();
        // In the order of the slots, each is found at the front.
        left.sort_by_key(|term| (term.stage(), term.variation().last));
        let mut left = VecDeque::from(left);
        let take = |slot: &Slot| left.remove(left.iter().position(|term| slot.suits(term))?);
        (self.slots.iter().map(take).collect(), left.into())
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
        for (slot, term) in self.slots.iter().zip(self.place(xform).0) {
            match term {
                Some(term) => numbers.extend([term.weight].into_iter().chain(values(term, false))),
                None => numbers.resize(
                    numbers.len() + 1 + slot.variation.parameters.len() - slot.wholes.len(),
                    0.0,
                ),
            }
        }
        numbers
    }
}
