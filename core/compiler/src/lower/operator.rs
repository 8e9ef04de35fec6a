//! WGSL's operators, conversions and built-in functions, by the types of their operands.

use std::sync::LazyLock;

use flamewright_shaders::Fault;
use naga::ScalarKind::{self, Bool, Float, Sint, Uint};
use naga::{BinaryOperator, MathFunction, UnaryOperator};

use super::inliner::{Bindings, Inliner, Refusal};
use super::parsed::ParsedWgsl;
use super::value::Value;
use crate::ir::{Id, Node};
use crate::op::Op;

const SIGN: u32 = 1 << 31;
const UNSUPPORTED: &str = "flamewright lacks this function of WGSL, or lacks it for these operands";

impl Inliner<'_> {
    /// Calls the function of derived.wgsl for an operation on a kind of scalar.
    fn derived(
        &mut self,
        operation: &str,
        kind: ScalarKind,
        of: Vec<Value>,
    ) -> Result<Value, Refusal> {
        static DERIVED: LazyLock<Result<ParsedWgsl, Fault>> =
            LazyLock::new(|| ParsedWgsl::parse(include_str!("derived.wgsl"), ""));
        let source = DERIVED.as_ref().map_err(|fault| &fault.message)?;
        let name = format!("{operation}_{}", type_name(kind));
        source
            .call(self.graph, &name, of, &mut Bindings::default())
            .map_err(|_| UNSUPPORTED.into())
    }

    fn with_word(&mut self, op: Op, word: u32, id: Id) -> Id {
        let word = self.graph.intern(Node::Word(word));
        self.graph.apply(op, &[word, id])
    }

    pub(super) fn unary(&mut self, operator: UnaryOperator, kind: ScalarKind, id: Id) -> Value {
        let result = match (operator, kind) {
            (_, Bool) => self.graph.apply(Op::Not, &[id]),
            (_, Float) => self.graph.apply(Op::Neg, &[id]),
            (UnaryOperator::Negate, _) => self.with_word(Op::WordSub, 0, id),
            _ => self.with_word(Op::BitXor, u32::MAX, id),
        };
        Value::Scalar(kind, result)
    }

    pub(super) fn binary(
        &mut self,
        operator: BinaryOperator,
        left: &Value,
        right: &Value,
    ) -> Result<Value, Refusal> {
        if operator != BinaryOperator::Multiply
            || left.rank().min(right.rank()) == 0
            || left.rank() + right.rank() < 3
        {
            return self.each_scalar(&[left, right], |this, kinds, ids| {
                this.scalars(operator, kinds[0], ids[0], ids[1])
            });
        }
        if right.rank() == 2 {
            let columns = right.parts().iter().map(|column| match left.rank() {
                1 => self.dot(left, column),
                _ => self.binary(operator, left, column),
            });
            return columns.collect::<Result<_, _>>().map(Value::Parts);
        }
        transposed(left)
            .parts()
            .iter()
            .map(|row| self.dot(row, right))
            .collect::<Result<_, _>>()
            .map(Value::Parts)
    }

    fn dot(&mut self, left: &Value, right: &Value) -> Result<Value, Refusal> {
        let products = self.binary(BinaryOperator::Multiply, left, right)?;
        let (first, rest) = products.parts().split_first().unwrap_or((&products, &[]));
        rest.iter().try_fold(first.clone(), |sum, product| {
            self.binary(BinaryOperator::Add, &sum, product)
        })
    }

    fn scalars(
        &mut self,
        operator: BinaryOperator,
        kind: ScalarKind,
        a: Id,
        b: Id,
    ) -> Result<Value, Refusal> {
        use BinaryOperator::*;
        let mut opposite = |operator, a, b| {
            let truth = self.scalars(operator, kind, a, b)?.ids()[0];
            Ok(self.unary(UnaryOperator::LogicalNot, Bool, truth))
        };
        let op = match (operator, kind) {
            (NotEqual, _) => return opposite(Equal, a, b),
            (LessEqual, Sint | Uint) => return opposite(Less, b, a),
            (Greater, _) => return self.scalars(Less, kind, b, a),
            (GreaterEqual, _) => return self.scalars(LessEqual, kind, b, a),
            (Less, Sint) => {
                let [a, b] = [a, b].map(|id| self.with_word(Op::BitXor, SIGN, id));
                return self.scalars(Less, Uint, a, b);
            }
            (Divide, Float) => return Ok(Value::real(self.graph.div(a, b))),
            (Add, Float) => Op::Add,
            (Subtract, Float) => Op::Sub,
            (Multiply, Float) => Op::Mul,
            (Less, Float) => Op::Less,
            (LessEqual, Float) => Op::LessEqual,
            (Equal, Float) => Op::Equal,
            (LogicalAnd | And, Bool) => Op::And,
            (LogicalOr | InclusiveOr, Bool) => Op::Or,
            (Add, _) => Op::WordAdd,
            (Subtract, _) => Op::WordSub,
            (Multiply, _) => Op::WordMul,
            (Divide, Uint) => Op::WordDiv,
            (Less, _) => Op::WordLess,
            (Equal, Sint | Uint) => Op::WordEqual,
            (And, _) => Op::BitAnd,
            (InclusiveOr, _) => Op::BitOr,
            (ExclusiveOr, _) => Op::BitXor,
            (ShiftLeft, _) => Op::ShiftLeft,
            (ShiftRight, Uint) => Op::ShiftRight,
            _ => {
                let (name, b_kind) = match operator {
                    ShiftRight => ("shift_right", Uint),
                    Divide => ("divide", kind),
                    Modulo => ("modulo", kind),
                    Equal => ("equal", kind),
                    _ => return Err(UNSUPPORTED.into()),
                };
                return self.derived(
                    name,
                    kind,
                    vec![Value::Scalar(kind, a), Value::Scalar(b_kind, b)],
                );
            }
        };
        Ok(Value::Scalar(
            if op.is_boolean() { Bool } else { kind },
            self.graph.apply(op, &[a, b]),
        ))
    }

    pub(super) fn math(
        &mut self,
        function: MathFunction,
        arguments: &[Value],
    ) -> Result<Value, Refusal> {
        use BinaryOperator::{Multiply, Subtract};
        let first = &arguments[0];
        match function {
            MathFunction::Dot => self.dot(first, &arguments[1]),
            MathFunction::Transpose => Ok(transposed(first)),
            MathFunction::Cross => self.derived("cross", Float, arguments.into()),
            MathFunction::Length => {
                let square = self.dot(first, first)?;
                self.math(MathFunction::Sqrt, &[square])
            }
            MathFunction::Distance => {
                let difference = self.binary(Subtract, first, &arguments[1])?;
                self.math(MathFunction::Length, &[difference])
            }
            MathFunction::Normalize => {
                let square = self.dot(first, first)?;
                let factor = self.math(MathFunction::InverseSqrt, &[square])?;
                self.binary(Multiply, first, &factor)
            }
            MathFunction::Reflect => {
                let along = self.dot(first, &arguments[1])?;
                let part = self.binary(Multiply, &along, &arguments[1])?;
                let across = self.binary(Subtract, first, &part)?;
                self.binary(Subtract, &across, &part)
            }
            _ => self.each_scalar(arguments, |this, kinds, ids| {
                match (kinds[0] == Float)
                    .then(|| this.graph.componentwise(function, ids))
                    .flatten()
                {
                    Some(real) => Ok(Value::real(real)),
                    None => {
                        let scalars = kinds
                            .iter()
                            .zip(ids)
                            .map(|(&kind, &id)| Value::Scalar(kind, id))
                            .collect();
                        this.derived(
                            derived_name(function).ok_or(UNSUPPORTED)?,
                            kinds[0],
                            scalars,
                        )
                    }
                }
            }),
        }
    }

    /// Converts a scalar to another kind, or without `convert` takes its bits as that kind.
    pub(super) fn cast(
        &mut self,
        from: ScalarKind,
        to: ScalarKind,
        convert: bool,
        id: Id,
    ) -> Result<Value, Refusal> {
        let op = match (from, to, convert) {
            (Sint | Uint, Sint | Uint, _) | (Float, Float, _) | (Bool, Bool, _) => {
                return Ok(Value::Scalar(to, id));
            }
            (Float, _, false) => Op::Bits,
            (_, Float, false) => Op::FromBits,
            (Float, Sint, _) => Op::ToSigned,
            (Sint, Float, _) => Op::FromSigned,
            (Uint, Float, _) => Op::FromUnsigned,
            _ => return self.derived(type_name(to), from, vec![Value::Scalar(from, id)]),
        };
        Ok(Value::Scalar(to, self.graph.apply(op, &[id])))
    }
}

