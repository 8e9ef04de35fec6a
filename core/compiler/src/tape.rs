//! Device code with registers allocated, for an interpreter that runs each instruction over many points.

use crate::ir::{Code, Node, Op};

/// Where an instruction finds a value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operand {
    /// One value a point. The first four registers start out with the inputs.
    Register(usize),
    /// A number of the record. Here and in registers, a word is the bits of an f32.
    Parameter(usize),
    Constant(f32),
}

#[derive(Debug, Clone, Copy)]
pub struct Instruction {
    /// `None` draws random numbers.
    pub op: Option<Op>,
    /// Those past the operation's arity mean nothing.
    pub operands: [Operand; 3],
    /// The register written, which may be one that is read.
    pub result: usize,
}

#[derive(Debug, Clone)]
pub struct Tape {
    pub instructions: Vec<Instruction>,
    pub outputs: [Operand; 5],
    pub registers: usize,
}

impl Tape {
    pub(crate) fn new(code: &Code) -> Self {
        let mut uses = code.uses();
        let mut registers = 4;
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
            let mut emit = |op, operands| {
                let result = free.pop().unwrap_or(registers);
                registers = registers.max(result + 1);
                instructions.push(Instruction {
                    op,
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
                Node::Random(_) => emit(None, [Operand::Register(0); 3]),
                Node::Apply(op, operands) => {
                    emit(Some(op), operands.map(|operand| places[operand]))
                }
                Node::Truth(_) => unreachable!("the host evaluates every uniform truth value"),
            });
        }
        Self {
            instructions,
            outputs: std::array::from_fn(|index| places[code.outputs[index]]),
            registers,
        }
    }
}
