//! Expressions.

use std::collections::HashMap;

use naga::{Arena, Expression, Handle, Literal, RelationalFunction, ScalarKind, TypeInner};

use super::{Inliner, Stop, Value};
use crate::ir::{Id, Node, Op};

/// One call in progress.
pub struct Frame<'a> {
    expressions: &'a Arena<Expression>,
    arguments: Vec<Value>,
    /// Each expression's value when it was last evaluated.
    values: HashMap<Handle<Expression>, Value>,
    /// Its first variable's place in memory.
    pub first_local: usize,
}

impl<'a> Frame<'a> {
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

    pub fn set(&mut self, expression: Handle<Expression>, value: Value) {
        self.values.insert(expression, value);
    }
}

impl Inliner<'_> {
    /// The value of one of the module's own expressions.
    pub(super) fn constant(&mut self, expression: Handle<Expression>) -> Result<Value, Stop> {
        self.value(
            &mut Frame::new(&self.source.module.global_expressions, Vec::new(), 0),
            expression,
            &[],
        )
    }

    pub(super) fn values(
        &mut self,
        frame: &mut Frame,
        expressions: impl IntoIterator<Item = Handle<Expression>>,
        memory: &[Value],
    ) -> Result<Vec<Value>, Stop> {
        expressions
            .into_iter()
            .map(|expression| self.value(frame, expression, memory))
            .collect()
    }

    pub(super) fn value(
        &mut self,
        frame: &mut Frame,
        expression: Handle<Expression>,
        memory: &[Value],
    ) -> Result<Value, Stop> {
        match frame.values.get(&expression) {
            Some(value) => self.spend([value]).map(|()| value.clone()),
            None => self.emit(frame, expression, memory),
        }
    }

    /// Evaluates an expression anew, as each round of a loop must.
    pub(super) fn emit(
        &mut self,
        frame: &mut Frame,
        expression: Handle<Expression>,
        memory: &[Value],
    ) -> Result<Value, Stop> {
        let value = self.evaluate(frame, &frame.expressions[expression], memory);
        let value = value.and_then(|value| self.spend([&value]).map(|()| value));
        let value = self.placed(value, frame.expressions.get_span(expression))?;
        frame.set(expression, value.clone());
        Ok(value)
    }

    fn evaluate(
        &mut self,
        frame: &mut Frame,
        expression: &Expression,
        memory: &[Value],
    ) -> Result<Value, Stop> {
        let module = &self.source.module;
        let mut operands = |inliner: &mut Self, all: &[Handle<Expression>]| {
            inliner.values(frame, all.to_vec(), memory)
        };
        Ok(match *expression {
            Expression::Literal(literal) => {
                let node = match literal {
                    Literal::F32(value) => Node::constant(value.into()),
                    Literal::I32(value) => Node::Word(value.cast_unsigned()),
                    Literal::U32(value) => Node::Word(value),
                    Literal::Bool(truth) => Node::Truth(truth),
                    _ => return Err("a variation's numbers are f32, i32 and u32".into()),
                };
                Value::Scalar(literal.scalar_kind(), self.graph.intern(node))
            }
            Expression::Constant(constant) => self.constant(module.constants[constant].init)?,
            Expression::Override(handle) => {
                let name = &module.overrides[handle].name;
                let given = match self
                    .source
                    .shared_name(name, module.overrides.get_span(handle))
                {
                    Some(shared) => self.setting.shared.get(shared),
                    None => name
                        .as_deref()
                        .and_then(|name| self.setting.parameters.get(name)),
                };
                given
                    .ok_or_else(|| {
                        format!(
                            "`{}` is not a parameter",
                            name.as_deref().unwrap_or_default()
                        )
                    })?
                    .clone()
            }
            Expression::ZeroValue(ty) => self.zero(ty)?,
            Expression::FunctionArgument(index) => frame.arguments[index as usize].clone(),
            Expression::GlobalVariable(variable) => Value::Pointer(variable.index(), Vec::new()),
            Expression::LocalVariable(variable) => {
                Value::Pointer(frame.first_local + variable.index(), Vec::new())
            }
            Expression::Load { pointer } => match self.value(frame, pointer, memory)? {
                Value::Pointer(place, indices) => {
                    self.spend([&memory[place]])?;
                    self.graph.read(&memory[place], &indices)
                }
                _ => return Err("this cannot be read".into()),
            },
            Expression::Compose { ty, ref components } => {
                let parts = operands(self, components)?;
                // A vector may be made of shorter ones.
                let scalars = |part: Value| {
                    if let Value::Parts(scalars) = part {
                        scalars
                    } else {
                        vec![part]
                    }
                };
                let is_vector = matches!(module.types[ty].inner, TypeInner::Vector { .. });
                Value::Parts(if is_vector {
                    parts.into_iter().flat_map(scalars).collect()
                } else {
                    parts
                })
            }
            Expression::Splat { size, value } => {
                Value::Parts(operands(self, &[value; 4][..size as usize])?)
            }
            Expression::Access { base, index } => {
                let index = self.value(frame, index, memory)?.ids()[0];
                let base = self.value(frame, base, memory)?;
                self.access(base, index)
            }
            Expression::AccessIndex { base, index } => {
                let index = self.graph.intern(Node::Word(index));
                let base = self.value(frame, base, memory)?;
                self.access(base, index)
            }
            Expression::Swizzle {
                size,
                vector,
                pattern,
            } => {
                let vector = self.value(frame, vector, memory)?;
                Value::Parts(
                    pattern[..size as usize]
                        .iter()
                        .map(|&at| vector.parts()[at as usize].clone())
                        .collect(),
                )
            }
            Expression::Select {
                condition,
                accept,
                reject,
            } => {
                let operands = operands(self, &[condition, accept, reject])?;
                self.each_scalar(&operands, |inliner, kinds, ids| {
                    Ok(Value::Scalar(
                        kinds[1],
                        inliner.graph.apply(Op::Select, ids),
                    ))
                })?
            }
            Expression::Relational {
                fun: fun @ (RelationalFunction::All | RelationalFunction::Any),
                argument,
            } => {
                let (op, start) = if fun == RelationalFunction::All {
                    (Op::And, true)
                } else {
                    (Op::Or, false)
                };
                let start = self.graph.intern(Node::Truth(start));
                let truths = self.value(frame, argument, memory)?.ids();
                Value::truth(truths.into_iter().fold(start, |so_far, truth| {
                    self.graph.apply(op, &[so_far, truth])
                }))
            }
            Expression::Unary { op, expr } => {
                let operand = operands(self, &[expr])?;
                self.each_scalar(&operand, |inliner, kinds, ids| {
                    Ok(inliner.unary(op, kinds[0], ids[0]))
                })?
            }
            Expression::Binary { op, left, right } => {
                let operands = operands(self, &[left, right])?;
                self.binary(op, &operands[0], &operands[1])?
            }
            Expression::Math {
                fun,
                arg,
                arg1,
                arg2,
                ..
            } => {
                let arguments =
                    self.values(frame, [Some(arg), arg1, arg2].into_iter().flatten(), memory)?;
                self.math(fun, &arguments)?
            }
            Expression::As {
                expr,
                kind,
                convert,
            } => {
                let operand = operands(self, &[expr])?;
                self.each_scalar(&operand, |inliner, kinds, ids| {
                    inliner.cast(kinds[0], kind, convert.is_some(), ids[0])
                })?
            }
            _ => {
                return Err(
                    "a variation can only compute, so it cannot have this expression".into(),
                );
            }
        })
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
        mut each: impl FnMut(&mut Self, &[ScalarKind], &[Id]) -> Result<Value, Stop>,
    ) -> Result<Value, Stop> {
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
