//! Runs WGSL symbolically: calls are inlined, composites fall apart, loops are unrolled, and both sides of an `if`
//! are taken and then selected between. What comes out has no branch and touches no memory, so whoever wrote the
//! WGSL, it can only compute.

mod expression;
mod flow;
mod operator;
mod source;
mod value;

use std::collections::HashMap;

use flamewright_shaders::Fault;
use naga::{Function, Span};

pub use self::source::Source;
pub use self::value::Value;
use crate::graph::Graph;
use crate::ir::{Id, Node};

/// Rounds of one loop.
pub const MAX_ROUNDS: usize = 1024;
/// Scalar operations that one call may leave in the graph.
pub const MAX_OPERATIONS: usize = 20_000;
/// Scalars that all calls in a flame may handle on the way, which bounds the time that it takes to compile.
const MAX_EFFORT: usize = 15_000_000;
/// What the start of a call takes as long as.
const EFFORT_A_CALL: usize = 500;
/// Calls and blocks within one another.
const MAX_DEPTH: usize = 100;

/// What a call is given beside its arguments.
#[derive(Debug, Default)]
pub struct Setting<'a> {
    /// The source's own overrides.
    pub parameters: HashMap<&'a str, Value>,
    /// The prelude's overrides and variables. The call leaves the variables' last values here.
    pub shared: HashMap<&'a str, Value>,
}

/// Why lowering stopped, and the innermost place in the source's own text if that is known yet.
struct Stop(String, Option<usize>);

impl<T: Into<String>> From<T> for Stop {
    fn from(message: T) -> Self {
        Self(message.into(), None)
    }
}

/// One way through the code so far.
#[derive(Clone)]
struct Path {
    /// The condition under which it is taken, from the start of the innermost call.
    taken: Id,
    /// The module's variables, and then those of each call in progress.
    memory: Vec<Value>,
}

struct Inliner<'a> {
    source: &'a Source,
    graph: &'a mut Graph,
    setting: &'a Setting<'a>,
    /// The count of operations at which the graph has grown too much.
    most_operations: usize,
    depth: usize,
}

impl Source {
    /// Inlines a call of the function `name`.
    pub fn call(
        &self,
        graph: &mut Graph,
        name: &str,
        arguments: Vec<Value>,
        setting: &mut Setting,
    ) -> Result<Value, Fault> {
        let function = self
            .function(name)
            .ok_or_else(|| Fault::new(0, format!("there is no function `{name}`")))?;
        graph.effort += EFFORT_A_CALL;
        let most_operations = graph.operations() + MAX_OPERATIONS;
        let mut inliner = Inliner {
            source: self,
            graph,
            setting,
            most_operations,
            depth: 0,
        };
        let called = inliner.enter(function, arguments);
        let (result, memory) =
            called.map_err(|Stop(message, at)| Fault::new(at.unwrap_or(0), message))?;
        for ((handle, variable), value) in self.module.global_variables.iter().zip(memory) {
            let name = self.shared_name(
                &variable.name,
                self.module.global_variables.get_span(handle),
            );
            name.and_then(|name| setting.shared.get_mut(name))
                .into_iter()
                .for_each(|last| *last = value.clone());
        }
        Ok(result)
    }
}

impl Inliner<'_> {
    /// The function's result, and the module's variables after it.
    fn enter(
        &mut self,
        function: &Function,
        arguments: Vec<Value>,
    ) -> Result<(Value, Vec<Value>), Stop> {
        let variables = &self.source.module.global_variables;
        let mut memory = Vec::new();
        for (handle, variable) in variables.iter() {
            let shared = self
                .source
                .shared_name(&variable.name, variables.get_span(handle));
            memory.push(
                match (
                    shared.and_then(|name| self.setting.shared.get(name)),
                    variable.init,
                ) {
                    (Some(given), _) => given.clone(),
                    (None, Some(init)) => self.constant(init)?,
                    (None, None) => self.zero(variable.ty)?,
                },
            );
        }
        Ok((self.call(function, arguments, &mut memory)?, memory))
    }

    fn always(&mut self) -> Id {
        self.graph.intern(Node::Truth(true))
    }

    /// Counts the handling of some values against the limits.
    fn spend<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>) -> Result<(), Stop> {
        self.graph.effort += 1 + values.into_iter().map(Value::size).sum::<usize>();
        if self.graph.operations() > self.most_operations {
            Err(format!(
                "with its loops unrolled, it has more operations than the limit of {MAX_OPERATIONS}"
            )
            .into())
        } else if self.graph.effort > MAX_EFFORT {
            Err(format!(
                "unrolling the flame's variations takes more steps than the limit of {MAX_EFFORT}"
            )
            .into())
        } else {
            Ok(())
        }
    }

    /// Gives a stop that has no place yet this one, unless that is in the prelude.
    fn placed<T>(&self, result: Result<T, Stop>, span: Span) -> Result<T, Stop> {
        result.map_err(|Stop(message, at)| Stop(message, at.or(self.source.own_place(span))))
    }
}

#[cfg(test)]
mod tests;
