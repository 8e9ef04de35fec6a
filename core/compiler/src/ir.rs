//! The scalar operations, each with its one definition.

use std::f64::consts::TAU;

/// The position of a node in its list. Operands stand before their users.
pub type Id = usize;

/// An operation on reals, truth values or 32-bit words. Where an operand is NaN, comparisons are false and `Min` and `Max` give
/// either operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Op {
    Neg,
    Abs,
    Recip,
    Sqrt,
    Rsqrt,
    Floor,
    Trunc,
    /// To the nearest whole number, ties to even.
    Round,
    /// Subtracts whole turns from an angle, because hardware sines give out on large ones.
    Wrap,
    Sin,
    Cos,
    Exp2,
    Log2,
    Add,
    Sub,
    Mul,
    Min,
    Max,
    /// Of (y, x). It is 0 at the origin, and zeros have no sign.
    Atan2,
    /// a·b + c
    MulAdd,
    /// a·b − c
    MulSub,
    /// c − a·b
    NegMulAdd,
    Less,
    LessEqual,
    Equal,
    Not,
    And,
    Or,
    /// b if a, else c
    Select,
    /// Arithmetic on words wraps around, and has no sign.
    WordAdd,
    WordSub,
    WordMul,
    /// A divisor of 0 counts as 1.
    WordDiv,
    BitAnd,
    BitOr,
    BitXor,
    /// By b modulo 32.
    ShiftLeft,
    ShiftRight,
    WordLess,
    WordEqual,
    /// Truncates a real to the nearest i32.
    ToSigned,
    FromSigned,
    FromUnsigned,
    /// Those of a real as an f32.
    Bits,
    FromBits,
}

/// atan t = t·(c₀ + c₁t² + …) to within 2.5·10⁻⁷ on [0, 1]: a minimax fit that all backends share.
pub const ATAN_COEFFICIENTS: [f32; 7] = [
    0.9999961,
    -0.3331737,
    0.19807816,
    -0.1323334,
    0.07962364,
    -0.033604193,
    0.0068117836,
];

impl Op {
    pub fn arity(self) -> usize {
        use Op::*;
        match self {
            Neg | Abs | Recip | Sqrt | Rsqrt | Floor | Trunc | Round | Wrap | Sin | Cos | Exp2
            | Log2 | Not => 1,
            ToSigned | FromSigned | FromUnsigned | Bits | FromBits => 1,
            MulAdd | MulSub | NegMulAdd | Select => 3,
            _ => 2,
        }
    }

    pub fn is_boolean(self) -> bool {
        matches!(
            self,
            Op::Less
                | Op::LessEqual
                | Op::Equal
                | Op::Not
                | Op::And
                | Op::Or
                | Op::WordLess
                | Op::WordEqual
        )
    }

    pub fn gives_word(self) -> bool {
        use Op::*;
        matches!(
            self,
            WordAdd
                | WordSub
                | WordMul
                | WordDiv
                | BitAnd
                | BitOr
                | BitXor
                | ShiftLeft
                | ShiftRight
                | ToSigned
                | Bits
        )
    }

    /// The definition of an operation from or to words, on the bits of its operands and its result.
    #[inline(always)]
    pub fn apply_to_bits(self, a: u32, b: u32) -> u32 {
        match self {
            Op::WordAdd => a.wrapping_add(b),
            Op::WordSub => a.wrapping_sub(b),
            Op::WordMul => a.wrapping_mul(b),
            Op::WordDiv => a / b.max(1),
            Op::BitAnd => a & b,
            Op::BitOr => a | b,
            Op::BitXor => a ^ b,
            Op::ShiftLeft => a.wrapping_shl(b),
            Op::ShiftRight => a.wrapping_shr(b),
            Op::WordLess => f32::from(a < b).to_bits(),
            Op::WordEqual => f32::from(a == b).to_bits(),
            Op::ToSigned => (f32::from_bits(a) as i32).cast_unsigned(),
            Op::FromSigned => (a.cast_signed() as f32).to_bits(),
            Op::FromUnsigned => (a as f32).to_bits(),
            _ => a,
        }
    }

