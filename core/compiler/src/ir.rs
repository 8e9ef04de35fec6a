//! Code as a list of nodes, which every stage of the compiler reads and writes.

use crate::channel::Signature;
use crate::op::Op;

/// The position of a node in its list. Operands stand before their users.
pub type Id = usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    /// One of the routine's values, which differ from point to point.
    Input(usize),
    /// A real that is the same for all points.
    Parameter(usize),
    /// A word that is the same for all points.
    WordParameter(usize),
    /// The bits of an f64.
    Constant(u64),
    Word(u32),
    Truth(bool),
    /// A draw from [0, 1). The number only tells draws apart.
    Random(usize),
    /// The word of the routine's tables at an index, which is known to lie within them.
    Load([Id; 1]),
    /// Operands past the operation's arity repeat the first.
    Apply(Op, [Id; 3]),
    /// A part of a loop. One that needs a single operand repeats it.
    Flow(Flow, [Id; 2]),
}

/// A loop's body is the nodes between its `Loop` and its `Again`. Only variables carry values from one round to the
/// next, or out of the loop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Flow {
    /// A real or a word that one loop assigns to. The operand is its first value.
    Variable,
    /// Starts a loop, which is skipped unless the operand holds. Whatever happens, it ends after so many rounds.
    Loop { most_rounds: u32 },
    /// A copy of a variable. The second operand says when it is taken: just after that `Loop` or `Again`.
    Read,
    /// Gives a variable the value of the second operand.
    Assign,
    /// Ends a round of the `Loop` that is its first operand. Another round follows if the second holds.
    Again,
}

impl Node {
    pub fn constant(value: f64) -> Self {
        Self::Constant(value.to_bits())
    }

    pub fn apply(op: Op, operands: &[Id]) -> Self {
        debug_assert_eq!(operands.len(), op.arity());
        Self::Apply(
            op,
            std::array::from_fn(|index| *operands.get(index).unwrap_or(&operands[0])),
        )
    }

    pub fn operands(&self) -> &[Id] {
        match self {
            Self::Apply(op, operands) => &operands[..op.arity()],
            Self::Flow(_, operands) => operands,
            Self::Load(index) => index,
            _ => &[],
        }
    }

    pub fn renumbered(self, new: &[Id]) -> Self {
        match self {
            Self::Apply(op, operands) => Self::Apply(op, operands.map(|id| new[id])),
            Self::Flow(flow, operands) => Self::Flow(flow, operands.map(|id| new[id])),
            Self::Load([index]) => Self::Load([new[index]]),
            leaf => leaf,
        }
    }

