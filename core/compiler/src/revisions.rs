//! Tells when a flame's samples were made with other formulas than today's.

use std::collections::BTreeMap;

use flamewright_flame::{Flame, Layer, Term};

/// The built-in formulas and the dialect that a flame uses, as far as they have been revised: by name, each with its revision. All others
/// are at revision 1. Samples of one flame may be added up only if they were made with the same revisions.
pub fn revisions(flame: &Flame) -> BTreeMap<&'static str, u32> {
    let xforms = flame.layers.iter().flat_map(Layer::all_xforms);
    let terms = xforms.flat_map(|xform| &xform.terms);
    let rules = flame.dialect.rules();
    let of_term = |term: &Term| {
        let values: Vec<_> = term.parameters().map(|(_, value)| value).collect();
        (
            term.variation().name,
            term.variation().revision_at(&values, rules.program),
        )
    };
    let mut used: Vec<_> = terms.map(of_term).collect();
    used.push((rules.program, rules.revision));
    // Of several uses of one variation, the highest revision comes last and stays.
    used.sort_unstable();
    used.into_iter()
        .filter(|&(_, revision)| revision > 1)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_flames_that_a_revision_changes_have_it() {
        let of = |terms| {
            let flame = format!("<flame><xform {terms}/><xform mandelbrot='1'/></flame>");
            Vec::from_iter(revisions(&flame.parse().unwrap()))
        };
        let fractoriums = "<flame version='EMBER-WIN-1.0'><xform wedge_julia='1'/></flame>";
        assert_eq!(revisions(&fractoriums.parse().unwrap())["wedge_julia"], 2);
        assert_eq!(
            of("wedge_julia='1' mandelbrot='1' mandelbrot_iter='500'"),
            []
        );
        assert_eq!(
            of("mandelbrot='1' mandelbrot_iter='501'"),
            [("mandelbrot", 2)]
        );
    }
}
