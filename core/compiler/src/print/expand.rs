//! Spells out the operations that no GPU has.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use crate::ir::{Code, Id, Node};
use crate::op::{ATAN_COEFFICIENTS, Op};

/// The code with `Atan2` and `Wrap` spelled out, since no GPU has them as they are defined here.
pub fn expanded(code: &Code) -> Code {
    code.rewritten(|code, _, node| match node {
        Node::Apply(Op::Wrap, [angle, ..]) => {
            let [turn, per_turn] = [TAU, 1.0 / TAU].map(|value| code.push(Node::constant(value)));
            let turns = apply(code, Op::Mul, &[angle, per_turn]);
            let whole = apply(code, Op::Round, &[turns]);
            apply(code, Op::NegMulAdd, &[whole, turn, angle])
        }
        Node::Apply(Op::Atan2, [y, x, _]) => atan2(code, y, x),
        _ => code.push(node),
    })
}

fn apply(code: &mut Code, op: Op, operands: &[Id]) -> Id {
    code.push(Node::apply(op, operands))
}

fn atan2(code: &mut Code, y: Id, x: Id) -> Id {
    let [zero, least, quarter, half] =
        [0.0, 1e-37, FRAC_PI_2, PI].map(|value| code.push(Node::constant(value)));
    let sizes = [x, y].map(|coordinate| apply(code, Op::Abs, &[coordinate]));
    let [small, large] = [Op::Min, Op::Max].map(|op| apply(code, op, &sizes));
    let large = apply(code, Op::Max, &[large, least]);
    let inverse = apply(code, Op::Recip, &[large]);
    let slope = apply(code, Op::Mul, &[small, inverse]);
    let square = apply(code, Op::Mul, &[slope, slope]);
    let [rest @ .., last] =
        ATAN_COEFFICIENTS.map(|coefficient| code.push(Node::constant(coefficient.into())));
    let series = rest.into_iter().rfold(last, |sum, coefficient| {
        apply(code, Op::MulAdd, &[sum, square, coefficient])
    });
    let in_octant = apply(code, Op::Mul, &[series, slope]);
    [(sizes, quarter), ([x, zero], half), ([y, zero], zero)]
        .into_iter()
        .fold(in_octant, |angle, (pair, mirror)| {
            let beyond = apply(code, Op::Less, &pair);
            let reflected = apply(code, Op::Sub, &[mirror, angle]);
            apply(code, Op::Select, &[beyond, reflected, angle])
        })
}
