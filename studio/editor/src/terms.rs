//! Finding a variation among hundreds, and putting it into an xform.

use flamewright_flame::{Catalog, Dialect, Flame, Stage, Term, Variation, Xform};

/// The terms that could be added at a stage, the best match first. A `pre_` or `post_` in the search overrules the stage.
///
/// A flame cannot hold two variations of one name, so those that it uses stand for the catalog's.
pub fn search(catalog: &Catalog, flame: &Flame, stage: Stage, text: &str) -> Vec<Term> {
    let in_use = flame.variations();
    let text = text.trim().to_lowercase();
    let (stage, wanted) = Some(Stage::of(&text))
        .filter(|typed| typed.0 != Stage::Sum)
        .unwrap_or((stage, &text));
    let unused = catalog.all().filter(|other| {
        in_use
            .iter()
            .all(|used| !used.name.eq_ignore_ascii_case(other.name))
    });
    let possible = |variation: &&'static Variation| match variation.fixed_stage() {
        Some(fixed) => stage == fixed || stage == Stage::Sum,
        // Elsewhere it is another name for `linear`.
        None if variation.name == "linear3D" && stage == Stage::Sum => {
            flame.dialect == Dialect::JWildfire
        }
        // `blur` before the sum would be saved as `pre_blur`, which is another variation.
        None => {
            let read_as = catalog.term(&variation.spelling(stage)[0], 0.0);
            read_as.is_none_or(|term| term.variation().name.eq_ignore_ascii_case(variation.name))
        }
    };
    let ranked = |variation: &'static Variation| {
        let name = Stage::of(variation.name).1.to_lowercase();
        let about =
            format!("{name} {} {}", variation.also.join(" "), variation.summary).to_lowercase();
        let described = wanted.split_whitespace().all(|word| about.contains(word));
        let rank = [
            name == wanted,
            name.starts_with(wanted),
            name.contains(wanted),
            described,
        ]
        .iter()
        .position(|&is| is)?;
        Some((
            rank,
            variation.is_built_in(),
            name,
            variation.fixed_stage(),
            variation,
        ))
    };
    let mut found: Vec<_> = in_use
        .iter()
        .copied()
        .chain(unused)
        .filter(possible)
        .filter_map(ranked)
        .collect();
    found.sort();
    found
        .into_iter()
        .map(|(.., variation)| Term::of(variation, stage, 0.0))
        .collect()
}

/// Only before and after the sum does it make sense to have a variation twice.
pub fn can_add(xform: &Xform, term: &Term) -> bool {
    term.stage() != Stage::Sum || xform.terms.iter().all(|other| !other.same_kind(term))
}

/// At the end of its stage. One that takes the place of the point, or of an empty sum, gets the weight that keeps its size.
pub fn add(xform: &mut Xform, mut term: Term) {
    let alone =
        term.stage() == Stage::Sum && xform.terms.iter().all(|other| other.stage() != Stage::Sum);
    term.weight = if alone || term.replaces() { 1.0 } else { 0.5 };
    xform.term(term, usize::MAX);
}

/// The positions of a stage's terms, in the order in which they act.
pub fn in_order(xform: &Xform, stage: Stage) -> Vec<usize> {
    let mut positions: Vec<_> = (0..xform.terms.len())
        .filter(|&at| xform.terms[at].stage() == stage)
        .collect();
    positions.sort_by_key(|&at| xform.terms[at].variation().last);
    positions
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(stage: Stage, text: &str) -> Vec<&'static str> {
        search(&Catalog::default(), &Flame::default(), stage, text)
            .iter()
            .map(Term::name)
            .collect()
    }

    #[test]
    fn the_name_itself_comes_first_and_a_prefix_sets_the_stage() {
        assert_eq!(
            [names(Stage::Sum, " Julia")[0], names(Stage::Post, "sin")[0]],
            ["julia", "post_sin"]
        );
        assert_eq!(
            [
                names(Stage::Post, "PRE_curl")[0],
                names(Stage::Sum, "blur")[0]
            ],
            ["pre_curl", "blur"]
        );
        assert_eq!(
            names(Stage::Pre, "blur")
                .iter()
                .filter(|&&name| name == "pre_blur")
                .count(),
            1
        );
        assert!(names(Stage::Sum, "no such thing as this").is_empty());
    }

    #[test]
    fn whatever_is_offered_survives_saving() {
        for stage in [Stage::Pre, Stage::Sum, Stage::Post] {
            for term in search(&Catalog::default(), &Flame::default(), stage, "") {
                let mut flame = Flame::default();
                flame.layers[0]
                    .xforms
                    .push(crate::xforms::linear(1.0, 0.0, 0.5));
                (0..2).for_each(|_| add(&mut flame.layers[0].xforms[0], term.clone()));
                assert_eq!(
                    flame.to_xml().parse::<Flame>().unwrap().layers[0].xforms,
                    flame.layers[0].xforms,
                    "{}",
                    term.name()
                );
            }
        }
    }
}
