//! Device code with registers allocated, for an interpreter that runs each instruction over many points.
//!
//! A loop goes on while any of the points is in it. Its *mask* is a register that is 1 for those points and 0 for the
//! others, whose variables and generators stay as they are.

use std::sync::Arc;

use crate::channel::Signature;
use crate::expand::expanded;
use crate::ir::{Code, Flow, Id, Node};
use crate::op::Op;

/// Where an instruction finds a value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operand {
    /// One value for each point. The first registers start out with the routine's values.
    Register(usize),
    /// A number of the record. Here and in registers, a word is the bits of an f32.
    Parameter(usize),
    Constant(f64),
    Word(u32),
}

#[derive(Debug, Clone, Copy)]
pub enum Action {
    Apply(Op),
    Copy,
    /// Draws a random number for every point.
    Draw,
    /// Draws a random number for the points in the mask that is its operand.
    MaskedDraw,
    /// Reads the word of the tables that its operand numbers.
    Load,
    /// Turns subnormal numbers into zero, as a GPU does. A channel that kept shrinking would make a CPU slow.
    Flush,
    /// Starts a loop whose mask is the result register. If the mask is empty, goes on at the instruction `after`.
    Enter {
        after: usize,
        most_rounds: u32,
    },
    /// Goes back to the instruction `first`, unless the mask in the result register is empty or no round is left.
    Repeat {
        first: usize,
    },
}

#[derive(Debug, Clone, Copy)]
pub struct Instruction {
    pub action: Action,
    /// The operands that the action does not take mean nothing.
    pub operands: [Operand; 3],
    /// The register written, which may be one that is read.
    pub result: usize,
}

#[derive(Debug, Clone)]
pub struct Tape {
    pub instructions: Vec<Instruction>,
    /// Where the routine's new values are after the last instruction.
    pub outputs: Vec<Operand>,
    pub weight: Operand,
    /// The places among the values of the channels that it changes.
    pub changed_channels: Vec<usize>,
    pub registers: usize,
    /// In f64 code, whether each of the routine's values is a word. In f32 code there is no need to know.
    pub wide_words: Option<Vec<bool>>,
    pub tables: Arc<Vec<u32>>,
}

impl Tape {
    pub(crate) fn new(code: &Code, signature: &Signature, tables: Arc<Vec<u32>>) -> Self {
        let wide = signature.is_wide().then(|| expanded(code, true));
        let code = wide.as_ref().unwrap_or(code);
        let mut writer = Writer {
            uses: code.uses(),
            registers: signature.values(),
            ..Writer::default()
        };
        for (id, &node) in code.nodes.iter().enumerate() {
            let place = writer.write(id, node);
            writer.places.push(place);
        }
        let mut outputs: Vec<_> = code.outputs.iter().map(|&id| writer.places[id]).collect();
        let changed_channels: Vec<_> = code.changed_channels(signature).collect();
        for &index in changed_channels
            .iter()
            .filter(|&&index| !signature.is_word(index))
        {
            outputs[index] = writer.emit(Action::Flush, [outputs[index]; 3]);
        }
        Self {
            instructions: writer.instructions,
            weight: outputs.remove(signature.values()),
            outputs,
            changed_channels,
            registers: writer.registers,
            wide_words: signature.is_wide().then(|| {
                (0..signature.values())
                    .map(|index| signature.is_word(index))
                    .collect()
            }),
            tables,
        }
    }
}

#[derive(Default)]
struct Writer {
    instructions: Vec<Instruction>,
    /// Where each node's value is.
    places: Vec<Operand>,
    /// How many users of each node are still to come.
    uses: Vec<usize>,
    registers: usize,
    free: Vec<usize>,
    /// The loops that are open, from the outermost to the innermost.
    loops: Vec<OpenLoop>,
}

struct OpenLoop {
    start: Id,
    mask: usize,
    /// The place of its `Enter` among the instructions.
    enter: usize,
    /// Registers from before the loop that nothing after it reads. Every round needs them, so they are freed at its end.
    held: Vec<usize>,
}

