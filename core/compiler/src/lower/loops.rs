//! WGSL's loops. A short one is unrolled, and a long one becomes a loop on the device.

use naga::{Block, Expression, Handle};

use super::branch::{Branch, Exits, Onward};
use super::expression::Call;
use super::inliner::{Inliner, Refusal};
use super::value::Value;
use crate::graph::Mark;
use crate::ir::Id;
use crate::limits::{INNER_RUN_TIME_ROUNDS, MAX_UNROLLED_ROUNDS, RUN_TIME_LOOP_LOAD};
use crate::loops::{Rounds, Variable};
use crate::op::Op;

/// A loop is short while its unrolled rounds give each point no more operations than this.
const SHORT_LOAD: usize = 1200;
/// A loop that no point leaves early is also short while it has no more rounds than this.
const SHORT_ROUNDS: usize = 32;
/// Roughly the operations that a device loop spends in each round on its counter and its variables.
const ROUND_OVERHEAD: usize = 64;

#[derive(Clone, Copy)]
pub struct LoopCode<'a> {
    pub body: &'a Block,
    pub continuing: &'a Block,
    pub break_if: Option<Handle<Expression>>,
}

/// The branches that come out of a loop.
struct Outcome {
    onward: Option<Branch>,
    returns: Vec<Branch>,
}

enum Unrolled {
    Done(Outcome),
    TooLong { load_per_round: usize },
}

/// One round of a device loop, lowered once for all rounds.
struct Round {
    /// The node that starts the loop.
    start: Id,
    /// For each scalar of the memory, the variable that carries it from round to round if it changes.
    variables: Vec<Option<Variable>>,
    /// The branch that goes on to the next round.
    next: Option<Branch>,
    exits: Exits,
}

/// All that an attempt at a loop changes, so that another attempt can start afresh.
struct Snapshot<'a> {
    graph: Mark,
    call: Call<'a>,
    nesting: usize,
}