fn type_name(kind: ScalarKind) -> &'static str {
    match kind {
        Bool => "bool",
        Sint => "i32",
        Uint => "u32",
        _ => "f32",
    }
}

/// WGSL's name for a built-in function that derived.wgsl defines for some kind of scalar.
fn derived_name(function: MathFunction) -> Option<&'static str> {
    use MathFunction::*;
    Some(match function {
        Abs => "abs",
        Acos => "acos",
        Acosh => "acosh",
        Asin => "asin",
        Asinh => "asinh",
        Atan => "atan",
        Atanh => "atanh",
        Ceil => "ceil",
        Clamp => "clamp",
        Degrees => "degrees",
        Fma => "fma",
        Ldexp => "ldexp",
        Max => "max",
        Min => "min",
        Radians => "radians",
        Saturate => "saturate",
        Sign => "sign",
        SmoothStep => "smoothstep",
        Step => "step",
        Tanh => "tanh",
        _ => return None,
    })
}

fn transposed(matrix: &Value) -> Value {
    let row = |index: usize| {
        Value::Parts(
            matrix
                .parts()
                .iter()
                .map(|column| column.parts()[index].clone())
                .collect(),
        )
    };
    Value::Parts((0..matrix.parts()[0].parts().len()).map(row).collect())
}
