//! Spells out the operations that a device lacks: a few for a GPU's f32, and all elementary functions for f64.
//!
//! The f64 functions are Taylor series of a reduced argument, with terms down to about 10⁻¹⁷.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI, SQRT_2, TAU};

use crate::ir::{Code, Id, Node};
use crate::op::{ATAN_COEFFICIENTS, Op};

/// π less the f64 that is nearest to it.
const PI_REMAINDER: f64 = 1.224_646_799_147_353_2e-16;

/// The code without `Atan2` and `Wrap`, and if it `is_wide` without `Rsqrt`, `Sin`, `Cos`, `Exp2` and `Log2` either.
pub fn expanded(code: &Code, is_wide: bool) -> Code {
    code.rewritten(|code, _, node| match (node, is_wide) {
        (Node::Apply(Op::Atan2, [y, x, _]), _) => code.atan2(y, x, is_wide),
        (Node::Apply(Op::Wrap, [angle, ..]), false) => {
            let turns = code.with(Op::Mul, angle, TAU.recip());
            let (whole, turn) = (code.apply(Op::Round, &[turns]), code.number(TAU));
            code.apply(Op::NegMulAdd, &[whole, turn, angle])
        }
        (Node::Apply(Op::Wrap, [angle, ..]), true) => angle,
        (Node::Apply(Op::Rsqrt, [x, ..]), true) => {
            let root = code.apply(Op::Sqrt, &[x]);
            code.apply(Op::Recip, &[root])
        }
        (Node::Apply(Op::Sin, [angle, ..]), true) => code.sin(angle),
        (Node::Apply(Op::Cos, [angle, ..]), true) => code.cos(angle),
        (Node::Apply(Op::Exp2, [x, ..]), true) => code.exp2(x),
        (Node::Apply(Op::Log2, [x, ..]), true) => code.log2(x),
        _ => code.push(node),
    })
}

/// xⁿ / n!
fn taylor_term(x: f64, n: i32) -> f64 {
    (1..=n).map(|factor| x / f64::from(factor)).product()
}

impl Code {
    fn apply(&mut self, op: Op, operands: &[Id]) -> Id {
        self.push(Node::apply(op, operands))
    }

    fn number(&mut self, number: f64) -> Id {
        self.push(Node::constant(number))
    }

    /// An operation whose second operand is a constant.
    fn with(&mut self, op: Op, id: Id, number: f64) -> Id {
        let number = self.number(number);
        self.apply(op, &[id, number])
    }

    fn quotient(&mut self, above: Id, below: Id) -> Id {
        let inverse = self.apply(Op::Recip, &[below]);
        self.apply(Op::Mul, &[above, inverse])
    }

    /// c₀ + c₁t + …, with so many coefficients.
    fn polynomial(&mut self, t: Id, count: i32, coefficient: impl Fn(i32) -> f64) -> Id {
        let last = self.number(coefficient(count - 1));
        (0..count - 1).rfold(last, |sum, n| {
            let coefficient = self.number(coefficient(n));
            self.apply(Op::MulAdd, &[sum, t, coefficient])
        })
    }

    /// c₀t + c₁t³ + …
    fn odd_polynomial(&mut self, t: Id, count: i32, coefficient: impl Fn(i32) -> f64) -> Id {
        let square = self.apply(Op::Mul, &[t, t]);
        let series = self.polynomial(square, count, coefficient);
        self.apply(Op::Mul, &[series, t])
    }

