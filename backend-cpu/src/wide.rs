//! Runs a tape of f64 code. It takes the values from the f32 registers, and leaves its results there.
//!
//! The loops are over plain arrays, which rustc turns into vector instructions.

use std::cell::Cell;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use flamewright_compiler::{Action, Instruction, Op, Operand, Tape};

use crate::lanes::{Generators, LANES, Vector, vectorized};
use crate::machine::{Register, VECTORS};

/// Sixteen reals, or sixteen words in the low bits.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Wide([f64; LANES]);

type WideRegister = [Cell<Wide>; VECTORS];

/// The last three are spare, for the numbers among an instruction's operands.
pub struct WideRegisters(Vec<WideRegister>);

struct Run<'a> {
    registers: &'a [WideRegister],
    records: &'a [f32],
    /// Where in `records` each vector's record starts, or all of theirs.
    starts: &'a [u32],
}

/// A register, and a mask on the numbers of its vectors. With a mask of 0, the first vector stands for all.
#[derive(Clone, Copy)]
struct Values<'a>(&'a WideRegister, usize);

impl Values<'_> {
    #[inline(always)]
    fn get(self, vector: usize) -> [f64; LANES] {
        self.0[vector & self.1 & (VECTORS - 1)].get().0
    }
}

#[inline(always)]
fn of_word(word: u32) -> f64 {
    f64::from_bits(word.into())
}

#[inline(always)]
fn word(value: f64) -> u32 {
    value.to_bits() as u32
}

/// A vector whose lanes are `$value` for each `$lane`.
macro_rules! lanes {
    ($type:ident, |$lane:ident| $value:expr) => {{
        let mut result = $type([0.0; LANES]);
        for ($lane, place) in result.0.iter_mut().enumerate() {
            *place = $value;
        }
        result
    }};
}

impl WideRegisters {
    pub fn new(count: usize) -> Self {
        Self(vec![
            Default::default();
            if count > 0 { count + 3 } else { 0 }
        ])
    }

    #[inline(never)]
    pub fn run<S: Simd>(
        &self,
        simd: S,
        tape: &Tape,
        records: &[f32],
        starts: &[u32],
        narrow: &[Register],
        generators: &mut [Generators],
    ) {
        let (is_word, vectors) = (
            tape.wide_words.as_deref().unwrap_or_default(),
            generators.len(),
        );
        let is_uniform = starts.iter().all(|&start| start == starts[0]);
        let starts = if is_uniform { &starts[..1] } else { starts };
        let run = Run {
            registers: &self.0,
            records,
            starts,
        };
        vectorized!(simd, {
            for ((wide, narrow), &is_word) in self.0.iter().zip(narrow).zip(is_word) {
                for (wide, narrow) in wide.iter().zip(&narrow[..vectors]) {
                    let given = narrow.get().0;
                    wide.set(match is_word {
                        true => lanes!(Wide, |lane| of_word(given[lane].to_bits())),
                        false => lanes!(Wide, |lane| given[lane].into()),
                    });
                }
            }
            run.interpret(simd, tape, generators);
            for (index, operand) in tape.outputs.iter().chain([&tape.weight]).enumerate() {
                let values = run.values(operand, 0);
                for (vector, narrow) in narrow[index][..vectors].iter().enumerate() {
                    let result = values.get(vector);
                    narrow.set(match is_word.get(index) {
                        Some(true) => lanes!(Vector, |lane| f32::from_bits(word(result[lane]))),
                        _ => lanes!(Vector, |lane| result[lane] as f32),
                    });
                }
            }
        });
    }
}

