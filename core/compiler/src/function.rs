//! Splits a graph between host and device.

use crate::channel::Channel;
use crate::draws;
use crate::graph::Graph;
use crate::ir::{Code, Flow, Id, Node};
use crate::op::Op;

/// One path of a routine, in two stages. The device's outputs are the routine's values and then the weight.
#[derive(Debug, Clone)]
pub struct Function {
    /// Computes the device's parameters from the caller's arguments, in f64.
    pub host: Code,
    /// Its parameter n is output n − 1 of `host`: number 0 of a record selects the path.
    pub device: Code,
    /// Which outputs of `host` are words.
    pub words: Vec<bool>,
}

impl Function {
    pub fn new(graph: &Graph, outputs: &[Id], channels: &[Channel]) -> Self {
        let whole = graph.with_outputs(outputs.into());
        let uses = whole.uses();
        let varying = (0..uses.len()).filter(|&id| uses[id] > 0 && !graph.facts(id).uniform);
        let mut needed_on_device = vec![false; uses.len()];
        for id in varying
            .flat_map(|id| whole.nodes[id].operands())
            .chain(outputs)
        {
            needed_on_device[*id] = true;
        }

        let mut hoisted = Vec::new();
        let device = whole.rewritten(|code, id, node| {
            let facts = graph.facts(id);
            if !facts.uniform
                || !needed_on_device[id]
                || matches!(node, Node::Constant(_) | Node::Word(_))
            {
                return code.push(node);
            }
            hoisted.push(id);
            let parameter = code.push(if facts.word {
                Node::WordParameter
            } else {
                Node::Parameter
            }(hoisted.len()));
            if !facts.boolean {
                return parameter;
            }
            let zero = code.push(Node::constant(0.0));
            code.push(Node::apply(Op::Less, &[zero, parameter]))
        });
        let words = hoisted.iter().map(|&id| graph.facts(id).word).collect();
        let device = match channels.first() {
            Some(Channel::Offset(_)) => draws::offset(&device, channels),
            _ if graph.is_wide => draws::refined(&device),
            _ => device,
        };
        Self {
            host: graph.with_outputs(hoisted).pruned(),
            device: fused(&device.pruned()).scheduled(),
            words,
        }
    }

    /// Roughly how many instructions a GPU spends on it, if each loop takes its most rounds.
    pub fn cost(&self) -> usize {
        let [straight, looped] = self.instructions();
        looped.saturating_add(straight + self.host.outputs.len() / 4)
    }

    /// The part of [`Function::cost`] that is spent in loops.
    pub fn loop_cost(&self) -> usize {
        self.instructions()[1]
    }

    /// The instructions outside loops, and those inside.
    fn instructions(&self) -> [usize; 2] {
        let mut totals = [0_usize; 2];
        // How often the body of each open loop may run.
        let mut runs: Vec<usize> = Vec::new();
        for node in &self.device.nodes {
            let times = runs.last().copied().unwrap_or(1);
            let total = &mut totals[usize::from(!runs.is_empty())];
            *total = total.saturating_add(times.saturating_mul(instructions(node)));
            match *node {
                Node::Flow(Flow::Loop { most_rounds }, _) => {
                    runs.push(times.saturating_mul(most_rounds as usize))
                }
                Node::Flow(Flow::Again, _) => drop(runs.pop()),
                _ => {}
            }
        }
        totals
    }
}

fn instructions(node: &Node) -> usize {
    match node {
        Node::Apply(Op::Atan2 | Op::WordDiv, _) => 20,
        Node::Random(_) | Node::Load(_) | Node::Apply(Op::Wrap, _) => 4,
        Node::Flow(Flow::Again, _) => 3,
        Node::Apply(
            Op::Sin | Op::Cos | Op::Recip | Op::Sqrt | Op::Rsqrt | Op::Exp2 | Op::Log2,
            _,
        ) => 2,
        Node::Apply(..) | Node::Flow(Flow::Assign, _) => 1,
        _ => 0,
    }
}

/// Joins each product that only one sum needs to that sum.
fn fused(code: &Code) -> Code {
    let uses = code.uses();
    let joined = code.rewritten(|new, id, node| {
        let Node::Apply(op @ (Op::Add | Op::Sub), operands) = node else {
            return new.push(node);
        };
        let product = |side: usize| match new.nodes[operands[side]] {
            Node::Apply(Op::Mul, [a, b, _]) if uses[code.nodes[id].operands()[side]] == 1 => {
                Some([a, b, operands[1 - side]])
            }
            _ => None,
        };
        let node = match (op, product(0), product(1)) {
            (Op::Add, _, Some(parts)) | (Op::Add, Some(parts), _) => Node::Apply(Op::MulAdd, parts),
            (_, _, Some(parts)) => Node::Apply(Op::NegMulAdd, parts),
            (_, Some(parts), _) => Node::Apply(Op::MulSub, parts),
            _ => node,
        };
        new.push(node)
    });
    joined.pruned()
}
