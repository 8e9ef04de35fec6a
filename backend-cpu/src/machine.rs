//! Runs a tape over a few hundred points, one instruction at a time, so that decoding costs little for each point.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};
use flamewright_compiler::{Action, Instruction, Op, Operand, Tape};

use crate::lanes::{Generators, LANES, Vector, vectorized};
use crate::math;
use crate::wide::WideRegisters;

/// Vectors in a register. All the registers of a long tape should fit in the first-level cache.
pub const VECTORS: usize = 16;
/// The most points of one run.
pub const CHUNK: usize = VECTORS * LANES;

/// A register's vectors are `Cell`s, because an instruction may write a register that it reads.
pub type Register = [Cell<Vector>; VECTORS];

pub struct Machine {
    registers: Vec<Register>,
    /// For each operand of an instruction, a register that its numbers can be spread over.
    spares: Box<[Register; 3]>,
    wide: WideRegisters,
}

/// A machine with the parameters of one run. Each vector has its own record, so xforms that share a tape run together.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    machine: &'a Machine,
    tape: &'a Tape,
    records: &'a [f32],
    /// Where in `records` each vector's record starts.
    starts: &'a [u32],
    /// All vectors have the same record.
    is_uniform: bool,
}

/// An operand's values for all the vectors of a run.
#[derive(Clone, Copy)]
pub enum Values<'a> {
    Register(&'a Register),
    /// One number for each vector.
    Numbers([f32; VECTORS]),
}

/// What an instruction's loop reads an operand from. Each kind gets a loop of its own, which has no branch.
trait Load {
    fn load<S: Simd>(&self, simd: S, vector: usize) -> f32x16<S>;
}

impl Load for &Register {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, vector: usize) -> f32x16<S> {
        self[vector].get().reals(simd)
    }
}

impl Load for [f32; VECTORS] {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, vector: usize) -> f32x16<S> {
        f32x16::splat(simd, self[vector])
    }
}

impl Values<'_> {
    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, vector: usize) -> f32x16<S> {
        match self {
            Self::Register(register) => register.load(simd, vector),
            Self::Numbers(numbers) => numbers.load(simd, vector),
        }
    }
}

impl Machine {
    pub fn new<'a>(tapes: impl IntoIterator<Item = &'a Tape>) -> Self {
        let (mut narrow, mut wide) = (0, 0);
        for tape in tapes {
            match &tape.wide_words {
                Some(values) => {
                    (narrow, wide) = (narrow.max(values.len() + 1), wide.max(tape.registers))
                }
                None => narrow = narrow.max(tape.registers),
            }
        }
        Self {
            registers: vec![Register::default(); narrow],
            wide: WideRegisters::new(wide),
            spares: Box::default(),
        }
    }

    /// Sets the first values of one vector.
    #[inline(always)]
    pub fn set_inputs<S: Simd, const N: usize>(&self, vector: usize, inputs: [f32x16<S>; N]) {
        for (register, input) in self.registers[..N].iter().zip(inputs) {
            register[vector].set(Vector::of_reals(input));
        }
    }

    /// Sets one of the values of all vectors.
    #[inline(always)]
    pub fn set_input(&self, index: usize, vectors: &[Vector]) {
        for (place, &vector) in self.registers[index].iter().zip(vectors) {
            place.set(vector);
        }
    }

    /// Sets one of the values of one vector.
    #[inline(always)]
    pub fn set_vector(&self, index: usize, vector: usize, values: Vector) {
        self.registers[index][vector].set(values);
    }

    /// Runs over as many vectors as there are `generators`, all with one record.
    #[inline(always)]
    pub fn run<'a, S: Simd>(
        &'a self,
        simd: S,
        tape: &'a Tape,
        record: &'a [[f32; 4]],
        generators: &mut [Generators],
    ) -> Run<'a> {
        self.run_each(simd, tape, record, &[0], generators)
    }

    /// Like [`Machine::run`], but each vector has the record that starts at its f32 of `records`.
    #[inline(never)]
    pub fn run_each<'a, S: Simd>(
        &'a self,
        simd: S,
        tape: &'a Tape,
        records: &'a [[f32; 4]],
        starts: &'a [u32],
        generators: &mut [Generators],
    ) -> Run<'a> {
        let run = Run {
            machine: self,
            tape,
            records: records.as_flattened(),
            starts,
            is_uniform: starts.iter().all(|&start| start == starts[0]),
        };
        match tape.wide_words {
            Some(_) => self
                .wide
                .run(simd, tape, run.records, starts, &self.registers, generators),
            None => vectorized!(simd, run.interpret(simd, generators)),
        }
        run
    }
}

impl<'a> Run<'a> {
    /// The first of the routine's new values, for one vector.
    #[inline(always)]
    pub fn get<S: Simd, const N: usize>(&self, simd: S, vector: usize) -> [f32x16<S>; N] {
        let mut values = [f32x16::splat(simd, 0.0); N];
        for (index, value) in values.iter_mut().enumerate() {
            *value = self.output(index).get(simd, vector);
        }
        values
    }

