//! Expressions.

use std::collections::HashMap;

use naga::{
    Arena, ArraySize, Expression, Handle, Literal, RelationalFunction, ScalarKind, Type, TypeInner,
};

use super::inliner::{Inliner, Refusal};
use super::value::Value;
use crate::ir::{Id, Node};
use crate::limits::MAX_VALUE_SIZE;
use crate::op::Op;

/// One call in progress.
#[derive(Clone)]
pub struct Call<'a> {
    expressions: &'a Arena<Expression>,
    arguments: Vec<Value>,
    /// Each expression's value when it was last evaluated.
    values: HashMap<Handle<Expression>, Value>,
    /// The place of the call's first variable in memory.
    pub first_local: usize,
}

impl<'a> Call<'a> {
    pub fn new(
        expressions: &'a Arena<Expression>,
        arguments: Vec<Value>,
        first_local: usize,
    ) -> Self {
        Self {
            expressions,
            arguments,
            values: HashMap::new(),
            first_local,
        }
    }

    pub fn known_values(&self) -> impl Iterator<Item = &Value> {
        self.values.values()
    }

    pub fn set(&mut self, expression: Handle<Expression>, value: Value) {
        self.values.insert(expression, value);
    }
}

impl Inliner<'_> {
    /// The value of an expression outside all functions.
    pub(super) fn constant(&mut self, expression: Handle<Expression>) -> Result<Value, Refusal> {
        self.value(
            &mut Call::new(&self.source.module.global_expressions, Vec::new(), 0),
            expression,
            &[],
        )
    }

    pub(super) fn values(
        &mut self,
        call: &mut Call,
        expressions: impl IntoIterator<Item = Handle<Expression>>,
        memory: &[Value],
    ) -> Result<Vec<Value>, Refusal> {
        expressions
            .into_iter()
            .map(|expression| self.value(call, expression, memory))
            .collect()
    }

    pub(super) fn value(
        &mut self,
        call: &mut Call,
        expression: Handle<Expression>,
        memory: &[Value],
    ) -> Result<Value, Refusal> {
        match call.values.get(&expression) {
            Some(value) => self.spend([value]).map(|()| value.clone()),
            None => self.emit(call, expression, memory),
        }
    }

    /// Evaluates an expression anew, as each round of a loop must.
    pub(super) fn emit(
        &mut self,
        call: &mut Call,
        expression: Handle<Expression>,
        memory: &[Value],
    ) -> Result<Value, Refusal> {
        let span = call.expressions.get_span(expression);
        let value = match call.expressions[expression] {
            Expression::Literal(Literal::F32(value)) if self.graph.is_wide => {
                let exact = self.source.exact_literal(value, span);
                Ok(Value::real(self.graph.constant(exact)))
            }
            ref other => self.evaluate(call, other, memory),
        };
        let value = value.and_then(|value| self.spend([&value]).map(|()| value));
        let value = self.placed(value, span)?;
        call.set(expression, value.clone());
        Ok(value)
    }

    fn evaluate(
        &mut self,
        call: &mut Call,
        expression: &Expression,
        memory: &[Value],
    ) -> Result<Value, Refusal> {
        let module = &self.source.module;
        Ok(match *expression {
            Expression::Literal(literal) => self.literal(literal)?,
            Expression::Constant(constant) => self.constant(module.constants[constant].init)?,
            Expression::Override(handle) => self.bound_override(handle)?,
            Expression::ZeroValue(ty) => self.zero(ty)?,
            Expression::FunctionArgument(index) => call.arguments[index as usize].clone(),
            Expression::GlobalVariable(variable) => Value::Pointer(variable.index(), Vec::new()),
            Expression::LocalVariable(variable) => {
                Value::Pointer(call.first_local + variable.index(), Vec::new())
            }
            Expression::Load { pointer } => match self.value(call, pointer, memory)? {
                Value::Pointer(place, indices) => {
                    self.spend([&memory[place]])?;
                    self.graph.read(&memory[place], &indices)
                }
                _ => return Err("this cannot be read".into()),
            },
            Expression::Compose { ty, ref components } => {
                let parts = self.values(call, components.iter().copied(), memory)?;
                composed(&module.types[ty].inner, parts)
            }
            Expression::Splat { size, value } => {
                Value::Parts(self.values(call, vec![value; size as usize], memory)?)
            }
            Expression::Access { base, index } => {
                let index = self.value(call, index, memory)?.ids()[0];
                let base = self.value(call, base, memory)?;
                self.access(base, index)
            }
            Expression::AccessIndex { base, index } => {
                let index = self.graph.intern(Node::Word(index));
                let base = self.value(call, base, memory)?;
                self.access(base, index)
            }
            Expression::Swizzle {
                size,
                vector,
                pattern,
            } => {
                let vector = self.value(call, vector, memory)?;
                let picked = pattern[..size as usize].iter();
                Value::Parts(
                    picked
                        .map(|&at| vector.parts()[at as usize].clone())
                        .collect(),
                )
            }
            _ => self.compute(call, expression, memory)?,
        })
    }

    /// Evaluates the expressions that are operators, conversions or built-in functions.
    fn compute(
        &mut self,
        call: &mut Call,
        expression: &Expression,
        memory: &[Value],
    ) -> Result<Value, Refusal> {
        match *expression {
            Expression::Select {
                condition,
                accept,
                reject,
            } => {
                let operands = self.values(call, [condition, accept, reject], memory)?;
                self.each_scalar(&operands, |inliner, kinds, ids| {
                    Ok(Value::Scalar(
                        kinds[1],
                        inliner.graph.apply(Op::Select, ids),
                    ))
                })
            }
            Expression::Relational {
                fun: fun @ (RelationalFunction::All | RelationalFunction::Any),
                argument,
            } => {
                let is_all = fun == RelationalFunction::All;
                let (op, start) = (
                    if is_all { Op::And } else { Op::Or },
                    self.graph.truth(is_all),
                );
                let truths = self.value(call, argument, memory)?.ids().into_iter();
                Ok(Value::truth(
                    truths.fold(start, |all, one| self.graph.apply(op, &[all, one])),
                ))
            }
            Expression::Unary { op, expr } => {
                let operand = self.value(call, expr, memory)?;
                self.each_scalar(&[operand], |inliner, kinds, ids| {
                    Ok(inliner.unary(op, kinds[0], ids[0]))
                })
            }
            Expression::Binary { op, left, right } => {
                let operands = self.values(call, [left, right], memory)?;
                self.binary(op, &operands[0], &operands[1])
            }
            Expression::Math {
                fun,
                arg,
                arg1,
                arg2,
                ..
            } => {
                let arguments =
                    self.values(call, [Some(arg), arg1, arg2].into_iter().flatten(), memory)?;
                self.math(fun, &arguments)
            }
            Expression::As {
                expr,
                kind,
                convert,
            } => {
                let operand = self.value(call, expr, memory)?;
                self.each_scalar(&[operand], |inliner, kinds, ids| {
                    inliner.cast(kinds[0], kind, convert.is_some(), ids[0])
                })
            }
            _ => Err("a variation can only compute, so it cannot have this expression".into()),
        }
    }

    fn literal(&mut self, literal: Literal) -> Result<Value, Refusal> {
        let node = match literal {
            Literal::F32(value) => Node::constant(value.into()),
            Literal::I32(value) => Node::Word(value.cast_unsigned()),
            Literal::U32(value) => Node::Word(value),
            Literal::Bool(truth) => Node::Truth(truth),
            _ => return Err("a variation's numbers are f32, i32 and u32".into()),
        };
        Ok(Value::Scalar(
            literal.scalar_kind(),
            self.graph.intern(node),
        ))
    }

    /// The value that the bindings give to an override.
    fn bound_override(&self, handle: Handle<naga::Override>) -> Result<Value, Refusal> {
        let overrides = &self.source.module.overrides;
        let name = &overrides[handle].name;
        let own_name = name.as_deref().unwrap_or_default();
        let given = match self.source.shared_name(name, overrides.get_span(handle)) {
            Some(shared) => self.bindings.shared.get(shared),
            None => self.bindings.parameters.get(own_name),
        };
        given
            .cloned()
            .ok_or_else(|| format!("`{own_name}` is not a parameter").into())
    }

    pub(super) fn zero(&mut self, ty: Handle<Type>) -> Result<Value, Refusal> {
        let mut scalar = |kind| {
            let zero = match kind {
                ScalarKind::Float => Node::constant(0.0),
                ScalarKind::Bool => Node::Truth(false),
                _ => Node::Word(0),
            };
            Value::Scalar(kind, self.graph.intern(zero))
        };
        let repeated = |part: Value, count: usize| match part.size().saturating_mul(count) {
            ..=MAX_VALUE_SIZE => Ok(Value::Parts(vec![part; count])),
            _ => Err(Refusal::from(format!(
                "an array holds more numbers than the limit of {MAX_VALUE_SIZE}"
            ))),
        };
        let value = match self.source.module.types[ty].inner {
            TypeInner::Scalar(naga::Scalar { kind, .. }) => scalar(kind),
            TypeInner::Vector {
                scalar: naga::Scalar { kind, .. },
                size,
            } => repeated(scalar(kind), size as usize)?,
            TypeInner::Matrix { columns, rows, .. } => repeated(
                repeated(scalar(ScalarKind::Float), rows as usize)?,
                columns as usize,
            )?,
            TypeInner::Array {
                base,
                size: ArraySize::Constant(count),
                ..
            } => repeated(self.zero(base)?, count.get() as usize)?,
            TypeInner::Struct { ref members, .. } => Value::Parts(
                members
                    .iter()
                    .map(|member| self.zero(member.ty))
                    .collect::<Result<_, _>>()?,
            ),
            _ => return Err("a variation cannot use this type".into()),
        };
        self.spend([&value])?;
        Ok(value)
    }

    fn access(&mut self, base: Value, index: Id) -> Value {
        match base {
            Value::Pointer(place, indices) => {
                Value::Pointer(place, [indices, vec![index]].concat())
            }
            whole => self.graph.read(&whole, &[index]),
        }
    }

    /// [`Value::zip`], with the scalars taken apart.
    pub(super) fn each_scalar(
        &mut self,
        values: &[impl std::borrow::Borrow<Value>],
        mut each: impl FnMut(&mut Self, &[ScalarKind], &[Id]) -> Result<Value, Refusal>,
    ) -> Result<Value, Refusal> {
        Value::zip(
            &values
                .iter()
                .map(|value| value.borrow())
                .collect::<Vec<_>>(),
            &mut |scalars| {
                let apart = |scalar: &&Value| {
                    if let Value::Scalar(kind, id) = **scalar {
                        Some((kind, id))
                    } else {
                        None
                    }
                };
                let (kinds, ids): (Vec<_>, Vec<_>) = scalars
                    .iter()
                    .map(apart)
                    .collect::<Option<_>>()
                    .ok_or("a pointer is not a number")?;
                each(self, &kinds, &ids)
            },
        )
    }
}

fn composed(ty: &TypeInner, parts: Vec<Value>) -> Value {
    if !matches!(ty, TypeInner::Vector { .. }) {
        return Value::Parts(parts);
    }
    // A vector may be made of shorter ones.
    let scalars = |part| match part {
        Value::Parts(scalars) => scalars,
        scalar => vec![scalar],
    };
    Value::Parts(parts.into_iter().flat_map(scalars).collect())
}
