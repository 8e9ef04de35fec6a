//! Runs WGSL symbolically: calls are inlined, vectors fall apart, and both sides of an `if` are taken and then
//! selected between. The language is f32, bool and their vectors, without loops.

use std::collections::HashMap;

use naga::{Arena, Expression, Handle, Literal, Statement, TypeInner, UnaryOperator};

use crate::Error;
use crate::graph::Graph;
use crate::ir::{Id, Node, Op};

/// The components of a scalar or a vector.
pub type Value = Vec<Id>;

/// WGSL that naga has parsed and validated.
#[derive(Debug)]
pub struct Source(naga::Module);

impl Source {
    pub fn parse(wgsl: &str) -> Result<Self, Error> {
        let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| Error(error.emit_to_string(wgsl)))?;
        naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty())
            .validate(&module)
            .map_err(|error| Error(error.emit_to_string(wgsl)))?;
        Ok(Self(module))
    }

    /// Inlines a call of the function `name`, with the given nodes for the module's overrides.
    pub fn call(
        &self,
        graph: &mut Graph,
        name: &str,
        arguments: Vec<Value>,
        overrides: &HashMap<&str, Id>,
    ) -> Result<Value, Error> {
        let function = self.0.functions.iter().find(|(_, function)| function.name.as_deref() == Some(name));
        let (_, function) = function.ok_or_else(|| Error(format!("there is no function `{name}`")))?;
        Inliner { module: &self.0, graph, overrides }.call(function, arguments)
    }
}

fn unsupported(what: impl std::fmt::Debug) -> Error {
    Error(format!("unsupported WGSL: {what:?}"))
}

struct Inliner<'a> {
    module: &'a naga::Module,
    graph: &'a mut Graph,
    overrides: &'a HashMap<&'a str, Id>,
}

/// One call in progress.
struct Frame<'a> {
    expressions: &'a Arena<Expression>,
    arguments: Vec<Value>,
    values: Vec<Option<Value>>,
    locals: Vec<Value>,
    /// Each `return` met so far, with the condition under which it is reached unless an earlier one is.
    returns: Vec<(Id, Value)>,
}

impl<'a> Frame<'a> {
    fn new(expressions: &'a Arena<Expression>, arguments: Vec<Value>) -> Self {
        Self { expressions, arguments, values: vec![None; expressions.len()], locals: Vec::new(), returns: Vec::new() }
    }

    /// The components of a local variable that a pointer names.
    fn place(&mut self, pointer: Handle<Expression>) -> Result<&mut [Id], Error> {
        match self.expressions[pointer] {
            Expression::LocalVariable(local) => Ok(&mut self.locals[local.index()]),
            Expression::AccessIndex { base, index } => Ok(&mut self.place(base)?[index as usize..=index as usize]),
            ref other => Err(unsupported(other)),
        }
    }

    fn is_pointer(&self, expression: Handle<Expression>) -> bool {
        match self.expressions[expression] {
            Expression::AccessIndex { base, .. } => self.is_pointer(base),
            ref other => matches!(other, Expression::LocalVariable(_)),
        }
    }
}

