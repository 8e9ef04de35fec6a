//! Runs a tape over a few hundred points, one instruction at a time, so that decoding costs next to nothing a point.

use std::cell::Cell;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};
use flamewright_compiler::{Action, MAX_CHANNELS, Op, Operand, POINT_VALUES, Routine, Tape};
use flamewright_engine::backend::{Probe, Probed};
use flamewright_engine::work::Work;

use crate::lanes::{Generators, LANES};
use crate::math;

/// Vectors in a register. All the registers of a long tape should fit in the first-level cache.
const VECTORS: usize = 16;
/// The most points of one run.
pub const CHUNK: usize = VECTORS * LANES;

/// Of cells, because an instruction may write a register that it reads.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Register([Cell<[f32; LANES]>; VECTORS]);

/// A register, and a mask for its index that is 0 if one vector stands for all.
#[derive(Clone, Copy)]
struct Source<'a>(&'a Register, usize);

impl Source<'_> {
    #[inline(always)]
    fn get<S: Simd>(self, simd: S, vector: usize) -> f32x16<S> {
        f32x16::load_array(simd, self.0.0[(vector & self.1) % VECTORS].get())
    }
}

pub struct Machine {
    registers: Vec<Register>,
    /// Where the operands and the outputs that are single numbers are spread over a vector.
    scalars: Box<[Register; OUTPUTS]>,
}

/// The most outputs of a tape: a point, its channels and the weight.
const OUTPUTS: usize = POINT_VALUES + MAX_CHANNELS + 1;

/// The results of a run: the weight, and then the routine's values.
pub struct Outputs<'a>([Source<'a>; OUTPUTS]);

impl Outputs<'_> {
    /// The first values.
    #[inline(always)]
    pub fn get<S: Simd, const N: usize>(&self, simd: S, vector: usize) -> [f32x16<S>; N] {
        let mut values = [f32x16::splat(simd, 0.0); N];
        for (value, source) in values.iter_mut().zip(&self.0[1..]) {
            *value = source.get(simd, vector);
        }
        values
    }

    #[inline(always)]
    pub fn channel<S: Simd>(&self, simd: S, channel: usize, vector: usize) -> f32x16<S> {
        self.0[1 + POINT_VALUES + channel].get(simd, vector)
    }

    #[inline(always)]
    pub fn weight<S: Simd>(&self, simd: S, vector: usize) -> f32x16<S> {
        self.0[0].get(simd, vector)
    }
}

impl Machine {
    pub fn new<'a>(tapes: impl IntoIterator<Item = &'a Tape>) -> Self {
        let registers = tapes
            .into_iter()
            .map(|tape| tape.registers)
            .max()
            .unwrap_or(0);
        Self {
            registers: vec![Register::default(); registers],
            scalars: Box::default(),
        }
    }

    #[inline(always)]
    pub fn set_inputs<S: Simd, const N: usize>(&self, vector: usize, inputs: [f32x16<S>; N]) {
        for (register, input) in self.registers[..N].iter().zip(inputs) {
            register.0[vector].set(input.to_array());
        }
    }

    #[inline(always)]
    pub fn set_channel(&self, channel: usize, vector: usize, words: [f32; LANES]) {
        self.registers[POINT_VALUES + channel].0[vector].set(words);
    }

    #[inline(always)]
    fn source(&self, operand: Operand, place: usize, record: &[f32]) -> Source<'_> {
        let number = match operand {
            Operand::Register(register) => return Source(&self.registers[register], usize::MAX),
            Operand::Parameter(index) => record[index],
            Operand::Constant(number) => number,
        };
        self.scalars[place].0[0].set([number; LANES]);
        Source(&self.scalars[place], 0)
    }

    /// Runs over as many vectors as there are `generators`.
    #[inline(never)]
    pub fn run<S: Simd>(
        &self,
        simd: S,
        tape: &Tape,
        record: &[[f32; 4]],
        generators: &mut [Generators],
    ) -> Outputs<'_> {
        simd.vectorize(
            #[inline(always)]
            || self.interpret(simd, tape, record.as_flattened(), generators),
        )
    }

    #[inline(always)]
    fn interpret<S: Simd>(
        &self,
        simd: S,
        tape: &Tape,
        record: &[f32],
        generators: &mut [Generators],
    ) -> Outputs<'_> {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let (mut next, mut rounds_left) = (0, Vec::new());
        while let Some(instruction) = tape.instructions.get(next) {
            next += 1;
            let results = &self.registers[instruction.result].0[..generators.len()];
            macro_rules! each {
                (|$($name:ident $place:literal),*| $value:expr) => {{
                    $(let $name = self.source(instruction.operands[$place], $place, record);)*
                    for (vector, result) in results.iter().enumerate() {
                        $(let $name = $name.get(simd, vector);)*
                        result.set($value.to_array());
                    }
                }};
            }
            let op = match instruction.action {
                Action::Apply(op) => op,
                Action::Draw => {
                    for (result, generators) in results.iter().zip(&mut *generators) {
                        result.set(generators.unit(simd).to_array());
                    }
                    continue;
                }
                Action::MaskedDraw => {
                    let mask = self.source(instruction.operands[0], 0, record);
                    for (vector, (result, generators)) in
                        results.iter().zip(&mut *generators).enumerate()
                    {
                        let drawing = mask.get(simd, vector).simd_gt(0.0);
                        result.set(generators.unit_among(simd, drawing).to_array());
                    }
                    continue;
                }
                Action::Enter { after, most_rounds } => {
                    if any(simd, results) {
                        rounds_left.push(most_rounds - 1);
                    } else {
                        next = after;
                    }
                    continue;
                }
                Action::Repeat { first } => {
                    if let Some(left @ 1..) = rounds_left.pop()
                        && any(simd, results)
                    {
                        rounds_left.push(left - 1);
                        next = first;
                    }
                    continue;
                }
                Action::Flush => {
                    each!(|a 0| math::flush(a));
                    continue;
                }
            };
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
                Op::Add => each!(|a 0, b 1| a + b),
                Op::Sub => each!(|a 0, b 1| a - b),
                Op::Mul | Op::And => each!(|a 0, b 1| a * b),
                Op::Min => each!(|a 0, b 1| a.min_precise(b)),
                Op::Max | Op::Or => each!(|a 0, b 1| a.max_precise(b)),
                Op::Atan2 => each!(|a 0, b 1| math::atan2(a, b)),
                Op::Less => each!(|a 0, b 1| a.simd_lt(b).select(one, zero)),
                Op::LessEqual => each!(|a 0, b 1| a.simd_le(b).select(one, zero)),
                Op::Equal => each!(|a 0, b 1| a.simd_eq(b).select(one, zero)),
                Op::MulAdd => each!(|a 0, b 1, c 2| a.mul_add(b, c)),
                Op::MulSub => each!(|a 0, b 1, c 2| a.mul_sub(b, c)),
                Op::NegMulAdd => each!(|a 0, b 1, c 2| (-a).mul_add(b, c)),
                Op::Select => each!(|a 0, b 1, c 2| a.simd_eq(zero).select(c, b)),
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
            }
        }
        let mut outputs = [self.source(tape.weight, 0, record); OUTPUTS];
        for (place, &operand) in (1..).zip(&tape.outputs) {
            outputs[place] = self.source(operand, place, record);
        }
        Outputs(outputs)
    }
}

