//! Fits the variations of a flame to those that a program has.

use super::names::spelled;
use super::program::Program;
use super::report::Report;
use crate::dialect::flam3_names::{SYNONYMS, rename};
use crate::{Dialect, Flame, Stage, Term, Xform};

/// Variations that change nothing but z.
const ONLY_Z: [&str; 6] = [
    "flatten",
    "zscale",
    "ztranslate",
    "zcone",
    "zblur",
    "zscale_wf",
];
/// Variations whose formulas differ between programs only in z, or not visibly.
const ALIKE_WHEN_FLAT: &str = "bubble cylinder diamond flux julian juliascope rings2 scry spherical splits square waves2 flatten";

/// The formulas of the flame that is exported.
#[derive(Clone, Copy)]
struct Formulas {
    dialect: Dialect,
    are_chaoticas: bool,
    /// A 3D camera shows z.
    shows_z: bool,
}

pub fn adapt(flame: &mut Flame, program: &Program, report: &mut Report) {
    let (own, theirs) = (flame.dialect.rules(), program.dialect.rules());
    let formulas = Formulas {
        dialect: flame.dialect,
        are_chaoticas: own.has_chaotica_formulas && !flame.flam3_compat,
        shows_z: flame.view.is_active(),
    };
    if formulas.shows_z
        && program.has("cam_pitch")
        && own.flat_variations_carry_z != theirs.flat_variations_carry_z
    {
        report.lose("passes z through flat variations differently");
    }
    for xform in flame.all_xforms_mut() {
        let original: Vec<_> = xform.terms.iter().map(Term::name).collect();
        if formulas.dialect != program.dialect || program.dialect == Dialect::Flam3 {
            use_synonyms(xform, formulas, program, report);
        }
        keep_known(xform, &original, formulas, program, report);
    }
    flame.flam3_compat = theirs.has_chaotica_formulas && !formulas.are_chaoticas;
}

/// Exchanges each variation for the program's own, where that is the same one under another name.
fn use_synonyms(xform: &mut Xform, formulas: Formulas, program: &Program, report: &mut Report) {
    let has = |name| spelled(name, program.dialect).is_some();
    for synonym in SYNONYMS.iter().filter(|synonym| !has(synonym.own)) {
        if synonym.flam3 != "pre_blur" || has_flam3s_blur(program.dialect) {
            exchange(xform, synonym.own, synonym.flam3, report);
        }
    }
    if has_flam3s_blur(formulas.dialect) && !has_flam3s_blur(program.dialect) {
        exchange(xform, "pre_blur", "pre_gaussian_blur", report);
    }
    if formulas.shows_z && formulas.dialect.rules().flat_variations_carry_z && has("linear3D") {
        exchange(xform, "linear", "linear3D", report);
    }
}

/// Fractorium and JWildfire mean other variations by `pre_blur` than flam3 and Apophysis do.
fn has_flam3s_blur(dialect: Dialect) -> bool {
    matches!(dialect, Dialect::Flam3 | Dialect::Apophysis)
}

/// Renames a variation that has no parameters. If the xform has both, their weights are added.
fn exchange(xform: &mut Xform, from: &str, to: &str, report: &mut Report) {
    let is = |name| move |term: &Term| term.name() == name && !term.is_forced();
    rename(xform.extra.children.iter_mut(), from, to);
    while let Some(old) = xform.terms.iter().position(is(from)) {
        let weight = xform.terms[old].weight;
        if let Some(other) = xform.terms.iter().position(is(to)) {
            report.restate(format_args!("knows `{from}` only as `{to}`"));
            xform.terms[other].weight += weight;
            xform.terms.remove(old);
        } else {
            xform.terms.splice(old..=old, Term::new(to, weight));
        }
    }
}

