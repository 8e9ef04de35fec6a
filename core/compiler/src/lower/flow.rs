//! Statements. A path that leaves by `return`, `break` or `continue` is set aside and joined again where it lands, so
//! the path that goes on knows nothing of it: a loop's counter stays a constant, and the loop is seen to end.

use naga::{Block, Expression, Function, Handle, Statement, SwitchCase, SwitchValue};

use super::expression::Frame;
use super::{Inliner, MAX_DEPTH, MAX_ROUNDS, Path, Stop, Value};
use crate::ir::{Id, Node, Op};

/// The paths of one call that have been set aside.
#[derive(Default)]
struct Exits {
    /// These have the result on top of their memory.
    returns: Vec<Path>,
    breaks: Vec<Path>,
    continues: Vec<Path>,
}

impl Exits {
    fn count(&self) -> usize {
        self.returns.len() + self.breaks.len() + self.continues.len()
    }
}

/// `None` once every path has left.
type Onward = Result<Option<Path>, Stop>;

impl Inliner<'_> {
    pub(super) fn call(
        &mut self,
        function: &Function,
        arguments: Vec<Value>,
        memory: &mut Vec<Value>,
    ) -> Result<Value, Stop> {
        let mut frame = Frame::new(&function.expressions, arguments, memory.len());
        for (handle, local) in function.local_variables.iter() {
            let value = match local.init {
                Some(init) => self.value(&mut frame, init, memory),
                None => self.zero(local.ty),
            };
            memory.push(self.placed(value, function.local_variables.get_span(handle))?);
        }
        let mut exits = Exits::default();
        let start = Path {
            taken: self.always(),
            memory: std::mem::take(memory),
        };
        if let Some(mut end) = self.block(&mut frame, &mut exits, &function.body, start)? {
            end.memory.push(Value::Parts(Vec::new()));
            exits.returns.push(end);
        }
        *memory = self
            .join(exits.returns)?
            .ok_or("a function never returns")?
            .memory;
        let result = memory.pop().ok_or("a function has no result")?;
        memory.truncate(frame.first_local);
        Ok(result)
    }

    fn block(&mut self, frame: &mut Frame, exits: &mut Exits, block: &Block, path: Path) -> Onward {
        if self.depth == MAX_DEPTH {
            return Err(
                format!("calls and blocks nest deeper than the limit of {MAX_DEPTH}").into(),
            );
        }
        self.depth += 1;
        let mut onward = Some(path);
        for (statement, &span) in block.span_iter() {
            let Some(path) = onward else { break };
            let (taken, left) = (path.taken, exits.count());
            let done = self
                .spend([])
                .and_then(|()| self.statement(frame, exits, statement, path));
            onward = self.placed(done, span)?;
            // All that went in has come out, whatever ways it took.
            if let Some(path) = onward.as_mut().filter(|_| exits.count() == left) {
                path.taken = taken;
            }
        }
        self.depth -= 1;
        Ok(onward)
    }

    fn statement(
        &mut self,
        frame: &mut Frame,
        exits: &mut Exits,
        statement: &Statement,
        mut path: Path,
    ) -> Onward {
        let set_aside = |paths: &mut Vec<Path>, path| {
            paths.push(path);
            Ok(None)
        };
        match *statement {
            Statement::Emit(ref range) => {
                range.clone().try_for_each(|expression| {
                    self.emit(frame, expression, &path.memory).map(drop)
                })?;
            }
            Statement::Store { pointer, value } => {
                let [pointer, value] =
                    [pointer, value].map(|operand| self.value(frame, operand, &path.memory));
                let Value::Pointer(place, indices) = pointer? else {
                    return Err("this cannot be assigned to".into());
                };
                let always = self.always();
                self.spend([&path.memory[place]])?;
                self.graph
                    .write(&mut path.memory[place], &indices, &value?, always);
            }
            Statement::Call {
                function,
                ref arguments,
                result,
            } => {
                let functions = &self.source.module.functions;
                let value = match self
                    .source
                    .shared_name(&functions[function].name, functions.get_span(function))
                {
                    Some("random") => Value::real(self.graph.random()),
                    _ => {
                        let arguments =
                            self.values(frame, arguments.iter().copied(), &path.memory)?;
                        self.call(&functions[function], arguments, &mut path.memory)?
                    }
                };
                result
                    .into_iter()
                    .for_each(|result| frame.set(result, value.clone()));
            }
            Statement::Block(ref inner) => return self.block(frame, exits, inner, path),
            Statement::If {
                condition,
                ref accept,
                ref reject,
            } => {
                let condition = self.value(frame, condition, &path.memory)?.ids()[0];
                let mut sides = Vec::new();
                for (side, block) in self
                    .fork(condition, path)?
                    .into_iter()
                    .zip([accept, reject])
                {
                    sides.push(
                        side.map(|side| self.block(frame, exits, block, side))
                            .transpose()?
                            .flatten(),
                    );
                }
                // Between two sides the bare condition decides, which lets the rest of theirs die unused.
                return match [sides.swap_remove(0), sides.swap_remove(0)] {
                    [Some(accepted), Some(rejected)] => {
                        self.merge(condition, &accepted, rejected).map(Some)
                    }
                    [accepted, rejected] => Ok(accepted.or(rejected)),
                };
            }
            Statement::Switch {
                selector,
                ref cases,
            } => return self.switch(frame, exits, selector, cases, path),
            Statement::Loop {
                ref body,
                ref continuing,
                break_if,
            } => {
                return self.unroll(frame, exits, [body, continuing], break_if, path);
            }
            Statement::Break => return set_aside(&mut exits.breaks, path),
            Statement::Continue => return set_aside(&mut exits.continues, path),
            Statement::Return { value } => {
                let result = self.values(frame, value, &path.memory)?.pop();
                path.memory.push(result.unwrap_or(Value::Parts(Vec::new())));
                return set_aside(&mut exits.returns, path);
            }
            _ => {
                return Err(
                    "a variation can only compute, so it cannot have this statement".into(),
                );
            }
        }
        Ok(Some(path))
    }

    fn unroll(
        &mut self,
        frame: &mut Frame,
        exits: &mut Exits,
        [body, continuing]: [&Block; 2],
        break_if: Option<Handle<Expression>>,
        mut path: Path,
    ) -> Onward {
        let outer = (exits.breaks.len(), exits.continues.len());
        // The round after the last only finds that the loop is over.
        for _ in 0..=MAX_ROUNDS {
            let end = self.block(frame, exits, body, path)?;
            let mut onward = self.join(exits.continues.drain(outer.1..).chain(end).collect())?;
            onward = onward
                .map(|path| self.block(frame, exits, continuing, path))
                .transpose()?
                .flatten();
            if let Some(condition) = break_if
                && let Some(path) = onward.take()
            {
                let condition = self.value(frame, condition, &path.memory)?.ids()[0];
                let [leaving, staying] = self.fork(condition, path)?;
                exits.breaks.extend(leaving);
                onward = staying;
            }
            match onward {
                Some(next) => path = next,
                None => return self.join(exits.breaks.split_off(outer.0)),
            }
        }
        Err(format!(
            "this loop can go on for more than {MAX_ROUNDS} rounds; count up to a constant or to an i32 parameter, \
             and leave early with `break`"
        )
        .into())
    }

    fn switch(
        &mut self,
        frame: &mut Frame,
        exits: &mut Exits,
        selector: Handle<Expression>,
        cases: &[SwitchCase],
        path: Path,
    ) -> Onward {
        let selector = self.value(frame, selector, &path.memory)?.ids()[0];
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
            self.spend(&path.memory)?;
            let [chosen, _] = self.fork(condition.unwrap_or(none), path.clone())?;
            let entering = self.join(fallen.into_iter().chain(chosen).collect())?;
            fallen = entering
                .map(|path| self.block(frame, exits, &case.body, path))
                .transpose()?
                .flatten();
            exits.breaks.extend(fallen.take_if(|_| !case.fall_through));
        }
        self.join(exits.breaks.split_off(outer))
    }

    /// The path where the condition holds and where it does not, of those that can be taken.
    fn fork(&mut self, condition: Id, path: Path) -> Result<[Option<Path>; 2], Stop> {
        if let Node::Truth(holds) = self.graph.node(condition) {
            return Ok(if holds {
                [Some(path), None]
            } else {
                [None, Some(path)]
            });
        }
        self.spend(&path.memory)?;
        let opposite = self.graph.apply(Op::Not, &[condition]);
        let [yes, no] =
            [condition, opposite].map(|side| self.graph.apply(Op::And, &[path.taken, side]));
        Ok([
            Some(Path {
                taken: yes,
                memory: path.memory.clone(),
            }),
            Some(Path { taken: no, ..path }),
        ])
    }

    /// One path for several, of which a point takes at most one.
    fn join(&mut self, mut paths: Vec<Path>) -> Onward {
        let Some(last) = paths.pop() else {
            return Ok(None);
        };
        paths
            .iter()
            .try_rfold(last, |later, path| self.merge(path.taken, path, later))
            .map(Some)
    }

    fn merge(&mut self, is_first: Id, first: &Path, mut second: Path) -> Result<Path, Stop> {
        self.spend(&first.memory)?;
        for (value, otherwise) in first.memory.iter().zip(&mut second.memory) {
            self.graph.select_into(is_first, value, otherwise);
        }
        Ok(Path {
            taken: self.graph.apply(Op::Or, &[first.taken, second.taken]),
            ..second
        })
    }
}
