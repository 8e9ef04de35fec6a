//! Statements.

use naga::{Block, Expression, Function, Handle, ScalarKind, Statement, SwitchCase, SwitchValue};

use super::branch::{Branch, Exits, Onward};
use super::expression::Call;
use super::inliner::{Inliner, Refusal};
use super::loops::LoopCode;
use super::value::Value;
use crate::ir::Node;
use crate::limits::MAX_NESTING;
use crate::op::Op;

impl Inliner<'_> {
    /// Inlines a call, and gives its result.
    pub fn call(
        &mut self,
        function: &Function,
        arguments: Vec<Value>,
        memory: &mut Vec<Value>,
    ) -> Result<Value, Refusal> {
        let mut call = Call::new(&function.expressions, arguments, memory.len());
        for (handle, local) in function.local_variables.iter() {
            let value = match local.init {
                Some(init) => self.value(&mut call, init, memory),
                None => self.zero(local.ty),
            };
            memory.push(self.placed(value, function.local_variables.get_span(handle))?);
        }
        let mut exits = Exits::default();
        let start = Branch {
            taken: self.graph.truth(true),
            memory: std::mem::take(memory),
        };
        if let Some(mut end) = self.block(&mut call, &mut exits, &function.body, start)? {
            end.memory.push(Value::Parts(Vec::new()));
            exits.returns.push(end);
        }
        *memory = self
            .join(exits.returns)?
            .ok_or("a function never returns")?
            .memory;
        let result = memory.pop().ok_or("a function has no result")?;
        memory.truncate(call.first_local);
        Ok(result)
    }

    pub fn block(
        &mut self,
        call: &mut Call,
        exits: &mut Exits,
        block: &Block,
        branch: Branch,
    ) -> Onward {
        if self.nesting == MAX_NESTING {
            return Err(
                format!("calls and blocks nest deeper than the limit of {MAX_NESTING}").into(),
            );
        }
        self.nesting += 1;
        let mut onward = Some(branch);
        for (statement, &span) in block.span_iter() {
            let Some(branch) = onward else { break };
            let (taken, left) = (branch.taken, exits.count());
            let done = self
                .spend([])
                .and_then(|()| self.statement(call, exits, statement, branch));
            onward = self.placed(done, span)?;
            // If no branch has left, every point that came to the statement goes on, so the simpler condition will do.
            if let Some(branch) = onward.as_mut().filter(|_| exits.count() == left) {
                branch.taken = taken;
            }
        }
        self.nesting -= 1;
        Ok(onward)
    }

    fn statement(
        &mut self,
        call: &mut Call,
        exits: &mut Exits,
        statement: &Statement,
        mut branch: Branch,
    ) -> Onward {
        let set_aside = |branches: &mut Vec<Branch>, branch| {
            branches.push(branch);
            Ok(None)
        };
        match *statement {
            Statement::Emit(ref range) => {
                range.clone().try_for_each(|expression| {
                    self.emit(call, expression, &branch.memory).map(drop)
                })?;
            }
            Statement::Store { pointer, value } => self.store(call, pointer, value, &mut branch)?,
            Statement::Call {
                function,
                ref arguments,
                result,
            } => {
                let value = self.call_from(call, function, arguments, &mut branch)?;
                result
                    .into_iter()
                    .for_each(|result| call.set(result, value.clone()));
            }
            Statement::Block(ref inner) => return self.block(call, exits, inner, branch),
            Statement::If {
                condition,
                ref accept,
                ref reject,
            } => return self.choose(call, exits, condition, [accept, reject], branch),
            Statement::Switch {
                selector,
                ref cases,
            } => return self.switch(call, exits, selector, cases, branch),
            Statement::Loop {
                ref body,
                ref continuing,
                break_if,
            } => {
                let code = LoopCode {
                    body,
                    continuing,
                    break_if,
                };
                return self.lower_loop(call, exits, code, branch);
            }
            Statement::Break => return set_aside(&mut exits.breaks, branch),
            Statement::Continue => return set_aside(&mut exits.continues, branch),
            Statement::Return { value } => {
                let result = self.values(call, value, &branch.memory)?.pop();
                branch
                    .memory
                    .push(result.unwrap_or(Value::Parts(Vec::new())));
                return set_aside(&mut exits.returns, branch);
            }
            _ => {
                return Err(
                    "a variation can only compute, so it cannot have this statement".into(),
                );
            }
        }
        Ok(Some(branch))
    }

    fn store(
        &mut self,
        call: &mut Call,
        pointer: Handle<Expression>,
        value: Handle<Expression>,
        branch: &mut Branch,
    ) -> Result<(), Refusal> {
        let [pointer, value] =
            [pointer, value].map(|operand| self.value(call, operand, &branch.memory));
        let Value::Pointer(place, indices) = pointer? else {
            return Err("this cannot be assigned to".into());
        };
        let always = self.graph.truth(true);
        self.spend([&branch.memory[place]])?;
        self.graph
            .write(&mut branch.memory[place], &indices, &value?, always);
        Ok(())
    }

    /// Lowers a call that stands in `caller`.
    fn call_from(
        &mut self,
        caller: &mut Call,
        function: Handle<Function>,
        arguments: &[Handle<Expression>],
        branch: &mut Branch,
    ) -> Result<Value, Refusal> {
        let functions = &self.source.module.functions;
        let shared_name = self
            .source
            .shared_name(&functions[function].name, functions.get_span(function));
        if shared_name == Some("random") {
            return Ok(Value::real(self.graph.random()));
        }
        let arguments = self.values(caller, arguments.iter().copied(), &branch.memory)?;
        if let Some(&table) = shared_name.and_then(|name| self.bindings.tables.get(name)) {
            return Ok(Value::Scalar(
                ScalarKind::Uint,
                self.graph.load_word(table, arguments[0].ids()[0]),
            ));
        }
        self.callers.push(branch.taken);
        let result = self.call(&functions[function], arguments, &mut branch.memory);
        self.callers.pop();
        result
    }

    /// Lowers an `if`.
    fn choose(
        &mut self,
        call: &mut Call,
        exits: &mut Exits,
        condition: Handle<Expression>,
        blocks: [&Block; 2],
        branch: Branch,
    ) -> Onward {
        let condition = self.value(call, condition, &branch.memory)?.ids()[0];
        let mut sides = self.fork(condition, branch)?;
        for (side, block) in sides.iter_mut().zip(blocks) {
            if let Some(branch) = side.take() {
                *side = self.block(call, exits, block, branch)?;
            }
        }
        // The bare condition selects between the two sides, so their longer `taken` conditions can die unused.
        match sides {
            [Some(accepted), Some(rejected)] => {
                self.merge(condition, &accepted, rejected).map(Some)
            }
            [accepted, rejected] => Ok(accepted.or(rejected)),
        }
    }

    fn switch(
        &mut self,
        call: &mut Call,
        exits: &mut Exits,
        selector: Handle<Expression>,
        cases: &[SwitchCase],
        branch: Branch,
    ) -> Onward {
        let selector = self.value(call, selector, &branch.memory)?.ids()[0];
        let matches = |case: &SwitchCase| {
            let word = match case.value {
                SwitchValue::I32(value) => value.cast_unsigned(),
                SwitchValue::U32(value) => value,
                SwitchValue::Default => return None,
            };
            let word = self.graph.intern(Node::Word(word));
            Some(self.graph.apply(Op::WordEqual, &[word, selector]))
        };
        let conditions: Vec<_> = cases.iter().map(matches).collect();
        let never = self.graph.intern(Node::Truth(false));
        let any = conditions
            .iter()
            .flatten()
            .fold(never, |any, &one| self.graph.apply(Op::Or, &[any, one]));
        let none = self.graph.apply(Op::Not, &[any]);

        let (outer, mut fallen) = (exits.breaks.len(), None);
        for (case, condition) in cases.iter().zip(conditions) {
            self.spend(&branch.memory)?;
            let [chosen, _] = self.fork(condition.unwrap_or(none), branch.clone())?;
            let entering = self.join(fallen.into_iter().chain(chosen).collect())?;
            fallen = entering
                .map(|branch| self.block(call, exits, &case.body, branch))
                .transpose()?
                .flatten();
            exits.breaks.extend(fallen.take_if(|_| !case.fall_through));
        }
        self.join(exits.breaks.split_off(outer))
    }
}