impl Inliner<'_> {
    fn call(&mut self, function: &naga::Function, arguments: Vec<Value>) -> Result<Value, Error> {
        if function.name.as_deref() == Some("random") {
            return Ok(vec![self.graph.random()]);
        }
        let mut frame = Frame::new(&function.expressions, arguments);
        for (_, local) in function.local_variables.iter() {
            let value = match local.init {
                Some(init) => self.value(&mut frame, init)?,
                None => self.zero(local.ty)?,
            };
            frame.locals.push(value);
        }
        let always = self.graph.intern(Node::Truth(true));
        self.block(&mut frame, &function.body, always)?;
        let last = frame.returns.pop().map(|(_, value)| value).unwrap_or_default();
        frame.returns.into_iter().try_rfold(last, |later, (reached, value)| self.select(vec![reached], value, later))
    }

    fn block(&mut self, frame: &mut Frame, block: &naga::Block, reached: Id) -> Result<(), Error> {
        for statement in block {
            match statement {
                Statement::Emit(range) => {
                    for expression in range.clone() {
                        if !frame.is_pointer(expression) {
                            self.value(frame, expression)?;
                        }
                    }
                }
                Statement::Block(inner) => self.block(frame, inner, reached)?,
                Statement::If { condition, accept, reject } => {
                    let condition = self.value(frame, *condition)?[0];
                    let opposite = self.graph.apply(Op::Not, &[condition]);
                    let [accepted, rejected] = [condition, opposite].map(|c| self.graph.apply(Op::And, &[reached, c]));
                    let before = frame.locals.clone();
                    self.block(frame, accept, accepted)?;
                    let if_accepted = std::mem::replace(&mut frame.locals, before);
                    self.block(frame, reject, rejected)?;
                    for (local, if_accepted) in frame.locals.iter_mut().zip(if_accepted) {
                        *local = self.select(vec![condition], if_accepted, local.clone())?;
                    }
                }
                Statement::Store { pointer, value } => {
                    let value = self.value(frame, *value)?;
                    frame.place(*pointer)?.copy_from_slice(&value);
                }
                Statement::Call { function, arguments, result } => {
                    let arguments = self.values(frame, arguments.iter().copied())?;
                    let value = self.call(&self.module.functions[*function], arguments)?;
                    if let Some(result) = result {
                        frame.values[result.index()] = Some(value);
                    }
                }
                Statement::Return { value } => {
                    let value = self.values(frame, *value)?.concat();
                    frame.returns.push((reached, value));
                }
                Statement::Loop { .. } => return Err(Error("unsupported WGSL: a loop".into())),
                other => return Err(unsupported(other)),
            }
        }
        Ok(())
    }

    fn values(
        &mut self,
        frame: &mut Frame,
        expressions: impl IntoIterator<Item = Handle<Expression>>,
    ) -> Result<Vec<Value>, Error> {
        expressions.into_iter().map(|expression| self.value(frame, expression)).collect()
    }

    fn value(&mut self, frame: &mut Frame, expression: Handle<Expression>) -> Result<Value, Error> {
        if let Some(value) = &frame.values[expression.index()] {
            return Ok(value.clone());
        }
        let value = self.evaluate(frame, &frame.expressions[expression])?;
        frame.values[expression.index()] = Some(value.clone());
        Ok(value)
    }

    fn evaluate(&mut self, frame: &mut Frame, expression: &Expression) -> Result<Value, Error> {
        let lacking = || unsupported(expression);
        Ok(match *expression {
            Expression::Literal(Literal::F32(value)) => vec![self.graph.constant(value.into())],
            Expression::Literal(Literal::Bool(truth)) => vec![self.graph.intern(Node::Truth(truth))],
            Expression::Constant(constant) => {
                let mut globals = Frame::new(&self.module.global_expressions, Vec::new());
                self.value(&mut globals, self.module.constants[constant].init)?
            }
            Expression::Override(handle) => {
                let name = self.module.overrides[handle].name.as_deref().unwrap_or_default();
                vec![*self.overrides.get(name).ok_or_else(|| Error(format!("`{name}` is not a parameter")))?]
            }
            Expression::ZeroValue(ty) => self.zero(ty)?,
            Expression::FunctionArgument(index) => frame.arguments[index as usize].clone(),
            Expression::Load { pointer } => frame.place(pointer)?.to_vec(),
            Expression::Compose { ty, ref components } => {
                self.zero(ty)?;
                self.values(frame, components.iter().copied())?.concat()
            }
            Expression::Splat { size, value } => self.value(frame, value)?.repeat(size as usize),
            Expression::AccessIndex { base, index } => vec![self.value(frame, base)?[index as usize]],
            Expression::Swizzle { size, vector, pattern } => {
                let vector = self.value(frame, vector)?;
                pattern[..size as usize].iter().map(|&component| vector[component as usize]).collect()
            }
            Expression::Unary { op: op @ (UnaryOperator::Negate | UnaryOperator::LogicalNot), expr } => {
                let op = if op == UnaryOperator::Negate { Op::Neg } else { Op::Not };
                self.value(frame, expr)?.into_iter().map(|operand| self.graph.apply(op, &[operand])).collect()
            }
            Expression::Binary { op, left, right } => {
                let operands = self.values(frame, [left, right])?;
                zip(&operands, |pair| self.graph.binary(op, pair[0], pair[1])).ok_or_else(lacking)?
            }
            Expression::Select { condition, accept, reject } => {
                let [condition, accept, reject] = [condition, accept, reject].map(|part| self.value(frame, part));
                self.select(condition?, accept?, reject?)?
            }
            Expression::Math { fun, arg, arg1, arg2, .. } => {
                let arguments = self.values(frame, [Some(arg), arg1, arg2].into_iter().flatten())?;
                match self.graph.geometric(fun, &arguments) {
                    Some(value) => value,
                    None => zip(&arguments, |parts| self.graph.componentwise(fun, parts)).ok_or_else(lacking)?,
                }
            }
            _ => return Err(lacking()),
        })
    }

    fn select(&mut self, condition: Value, accept: Value, reject: Value) -> Result<Value, Error> {
        let selected = zip(&[condition, accept, reject], |parts| Some(self.graph.apply(Op::Select, parts)));
        selected.ok_or_else(|| unsupported("a function that returns nothing"))
    }

    /// The zero of a type, or an error for a type that is not supported.
    fn zero(&mut self, ty: Handle<naga::Type>) -> Result<Value, Error> {
        let (scalar, size) = match self.module.types[ty].inner {
            TypeInner::Scalar(scalar) => (scalar, 1),
            TypeInner::Vector { scalar, size } => (scalar, size as usize),
            ref other => return Err(unsupported(other)),
        };
        let zero = match scalar {
            naga::Scalar::F32 => Node::constant(0.0),
            naga::Scalar::BOOL => Node::Truth(false),
            other => return Err(unsupported(other)),
        };
        Ok(vec![self.graph.intern(zero); size])
    }
}

/// Applies `each` to the first components of the values, then to the second and so on. Scalars repeat.
fn zip(values: &[Value], mut each: impl FnMut(&[Id]) -> Option<Id>) -> Option<Value> {
    let component = |value: &Value, index: usize| value.get(index).or(value.first()).copied();
    (0..values.iter().map(Vec::len).max()?)
        .map(|index| each(&values.iter().map(|value| component(value, index)).collect::<Option<Vec<_>>>()?))
        .collect()
}