    /// The value of a constant of any type, as [`Op::apply`] takes it.
    pub fn value(self) -> Option<f64> {
        match self {
            Self::Constant(bits) => Some(f64::from_bits(bits)),
            Self::Truth(truth) => Some(f64::from(truth)),
            Self::Word(word) => Some(word.into()),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Code {
    pub nodes: Vec<Node>,
    pub outputs: Vec<Id>,
}

impl Code {
    pub fn push(&mut self, node: Node) -> Id {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// For each variable its `Assign`, and for each loop its `Again`.
    fn partners(&self) -> Vec<Option<Id>> {
        let mut partners = vec![None; self.nodes.len()];
        for (id, node) in self.nodes.iter().enumerate() {
            if let Node::Flow(Flow::Assign | Flow::Again, [first, _]) = *node {
                partners[first] = Some(id);
            }
        }
        partners
    }

    /// How often each node is needed on the way to the outputs: 0 if it is dead.
    pub fn uses(&self) -> Vec<usize> {
        let partners = self.partners();
        let mut uses = vec![0; self.nodes.len()];
        let mut needed = self.outputs.clone();
        while let Some(id) = needed.pop() {
            uses[id] += 1;
            if uses[id] == 1 {
                needed.extend(self.nodes[id].operands().iter().chain(&partners[id]));
            }
        }
        uses
    }

    /// New code in which `rewrite` has replaced each live node. It gets the node's old id, and the node with its
    /// operands in the new code.
    pub fn rewritten(&self, rewrite: impl FnMut(&mut Code, Id, Node) -> Id) -> Code {
        let uses = self.uses();
        self.rewritten_in_order((0..uses.len()).filter(|&id| uses[id] > 0), rewrite)
    }

    /// Like [`Code::rewritten`], for the nodes listed in `order`.
    pub fn rewritten_in_order(
        &self,
        order: impl IntoIterator<Item = Id>,
        mut rewrite: impl FnMut(&mut Code, Id, Node) -> Id,
    ) -> Code {
        let mut code = Code::default();
        let mut new = vec![0; self.nodes.len()];
        for id in order {
            new[id] = rewrite(&mut code, id, self.nodes[id].renumbered(&new));
        }
        code.outputs = self.outputs.iter().map(|&output| new[output]).collect();
        code
    }

    pub fn pruned(&self) -> Code {
        self.rewritten(|code, _, node| code.push(node))
    }

    /// Whether any output depends on a node.
    pub fn reads(&self, node: Node) -> bool {
        self.nodes
            .iter()
            .zip(self.uses())
            .any(|(&other, uses)| other == node && uses > 0)
    }

    /// The places among a routine's values of the channels that this code changes.
    pub fn changed_channels(&self, signature: &Signature) -> impl Iterator<Item = usize> {
        (signature.reals()..signature.values())
            .filter(|&index| self.nodes[self.outputs[index]] != Node::Input(index))
    }

    /// For each node, whether it is a real of f64 code. Printers treat all other values alike, as 32 bits.
    pub fn wide_reals(&self, signature: &Signature) -> Vec<bool> {
        let mut reals: Vec<bool> = Vec::new();
        for &node in &self.nodes {
            let is_real = match node {
                Node::Input(index) => !signature.is_word(index),
                Node::Parameter(_) | Node::Constant(_) | Node::Random(_) => true,
                Node::Apply(Op::Select, [_, from, _])
                | Node::Flow(Flow::Variable | Flow::Read, [from, _]) => reals[from],
                Node::Apply(op, _) => !op.gives_word() && !op.is_boolean(),
                _ => false,
            };
            reals.push(is_real && signature.is_wide());
        }
        reals
    }

    /// The outputs, in f64. `given` has the values of the inputs, the parameters and the draws.
    pub fn evaluate(&self, tables: &[u32], mut given: impl FnMut(Node) -> f64) -> Vec<f64> {
        // The value of a `Loop` is the number of rounds that it has left.
        let mut values = vec![0.0; self.nodes.len()];
        let mut id = 0;
        while let Some(&node) = self.nodes.get(id) {
            match node {
                Node::Apply(op, operands) => values[id] = op.apply(operands.map(|id| values[id])),
                Node::Load([index]) => values[id] = tables[values[index] as usize].into(),
                Node::Flow(Flow::Variable | Flow::Read, [from, _]) => values[id] = values[from],
                Node::Flow(Flow::Assign, [variable, value]) => values[variable] = values[value],
                Node::Flow(Flow::Loop { most_rounds }, [entered, _]) => {
                    values[id] = most_rounds.into();
                    if values[entered] == 0.0 {
                        id = self.end_of_loop(id);
                    }
                }
                Node::Flow(Flow::Again, [start, again]) => {
                    values[start] -= 1.0;
                    if values[again] != 0.0 && values[start] > 0.0 {
                        id = start;
                    }
                }
                leaf => values[id] = leaf.value().unwrap_or_else(|| given(leaf)),
            }
            id += 1;
        }
        self.outputs.iter().map(|&output| values[output]).collect()
    }

    fn end_of_loop(&self, start: Id) -> Id {
        let ends =
            |&id: &Id| matches!(self.nodes[id], Node::Flow(Flow::Again, [of, _]) if of == start);
        (start..self.nodes.len())
            .find(ends)
            .expect("every loop has an end")
    }
}