    /// One of the routine's new values.
    #[inline(always)]
    pub fn output(&self, index: usize) -> Values<'a> {
        self.result(index, &self.tape.outputs[index])
    }

    #[inline(always)]
    pub fn weight(&self) -> Values<'a> {
        self.result(self.tape.outputs.len(), &self.tape.weight)
    }

    /// f64 code leaves its results in the first registers, in order.
    #[inline(always)]
    fn result(&self, index: usize, operand: &Operand) -> Values<'a> {
        match self.tape.wide_words {
            Some(_) => Values::Register(&self.machine.registers[index]),
            None => self.values(operand),
        }
    }

    #[inline(always)]
    fn values(&self, operand: &Operand) -> Values<'a> {
        match *operand {
            Operand::Register(register) => Values::Register(&self.machine.registers[register]),
            Operand::Constant(number) => Values::Numbers([number as f32; VECTORS]),
            Operand::Word(word) => Values::Numbers([f32::from_bits(word); VECTORS]),
            Operand::Parameter(index) => {
                let mut numbers = [self.records[self.starts[0] as usize + index]; VECTORS];
                if !self.is_uniform {
                    self.fill_with_parameter(&mut numbers, index);
                }
                Values::Numbers(numbers)
            }
        }
    }

    #[inline(never)]
    fn fill_with_parameter(&self, numbers: &mut [f32; VECTORS], index: usize) {
        for (number, &start) in numbers.iter_mut().zip(self.starts) {
            *number = self.records[start as usize + index];
        }
    }

    /// An operand as a register, for the operations whose operands are seldom numbers.
    #[inline(always)]
    fn register(&self, instruction: &Instruction, place: usize, vectors: usize) -> &'a Register {
        match instruction.operands[place] {
            Operand::Register(register) => &self.machine.registers[register],
            ref numbers => self.spread(numbers, &self.machine.spares[place], vectors),
        }
    }

    #[inline(never)]
    fn spread(&self, operand: &Operand, spare: &'a Register, vectors: usize) -> &'a Register {
        if let Values::Numbers(numbers) = self.values(operand) {
            for (vector, number) in spare[..vectors].iter().zip(numbers) {
                vector.set(Vector([number; LANES]));
            }
        }
        spare
    }

    #[inline(always)]
    fn interpret<S: Simd>(&self, simd: S, generators: &mut [Generators]) {
        // For each loop that is under way, the rounds that may follow this one.
        let mut rounds_left = Vec::new();
        let mut next = 0;
        while let Some(instruction) = self.tape.instructions.get(next) {
            next += 1;
            let results = &self.machine.registers[instruction.result][..generators.len()];
            match instruction.action {
                Action::Apply(op) => self.apply(simd, op, instruction, results),
                Action::Copy => self.apply(simd, Op::Bits, instruction, results),
                Action::Draw => {
                    for (result, generators) in results.iter().zip(&mut *generators) {
                        result.set(Vector::of_reals(generators.unit(simd)));
                    }
                }
                Action::MaskedDraw => {
                    let mask = self.values(&instruction.operands[0]);
                    for (vector, generators) in generators.iter_mut().enumerate() {
                        let drawing = mask.get(simd, vector).simd_gt(0.0);
                        results[vector].set(Vector::of_reals(generators.unit_among(simd, drawing)));
                    }
                }
                Action::Load => {
                    let (indices, tables) = (
                        self.register(instruction, 0, results.len()),
                        &self.tape.tables[..],
                    );
                    for (result, indices) in results.iter().zip(indices) {
                        result.set(Vector(
                            indices
                                .get()
                                .0
                                .map(|index| f32::from_bits(tables[index.to_bits() as usize])),
                        ));
                    }
                }
                Action::Flush => {
                    let values = self.values(&instruction.operands[0]);
                    for (vector, result) in results.iter().enumerate() {
                        result.set(Vector::of_reals(math::flush(values.get(simd, vector))));
                    }
                }
                Action::Enter { most_rounds, .. } if any(simd, results) => {
                    rounds_left.push(most_rounds - 1)
                }
                Action::Enter { after, .. } => next = after,
                Action::Repeat { first } => {
                    if let Some(left @ 1..) = rounds_left.pop()
                        && any(simd, results)
                    {
                        rounds_left.push(left - 1);
                        next = first;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn apply<S: Simd>(
        &self,
        simd: S,
        op: Op,
        instruction: &'a Instruction,
        results: &[Cell<Vector>],
    ) {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        macro_rules! each {
            (|$($name:ident $place:literal),*| $value:expr) => {{
                $(let $name = self.register(instruction, $place, results.len());)*
                specialized!(@loop [$($name)*] $value)
            }};
        }
        // Like `each!`, with a loop for each combination of registers and numbers.
        macro_rules! specialized {
            (|$($name:ident $place:literal),*| $value:expr) => {
                specialized!(@pick [$($name $place)*] [$($name)*] $value)
            };
            (@pick [$name:ident $place:literal $($rest:tt)*] $names:tt $value:expr) => {
                match &self.values(&instruction.operands[$place]) {
                    Values::Register($name) => specialized!(@pick [$($rest)*] $names $value),
                    Values::Numbers($name) => specialized!(@pick [$($rest)*] $names $value),
                }
            };
            (@pick [] $names:tt $value:expr) => { specialized!(@loop $names $value) };
            (@loop [$($name:ident)*] $value:expr) => {
                for (vector, result) in results.iter().enumerate() {
                    $(let $name = $name.load(simd, vector);)*
                    result.set(Vector::of_reals($value));
                }
            };
        }
        match op {
            Op::Neg => each!(|a 0| -a),
            Op::Abs => each!(|a 0| a.abs()),
            Op::Recip => each!(|a 0| one / a),
            Op::Sqrt => each!(|a 0| a.sqrt()),
            Op::Rsqrt => each!(|a 0| one / a.sqrt()),
            Op::Floor => each!(|a 0| a.floor()),
            Op::Trunc => each!(|a 0| a.trunc()),
            Op::Round => each!(|a 0| a.round_ties_even()),
            Op::Wrap => each!(|a 0| math::wrap(a)),
            Op::Sin => each!(|a 0| math::sin(a)),
            Op::Cos => each!(|a 0| math::cos(a)),
            Op::Exp2 => each!(|a 0| math::exp2(a)),
            Op::Log2 => each!(|a 0| math::log2(a)),
            Op::Not => each!(|a 0| one - a),
            Op::Add => specialized!(|a 0, b 1| a + b),
            Op::Sub => specialized!(|a 0, b 1| a - b),
            Op::Mul | Op::And => specialized!(|a 0, b 1| a * b),
            Op::Min => each!(|a 0, b 1| a.min_precise(b)),
            Op::Max | Op::Or => specialized!(|a 0, b 1| a.max_precise(b)),
            Op::Atan2 => each!(|a 0, b 1| math::atan2(a, b)),
            Op::Less => specialized!(|a 0, b 1| a.simd_lt(b).select(one, zero)),
            Op::LessEqual => each!(|a 0, b 1| a.simd_le(b).select(one, zero)),
            Op::Equal => each!(|a 0, b 1| a.simd_eq(b).select(one, zero)),
            Op::MulAdd => specialized!(|a 0, b 1, c 2| a.mul_add(b, c)),
            Op::MulSub => each!(|a 0, b 1, c 2| a.mul_sub(b, c)),
            Op::NegMulAdd => specialized!(|a 0, b 1, c 2| (-a).mul_add(b, c)),
            Op::Select => specialized!(|a 0, b 1, c 2| a.simd_eq(zero).select(c, b)),
            Op::WordAdd => each!(|a 0, b 1| on_bits(Op::WordAdd, a, b)),
            Op::WordSub => each!(|a 0, b 1| on_bits(Op::WordSub, a, b)),
            Op::WordMul => each!(|a 0, b 1| on_bits(Op::WordMul, a, b)),
            Op::WordDiv => each!(|a 0, b 1| on_bits(Op::WordDiv, a, b)),
            Op::BitAnd => each!(|a 0, b 1| on_bits(Op::BitAnd, a, b)),
            Op::BitOr => each!(|a 0, b 1| on_bits(Op::BitOr, a, b)),
            Op::BitXor => each!(|a 0, b 1| on_bits(Op::BitXor, a, b)),
            Op::ShiftLeft => each!(|a 0, b 1| on_bits(Op::ShiftLeft, a, b)),
            Op::ShiftRight => each!(|a 0, b 1| on_bits(Op::ShiftRight, a, b)),
            Op::WordLess => each!(|a 0, b 1| on_bits(Op::WordLess, a, b)),
            Op::WordEqual => each!(|a 0, b 1| on_bits(Op::WordEqual, a, b)),
            Op::ToSigned => {
                each!(|a 0| f32x16::from_bits(a.to_int_precise::<i32x16<S>>().cast_unsigned()))
            }
            Op::FromSigned => each!(|a 0| on_bits(Op::FromSigned, a, a)),
            Op::FromUnsigned => each!(|a 0| on_bits(Op::FromUnsigned, a, a)),
            Op::Bits | Op::FromBits => each!(|a 0| a),
            Op::Exponent | Op::PowerOfTwo | Op::FirstHalf | Op::SecondHalf | Op::FromHalves => {
                unreachable!("only f64 code has these")
            }
        }
    }
}

/// Whether a loop's mask has any point in it.
#[inline(always)]
fn any<S: Simd>(simd: S, mask: &[Cell<Vector>]) -> bool {
    let mut sum = f32x16::splat(simd, 0.0);
    for vector in mask {
        sum += vector.get().reals(simd);
    }
    sum.simd_gt(0.0).any_true()
}

/// Given a constant operation, rustc makes vector instructions of its definition.
#[inline(always)]
fn on_bits<S: Simd>(op: Op, a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
    let mut results = a.to_array();
    for (a, b) in results.iter_mut().zip(b.to_array()) {
        *a = f32::from_bits(op.apply_to_bits(a.to_bits(), b.to_bits()));
    }
    f32x16::load_array(a.simd, results)
}