impl Run<'_> {
    /// An operand's values. If it is a number, they are put in the spare register `place`.
    #[inline(always)]
    fn values(&self, operand: &Operand, place: usize) -> Values<'_> {
        let spare = &self.registers[self.registers.len() - 1 - place];
        let parameter = |start: u32, index: usize| {
            let words = &self.records[start as usize + 2 * index..][..2];
            f64::from_bits(u64::from(words[1].to_bits()) << 32 | u64::from(words[0].to_bits()))
        };
        let number = match *operand {
            Operand::Register(register) => return Values(&self.registers[register], VECTORS - 1),
            Operand::Parameter(index) if self.starts.len() > 1 => {
                for (vector, &start) in spare.iter().zip(self.starts) {
                    vector.set(Wide([parameter(start, index); LANES]));
                }
                return Values(spare, VECTORS - 1);
            }
            Operand::Parameter(index) => parameter(self.starts[0], index),
            Operand::Constant(number) => number,
            Operand::Word(word) => of_word(word),
        };
        spare[0].set(Wide([number; LANES]));
        Values(spare, 0)
    }

    #[inline(always)]
    fn interpret<S: Simd>(&self, simd: S, tape: &Tape, generators: &mut [Generators]) {
        // For each loop that is under way, the rounds that may follow this one.
        let (mut rounds_left, mut next) = (Vec::new(), 0);
        while let Some(instruction) = tape.instructions.get(next) {
            next += 1;
            let results = &self.registers[instruction.result][..generators.len()];
            let is_entered = || results.iter().any(|mask| mask.get().0 != [0.0; LANES]);
            match instruction.action {
                Action::Draw | Action::MaskedDraw => {
                    for (vector, generators) in generators.iter_mut().enumerate() {
                        let drawn = if matches!(instruction.action, Action::Draw) {
                            generators.unit(simd)
                        } else {
                            let mask = self.values(&instruction.operands[0], 0).get(vector);
                            let mask: f32x16<S> =
                                lanes!(Vector, |lane| mask[lane] as f32).reals(simd);
                            generators.unit_among(simd, mask.simd_gt(0.0))
                        };
                        let drawn = drawn.to_array();
                        results[vector].set(lanes!(Wide, |lane| drawn[lane].into()));
                    }
                }
                Action::Enter { most_rounds, .. } if is_entered() => {
                    rounds_left.push(most_rounds - 1)
                }
                Action::Enter { after, .. } => next = after,
                Action::Repeat { first } => {
                    if let Some(left @ 1..) = rounds_left.pop()
                        && is_entered()
                    {
                        rounds_left.push(left - 1);
                        next = first;
                    }
                }
                _ => self.apply(instruction, &tape.tables, results),
            }
        }
    }

    #[inline(always)]
    fn apply(&self, instruction: &Instruction, tables: &[u32], results: &[Cell<Wide>]) {
        let [a, b, c] = &instruction.operands;
        let operands = [self.values(a, 0), self.values(b, 1), self.values(c, 2)];
        macro_rules! each {
            (|$($name:ident $place:literal),*| $value:expr) => {
                for (vector, result) in results.iter().enumerate() {
                    $(let $name = operands[$place].get(vector);)*
                    result.set(lanes!(Wide, |lane| {
                        $(let $name = $name[lane];)*
                        $value
                    }));
                }
            };
        }
        // Given a constant operation, rustc makes vector instructions of its definition.
        macro_rules! by_definition {
            ($op:ident: $($real:ident)*; $($on_words:ident)*; $($other:pat => $loop:expr,)*) => {
                match $op {
                    $(Op::$real => each!(|a 0, b 1, c 2| Op::$real.apply([a, b, c])),)*
                    $(Op::$on_words => each!(|a 0, b 1| of_word(Op::$on_words.apply_to_bits(word(a), word(b)))),)*
                    $($other => $loop,)*
                }
            };
        }
        let op = match instruction.action {
            Action::Apply(op) => op,
            Action::Load => return each!(|index 0| of_word(tables[word(index) as usize])),
            Action::Flush => {
                return each!(|a 0| if a.abs() < f32::MIN_POSITIVE.into() { 0.0 } else { a });
            }
            _ => return each!(|a 0| a),
        };
        by_definition! { op:
            Neg Abs Recip Sqrt Floor Trunc Round Add Sub Mul Min Max MulAdd MulSub NegMulAdd Less LessEqual Equal Not And Or;
            WordAdd WordSub WordMul WordDiv BitAnd BitOr BitXor ShiftLeft ShiftRight;
            Op::Select => each!(|a 0, b 1, c 2| if a == 0.0 { c } else { b }),
            Op::WordLess => each!(|a 0, b 1| f64::from(word(a) < word(b))),
            Op::WordEqual => each!(|a 0, b 1| f64::from(word(a) == word(b))),
            Op::ToSigned => each!(|a 0| of_word((a as i32).cast_unsigned())),
            Op::FromSigned => each!(|a 0| word(a).cast_signed().into()),
            Op::FromUnsigned => each!(|a 0| word(a).into()),
            Op::Bits => each!(|a 0| of_word((a as f32).to_bits())),
            Op::FromBits => each!(|a 0| f32::from_bits(word(a)).into()),
            Op::Exponent => each!(|a 0| f64::from((a.to_bits() >> 52) as i32 & 0x7ff) - 1023.0),
            // Adding 2⁵² leaves a whole number in the low bits.
            Op::PowerOfTwo => each!(|a 0| f64::from_bits(((a + 1023.0).clamp(0.0, 2047.0) + (1_u64 << 52) as f64).to_bits() << 52)),
            // A coordinate that kept shrinking would become subnormal, which is slow.
            Op::FirstHalf => each!(|a 0| of_word(if a.abs() < 1e-290 { 0 } else { word(a) })),
            Op::SecondHalf => each!(|a 0| f64::from_bits(if a.abs() < 1e-290 { 0 } else { a.to_bits() >> 32 })),
            Op::FromHalves => each!(|a 0, b 1| f64::from_bits(b.to_bits() << 32 | a.to_bits())),
            Op::Rsqrt | Op::Wrap | Op::Sin | Op::Cos | Op::Exp2 | Op::Log2 | Op::Atan2 => unreachable!("f64 code has these spelled out"),
        }
    }
}
