//! A routine as a block of PTX, spliced into a precompiled kernel.

use std::fmt::Write;
use std::ops::Range;

use super::ptx_wide::{self, NARROW, WIDEN};
use crate::error::Error;
use crate::expand::expanded;
use crate::ir::{Code, Flow, Id, Node};
use crate::op::Op;
use crate::routine::Routine;

/// The kind of device memory that a CUDA kernel keeps a routine's record in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RecordMemory {
    Global,
    Shared,
}

/// The registers that a kernel hands to a routine.
struct Site<'a> {
    /// The address of the record in `memory`.
    record: &'a str,
    memory: RecordMemory,
    /// The address of the tables in global memory.
    tables: &'a str,
    /// The generator's value, carry and multiplier.
    generator: [&'a str; 3],
    /// The routine's values, which it replaces, and then the weight.
    values: Vec<&'a str>,
}

impl Routine {
    /// Puts the routine in place of the kernel's one line `// SPLICE NAME RECORD TABLES X CARRY MULTIPLIER WEIGHT VALUE...`.
    /// The kernel may offer more values than the routine has. Those are left alone.
    ///
    /// A block in place, unlike a `.func`, is sure to be inlined.
    pub fn splice_into_ptx(&self, kernel: &str, memory: RecordMemory) -> Result<String, Error> {
        let marker = format!("// SPLICE {} ", self.name);
        let bad_marker = || Error(format!("the kernel must have one well-formed `{marker}`"));
        let (before, rest) = kernel.split_once(&marker).ok_or_else(bad_marker)?;
        let (line, after) = rest
            .split_once('\n')
            .filter(|_| !rest.contains(&marker))
            .ok_or_else(bad_marker)?;
        let [
            record,
            tables,
            x,
            carry,
            multiplier,
            weight,
            ref offered @ ..,
        ] = line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(bad_marker());
        };
        let values = offered.get(..self.values()).ok_or_else(bad_marker)?;
        let site = Site {
            record,
            memory,
            tables,
            generator: [x, carry, multiplier],
            values: [values, &[weight]].concat(),
        };

        let mut out = format!(
            "{before}{{\n.reg .f32 par<{}>, neg;\n",
            4 * self.record_length()
        );
        out += ".reg .b32 path, bits;\n.reg .b64 wide;\n.reg .f64 negated;\n.reg .pred upper;\n";
        load(&mut out, &site, 0);
        out += "mov.b32 path, par0;\n";
        self.ptx_paths(&mut out, &site, 0..self.paths.len());
        let _ = write!(out, "{}_done:\n}}\n{after}", self.name);
        Ok(out)
    }

    fn ptx_paths(&self, out: &mut String, site: &Site, paths: Range<usize>) {
        let name = self.name;
        if paths.len() == 1 {
            body(
                out,
                site,
                self,
                &expanded(&self.paths[paths.start].device, self.is_wide()),
            );
            let _ = writeln!(out, "bra {name}_done;");
            return;
        }
        let middle = paths.start.midpoint(paths.end);
        let _ = writeln!(
            out,
            "setp.ge.u32 upper, path, {middle};\n@upper bra {name}_from_{middle};"
        );
        self.ptx_paths(out, site, paths.start..middle);
        let _ = writeln!(out, "{name}_from_{middle}:");
        self.ptx_paths(out, site, middle..paths.end);
    }
}

fn load(out: &mut String, site: &Site, group: usize) {
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| 4 * group + index);
    let space = match site.memory {
        RecordMemory::Global => "global.nc",
        RecordMemory::Shared => "shared",
    };
    let _ = writeln!(
        out,
        "ld.{space}.v4.f32 {{par{a}, par{b}, par{c}, par{d}}}, [{}+{}];",
        site.record,
        16 * group
    );
}