impl Inliner<'_> {
    pub fn lower_loop(
        &mut self,
        call: &mut Call,
        exits: &mut Exits,
        code: LoopCode,
        entry: Branch,
    ) -> Onward {
        let outcome = self.best_loop(call, code, &entry)?;
        exits.returns.extend(outcome.returns);
        Ok(outcome.onward)
    }

    fn best_loop(
        &mut self,
        call: &mut Call,
        code: LoopCode,
        entry: &Branch,
    ) -> Result<Outcome, Refusal> {
        let before = self.snapshot(call)?;
        let unrolled_load = match self.unroll(call, code, entry, SHORT_LOAD) {
            Ok(Unrolled::Done(outcome)) => return Ok(outcome),
            Ok(Unrolled::TooLong { load_per_round }) => Some(load_per_round),
            Err(_) => None,
        };
        self.restore(call, &before)?;
        let kept = self.keep(call, code, entry);
        // Unrolled rounds are far cheaper where the counter indexes an array, and are the only way where an inner loop
        // counts to it.
        let unrolling_is_better = unrolled_load.is_some_and(|unrolled| match kept {
            Ok((_, load_per_round)) => load_per_round / 4 > unrolled.saturating_add(ROUND_OVERHEAD),
            Err(_) => true,
        });
        if !unrolling_is_better {
            return Ok(kept?.0);
        }
        self.restore(call, &before)?;
        if let Ok(Unrolled::Done(outcome)) = self.unroll(call, code, entry, usize::MAX) {
            return Ok(outcome);
        }
        kept?;
        self.restore(call, &before)?;
        Ok(self.keep(call, code, entry)?.0)
    }

    fn snapshot<'a>(&mut self, call: &Call<'a>) -> Result<Snapshot<'a>, Refusal> {
        self.spend(call.known_values())?;
        Ok(Snapshot {
            graph: self.graph.mark(),
            call: call.clone(),
            nesting: self.nesting,
        })
    }

    fn restore<'a>(&mut self, call: &mut Call<'a>, snapshot: &Snapshot<'a>) -> Result<(), Refusal> {
        self.graph.rewind(snapshot.graph);
        (*call, self.nesting) = (snapshot.call.clone(), snapshot.nesting);
        self.spend(call.known_values())
    }

    /// Lowers one round, and gives the branch that goes on to the next.
    fn round(
        &mut self,
        call: &mut Call,
        exits: &mut Exits,
        code: LoopCode,
        branch: Branch,
    ) -> Onward {
        let end = self.block(call, exits, code.body, branch)?;
        let Some(joined) = self.join(exits.continues.drain(..).chain(end).collect())? else {
            return Ok(None);
        };
        let onward = self.block(call, exits, code.continuing, joined)?;
        match (code.break_if, onward) {
            (Some(condition), Some(branch)) => {
                let condition = self.value(call, condition, &branch.memory)?.ids()[0];
                let [leaving, staying] = self.fork(condition, branch)?;
                exits.breaks.extend(leaving);
                Ok(staying)
            }
            (_, onward) => Ok(onward),
        }
    }

    /// Lowers round after round, and gives up once they come to more than `most_load`.
    fn unroll(
        &mut self,
        call: &mut Call,
        code: LoopCode,
        entry: &Branch,
        most_load: usize,
    ) -> Result<Unrolled, Refusal> {
        self.spend(&entry.memory)?;
        let (mut branch, mut exits, load_before) =
            (entry.clone(), Exits::default(), self.graph.load);
        let mut rounds = 0;
        while let Some(next) = self.round(call, &mut exits, code, branch)? {
            (branch, rounds) = (next, rounds + 1);
            let load = self.graph.load - load_before;
            let is_long =
                load > most_load && (rounds > SHORT_ROUNDS || rounds > 1 && exits.count() > 0);
            if is_long || rounds > MAX_UNROLLED_ROUNDS {
                return Ok(Unrolled::TooLong {
                    load_per_round: load / rounds,
                });
            }
        }
        Ok(Unrolled::Done(Outcome {
            onward: self.join(exits.breaks)?,
            returns: exits.returns,
        }))
    }

    /// Makes a device loop. Also gives the operations of one round.
    fn keep(
        &mut self,
        call: &mut Call,
        code: LoopCode,
        entry: &Branch,
    ) -> Result<(Outcome, usize), Refusal> {
        let (before, load_before) = (self.snapshot(call)?, self.graph.load);
        let first = scalars(&entry.memory);
        // A scalar that no round changes stays what it is, which may be a constant. Each one that is found to change
        // may make others change, so the round is lowered again until no more are found.
        let mut changing = vec![false; first.len()];
        loop {
            let round = self.general_round(call, code, entry, &changing)?;
            let next = scalars(&round.next.as_ref().unwrap_or(entry).memory);
            let changed =
                (0..first.len()).map(|index| changing[index] || next[index] != first[index]);
            let changed: Vec<_> = changed.collect();
            if changed == changing {
                let (outcome, most_rounds) = self.close(round, &next, entry.taken, load_before)?;
                let load = self.graph.load - load_before;
                self.graph.load =
                    load_before.saturating_add(load.saturating_mul(most_rounds as usize));
                return Ok((outcome, load));
            }
            changing = changed;
            self.restore(call, &before)?;
        }
    }

    /// Begins a device loop, and lowers a round in which the scalars that are `changing` may have any value.
    fn general_round(
        &mut self,
        call: &mut Call,
        code: LoopCode,
        entry: &Branch,
        changing: &[bool],
    ) -> Result<Round, Refusal> {
        self.spend(&entry.memory)?;
        let graph = &mut *self.graph;
        let entered = self
            .callers
            .iter()
            .fold(entry.taken, |all, &one| graph.apply(Op::And, &[all, one]));
        let start = graph.begin_loop(entered);
        let (mut memory, mut variables) = (entry.memory.clone(), Vec::new());
        Value::change_ids(&mut memory, &mut |first| {
            let variable = changing[variables.len()].then(|| graph.variable(first));
            variables.push(variable);
            variable.map_or(first, |variable| graph.read_variable(variable, start))
        });
        let branch = Branch {
            taken: graph.truth(true),
            memory,
        };
        let (callers, mut exits) = (std::mem::take(&mut self.callers), Exits::default());
        self.device_loops += 1;
        let next = self.round(call, &mut exits, code, branch);
        self.device_loops -= 1;
        self.callers = callers;
        Ok(Round {
            start,
            variables,
            next: next?,
            exits,
        })
    }

    /// Ends a device loop that points enter under the condition `entered`. Also gives its most rounds.
    fn close(
        &mut self,
        round: Round,
        next_scalars: &[Id],
        entered: Id,
        load_before: usize,
    ) -> Result<(Outcome, u32), Refusal> {
        let mut left = [
            self.join(round.exits.breaks)?,
            self.join(round.exits.returns)?,
        ];
        let graph = &mut *self.graph;
        for (variable, &value) in round.variables.iter().zip(next_scalars) {
            variable.inspect(|&variable| graph.assign(variable, value));
        }
        // What the leaving branches computed is assigned in every round, and a point's last round is the one it left in.
        let mut results = Vec::new();
        let is_inside = |id: Id, uniform: bool| id > round.start && !uniform;
        for branch in left.iter_mut().flatten() {
            for id in scalars(&branch.memory).into_iter().chain([branch.taken]) {
                results.push(
                    is_inside(id, graph.facts(id).uniform).then(|| graph.result_variable(id)),
                );
            }
        }
        let again = round
            .next
            .map_or_else(|| graph.truth(false), |next| next.taken);
        let (most_rounds, unfinished) = match graph.rounds(round.start, again) {
            Rounds::AtMost(rounds) => (rounds, None),
            Rounds::Beyond {
                is_certain: false,
                limit,
            } if self.out_of_rounds.is_some() => {
                let affordable =
                    (RUN_TIME_LOOP_LOAD / (graph.load - load_before).max(1)).max(1) as u32;
                let limit = if self.device_loops > 0 {
                    INNER_RUN_TIME_ROUNDS
                } else {
                    limit
                };
                (affordable.min(limit), Some(graph.result_variable(again)))
            }
            Rounds::Beyond { limit, is_certain } => {
                self.wants_run_time_loops |= !is_certain;
                return Err(too_many_rounds(limit).into());
            }
        };
        let end = graph.end_loop(round.start, again, most_rounds);
        let mut results = results.into_iter();
        let mut last = |id| {
            results
                .next()
                .flatten()
                .map_or(id, |result| graph.read_variable(result, end))
        };
        for branch in left.iter_mut().flatten() {
            Value::change_ids(&mut branch.memory, &mut last);
            branch.taken = last(branch.taken);
        }
        if let Some((unfinished, place)) = unfinished.zip(self.out_of_rounds) {
            let (unfinished, always) = (graph.read_variable(unfinished, end), graph.truth(true));
            for branch in left.iter_mut().flatten() {
                graph.select_into(unfinished, &Value::truth(always), &mut branch.memory[place]);
            }
        }
        let [mut onward, mut returned] = left;
        match (&mut onward, &mut returned) {
            (Some(onward), Some(returned)) => {
                let stayed = graph.apply(Op::Not, &[returned.taken]);
                onward.taken = graph.apply(Op::And, &[entered, stayed]);
                returned.taken = graph.apply(Op::And, &[entered, returned.taken]);
            }
            (Some(only), None) | (None, Some(only)) => only.taken = entered,
            (None, None) => {}
        }
        let returns = returned.into_iter().collect();
        Ok((Outcome { onward, returns }, most_rounds))
    }
}

fn scalars(memory: &[Value]) -> Vec<Id> {
    memory.iter().flat_map(Value::ids).collect()
}

fn too_many_rounds(limit: u32) -> String {
    format!(
        "this loop goes on for more than {limit} rounds, which is its limit; lower the number that it counts to"
    )
}
