//! Device code with registers allocated, for an interpreter that runs each instruction over many points.

use crate::channel::{Channel, Signature};
use crate::ir::{Code, Node, Op};

/// Where an instruction finds a value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operand {
    /// One value a point. The first registers start out with the routine's values.
    Register(usize),
    /// A number of the record. Here and in registers, a word is the bits of an f32.
    Parameter(usize),
    Constant(f32),
}

#[derive(Debug, Clone, Copy)]
pub enum Action {
    Apply(Op),
    /// Draws random numbers.
    Draw,
    /// Turns subnormal numbers into zero, as a GPU does. A channel that kept shrinking would make a CPU slow.
    Flush,
}

#[derive(Debug, Clone, Copy)]
pub struct Instruction {
    pub action: Action,
    /// Those past the operation's arity mean nothing.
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
    pub registers: usize,
}

impl Tape {
    pub(crate) fn new(code: &Code, signature: &Signature) -> Self {
        let mut uses = code.uses();
        let mut registers = signature.values();
        let mut free = Vec::new();
        let mut places: Vec<Operand> = Vec::new();
        let mut instructions = Vec::new();
        for node in &code.nodes {
            for &operand in node.operands() {
                uses[operand] -= 1;
                if let (0, Operand::Register(register)) = (uses[operand], places[operand]) {
                    free.push(register);
                }
            }
            let mut emit = |action, operands| {
                let result = free.pop().unwrap_or(registers);
                registers = registers.max(result + 1);
                instructions.push(Instruction {
                    action,
                    operands,
                    result,
                });
                Operand::Register(result)
            };
            places.push(match *node {
                Node::Input(index) => Operand::Register(index),
                Node::Word(word) => Operand::Constant(f32::from_bits(word)),
                Node::Parameter(index) | Node::WordParameter(index) => Operand::Parameter(index),
                Node::Constant(bits) => Operand::Constant(f64::from_bits(bits) as f32),
                Node::Random(_) => emit(Action::Draw, [Operand::Register(0); 3]),
                Node::Apply(op, operands) => {
                    emit(Action::Apply(op), operands.map(|operand| places[operand]))
                }
                Node::Truth(_) => unreachable!("the host evaluates every uniform truth value"),
            });
        }
        let mut outputs: Vec<_> = code.outputs.iter().map(|&id| places[id]).collect();
        for (index, channel) in (signature.reals()..).zip(signature.channels()) {
            let changed = code.nodes[code.outputs[index]] != Node::Input(index);
            if changed && *channel == Channel::Z {
                instructions.push(Instruction {
                    action: Action::Flush,
                    operands: [outputs[index]; 3],
                    result: registers,
                });
                outputs[index] = Operand::Register(registers);
                registers += 1;
            }
        }
        Self {
            instructions,
            weight: outputs.remove(signature.values()),
            outputs,
            registers,
        }
    }
}