/// Whether a loop's mask has any point in it.
#[inline(always)]
fn any<S: Simd>(simd: S, mask: &[Cell<[f32; LANES]>]) -> bool {
    let mut sum = f32x16::splat(simd, 0.0);
    for vector in mask {
        sum += f32x16::load_array(simd, vector.get());
    }
    sum.simd_gt(0.0).any_true()
}

/// Given a constant operation, the compiler makes vector instructions of its definition.
#[inline(always)]
fn on_bits<S: Simd>(op: Op, a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
    let mut results = a.to_array();
    for (a, b) in results.iter_mut().zip(b.to_array()) {
        *a = f32::from_bits(op.apply_to_bits(a.to_bits(), b.to_bits()));
    }
    f32x16::load_array(a.simd, results)
}

/// As `Backend::probe` says. Each probe has a run to itself, in the lane that its walker would have.
#[inline(always)]
pub fn probe<S: Simd>(
    simd: S,
    work: &Work,
    seed: u64,
    rounds: u32,
    probes: &[Probe],
) -> Vec<Probed> {
    let tapes = work.program.xform.tapes();
    let machine = Machine::new(&tapes);
    let mut probed = Vec::new();
    for (first, probes) in (0..).step_by(LANES).zip(probes.chunks(LANES)) {
        let mut generators = Generators::new(seed, first);
        let mut sums = [0; LANES];
        for _ in 0..rounds {
            sums.iter_mut()
                .zip(generators.bits(simd).to_array())
                .for_each(|(sum, bits)| *sum += u64::from(bits));
        }
        for (
            lane,
            &Probe {
                xform,
                point,
                mut channels,
            },
        ) in probes.iter().enumerate()
        {
            machine.set_inputs(0, point.map(|number| f32x16::splat(simd, number)));
            let used = &mut channels[..work.program.channels()];
            for (channel, &word) in used.iter().enumerate() {
                machine.set_channel(channel, 0, [f32::from_bits(word); LANES]);
            }
            let record = work.record(0, xform);
            let outputs = machine.run(
                simd,
                &tapes[Routine::path_of(record)],
                record,
                &mut [generators.clone()],
            );
            let (point, weight) = (
                outputs.get(simd, 0).map(|vector| vector[lane]),
                outputs.weight(simd, 0)[lane],
            );
            for (channel, word) in used.iter_mut().enumerate() {
                *word = outputs.channel(simd, channel, 0)[lane].to_bits();
            }
            probed.push(Probed {
                generator: generators.lane(lane),
                sum: sums[lane],
                point,
                channels,
                weight,
            });
        }
    }
    probed
}