    /// An angle less its nearest multiple of π, and the sign that this gives its sine and cosine. As in C's library, the
    /// sine of the f64 nearest to π is not 0. Some flames depend on its sign.
    fn reduced(&mut self, angle: Id) -> [Id; 2] {
        let half_turns = self.with(Op::Mul, angle, PI.recip());
        let whole = self.apply(Op::Round, &[half_turns]);
        let rest = [PI, PI_REMAINDER].into_iter().fold(angle, |rest, part| {
            let part = self.number(part);
            self.apply(Op::NegMulAdd, &[whole, part, rest])
        });
        let turns = self.with(Op::Mul, whole, 0.5);
        let floor = self.apply(Op::Floor, &[turns]);
        let [fraction, four, one] = [
            self.apply(Op::Sub, &[turns, floor]),
            self.number(4.0),
            self.number(1.0),
        ];
        // An angle so large that no digit of the rest is right must still give a sine of at most 1.
        let is_lost = self.apply(Op::Abs, &[rest]);
        let is_lost = self.apply(Op::Less, &[four, is_lost]);
        [
            self.apply(Op::Select, &[is_lost, one, rest]),
            self.apply(Op::NegMulAdd, &[fraction, four, one]),
        ]
    }

    fn sin(&mut self, angle: Id) -> Id {
        let [rest, sign] = self.reduced(angle);
        let sine = self.odd_polynomial(rest, 11, |n| (-1f64).powi(n) * taylor_term(1.0, 2 * n + 1));
        self.apply(Op::Mul, &[sign, sine])
    }

    fn cos(&mut self, angle: Id) -> Id {
        let [rest, sign] = self.reduced(angle);
        let square = self.apply(Op::Mul, &[rest, rest]);
        let cosine = self.polynomial(square, 11, |n| (-1f64).powi(n) * taylor_term(1.0, 2 * n));
        self.apply(Op::Mul, &[sign, cosine])
    }

    fn exp2(&mut self, x: Id) -> Id {
        let raised = self.with(Op::Max, x, -1100.0);
        let clamped = self.with(Op::Min, raised, 1100.0);
        let whole = self.apply(Op::Round, &[clamped]);
        let fraction = self.apply(Op::Sub, &[clamped, whole]);
        let series = self.polynomial(fraction, 14, |n| taylor_term(LN_2, n));
        let scale = self.apply(Op::PowerOfTwo, &[whole]);
        let (power, is_number) = (
            self.apply(Op::Mul, &[series, scale]),
            self.apply(Op::Equal, &[x, x]),
        );
        self.apply(Op::Select, &[is_number, power, x])
    }

    fn log2(&mut self, x: Id) -> Id {
        // The mantissa is taken from √½ to √2, where the series of log((1 + t) / (1 − t)) is short.
        let raised = self.with(Op::Mul, x, SQRT_2);
        let exponent = self.apply(Op::Exponent, &[raised]);
        let negated = self.apply(Op::Neg, &[exponent]);
        let scale = self.apply(Op::PowerOfTwo, &[negated]);
        let mantissa = self.apply(Op::Mul, &[x, scale]);
        let [above, below] = [Op::Sub, Op::Add].map(|op| self.with(op, mantissa, 1.0));
        let t = self.quotient(above, below);
        let series = self.odd_polynomial(t, 11, |n| 2.0 / LN_2 / f64::from(2 * n + 1));
        let ordinary = self.apply(Op::Add, &[exponent, series]);

        // WGSL cannot spell −∞ or NaN. −1 / |√x| is the one at 0 and the other below.
        let of_small = [Op::Sqrt, Op::Abs, Op::Recip, Op::Neg]
            .into_iter()
            .fold(x, |value, op| self.apply(op, &[value]));
        let [is_small, is_finite] = [1e-300, 1e300].map(|limit| self.with(Op::Less, x, limit));
        let of_others = self.apply(Op::Select, &[is_finite, ordinary, x]);
        self.apply(Op::Select, &[is_small, of_small, of_others])
    }

