//! Searching the variations, and adding one to an xform as a term.

use flamewright_flame::{Catalog, Dialect, Flame, Stage, Term, Variation, Xform};

/// The variations that give only a z or an offset.
const ONLY_OFFSETS: [&str; 5] = ["move", "zblur", "zcone", "zscale", "ztranslate"];

/// Lists the terms that match `text` and could be added at `stage`, best match first. A `pre_` or `post_` at the
/// start of the text overrides the stage.
///
/// A flame cannot hold two variations of one name, so its own versions are offered in place of the catalog's.
pub fn search(catalog: &Catalog, flame: &Flame, stage: Stage, text: &str) -> Vec<Term> {
    let text = text.trim().to_lowercase();
    let (stage, wanted) = Some(Stage::of(&text))
        .filter(|typed| typed.0 != Stage::Sum)
        .unwrap_or((stage, &text));
    let in_use = flame.variations();
    let is_used = |name| {
        in_use
            .iter()
            .any(|used| used.name.eq_ignore_ascii_case(name))
    };
    let unused = catalog.all().filter(|other| !is_used(other.name));
    let with_sort_key = |variation: &'static Variation| {
        let name = Stage::of(variation.name).1.to_lowercase();
        let rank = match_rank(variation, &name, wanted)?;
        Some((
            rank,
            variation.is_built_in(),
            name,
            variation.fixed_stage(),
            variation,
        ))
    };
    let mut found: Vec<_> = (in_use.iter().copied().chain(unused))
        .filter(|variation| can_act_at(stage, variation, flame.dialect, catalog))
        .filter_map(with_sort_key)
        .collect();
    found.sort();
    found
        .into_iter()
        .map(|(.., variation)| Term::of(variation, stage, 0.0))
        .collect()
}

/// Whether a term of the variation at this stage would be the same term after saving and opening.
fn can_act_at(
    stage: Stage,
    variation: &'static Variation,
    dialect: Dialect,
    catalog: &Catalog,
) -> bool {
    match variation.fixed_stage() {
        Some(fixed) => stage == fixed || stage == Stage::Sum,
        None if variation.around => stage == Stage::Sum,
        // Outside JWildfire's flames, `linear3D` is only another name for `linear`.
        None if variation.name == "linear3D" && stage == Stage::Sum => {
            dialect == Dialect::JWildfire
        }
        // `blur` before the sum would be saved as `pre_blur`, which is another variation.
        None => {
            let read_as = catalog.term(&variation.spelling(stage)[0], 0.0);
            read_as.is_none_or(|term| term.variation().name.eq_ignore_ascii_case(variation.name))
        }
    }
}

/// How well a variation with the lower-case `name` matches a search: 0 is best, and `None` is no match.
fn match_rank(variation: &Variation, name: &str, wanted: &str) -> Option<usize> {
    let description =
        format!("{name} {} {}", variation.also.join(" "), variation.summary).to_lowercase();
    let is_described = wanted
        .split_whitespace()
        .all(|word| description.contains(word));
    let matches = [
        name == wanted,
        name.starts_with(wanted),
        name.contains(wanted),
        is_described,
    ];
    matches.iter().position(|&is_match| is_match)
}

/// Whether the xform can take the term. Only `pre_` and `post_` variations can usefully appear twice.
pub fn can_add(xform: &Xform, term: &Term) -> bool {
    term.stage() != Stage::Sum || xform.terms.iter().all(|other| !other.same_kind(term))
}

/// A parameter's name without the name of its variation: `power` for `julian_power`.
pub fn short_name<'a>(variation: &str, parameter: &'a str) -> &'a str {
    let short = parameter.strip_prefix(variation).unwrap_or(parameter);
    short.trim_start_matches('_')
}

/// Whether the xform's only ordinary variation is the `linear` that a new xform has.
fn has_only_linear(xform: &Xform) -> bool {
    let ordinary = xform.terms.iter().filter(|term| term.stage() == Stage::Sum);
    ordinary.eq(&Term::new("linear", 1.0))
}

/// Whether [`add`] would put the term in the place of the xform's `linear`.
fn replaces_linear(xform: &Xform, term: &Term) -> bool {
    // These variations only add to what the others of the xform give, so they need the `linear`.
    let variation = term.variation();
    let builds_on_others =
        variation.around || variation.reads_sum() || ONLY_OFFSETS.contains(&variation.name);
    term.stage() == Stage::Sum && !builds_on_others && has_only_linear(xform)
}

/// Adds the term at the end of its stage, with parameters that show what it does. It replaces an untouched `linear`.
/// It gets weight 1 if it alone decides the point, and otherwise 0.5.
pub fn add(xform: &mut Xform, mut term: Term) {
    crate::starting_values::apply(&mut term);
    if replaces_linear(xform, &term) {
        xform.terms.retain(|other| other.stage() != Stage::Sum);
    }
    let alone =
        term.stage() == Stage::Sum && xform.terms.iter().all(|other| other.stage() != Stage::Sum);
    term.weight = if alone || term.replaces() { 1.0 } else { 0.5 };
    xform.term(term, usize::MAX);
}

/// The indices of a stage's terms, in the order in which they act.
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
                let mut xform = crate::xforms::linear(1.0, 0.0, 0.5);
                (0..2).for_each(|_| add(&mut xform, term.clone()));
                let (mut flame, layer) = (Flame::default(), crate::layer::EditedLayer::default());
                layer.of_mut(&mut flame).xforms.push(xform);
                let reopened: Flame = flame.to_xml().parse().unwrap();
                assert_eq!(
                    layer.of(&reopened).xforms,
                    layer.of(&flame).xforms,
                    "{}",
                    term.name()
                );
            }
        }
    }
}
