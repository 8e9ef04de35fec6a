//! Checks that no built-in formula changes unnoticed. revisions.txt pins each one's revision and a digest of its code.

use std::collections::BTreeSet;

use crate::built_in::variations;
use crate::steps::Step;
use crate::tokens::{declared, tokens};
use crate::variation::{Home, PRELUDE, Variation};

/// Each top-level declaration of a source: its name, and its tokens from the name on.
fn declarations(source: &str) -> Vec<(&str, Vec<&str>)> {
    let declaration = |(start, name)| {
        let (mut depth, mut words) = (0, Vec::new());
        for (_, word) in tokens(&source[start..]) {
            words.push(word);
            depth += i32::from(word == "{") - i32::from(word == "}");
            if depth == 0 && matches!(word, ";" | "}") {
                break;
            }
        }
        (name, words)
    };
    declared(source).into_iter().map(declaration).collect()
}

/// The FNV-1a hash of a variation's traits, its tokens, and those of each shared declaration that it reaches.
fn digest(variation: &Variation, prelude: &str) -> u64 {
    let shared: Vec<_> = (variation.helpers.iter().copied().chain([prelude]))
        .flat_map(declarations)
        .collect();
    let mut words: Vec<_> = tokens(variation.source).map(|(_, word)| word).collect();
    let (mut seen, mut next) = (BTreeSet::new(), 0);
    while let Some(&word) = words.get(next) {
        if seen.insert(word) {
            let reached = shared.iter().filter(|(name, _)| *name == word);
            words.extend(reached.flat_map(|(_, body)| body));
        }
        next += 1;
    }
    let traits = [variation.carries_z, variation.adds, variation.last].map(u8::from);
    let bytes = traits.into_iter().chain(words.join(" ").into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[test]
fn each_formula_is_the_one_that_was_pinned_with_its_revision() {
    let line = |variation: &Variation| {
        let (name, revision) = (variation.name, variation.revision);
        format!("{name} {revision} {:016x}", digest(variation, PRELUDE))
    };
    let current: BTreeSet<_> = variations()
        .iter()
        .chain(Step::variations())
        .map(line)
        .collect();
    let lines = include_str!("../revisions.txt").lines();
    let pinned: BTreeSet<_> = lines.map(String::from).collect();
    let only_in =
        |one: &BTreeSet<String>, other| Vec::from_iter(one.difference(other).cloned()).join("\n");
    assert!(
        current == pinned,
        "Formulas have changed. Where a change shows in pictures, raise the variation's `//! revision:` first, so that \
         old and new samples are never mixed. Then take these lines out of shaders/revisions.txt:\n{}\nand put these in:\n{}\n",
        only_in(&pinned, &current),
        only_in(&current, &pinned)
    );
}

#[test]
fn a_digest_covers_the_code_and_the_helpers_in_use_but_no_comment() {
    let of = |source, prelude: &str| digest(&Variation::new("v", source, Home::Embedded), prelude);
    let source = "fn variation() { outer(); }";
    let prelude =
        "const K = 1; fn outer() { if true { inner(); } } fn inner() { K; } fn unused() { 5; }";
    let first = of(source, prelude);
    assert_eq!(
        first,
        of("// Why.\nfn variation() {\n outer(/* how */); }", prelude)
    );
    assert_eq!(
        first,
        of(
            source,
            &prelude.replace("5;", "6;").replace("{ K", "{ /* why */ K")
        )
    );
    assert_ne!(first, of(source, &prelude.replace("= 1", "= 2")));
    assert_ne!(first, of("fn variation() { -outer(); }", prelude));
    assert_ne!(first, of("//! adds\nfn variation() { outer(); }", prelude));
}