    /// The definition, with truth values as 0 and 1, and words as their values without a sign.
    pub fn apply(self, [a, b, c]: [f64; 3]) -> f64 {
        match self {
            Op::Neg => -a,
            Op::Abs => a.abs(),
            Op::Recip => a.recip(),
            Op::Sqrt => a.sqrt(),
            Op::Rsqrt => a.sqrt().recip(),
            Op::Floor => a.floor(),
            Op::Trunc => a.trunc(),
            Op::Round => a.round_ties_even(),
            Op::Wrap => a - TAU * (a / TAU).round_ties_even(),
            Op::Sin => a.sin(),
            Op::Cos => a.cos(),
            Op::Exp2 => a.exp2(),
            Op::Log2 => a.log2(),
            Op::Add => a + b,
            Op::Sub => a - b,
            Op::Mul => a * b,
            Op::Min => a.min(b),
            Op::Max => a.max(b),
            Op::Atan2 => (a + 0.0).atan2(b + 0.0),
            Op::MulAdd => a * b + c,
            Op::MulSub => a * b - c,
            Op::NegMulAdd => c - a * b,
            Op::Less => f64::from(a < b),
            Op::LessEqual => f64::from(a <= b),
            Op::Equal => f64::from(a == b),
            Op::Not => 1.0 - a,
            Op::And => a * b,
            Op::Or => a.max(b),
            Op::Select => [c, b][usize::from(a != 0.0)],
            Op::ToSigned | Op::Bits => self.apply_to_bits((a as f32).to_bits(), 0).into(),
            _ if self.gives_word() => self.apply_to_bits(a as u32, b as u32).into(),
            _ => f32::from_bits(self.apply_to_bits(a as u32, b as u32)).into(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    /// One of the routine's values, which differ from point to point.
    Input(usize),
    /// A number that is the same for all points.
    Parameter(usize),
    /// The same, of a word.
    WordParameter(usize),
    /// The bits of an f64.
    Constant(u64),
    Word(u32),
    Truth(bool),
    /// A draw from [0, 1). The number only tells draws apart.
    Random(usize),
    /// Operands past the operation's arity repeat the first.
    Apply(Op, [Id; 3]),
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
            _ => &[],
        }
    }

    pub fn renumbered(self, new: &[Id]) -> Self {
        match self {
            Self::Apply(op, operands) => Self::Apply(op, operands.map(|operand| new[operand])),
            leaf => leaf,
        }
    }
}

/// Straight-line code.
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

    /// How often each node is read on the way to the outputs: 0 if it is dead.
    pub fn uses(&self) -> Vec<usize> {
        let mut uses = vec![0; self.nodes.len()];
        self.outputs.iter().for_each(|&output| uses[output] += 1);
        for (id, node) in self.nodes.iter().enumerate().rev() {
            if uses[id] > 0 {
                node.operands()
                    .iter()
                    .for_each(|&operand| uses[operand] += 1);
            }
        }
        uses
    }

    /// New code in which `rewrite` has replaced each live node. It gets the node's old id, and the node with its
    /// operands in the new code.
    pub fn rewritten(&self, mut rewrite: impl FnMut(&mut Code, Id, Node) -> Id) -> Code {
        let uses = self.uses();
        let mut code = Code::default();
        let mut new = vec![0; self.nodes.len()];
        for (id, node) in self
            .nodes
            .iter()
            .enumerate()
            .filter(|&(id, _)| uses[id] > 0)
        {
            new[id] = rewrite(&mut code, id, node.renumbered(&new));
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

    /// `given` has the values of the inputs, the parameters and the draws.
    pub fn evaluate(&self, mut given: impl FnMut(Node) -> f64) -> Vec<f64> {
        let mut values = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            values.push(match *node {
                Node::Word(word) => word.into(),
                Node::Constant(bits) => f64::from_bits(bits),
                Node::Truth(truth) => f64::from(truth),
                Node::Apply(op, operands) => op.apply(operands.map(|operand| values[operand])),
                leaf => given(leaf),
            });
        }
        self.outputs.iter().map(|&output| values[output]).collect()
    }
}
