//! Loops that run on the device: building one in a graph, proving that it ends, and putting its nodes in order.

use crate::graph::Graph;
use crate::ir::{Code, Flow, Id, Node};
use crate::limits::MAX_ROUNDS;
use crate::op::Op;

/// Nodes that may be simulated, over all rounds, in the search for a loop's end.
const MAX_SIMULATED: usize = 32_000_000;
/// Simulated nodes that take about as long as one unit of a graph's effort.
const SIMULATED_PER_EFFORT: usize = 32;

/// A variable of a loop. A truth value is kept in it as 0 or 1, so that backends need only one kind.
#[derive(Debug, Clone, Copy)]
pub struct Variable {
    id: Id,
    boolean: bool,
}

/// What is known of a loop's length before it runs.
pub enum Rounds {
    AtMost(u32),
    /// The loop may go on for more than `limit` rounds or, if `is_certain`, is sure to.
    Beyond {
        limit: u32,
        is_certain: bool,
    },
}

impl Graph {
    /// Starts a loop that the points for which `entered` holds run at least once.
    pub fn begin_loop(&mut self, entered: Id) -> Id {
        self.push(Node::Flow(Flow::Loop { most_rounds: 0 }, [entered; 2]))
    }

    /// A variable of the innermost open loop. Its first value must come from outside that loop.
    pub fn variable(&mut self, first: Id) -> Variable {
        let stored = self.stored(first);
        Variable {
            id: self.push(Node::Flow(Flow::Variable, [stored; 2])),
            boolean: self.facts(first).boolean,
        }
    }

    /// A variable that is given `value` in each round, to keep the last round's for after the loop.
    pub fn result_variable(&mut self, value: Id) -> Variable {
        let facts = self.facts(value);
        let zero = self.intern(match (facts.boolean, facts.word) {
            (true, _) => Node::Truth(false),
            (_, true) => Node::Word(0),
            _ => Node::constant(0.0),
        });
        let variable = self.variable(zero);
        self.assign(variable, value);
        variable
    }

    /// A variable's value at the start of each round if `after` is the loop's start, or the last if it is its end.
    pub fn read_variable(&mut self, variable: Variable, after: Id) -> Id {
        let stored = self.push(Node::Flow(Flow::Read, [variable.id, after]));
        if !variable.boolean {
            return stored;
        }
        let zero = self.constant(0.0);
        self.apply(Op::Less, &[zero, stored])
    }

    /// Each variable is assigned to once in its loop.
    pub fn assign(&mut self, variable: Variable, value: Id) {
        let stored = self.stored(value);
        self.push(Node::Flow(Flow::Assign, [variable.id, stored]));
    }

    /// A truth value as 0 or 1, and any other value as it is.
    pub fn stored(&mut self, value: Id) -> Id {
        if !self.facts(value).boolean {
            return value;
        }
        let [one, zero] = [1.0, 0.0].map(|number| self.constant(number));
        self.apply(Op::Select, &[value, one, zero])
    }

    /// Ends a loop after at most so many rounds, and gives its end.
    pub fn end_loop(&mut self, start: Id, again: Id, most_rounds: u32) -> Id {
        let entered = self.node(start).operands()[0];
        self.replace(start, Node::Flow(Flow::Loop { most_rounds }, [entered; 2]));
        self.push(Node::Flow(Flow::Again, [start, again]))
    }

    /// Runs a loop on those of its values that follow from constants, until `again` is false for every point.
    pub fn rounds(&mut self, start: Id, again: Id) -> Rounds {
        let length = self.next_id() - start;
        let limit = (MAX_SIMULATED / length).min(MAX_ROUNDS as usize) as u32;
        // `None` stands for a value that may differ from point to point, or with the parameters.
        let mut values: Vec<Option<f64>> = vec![None; length];
        let mut is_certain = true;
        // The round after the last may only find that the loop is over.
        for round in 1..=limit + 1 {
            self.effort += length.div_ceil(SIMULATED_PER_EFFORT);
            let value_of = |id: Id, values: &[Option<f64>]| match id.checked_sub(start) {
                Some(place) => values[place],
                None => self.node(id).value(),
            };
            for place in 0..length {
                let known = |id| value_of(id, &values);
                match self.node(start + place) {
                    Node::Apply(op, operands) => {
                        values[place] = partly_apply(op, operands.map(known))
                    }
                    Node::Flow(Flow::Variable, [first, _]) if round == 1 => {
                        values[place] = known(first)
                    }
                    Node::Flow(Flow::Read, [variable, after]) if after == start => {
                        values[place] = known(variable)
                    }
                    Node::Flow(Flow::Assign, [variable, value]) => {
                        values[variable - start] = known(value)
                    }
                    // What an inner loop gives stays unknown.
                    Node::Flow(..) => {}
                    leaf => values[place] = leaf.value(),
                }
            }
            match value_of(again, &values) {
                Some(0.0) => return Rounds::AtMost(round),
                known => is_certain &= known.is_some(),
            }
        }
        Rounds::Beyond { limit, is_certain }
    }
}

/// An operation's result, if the operands that are known decide it.
fn partly_apply(op: Op, operands: [Option<f64>; 3]) -> Option<f64> {
    match (op, operands) {
        (_, [Some(a), Some(b), Some(c)]) => Some(op.apply([a, b, c])),
        (Op::And, [Some(0.0), ..] | [_, Some(0.0), _]) => Some(0.0),
        (Op::Or, [Some(1.0), ..] | [_, Some(1.0), _]) => Some(1.0),
        (Op::Select, [Some(truth), b, c]) => [c, b][usize::from(truth != 0.0)],
        (Op::Select, [None, b, c]) if b == c => b,
        _ => None,
    }
}

impl Code {
    /// Makes a graph's code ready to run: each loop's variables, and all in it that is the same in every round, move
    /// in front of it. A graph has its nodes where they were first needed, so code after a loop may share one in it.
    pub fn scheduled(&self) -> Code {
        // The nodes outside all loops, and then those of each loop that is open.
        let mut levels: Vec<Vec<Id>> = vec![Vec::new()];
        let mut level_of = vec![0; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate() {
            if let Node::Flow(Flow::Loop { .. }, _) = node {
                levels.push(Vec::new());
            }
            let innermost = levels.len() - 1;
            level_of[id] = match node {
                Node::Flow(Flow::Variable, _) => innermost - 1,
                Node::Flow(..) | Node::Random(_) => innermost,
                _ => node
                    .operands()
                    .iter()
                    .map(|&id| level_of[id])
                    .max()
                    .unwrap_or(0),
            };
            levels[level_of[id]].push(id);
            if let Node::Flow(Flow::Again, _) = node {
                let body = levels.remove(innermost);
                levels[innermost - 1].extend(body);
            }
        }
        self.rewritten_in_order(levels.concat(), |code, _, node| code.push(node))
    }
}