fn body(out: &mut String, site: &Site, routine: &Routine, code: &Code) {
    let (count, is_f64) = (code.nodes.len(), code.wide_reals(&routine.signature));
    let _ = writeln!(out, "{{\n.reg .b32 val<{count}>;\n.reg .pred is<{count}>;");
    if routine.is_wide() {
        let _ = writeln!(out, ".reg .f64 real<{count}>;");
    }
    let name = |id: usize| match code.nodes[id] {
        Node::Apply(op, _) if op.is_boolean() => format!("is{id}"),
        _ if is_f64[id] => format!("real{id}"),
        _ => format!("val{id}"),
    };
    let mut loaded = 0;
    for (id, node) in code.nodes.iter().enumerate() {
        let result = name(id);
        let instructions = match *node {
            Node::Input(index) if is_f64[id] => format!("{WIDEN} {result}, {}", site.values[index]),
            Node::Input(index) => format!("mov.b32 {result}, {}", site.values[index]),
            Node::Word(word) => format!("mov.b32 {result}, {word}"),
            Node::Parameter(index) | Node::WordParameter(index) => {
                let word = index * routine.words_per_number();
                while loaded < word / 4 {
                    loaded += 1;
                    load(out, site, loaded);
                }
                match is_f64[id] {
                    true => format!("mov.b64 {result}, {{par{word}, par{}}}", word + 1),
                    false => format!("mov.b32 {result}, par{word}"),
                }
            }
            Node::Constant(bits) if is_f64[id] => format!("mov.f64 {result}, 0d{bits:016X}"),
            Node::Constant(bits) => format!(
                "mov.f32 {result}, 0f{:08X}",
                (f64::from_bits(bits) as f32).to_bits()
            ),
            Node::Load([index]) => format!(
                "mad.wide.u32 wide, {}, 4, {};\nld.global.nc.b32 {result}, [wide]",
                name(index),
                site.tables
            ),
            Node::Random(_) if is_f64[id] => {
                format!("{};\n{WIDEN} {result}, neg", random("neg", site.generator))
            }
            Node::Random(_) => random(&result, site.generator),
            Node::Apply(Op::Select, operands) => {
                let ([a, b, c], bits) = (operands.map(name), if is_f64[id] { 64 } else { 32 });
                format!("selp.b{bits} {result}, {b}, {c}, {a}")
            }
            Node::Apply(op, operands) => {
                let operands = operands.map(name);
                let wide = routine
                    .is_wide()
                    .then(|| ptx_wide::instruction(op, &result, &operands));
                wide.flatten()
                    .unwrap_or_else(|| instruction(op, &result, operands))
            }
            Node::Flow(part, operands) => {
                let bits = if is_f64[operands[0]] { 64 } else { 32 };
                flow(part, [id, operands[0]], (&result, bits), operands.map(name))
            }
            Node::Truth(_) => unreachable!("the host evaluates every uniform truth value"),
        };
        let _ = writeln!(out, "{instructions};");
    }
    for (register, &output) in site.values.iter().zip(&code.outputs) {
        let copy = if is_f64[output] { NARROW } else { "mov.b32" };
        let _ = writeln!(out, "{copy} {register}, {};", name(output));
    }
    *out += "}\n";
}

/// A `Loop`'s register counts the rounds that it has left. Labels are local to the block of one path.
fn flow(
    flow: Flow,
    [id, start]: [Id; 2],
    (result, bits): (&str, u32),
    [a, b]: [String; 2],
) -> String {
    match flow {
        Flow::Variable | Flow::Read => format!("mov.b{bits} {result}, {a}"),
        Flow::Assign => format!("mov.b{bits} {a}, {b}"),
        Flow::Loop { most_rounds } => format!(
            "mov.u32 val{id}, {most_rounds};\n@!{a} bra after_{id};\nround_{id}:\nsub.u32 val{id}, val{id}, 1"
        ),
        // A label needs no semicolon, so an instruction that does nothing takes the caller's.
        Flow::Again => format!(
            "setp.ne.and.u32 is{id}, {a}, 0, {b};\n@is{id} bra round_{start};\nafter_{start}:\nmov.u32 {a}, 0"
        ),
    }
}

