//! The state of lowering one call, and the limits on it.

use std::collections::HashMap;

use flamewright_shaders::Fault;
use naga::{Function, Span};

use super::parsed::ParsedWgsl;
use super::value::Value;
use crate::graph::Graph;
use crate::ir::Id;
use crate::limits::{MAX_EFFORT, MAX_VARIATION_OPERATIONS};
use crate::tables::Table;

/// Starting a call takes about as long as handling this many scalars.
const EFFORT_PER_CALL: usize = 500;

/// What a call is given beside its arguments.
#[derive(Debug, Default)]
pub struct Bindings<'a> {
    /// The source's own overrides.
    pub parameters: HashMap<&'a str, Value>,
    /// The prelude's overrides and variables. The call leaves the variables' last values here.
    pub shared: HashMap<&'a str, Value>,
    /// The table that each of the prelude's functions for loading reads.
    pub tables: HashMap<&'a str, Table>,
}

/// Why lowering stopped, and the innermost place in the source's own text if that is known yet.
pub(super) struct Refusal(String, Option<usize>);

impl<T: Into<String>> From<T> for Refusal {
    fn from(message: T) -> Self {
        Self(message.into(), None)
    }
}

pub(super) struct Inliner<'a> {
    pub source: &'a ParsedWgsl,
    pub graph: &'a mut Graph,
    pub bindings: &'a Bindings<'a>,
    /// The count of operations at which the graph has grown too much.
    most_operations: usize,
    /// The calls and blocks that are open.
    pub nesting: usize,
    /// The condition under which each open call was made, since the start of the round of the innermost device loop.
    pub callers: Vec<Id>,
    /// The device loops that are open.
    pub device_loops: usize,
    /// If loops may have run-time counts, the place in memory of the flag that tells when one has run out of rounds.
    pub out_of_rounds: Option<usize>,
    /// A loop was refused only because its count is not known.
    pub wants_run_time_loops: bool,
}

impl ParsedWgsl {
    /// Inlines a call of the function `name`.
    pub fn call(
        &self,
        graph: &mut Graph,
        name: &str,
        arguments: Vec<Value>,
        bindings: &mut Bindings,
    ) -> Result<Value, Fault> {
        let function = self
            .function(name)
            .ok_or_else(|| Fault::new(0, format!("there is no function `{name}`")))?;
        graph.effort += EFFORT_PER_CALL;
        let most_operations = graph.operations() + MAX_VARIATION_OPERATIONS;
        let mut inliner = Inliner {
            source: self,
            graph,
            bindings,
            most_operations,
            nesting: 0,
            callers: Vec::new(),
            device_loops: 0,
            out_of_rounds: None,
            wants_run_time_loops: false,
        };
        let before = inliner.graph.mark();
        let mut called = inliner.enter(function, arguments.clone());
        // A loop that counts to an outer loop's counter is better unrolled with it, so run-time counts come second.
        if called.is_err() && inliner.wants_run_time_loops {
            inliner.graph.rewind(before);
            (inliner.nesting, inliner.out_of_rounds) = (0, self.shared_variable("out_of_rounds"));
            called = inliner.enter(function, arguments);
        }
        let (result, memory) =
            called.map_err(|Refusal(message, at)| Fault::new(at.unwrap_or(0), message))?;
        for ((handle, variable), value) in self.module.global_variables.iter().zip(memory) {
            let name = self.shared_name(
                &variable.name,
                self.module.global_variables.get_span(handle),
            );
            name.and_then(|name| bindings.shared.get_mut(name))
                .into_iter()
                .for_each(|last| *last = value.clone());
        }
        Ok(result)
    }
}

impl Inliner<'_> {
    /// Calls the outermost function. Gives its result, and the module's variables after it.
    fn enter(
        &mut self,
        function: &Function,
        arguments: Vec<Value>,
    ) -> Result<(Value, Vec<Value>), Refusal> {
        let variables = &self.source.module.global_variables;
        let mut memory = Vec::new();
        for (handle, variable) in variables.iter() {
            let shared = self
                .source
                .shared_name(&variable.name, variables.get_span(handle));
            memory.push(
                match (
                    shared.and_then(|name| self.bindings.shared.get(name)),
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

    /// Counts the handling of some values against the limits.
    pub fn spend<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
    ) -> Result<(), Refusal> {
        self.graph.effort += 1 + values.into_iter().map(Value::size).sum::<usize>();
        if self.graph.operations() > self.most_operations {
            Err(format!(
                "the variation has more operations than the limit of {MAX_VARIATION_OPERATIONS}"
            )
            .into())
        } else if self.graph.effort > MAX_EFFORT {
            Err(format!(
                "compiling the flame's variations takes more steps than the limit of {MAX_EFFORT}"
            )
            .into())
        } else {
            Ok(())
        }
    }

    /// Gives a refusal that has no place yet the place of `span`, unless that is in the prelude.
    pub fn placed<T>(&self, result: Result<T, Refusal>, span: Span) -> Result<T, Refusal> {
        result.map_err(|Refusal(message, at)| Refusal(message, at.or(self.source.own_place(span))))
    }
}
