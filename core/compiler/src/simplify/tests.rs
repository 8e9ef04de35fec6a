use crate::graph::Graph;
use crate::ir::{Code, Id, Node};
use crate::op::Op;

/// The same expressions twice: in a graph that simplifies them, and in code that takes them as they come.
#[derive(Default)]
struct Twins {
    graph: Graph,
    plain: Code,
}

impl Twins {
    fn leaf(&mut self, node: Node) -> [Id; 2] {
        [self.graph.intern(node), self.plain.push(node)]
    }

    fn apply(&mut self, op: Op, operands: &[[Id; 2]]) -> [Id; 2] {
        let side = |side: usize| Vec::from_iter(operands.iter().map(|ids| ids[side]));
        [
            self.graph.apply(op, &side(0)),
            self.plain.push(Node::apply(op, &side(1))),
        ]
    }

    /// One operation on every choice of one, two or three operands.
    fn on_all(&mut self, op: Op, choices: &[&[[Id; 2]]]) -> Vec<[Id; 2]> {
        let mut lists = vec![Vec::new()];
        for choice in choices {
            let longer = |list: &Vec<_>| {
                Vec::from_iter(choice.iter().map(|&next| [&list[..], &[next]].concat()))
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        lists
            .iter()
            .map(|operands| self.apply(op, operands))
            .collect()
    }
}

#[test]
fn simplifying_changes_no_value() {
    use Op::*;
    let twins = &mut Twins::default();
    let leaves = [
        Node::Input(0),
        Node::Input(1),
        Node::Parameter(0),
        Node::constant(0.0),
        Node::constant(1.0),
        Node::constant(-2.0),
    ];
    let mut reals = Vec::from(leaves.map(|node| twins.leaf(node)));
    let [x, y, parameter] = [reals[0], reals[1], reals[2]];
    let size = twins.apply(Abs, &[y]);
    for (op, operands) in [
        (Neg, &[x][..]),
        (Neg, &[y]),
        (Mul, &[parameter, x]),
        (Mul, &[x, x]),
        (Sqrt, &[size]),
    ] {
        reals.push(twins.apply(op, operands));
    }
    let mut truths = Vec::from([true, false].map(|truth| twins.leaf(Node::Truth(truth))));
    truths.extend(twins.on_all(Less, &[&[x, parameter], &[y]]));
    truths.extend(twins.on_all(Not, &[&truths]));

    let mut results = twins.on_all(Select, &[&truths, &reals, &reals]);
    for op in [Add, Sub, Mul, Min, Max] {
        results.extend(twins.on_all(op, &[&reals, &reals]));
    }
    let once = results.clone();
    for op in [Neg, Abs, Recip] {
        results.extend(twins.on_all(op, &[&once]));
    }
    results.extend(twins.on_all(Select, &[&truths, &truths, &truths]));
    for op in [And, Or] {
        results.extend(twins.on_all(op, &[&truths, &truths]));
    }

    let simplified = twins
        .graph
        .with_outputs(results.iter().map(|ids| ids[0]).collect());
    twins.plain.outputs = results.iter().map(|ids| ids[1]).collect();
    for [x, y, parameter] in [[0.3, -1.7, 2.5], [-4.0, 0.6, -0.7], [1.9, 3.0, -5.0]] {
        let given = |node| match node {
            Node::Input(index) => [x, y][index],
            _ => parameter,
        };
        let pairs = simplified
            .evaluate(&[], given)
            .into_iter()
            .zip(twins.plain.evaluate(&[], given));
        for (&[_, id], (ours, plain)) in results.iter().zip(pairs) {
            // Zeros have no sign here, so the infinities that they give have none either.
            let same = (ours - plain).abs() < 1e-9 || ours.is_infinite() && plain.is_infinite();
            assert!(
                same,
                "{:?} at {x}, {y}: {ours}, not {plain}",
                twins.plain.nodes[id]
            );
        }
    }
}

#[test]
fn an_angle_is_wrapped_unless_it_is_bounded() {
    let graph = &mut Graph::default();
    let [x, parameter] = [Node::Input(0), Node::Parameter(0)].map(|node| graph.intern(node));
    let (draw, sine) = (graph.random(), graph.apply(Op::Sin, &[x]));
    let bounded = [graph.mul(parameter, draw), graph.add(sine, draw)];
    let unbounded = [x, graph.add(sine, x), graph.apply(Op::Recip, &[sine])];
    assert!(
        bounded
            .iter()
            .all(|&angle| graph.apply(Op::Wrap, &[angle]) == angle)
    );
    assert!(
        unbounded
            .iter()
            .all(|&angle| graph.apply(Op::Wrap, &[angle]) != angle)
    );
}
