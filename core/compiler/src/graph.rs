//! Code while it is being built. Equal expressions become one node, and each node has facts that `simplify` uses.

use std::collections::HashMap;

use crate::ir::{Code, Flow, Id, Node};
use crate::op::Op;
use crate::tables::Tables;

/// What is known of a node's value before any point is seen.
#[derive(Debug, Clone, Copy, Default)]
pub struct Facts {
    /// The value depends on parameters and constants alone.
    pub uniform: bool,
    pub boolean: bool,
    pub word: bool,
    pub non_negative: bool,
    /// The value does not grow with the point.
    pub bounded: bool,
}

#[derive(Debug, Default)]
pub struct Graph {
    code: Code,
    facts: Vec<Facts>,
    known: HashMap<Node, Id>,
    operations: usize,
    /// The operations, live or dead, that each point may have to run. One in a loop counts once for each round.
    pub load: usize,
    /// The scalars that were handled to build this graph, and the earlier graphs of the same flame.
    pub effort: usize,
    /// The tables of this graph and of those earlier graphs.
    pub tables: Tables,
    /// Its reals are f64s on the device too.
    pub is_wide: bool,
}

/// A state that a graph can be taken back to.
#[derive(Debug, Clone, Copy)]
pub struct Mark {
    nodes: usize,
    operations: usize,
    load: usize,
}

impl Graph {
    pub fn node(&self, id: Id) -> Node {
        self.code.nodes[id]
    }

    /// The id that the next new node will have.
    pub fn next_id(&self) -> Id {
        self.code.nodes.len()
    }

    pub fn facts(&self, id: Id) -> Facts {
        self.facts[id]
    }

    /// How many operations and draws the graph has, live or dead.
    pub fn operations(&self) -> usize {
        self.operations
    }

    pub fn with_outputs(&self, outputs: Vec<Id>) -> Code {
        Code {
            nodes: self.code.nodes.clone(),
            outputs,
        }
    }

    pub fn constant(&mut self, value: f64) -> Id {
        self.intern(Node::constant(value))
    }

    pub fn truth(&mut self, truth: bool) -> Id {
        self.intern(Node::Truth(truth))
    }

    pub fn word(&mut self, word: u32) -> Id {
        self.intern(Node::Word(word))
    }

    pub fn random(&mut self) -> Id {
        self.push(Node::Random(self.next_id()))
    }

    /// An operation that the host must leave to the device, even if its operand is the same for all points.
    pub fn for_device(&mut self, op: Op, operand: Id) -> Id {
        let id = self.push(Node::apply(op, &[operand]));
        self.facts[id].uniform = false;
        id
    }

    /// Finds the node in the graph, or adds it.
    pub fn intern(&mut self, node: Node) -> Id {
        if let Some(&id) = self.known.get(&node) {
            return id;
        }
        let id = self.push(node);
        self.known.insert(node, id);
        id
    }

    /// Adds a node that is never shared with an equal one.
    pub fn push(&mut self, node: Node) -> Id {
        let facts = self.deduce(node);
        if matches!(
            node,
            Node::Apply(..) | Node::Random(_) | Node::Flow(..) | Node::Load(_)
        ) {
            self.operations += 1;
            self.load = self.load.saturating_add((!facts.uniform).into());
        }
        self.facts.push(facts);
        self.code.push(node)
    }

    pub fn replace(&mut self, id: Id, node: Node) {
        self.code.nodes[id] = node;
    }

    pub fn mark(&self) -> Mark {
        Mark {
            nodes: self.next_id(),
            operations: self.operations,
            load: self.load,
        }
    }

    /// Removes the nodes that were added since the mark. The effort that they took stays counted.
    pub fn rewind(&mut self, mark: Mark) {
        for node in self.code.nodes.drain(mark.nodes..) {
            self.known.remove(&node);
        }
        self.facts.truncate(mark.nodes);
        (self.operations, self.load) = (mark.operations, mark.load);
    }

    fn deduce(&self, node: Node) -> Facts {
        let is_word = match node {
            Node::Apply(op, operands) => return self.deduce_result(op, operands),
            Node::Flow(Flow::Variable | Flow::Read, [from, _]) => self.facts[from].word,
            _ => matches!(node, Node::Word(_) | Node::WordParameter(_) | Node::Load(_)),
        };
        let is_draw = matches!(node, Node::Random(_));
        let uniform = !is_draw && !matches!(node, Node::Input(_) | Node::Flow(..) | Node::Load(_));
        Facts {
            uniform,
            boolean: matches!(node, Node::Truth(_)),
            word: is_word,
            non_negative: is_draw
                || matches!(node, Node::Constant(bits) if f64::from_bits(bits) >= 0.0),
            bounded: uniform || is_draw,
        }
    }

    fn deduce_result(&self, op: Op, ids: [Id; 3]) -> Facts {
        let [a, b, c] = ids.map(|id| self.facts[id]);
        let uniform = a.uniform && b.uniform && c.uniform;
        let non_negative = match op {
            Op::Abs | Op::Sqrt | Op::Rsqrt | Op::Exp2 => true,
            Op::Mul if ids[0] == ids[1] => true,
            Op::Add | Op::Mul | Op::Min | Op::Recip => a.non_negative && b.non_negative,
            Op::Max => a.non_negative || b.non_negative,
            Op::Select => b.non_negative && c.non_negative,
            _ => false,
        };
        let bounded = match op {
            Op::Wrap | Op::Sin | Op::Cos | Op::Atan2 | Op::Log2 => true,
            Op::Recip | Op::Rsqrt | Op::Exp2 | Op::FromSigned | Op::FromUnsigned | Op::FromBits => {
                uniform
            }
            Op::Select => b.bounded && c.bounded,
            _ => a.bounded && b.bounded && c.bounded,
        };
        let word = op.gives_word() || op == Op::Select && b.word;
        Facts {
            uniform,
            boolean: op.is_boolean(),
            word,
            non_negative,
            bounded,
        }
    }
}
