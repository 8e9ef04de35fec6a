//! Random draws that are finer than a generator's 23 bits, and draws that steering can nudge.

use std::collections::HashMap;

use crate::channel::{Channel, POINT_VALUES};
use crate::ir::{Code, Node};
use crate::op::Op;

/// The step between two of a generator's draws.
const STEP: f64 = 1.0 / (1 << 23) as f64;

/// Gives each draw of f64 code 46 bits.
pub fn refined(code: &Code) -> Code {
    code.rewritten(|code, _, node| {
        let first = code.push(node);
        if !matches!(node, Node::Random(_)) {
            return first;
        }
        let (second, step) = (code.push(node), code.push(Node::constant(STEP)));
        code.push(Node::apply(Op::MulAdd, &[second, step, first]))
    })
}

/// Adds the step's two [offsets](Channel::Offset) to the draws by turns, wrapping round at 1.
pub fn offset(code: &Code, channels: &[Channel]) -> Code {
    let first = channels.iter().position(|&own| own == Channel::Offset(0));
    let first = POINT_VALUES + first.expect("the routine has offsets");
    // A tape needs each input to be one node.
    let (mut inputs, mut draws) = (HashMap::new(), 0);
    code.rewritten(|code, _, node| {
        let mut input = |index| {
            *inputs
                .entry(index)
                .or_insert_with(|| code.push(Node::Input(index)))
        };
        let [coarse, fine] = match node {
            Node::Input(index) => return input(index),
            Node::Random(_) => [0, 2].map(|part| input(first + part + draws % 2)),
            _ => return code.push(node),
        };
        draws += 1;
        let (draw, step) = (code.push(node), code.push(Node::constant(STEP)));
        let offset = code.push(Node::apply(Op::MulAdd, &[fine, step, coarse]));
        let sum = code.push(Node::apply(Op::Add, &[draw, offset]));
        let whole = code.push(Node::apply(Op::Floor, &[sum]));
        code.push(Node::apply(Op::Sub, &[sum, whole]))
    })
}