/// Names and leaves out the terms that the program lacks, and names those that it may draw differently.
/// A term whose name is not among the `original` ones is a synonym, which was chosen for its formula in the program.
fn keep_known(
    xform: &mut Xform,
    original: &[&str],
    formulas: Formulas,
    program: &Program,
    report: &mut Report,
) {
    let mut lost_from_sum = false;
    for term in std::mem::take(&mut xform.terms) {
        let term = at_a_stage_it_has(term, program);
        let is_repeat = xform
            .terms
            .iter()
            .any(|earlier| earlier.name() == term.name());
        let is_known =
            term.variation().is_built_in() && spelled(term.name(), program.dialect).is_some();
        let fits = program.has_priorities || !is_repeat && !term.is_forced();
        let is_idle =
            term.weight == 0.0 || !formulas.shows_z && ONLY_Z.contains(&term.variation().name);
        let name = term.name();
        match (is_known, fits) {
            (true, true) if term.weight != 0.0 => {
                if original.contains(&name) {
                    compare_formulas(&term, formulas, program, report);
                }
            }
            _ if is_idle => {}
            (false, true) if program.has_plugins => {
                report.lose(format_args!("needs a plugin for `{name}`"))
            }
            (false, _) => report.lacks(format_args!("the variation `{name}`")),
            _ if is_repeat => report.lose(format_args!("cannot use `{name}` twice in an xform")),
            _ => report.lose(format_args!(
                "cannot move `{name}` before or after the other variations"
            )),
        }
        if fits && (is_known || program.has_plugins && term.variation().is_built_in()) {
            xform.terms.push(term);
        } else {
            lost_from_sum |= !is_idle && term.stage() == Stage::Sum;
        }
    }
    // An xform with an empty sum would send every point to one place, and so hide the rest of the flame.
    let adds_to_sum = |term: &Term| {
        term.stage() == Stage::Sum && term.weight != 0.0 && !ONLY_Z.contains(&term.name())
    };
    if lost_from_sum && !xform.terms.iter().any(adds_to_sum) {
        xform
            .variation("linear")
            .into_iter()
            .for_each(|linear| linear.weight = 1.0);
    }
}

/// A variation that is added to the point is the same with a `pre_` or `post_` name as with JWildfire's priority.
fn at_a_stage_it_has(term: Term, program: &Program) -> Term {
    let has = |name| spelled(name, program.dialect).is_some();
    let variation = term.variation();
    if term.stage() == Stage::Sum || !variation.adds || variation.fixed_stage().is_some() {
        return term;
    }
    let mut other = Term::of(
        variation,
        if term.is_forced() {
            term.stage()
        } else {
            Stage::Sum
        },
        term.weight,
    );
    other.force(term.stage());
    let usable = |term: &Term| has(term.name()) && (program.has_priorities || !term.is_forced());
    if usable(&term) || !usable(&other) || other.variation() != variation {
        return term;
    }
    other.values = term.values;
    other
}

fn compare_formulas(term: &Term, formulas: Formulas, program: &Program, report: &mut Report) {
    let (name, variation) = (term.name(), term.variation());
    for ((parameter, value), declared) in term.parameters().zip(&variation.parameters) {
        let is_idle = value == declared.default || !formulas.shows_z && parameter.ends_with('z');
        if !is_idle && spelled(parameter, program.dialect).is_none() {
            report.lacks(format_args!("the parameter `{parameter}`"));
        }
    }
    if !formulas.shows_z
        && ALIKE_WHEN_FLAT
            .split(' ')
            .any(|alike| alike == variation.name)
    {
        return;
    }
    let depends_on = |flag: &str| variation.source.contains(flag);
    if program.dialect.rules().has_chaotica_formulas
        && !formulas.are_chaoticas
        && depends_on("CHAOTICA")
    {
        report.lose(format_args!(
            "draws `{name}` this way only with its option Flam3 Compatibility"
        ));
    }
    if formulas.dialect != program.dialect {
        let flags = [formulas.dialect, program.dialect].map(|dialect| dialect.rules().prelude_flag);
        let mut flags = flags
            .into_iter()
            .flatten()
            .chain(formulas.are_chaoticas.then_some("CHAOTICA"));
        if flags.any(depends_on) && differs_here(term, formulas, program) {
            report.lose(format_args!(
                "has its own formula for `{name}`, which may draw it differently"
            ));
        }
    }
}

/// Rules out the common cases in which a variation's formulas agree although its source tells the programs apart.
fn differs_here(term: &Term, formulas: Formulas, program: &Program) -> bool {
    let involves = |dialect| [formulas.dialect, program.dialect].contains(&dialect);
    match term.name() {
        "curl" => formulas.shows_z,
        "elliptic" => formulas.shows_z || involves(Dialect::JWildfire),
        "rings" => term.weight != 1.0,
        "perspective" => term.values()[1] <= 0.0,
        "wedge_julia" => term
            .parameters()
            .any(|(name, value)| name.ends_with("power") && value.fract() != 0.0),
        "zscale" => term.stage() != Stage::Sum,
        _ => true,
    }
}
