//! The scalar operations, each with its one definition.

use std::f64::consts::TAU;

/// An operation on reals, truth values or 32-bit words. Its operands are called a, b and c. Where one is NaN,
/// comparisons are false, and `Min` and `Max` give either operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Op {
    Neg,
    Abs,
    Recip,
    Sqrt,
    Rsqrt,
    Floor,
    Trunc,
    /// Rounds to the nearest whole number, and ties to even.
    Round,
    /// Subtracts whole turns from an angle, because hardware sines are inaccurate for large angles.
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
    /// The angle of the point (b, a). It is 0 at the origin, and zeros have no sign.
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
    /// Shifts move a by b modulo 32 places.
    ShiftLeft,
    ShiftRight,
    WordLess,
    WordEqual,
    /// Truncates a real to the nearest i32.
    ToSigned,
    FromSigned,
    FromUnsigned,
    /// The bits of a real as an f32.
    Bits,
    FromBits,
    /// Only f64 code has the operations from here on. This one is ⌊log₂ |a|⌋, for a normal a.
    Exponent,
    /// 2ᵃ for a whole a from −1100 to 1100. Beyond the normal numbers it is 0 or infinity.
    PowerOfTwo,
    /// The two words in which a device keeps a real. Their meaning is the device's own, but both are 0 for 0.
    FirstHalf,
    SecondHalf,
    FromHalves,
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
            Exponent | PowerOfTwo | FirstHalf | SecondHalf => 1,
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
                | FirstHalf
                | SecondHalf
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

    /// The definition of the operation, with truth values as 0 and 1, and words as their values without a sign.
    #[inline(always)]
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
            Op::Exponent => (a.to_bits() >> 52 & 0x7ff) as f64 - 1023.0,
            Op::PowerOfTwo => f64::from_bits(((a + 1023.0).clamp(0.0, 2047.0) as u64) << 52),
            Op::FirstHalf => (a.to_bits() as u32).into(),
            Op::SecondHalf => (a.to_bits() >> 32) as f64,
            Op::FromHalves => f64::from_bits((b as u64) << 32 | a as u64),
            Op::ToSigned | Op::Bits => self.apply_to_bits((a as f32).to_bits(), 0).into(),
            _ if self.gives_word() => self.apply_to_bits(a as u32, b as u32).into(),
            _ => f32::from_bits(self.apply_to_bits(a as u32, b as u32)).into(),
        }
    }
}