impl Writer {
    /// Writes a node's instructions, and says where its value is.
    fn write(&mut self, id: Id, node: Node) -> Operand {
        node.operands()
            .iter()
            .for_each(|&operand| self.count_use(operand));
        let mask = self.loops.last().map(|open| Operand::Register(open.mask));
        match node {
            Node::Input(index) => Operand::Register(index),
            Node::Word(word) => Operand::Word(word),
            Node::Parameter(index) | Node::WordParameter(index) => Operand::Parameter(index),
            Node::Constant(bits) => Operand::Constant(f64::from_bits(bits)),
            Node::Random(_) => match mask {
                Some(mask) => self.emit(Action::MaskedDraw, [mask; 3]),
                None => self.emit(Action::Draw, [Operand::Register(0); 3]),
            },
            Node::Apply(op, operands) => {
                self.emit(Action::Apply(op), operands.map(|id| self.places[id]))
            }
            Node::Load([index]) => self.emit(Action::Load, [self.places[index]; 3]),
            Node::Flow(flow, operands) => {
                let mask = mask.unwrap_or(Operand::Constant(1.0));
                self.write_flow(id, flow, operands.map(|id| self.places[id]), mask)
            }
            Node::Truth(_) => unreachable!("the host evaluates every uniform truth value"),
        }
    }

    fn write_flow(&mut self, id: Id, flow: Flow, [a, b]: [Operand; 2], mask: Operand) -> Operand {
        match (flow, a) {
            (Flow::Variable | Flow::Read, _) => return self.emit(Action::Copy, [a; 3]),
            (Flow::Assign, Operand::Register(variable)) => {
                self.push(Action::Apply(Op::Select), [mask, b, a], variable);
            }
            (Flow::Assign, _) => unreachable!("a variable has a register"),
            (Flow::Loop { most_rounds }, _) => {
                let own = self.allocate();
                self.push(Action::Apply(Op::And), [a, mask, a], own);
                self.loops.push(OpenLoop {
                    start: id,
                    mask: own,
                    enter: self.instructions.len(),
                    held: Vec::new(),
                });
                self.push(
                    Action::Enter {
                        after: 0,
                        most_rounds,
                    },
                    [a; 3],
                    own,
                );
            }
            (Flow::Again, _) => self.end_loop(b),
        }
        // These nodes have no value.
        Operand::Constant(0.0)
    }

    fn end_loop(&mut self, again: Operand) {
        let OpenLoop {
            mask, enter, held, ..
        } = self.loops.pop().expect("every end has its loop");
        self.push(
            Action::Apply(Op::And),
            [again, Operand::Register(mask), again],
            mask,
        );
        self.push(Action::Repeat { first: enter + 1 }, [again; 3], mask);
        let end = self.instructions.len();
        if let Action::Enter { after, .. } = &mut self.instructions[enter].action {
            *after = end;
        }
        self.free.extend(held.into_iter().chain([mask]));
    }

    /// Frees a node's register after its last use.
    fn count_use(&mut self, id: Id) {
        self.uses[id] -= 1;
        if let (0, Operand::Register(register)) = (self.uses[id], self.places[id]) {
            match self.loops.iter_mut().find(|open| open.start > id) {
                Some(open) => open.held.push(register),
                None => self.free.push(register),
            }
        }
    }

    fn allocate(&mut self) -> usize {
        let register = self.free.pop().unwrap_or(self.registers);
        self.registers = self.registers.max(register + 1);
        register
    }

    /// Adds an instruction that writes a free register.
    fn emit(&mut self, action: Action, operands: [Operand; 3]) -> Operand {
        let result = self.allocate();
        self.push(action, operands, result);
        Operand::Register(result)
    }

    fn push(&mut self, action: Action, operands: [Operand; 3], result: usize) {
        self.instructions.push(Instruction {
            action,
            operands,
            result,
        });
    }
}
