//! The variations that a whole flame uses.

use std::collections::HashSet;

use crate::{Flame, Layer, Term, Variation};

impl Flame {
    /// Each variation that an xform of any layer names, once.
    pub fn variations(&self) -> Vec<&'static Variation> {
        let mut variations: Vec<_> = terms(&self.layers).map(Term::variation).collect();
        variations.sort();
        variations.dedup();
        variations
    }

    /// Puts a variation in the place of the one with its name. Parameters that it still has keep their values.
    pub fn replace_variation(&mut self, variation: &'static Variation) {
        let terms = self.all_xforms_mut().flat_map(|xform| &mut xform.terms);
        for term in terms.filter(|term| term.variation().name.eq_ignore_ascii_case(variation.name))
        {
            *term = term.with_variation(variation);
        }
    }

    /// A warning for each known way in which a variation in use differs from the program that defines it.
    pub fn variation_warnings(&self) -> Vec<String> {
        let (mut warnings, mut told) = (Vec::new(), HashSet::new());
        for term in terms(self.drawn_layers()).filter(|term| term.weight != 0.0) {
            let Variation {
                name, differences, ..
            } = term.variation();
            let shown = differences
                .iter()
                .filter(|difference| difference.shows(&term.values) && !difference.is_refused);
            let new = shown.filter(|&difference| told.insert(std::ptr::from_ref(difference)));
            warnings.extend(new.map(|difference| format!("`{name}`: {}", difference.text)));
        }
        warnings.sort();
        warnings.dedup();
        warnings
    }
}

fn terms<'a>(layers: impl IntoIterator<Item = &'a Layer>) -> impl Iterator<Item = &'a Term> {
    layers
        .into_iter()
        .flat_map(|layer| layer.all_xforms().chain(&layer.backgrounds))
        .flat_map(|xform| &xform.terms)
}
