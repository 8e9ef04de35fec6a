//! Arithmetic, and WGSL's elementary functions of reals, in terms of the scalar operations.

use std::f64::consts::{LN_2, LOG2_E};

use naga::MathFunction;

use crate::graph::Graph;
use crate::ir::Id;
use crate::op::Op;

impl Graph {
    pub fn add(&mut self, a: Id, b: Id) -> Id {
        self.apply(Op::Add, &[a, b])
    }

    pub fn sub(&mut self, a: Id, b: Id) -> Id {
        self.apply(Op::Sub, &[a, b])
    }

    pub fn mul(&mut self, a: Id, b: Id) -> Id {
        self.apply(Op::Mul, &[a, b])
    }

    pub fn div(&mut self, a: Id, b: Id) -> Id {
        let reciprocal = self.apply(Op::Recip, &[b]);
        self.mul(a, reciprocal)
    }

    fn scale(&mut self, factor: f64, a: Id) -> Id {
        let factor = self.constant(factor);
        self.mul(factor, a)
    }

    /// `start` plus the products of `a` and `b`, added in turn so that each fuses with its product.
    pub fn dot_onto(&mut self, start: Id, a: &[Id], b: &[Id]) -> Id {
        a.iter().zip(b).fold(start, |sum, (&a, &b)| {
            let product = self.mul(a, b);
            self.add(sum, product)
        })
    }

    /// One of WGSL's built-in functions, applied to reals. Gives `None` for those that derived.wgsl defines.
    pub fn componentwise(&mut self, function: MathFunction, arguments: &[Id]) -> Option<Id> {
        use MathFunction::*;
        let op = match function {
            Abs => Op::Abs,
            Min => Op::Min,
            Max => Op::Max,
            Floor => Op::Floor,
            Trunc => Op::Trunc,
            Round => Op::Round,
            Sqrt => Op::Sqrt,
            InverseSqrt => Op::Rsqrt,
            Exp2 => Op::Exp2,
            Log2 => Op::Log2,
            Atan2 => Op::Atan2,
            _ => return self.composite(function, arguments),
        };
        Some(self.apply(op, arguments))
    }

    /// The functions that take more than one operation.
    fn composite(&mut self, function: MathFunction, arguments: &[Id]) -> Option<Id> {
        use MathFunction::*;
        let a = arguments[0];
        Some(match function {
            Sin | Cos => {
                let wrapped = self.apply(Op::Wrap, &[a]);
                self.apply(if function == Sin { Op::Sin } else { Op::Cos }, &[wrapped])
            }
            Tan => {
                let (sin, cos) = (self.composite(Sin, &[a])?, self.composite(Cos, &[a])?);
                self.div(sin, cos)
            }
            Sinh | Cosh => {
                let up = self.composite(Exp, &[a])?;
                let down = self.apply(Op::Recip, &[up]);
                let twice = self.apply(
                    if function == Sinh { Op::Sub } else { Op::Add },
                    &[up, down],
                );
                self.scale(0.5, twice)
            }
            Exp => {
                let exponent = self.scale(LOG2_E, a);
                self.apply(Op::Exp2, &[exponent])
            }
            Log => {
                let binary = self.apply(Op::Log2, &[a]);
                self.scale(LN_2, binary)
            }
            Fract => {
                let floor = self.apply(Op::Floor, &[a]);
                self.sub(a, floor)
            }
            Clamp => {
                let raised = self.apply(Op::Max, &arguments[..2]);
                self.apply(Op::Min, &[raised, arguments[2]])
            }
            Mix => {
                let span = self.sub(arguments[1], a);
                self.dot_onto(a, &[span], &arguments[2..])
            }
            Pow => self.pow(a, arguments[1])?,
            _ => return None,
        })
    }

    /// Where WGSL leaves `pow` open, it follows C: 0⁰ is 1, and a negative base needs a whole exponent or gives NaN.
    fn pow(&mut self, base: Id, exponent: Id) -> Option<Id> {
        let size = self.apply(Op::Abs, &[base]);
        let logarithm = self.apply(Op::Log2, &[size]);
        let floor = self.constant(-1e30);
        let finite = self.apply(Op::Max, &[logarithm, floor]);
        let scaled = self.mul(exponent, finite);
        let power = self.apply(Op::Exp2, &[scaled]);
        if self.facts(base).non_negative {
            return Some(power);
        }
        let [zero, half] = [0.0, 0.5].map(|value| self.constant(value));
        let halved = self.mul(half, exponent);
        let parity = self.componentwise(MathFunction::Fract, &[halved])?;
        let [even, odd] = [zero, half].map(|value| self.apply(Op::Equal, &[parity, value]));
        let [negated, nan] =
            [(Op::Neg, power), (Op::Sqrt, base)].map(|(op, operand)| self.apply(op, &[operand]));
        let uneven = self.apply(Op::Select, &[odd, negated, nan]);
        let of_negative = self.apply(Op::Select, &[even, power, uneven]);
        let negative = self.apply(Op::Less, &[base, zero]);
        Some(self.apply(Op::Select, &[negative, of_negative, power]))
    }
}
