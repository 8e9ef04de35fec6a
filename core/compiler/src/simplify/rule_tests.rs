//! Checks that each rule applies where it should. A rule that is lost changes no value, but makes every render slower.

use crate::graph::Graph;
use crate::ir::{Id, Node};
use crate::op::Op::{self, *};

/// Builds an expression in prefix notation, such as `Add x Neg y`. The leaves are the inputs `x`, `y` and `z`, the
/// parameters `p` and `q`, `draw`, `true`, `false` and numbers. With `simplified` false, no rule is applied.
fn build(graph: &mut Graph, text: &str, simplified: bool) -> Id {
    const OPS: [Op; 20] = [
        Neg, Abs, Recip, Sqrt, Rsqrt, Wrap, Sin, Exp2, Add, Sub, Mul, Min, Max, MulAdd, Less, Not,
        And, Or, Select, ToSigned,
    ];
    let mut stack = Vec::new();
    for word in text.split(' ').rev() {
        let id = match OPS.into_iter().find(|op| format!("{op:?}") == word) {
            Some(op) => {
                let operands: Vec<_> = (0..op.arity()).map(|_| stack.pop().unwrap()).collect();
                if simplified {
                    graph.apply(op, &operands)
                } else {
                    graph.intern(Node::apply(op, &operands))
                }
            }
            None => graph.intern(match word {
                "x" => Node::Input(0),
                "y" => Node::Input(1),
                "z" => Node::Input(2),
                "p" => Node::Parameter(0),
                "q" => Node::Parameter(1),
                "draw" => Node::Random(0),
                "true" | "false" => Node::Truth(word == "true"),
                number => Node::constant(number.parse().unwrap()),
            }),
        };
        stack.push(id);
    }
    stack[0]
}

/// A graph in which the leaves have their ids in a fixed order, because that order sorts operands.
fn graph_with_leaves() -> Graph {
    let mut graph = Graph::default();
    for leaf in ["x", "y", "z", "p", "q"] {
        build(&mut graph, leaf, false);
    }
    graph
}

#[track_caller]
fn assert_becomes(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let graph = &mut graph_with_leaves();
        let found = build(graph, text, true);
        assert!(
            found == build(graph, expected, false),
            "{text} becomes {:?}, not {expected}",
            graph.node(found)
        );
    }
}

#[test]
fn constants_fold_and_neutral_operands_drop_out() {
    assert_becomes(&[
        ("Add 2 3", "5"),
        ("Less 2 3", "true"),
        ("Less 3 2", "false"),
        ("Mul 1e30 1e30", "Mul 1e30 1e30"),
        ("Add x 0", "x"),
        ("Sub x 0", "x"),
        ("Sub 0 x", "Neg x"),
        ("Mul x 1", "x"),
        ("Mul x 0", "0"),
        ("And Less x y true", "Less x y"),
        ("Or Less x y true", "true"),
        ("Select true x y", "x"),
        ("Select false 2 3", "3"),
        ("Select Less x y z z", "z"),
        ("Select true true false", "true"),
        ("Select Less x y true false", "Less x y"),
        ("Not Not Less x y", "Less x y"),
    ]);
    let graph = &mut Graph::default();
    let word = build(graph, "ToSigned 7.5", true);
    assert_eq!(graph.node(word), Node::Word(7));
}

#[test]
fn signs_and_uniform_factors_merge() {
    assert_becomes(&[
        ("Add y x", "Add x y"),
        ("Neg Neg x", "x"),
        ("Add x Neg y", "Sub x y"),
        ("Add Neg x Sin y", "Sub Sin y x"),
        ("Add Sin y Neg x", "Sub Sin y x"),
        ("Sub x Neg y", "Add x y"),
        ("Mul Neg x Neg y", "Mul x y"),
        ("Mul Neg x y", "Neg Mul x y"),
        ("Mul Sin y Neg x", "Neg Mul x Sin y"),
        ("Mul Neg x p", "Mul Neg p x"),
        ("Mul p Mul q x", "Mul Mul p q x"),
        ("Mul p Mul x y", "Mul p Mul x y"),
        ("Mul y Mul p x", "Mul y Mul p x"),
        ("Recip Sqrt x", "Rsqrt x"),
        // The host evaluates uniform values exactly, so they are left alone.
        ("Recip Sqrt p", "Recip Sqrt p"),
    ]);
}

/// Checks that `op` is dropped from each of the expressions `needless`, and kept on each of `needed`.
#[track_caller]
fn assert_needless(op: Op, needless: &[&str], needed: &[&str]) {
    for (texts, dropped) in [(needless, true), (needed, false)] {
        for text in texts {
            let graph = &mut graph_with_leaves();
            let value = build(graph, text, true);
            assert_eq!(graph.apply(op, &[value]) == value, dropped, "{op:?} {text}");
        }
    }
}

#[test]
fn only_what_cannot_be_negative_loses_its_abs() {
    let never_negative = [
        "draw",
        "Exp2 x",
        "Mul x x",
        "Add 2 Abs x",
        "Recip Abs x",
        "Max x 0",
        "Max Abs y Sin x",
        "Select Less x y 1 draw",
    ];
    let signed = [
        "p",
        "Mul x y",
        "Add -2 Abs x",
        "Add x draw",
        "Min x 1",
        "Max x -1",
        "Select Less x y 1 z",
        "Select Less x y z 1",
    ];
    assert_needless(Abs, &never_negative, &signed);
}

#[test]
fn only_what_cannot_grow_with_the_point_loses_its_wrap() {
    let bounded = [
        "p",
        "Recip p",
        "Select Less x y p draw",
        "MulAdd p draw Sin x",
    ];
    let growing = [
        "Exp2 Sin x",
        "Select Less x y p z",
        "Select Less x y z p",
        "MulAdd x p q",
        "MulAdd p x q",
        "MulAdd p q x",
    ];
    assert_needless(Wrap, &bounded, &growing);
}

#[test]
fn a_value_is_uniform_or_a_word_only_if_its_operands_make_it_so() {
    let facts = |text| {
        let graph = &mut Graph::default();
        let value = build(graph, text, true);
        (graph.facts(value).uniform, graph.facts(value).word)
    };
    assert_eq!(facts("MulAdd p q 2"), (true, false));
    for text in [
        "MulAdd x p q",
        "MulAdd p draw q",
        "MulAdd p q x",
        "Select Less x y p q",
    ] {
        assert_eq!(facts(text), (false, false), "{text}");
    }
    assert_eq!(
        facts("Select Less x y ToSigned p ToSigned q"),
        (false, true)
    );
}

#[test]
fn the_affine_form_is_found_only_for_affine_expressions() {
    let form = |text| {
        let graph = &mut graph_with_leaves();
        // An unused node must not stand in the way.
        build(graph, "Sin z", true);
        let value = build(graph, text, true);
        let form = graph.affine_form(value)?;
        // Both parameters are 3.
        Some(graph.with_outputs(form.into()).evaluate(&[], |_| 3.0))
    };
    assert_eq!(
        form("Sub Mul p Add x 2 Add Mul 5 y q"),
        Some(vec![3.0, -5.0, 3.0])
    );
    for text in ["Mul x y", "Add x z", "Add y Sin x"] {
        assert_eq!(form(text), None, "{text}");
    }
}