/// One step of the generator. Its top 23 bits become the fraction of a number in [1, 2), less 1.
fn random(result: &str, [x, carry, multiplier]: [&str; 3]) -> String {
    format!(
        "cvt.u64.u32 wide, {carry};\nmad.wide.u32 wide, {x}, {multiplier}, wide;\nmov.b64 {{{x}, {carry}}}, wide;\n\
         shf.r.wrap.b32 bits, {x}, 127, 9;\nmov.b32 {result}, bits;\nsub.ftz.f32 {result}, {result}, 0f3F800000"
    )
}

fn instruction(op: Op, result: &str, [a, b, c]: [String; 3]) -> String {
    match op {
        Op::MulSub => format!("neg.ftz.f32 neg, {c};\nfma.rn.ftz.f32 {result}, {a}, {b}, neg"),
        Op::NegMulAdd => format!("neg.ftz.f32 neg, {a};\nfma.rn.ftz.f32 {result}, neg, {b}, {c}"),
        Op::WordDiv => format!("max.u32 bits, {b}, 1;\ndiv.u32 {result}, {a}, bits"),
        Op::ShiftLeft => format!("shf.l.wrap.b32 {result}, 0, {a}, {b}"),
        Op::ShiftRight => format!("shf.r.wrap.b32 {result}, {a}, 0, {b}"),
        _ => format!(
            "{} {result}, {}",
            mnemonic(op),
            [a, b, c][..op.arity()].join(", ")
        ),
    }
}

/// The instruction for an operation that takes its operands as they are.
fn mnemonic(op: Op) -> &'static str {
    match op {
        Op::Neg => "neg.ftz.f32",
        Op::Abs => "abs.ftz.f32",
        Op::Recip => "rcp.approx.ftz.f32",
        Op::Sqrt => "sqrt.approx.ftz.f32",
        Op::Rsqrt => "rsqrt.approx.ftz.f32",
        Op::Floor => "cvt.rmi.ftz.f32.f32",
        Op::Trunc => "cvt.rzi.ftz.f32.f32",
        Op::Round => "cvt.rni.ftz.f32.f32",
        Op::Sin => "sin.approx.ftz.f32",
        Op::Cos => "cos.approx.ftz.f32",
        Op::Exp2 => "ex2.approx.ftz.f32",
        Op::Log2 => "lg2.approx.ftz.f32",
        Op::Add => "add.ftz.f32",
        Op::Sub => "sub.ftz.f32",
        Op::Mul => "mul.ftz.f32",
        Op::Min => "min.ftz.f32",
        Op::Max => "max.ftz.f32",
        Op::MulAdd => "fma.rn.ftz.f32",
        Op::Less => "setp.lt.ftz.f32",
        Op::LessEqual => "setp.le.ftz.f32",
        Op::Equal => "setp.eq.ftz.f32",
        Op::Not => "not.pred",
        Op::And => "and.pred",
        Op::Or => "or.pred",
        Op::WordAdd => "add.u32",
        Op::WordSub => "sub.u32",
        Op::WordMul => "mul.lo.u32",
        Op::BitAnd => "and.b32",
        Op::BitOr => "or.b32",
        Op::BitXor => "xor.b32",
        Op::WordLess => "setp.lt.u32",
        Op::WordEqual => "setp.eq.u32",
        Op::ToSigned => "cvt.rzi.ftz.s32.f32",
        Op::FromSigned => "cvt.rn.f32.s32",
        Op::FromUnsigned => "cvt.rn.f32.u32",
        Op::Bits | Op::FromBits => "mov.b32",
        Op::MulSub | Op::NegMulAdd | Op::Select | Op::WordDiv | Op::ShiftLeft | Op::ShiftRight => {
            unreachable!("the callers spell these out")
        }
        Op::Atan2 | Op::Wrap => unreachable!("expanded before printing"),
        Op::Exponent | Op::PowerOfTwo | Op::FirstHalf | Op::SecondHalf | Op::FromHalves => {
            unreachable!("only f64 code has these")
        }
    }
}
