//! The PTX instructions of f64 code. They may use the scratch registers `bits`, `neg` and `negated`.

use crate::op::Op;

/// The instructions for an operation that takes or gives reals. There are none for one on words or truth values alone.
pub fn instruction(op: Op, result: &str, [a, b, c]: &[String; 3]) -> Option<String> {
    let mnemonic = match op {
        Op::Neg => "neg.f64",
        Op::Abs => "abs.f64",
        Op::Recip => "rcp.rn.f64",
        Op::Sqrt => "sqrt.rn.f64",
        Op::Floor => "cvt.rmi.f64.f64",
        Op::Trunc => "cvt.rzi.f64.f64",
        Op::Round => "cvt.rni.f64.f64",
        Op::Add => "add.f64",
        Op::Sub => "sub.f64",
        Op::Mul => "mul.f64",
        Op::Min => "min.f64",
        Op::Max => "max.f64",
        Op::MulAdd => "fma.rn.f64",
        Op::Less => "setp.lt.f64",
        Op::LessEqual => "setp.le.f64",
        Op::Equal => "setp.eq.f64",
        Op::ToSigned => "cvt.rzi.s32.f64",
        Op::FromSigned => "cvt.rn.f64.s32",
        Op::FromUnsigned => "cvt.rn.f64.u32",
        Op::Bits => NARROW,
        Op::FromBits => WIDEN,
        _ => return spelled_out(op, result, [a, b, c]),
    };
    let operands = [a.as_str(), b, c];
    Some(format!(
        "{mnemonic} {result}, {}",
        operands[..op.arity()].join(", ")
    ))
}

pub const NARROW: &str = "cvt.rn.f32.f64";
pub const WIDEN: &str = "cvt.f64.f32";

fn spelled_out(op: Op, result: &str, [a, b, c]: [&String; 3]) -> Option<String> {
    Some(match op {
        Op::MulSub => format!("neg.f64 negated, {c};\nfma.rn.f64 {result}, {a}, {b}, negated"),
        Op::NegMulAdd => format!("neg.f64 negated, {a};\nfma.rn.f64 {result}, negated, {b}, {c}"),
        Op::FirstHalf => format!("mov.b64 {{{result}, bits}}, {a}"),
        Op::SecondHalf => format!("mov.b64 {{bits, {result}}}, {a}"),
        Op::FromHalves => format!("mov.b64 {result}, {{{a}, {b}}}"),
        Op::Exponent => format!(
            "mov.b64 {{neg, bits}}, {a};\nbfe.u32 bits, bits, 20, 11;\nsub.s32 bits, bits, 1023;\n\
             cvt.rn.f64.s32 {result}, bits"
        ),
        Op::PowerOfTwo => format!(
            "cvt.rzi.s32.f64 bits, {a};\nadd.s32 bits, bits, 1023;\nmax.s32 bits, bits, 0;\n\
             min.s32 bits, bits, 2047;\ncvt.u64.u32 wide, bits;\nshl.b64 wide, wide, 52;\nmov.b64 {result}, wide"
        ),
        _ => return None,
    })
}