    fn atan2(&mut self, y: Id, x: Id, is_wide: bool) -> Id {
        let [zero, quarter, half] = [0.0, FRAC_PI_2, PI].map(|value| self.number(value));
        let sizes = [x, y].map(|coordinate| self.apply(Op::Abs, &[coordinate]));
        let [small, large] = [Op::Min, Op::Max].map(|op| self.apply(op, &sizes));
        let large = self.with(Op::Max, large, if is_wide { 1e-300 } else { 1e-37 });
        let in_octant = if is_wide {
            self.wide_atan(small, large)
        } else {
            let slope = self.quotient(small, large);
            let count = ATAN_COEFFICIENTS.len() as i32;
            self.odd_polynomial(slope, count, |n| ATAN_COEFFICIENTS[n as usize].into())
        };
        [(sizes, quarter), ([x, zero], half), ([y, zero], zero)]
            .into_iter()
            .fold(in_octant, |angle, (pair, mirror)| {
                let beyond = self.apply(Op::Less, &pair);
                let reflected = self.apply(Op::Sub, &[mirror, angle]);
                self.apply(Op::Select, &[beyond, reflected, angle])
            })
    }

    /// The angle whose slope is `small` over `large`. One above π/8 is measured from π/4.
    fn wide_atan(&mut self, small: Id, large: Id) -> Id {
        let bound = self.with(Op::Mul, large, SQRT_2 - 1.0);
        let is_steep = self.apply(Op::Less, &[bound, small]);
        let [difference, sum] = [Op::Sub, Op::Add].map(|op| self.apply(op, &[small, large]));
        let starts = [FRAC_PI_4, 0.0].map(|angle| self.number(angle));
        let [above, below, start] = [[difference, small], [sum, large], starts]
            .map(|[steep, flat]| self.apply(Op::Select, &[is_steep, steep, flat]));
        let slope = self.quotient(above, below);
        let angle = self.odd_polynomial(slope, 20, |n| (-1f64).powi(n) / f64::from(2 * n + 1));
        self.apply(Op::Add, &[start, angle])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_f64(op: Op, operands: [f64; 2]) -> f64 {
        let mut code = Code::default();
        let inputs = [0, 1].map(|index| code.push(Node::Input(index)));
        code.outputs = vec![code.apply(op, &inputs[..op.arity()])];
        let given = |node| operands[usize::from(node == Node::Input(1))];
        expanded(&code, true).evaluate(&[], given)[0]
    }

    #[test]
    fn the_series_are_within_a_few_units_of_the_last_place() {
        for step in -2000..=2000 {
            let (x, other) = (f64::from(step) * 0.003_137, f64::from(step % 37) * 0.21);
            for (op, a) in [
                (Op::Sin, x),
                (Op::Cos, x),
                (Op::Exp2, 150.0 * x),
                (Op::Log2, (100.0 * x).exp()),
                (Op::Atan2, x),
            ] {
                let (found, wanted) = (in_f64(op, [a, other]), op.apply([a, other, 0.0]));
                let scale = if op == Op::Exp2 {
                    wanted
                } else {
                    wanted.abs().max(2.0)
                };
                assert!(
                    (found - wanted).abs() < 1e-15 * scale,
                    "{op:?} {a}: {found}"
                );
            }
        }
        assert!((in_f64(Op::Sin, [1e-200, 0.0]) / 1e-200 - 1.0).abs() < 1e-15);
        assert_eq!(
            [in_f64(Op::Sin, [PI, 0.0]), in_f64(Op::Cos, [1e-9, 0.0])],
            [PI.sin(), 1.0]
        );
    }

    #[test]
    fn the_series_keep_the_functions_limits() {
        let infinity = f64::INFINITY;
        for (op, x, wanted) in [
            (Op::Exp2, -1e40, 0.0),
            (Op::Exp2, 2000.0, infinity),
            (Op::Log2, -0.0, -infinity),
            (Op::Log2, infinity, infinity),
            (Op::Atan2, 0.0, 0.0),
        ] {
            assert_eq!(in_f64(op, [x, 0.0]), wanted, "{op:?} {x}");
        }
        for (op, x) in [(Op::Exp2, f64::NAN), (Op::Log2, -1.0), (Op::Sin, infinity)] {
            assert!(in_f64(op, [x, 0.0]).is_nan(), "{op:?} {x}");
        }
    }
}
