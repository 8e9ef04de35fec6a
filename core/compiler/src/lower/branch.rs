//! The ways that a point can take through the code. A branch that leaves by `return`, `break` or `continue` is set
//! aside and joined again where it lands. The branch that goes on knows nothing of it, so a loop's counter stays a
//! constant, and the loop is seen to end.

use super::inliner::{Inliner, Refusal};
use super::value::Value;
use crate::ir::{Id, Node};
use crate::op::Op;

/// One way through the code so far.
#[derive(Clone)]
pub struct Branch {
    /// The condition under which a point takes it, since the start of the innermost call or round of a device loop.
    pub taken: Id,
    /// The module's variables, and then those of each call in progress.
    pub memory: Vec<Value>,
}

/// The branches of one call or loop that have been set aside.
#[derive(Default)]
pub struct Exits {
    /// These have the function's result on top of their memory.
    pub returns: Vec<Branch>,
    pub breaks: Vec<Branch>,
    pub continues: Vec<Branch>,
}

impl Exits {
    pub fn count(&self) -> usize {
        self.returns.len() + self.breaks.len() + self.continues.len()
    }
}

/// The branch that goes on to the next statement, or `None` once every branch has left.
pub type Onward = Result<Option<Branch>, Refusal>;

impl Inliner<'_> {
    /// Splits a branch into the one where the condition holds and the one where it does not. Either may be impossible.
    pub fn fork(&mut self, condition: Id, branch: Branch) -> Result<[Option<Branch>; 2], Refusal> {
        if let Node::Truth(holds) = self.graph.node(condition) {
            return Ok(if holds {
                [Some(branch), None]
            } else {
                [None, Some(branch)]
            });
        }
        self.spend(&branch.memory)?;
        let opposite = self.graph.apply(Op::Not, &[condition]);
        let [yes, no] =
            [condition, opposite].map(|side| self.graph.apply(Op::And, &[branch.taken, side]));
        Ok([
            Some(Branch {
                taken: yes,
                memory: branch.memory.clone(),
            }),
            Some(Branch {
                taken: no,
                ..branch
            }),
        ])
    }

    /// Joins several branches, of which a point takes at most one.
    pub fn join(&mut self, mut branches: Vec<Branch>) -> Onward {
        let Some(last) = branches.pop() else {
            return Ok(None);
        };
        branches
            .iter()
            .try_rfold(last, |later, branch| {
                self.merge(branch.taken, branch, later)
            })
            .map(Some)
    }

    pub fn merge(
        &mut self,
        is_first: Id,
        first: &Branch,
        mut second: Branch,
    ) -> Result<Branch, Refusal> {
        self.spend(&first.memory)?;
        for (value, otherwise) in first.memory.iter().zip(&mut second.memory) {
            self.graph.select_into(is_first, value, otherwise);
        }
        Ok(Branch {
            taken: self.graph.apply(Op::Or, &[first.taken, second.taken]),
            ..second
        })
    }
}
