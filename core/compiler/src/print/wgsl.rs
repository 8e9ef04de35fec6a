//! A routine as a WGSL function.

use std::fmt::Write;
use std::ops::Range;

use crate::expand::expanded;
use crate::ir::{Code, Flow, Id, Node};
use crate::limits::WIDE_COST;
use crate::op::Op;
use crate::routine::Routine;

/// A loop's body is repeated until it has this many lines. Mesa's lavapipe silently ends all loops once an invocation has
/// gone round 65535 times, and with bodies this long, the budget of a launch keeps it below that.
const LEAST_BODY_LINES: usize = 2000;

impl Routine {
    /// `fn NAME(record: u32, input: vec3f, channels: Channels) -> vec3f` for a walker, and the same with vec4f for a
    /// pixel. It leaves the new channels in `NAME_channels`, and the weight in `NAME_weight`.
    ///
    /// The shader supplies `numbers: array<vec4u>`, which `record` indexes, `fn random() -> f32`,
    /// `fn table_word(index: u32) -> u32`, and `Channels`, an array of u32 that is long enough. For f64 code it also
    /// supplies the functions of shaders/passes/optional/wide.wgsl.
    pub fn to_wgsl(&self) -> String {
        let (name, vector) = (self.name, format!("vec{}f", self.signature.reals()));
        let mut out = format!(
            "var<private> {name}_weight: f32;\nvar<private> {name}_channels: Channels;\n\
             fn {name}(record: u32, input: {vector}, channels: Channels) -> {vector} {{\nvar output: {vector};\n"
        );
        out += "let p0 = numbers[record];\nlet path = p0.x;\n";
        self.wgsl_paths(&mut out, 0..self.paths.len());
        out + "return output;\n}\n"
    }

    fn wgsl_paths(&self, out: &mut String, paths: Range<usize>) {
        if paths.len() == 1 {
            return body(
                out,
                self,
                &expanded(&self.paths[paths.start].device, self.is_wide()),
            );
        }
        let middle = paths.start.midpoint(paths.end);
        let _ = writeln!(out, "if path < {middle}u {{");
        self.wgsl_paths(out, paths.start..middle);
        *out += "} else {\n";
        self.wgsl_paths(out, middle..paths.end);
        *out += "}\n";
    }
}

fn body(out: &mut String, routine: &Routine, code: &Code) {
    let (name, reals) = (routine.name, routine.signature.reals());
    let (is_f64, mut loaded) = (code.wide_reals(&routine.signature), 0);
    // For each open loop: where its body starts in `out`, and its most rounds.
    let mut loops = Vec::new();
    // A launch of f64 code has that much less of a budget.
    let least_lines = LEAST_BODY_LINES / if routine.is_wide() { WIDE_COST } else { 1 };
    for (id, node) in code.nodes.iter().enumerate() {
        let expression = match *node {
            Node::Input(index) => {
                let value = match index.checked_sub(reals) {
                    None => format!("input[{index}]"),
                    Some(channel) if routine.signature.is_word(index) => {
                        format!("channels[{channel}]")
                    }
                    Some(channel) => format!("bitcast<f32>(channels[{channel}])"),
                };
                if is_f64[id] {
                    format!("widened({value})")
                } else {
                    value
                }
            }
            Node::Word(word) => format!("{word}u"),
            Node::Parameter(index) | Node::WordParameter(index) => {
                let index = index * routine.words_per_number();
                while loaded < index / 4 {
                    loaded += 1;
                    let _ = writeln!(out, "let p{loaded} = numbers[record + {loaded}u];");
                }
                let word = |index: usize| format!("p{}[{}]", index / 4, index % 4);
                match node {
                    _ if is_f64[id] => {
                        format!("wide_from_f64({}, {})", word(index), word(index + 1))
                    }
                    Node::Parameter(_) => format!("bitcast<f32>({})", word(index)),
                    _ => word(index),
                }
            }
            Node::Constant(bits) if is_f64[id] => {
                format!("wide_from_f64({}u, {}u)", bits as u32, bits >> 32)
            }
            Node::Constant(bits) => format!("{:e}f", f64::from_bits(bits) as f32),
            Node::Truth(truth) => truth.to_string(),
            Node::Random(_) if is_f64[id] => "widened(random())".into(),
            Node::Random(_) => "random()".into(),
            Node::Load([index]) => format!("table_word(v{index})"),
            Node::Apply(op, operands) => {
                let names = operands.map(|operand| format!("v{operand}"));
                let is_wide = is_f64[id] || is_f64[operands[0]];
                if is_wide && op != Op::Select {
                    wide_expression(op, names)
                } else {
                    expression(op, names)
                }
            }
            Node::Flow(part, operands) => {
                flow(out, &mut loops, least_lines, part, id, operands);
                continue;
            }
        };
        let _ = writeln!(out, "let v{id} = {expression};");
    }
    let outputs: Vec<_> = code
        .outputs
        .iter()
        .map(|&output| {
            if is_f64[output] {
                format!("narrowed(v{output})")
            } else {
                format!("v{output}")
            }
        })
        .collect();
    let _ = writeln!(
        out,
        "output = vec{reals}f({});",
        outputs[..reals].join(", ")
    );
    for (index, value) in outputs[reals..routine.values()].iter().enumerate() {
        let _ = writeln!(out, "{name}_channels[{index}] = bitcast<u32>({value});");
    }
    let _ = writeln!(out, "{name}_weight = {};", outputs[routine.values()]);
}

/// A `Loop`'s variable counts the rounds that it has left.
fn flow(
    out: &mut String,
    loops: &mut Vec<(usize, u32)>,
    least_lines: usize,
    flow: Flow,
    id: Id,
    [a, b]: [Id; 2],
) {
    let _ = match flow {
        Flow::Variable => writeln!(out, "var v{id} = v{a};"),
        Flow::Read => writeln!(out, "let v{id} = v{a};"),
        Flow::Assign => writeln!(out, "v{a} = v{b};"),
        Flow::Loop { most_rounds } => {
            let _ = writeln!(out, "var v{id} = {most_rounds}u;\nif v{a} {{ loop {{");
            loops.push((out.len(), most_rounds));
            writeln!(out, "{{ v{id}--;")
        }
        Flow::Again => {
            let _ = writeln!(out, "if !v{b} | (v{a} == 0u) {{ break; }} }}");
            let (start, most_rounds) = loops.pop().expect("every end has its loop");
            let body = out.split_off(start);
            let copies = least_lines.div_ceil(body.lines().count());
            writeln!(
                out,
                "{}}} }}",
                body.repeat(copies.min(most_rounds as usize))
            )
        }
    };
}

fn expression(op: Op, [a, b, c]: [String; 3]) -> String {
    match op {
        Op::Neg => format!("-{a}"),
        Op::Abs => format!("abs({a})"),
        Op::Recip => format!("1.0 / {a}"),
        Op::Sqrt => format!("sqrt({a})"),
        Op::Rsqrt => format!("inverseSqrt({a})"),
        Op::Floor => format!("floor({a})"),
        Op::Trunc => format!("trunc({a})"),
        Op::Round => format!("round({a})"),
        Op::Sin => format!("sin({a})"),
        Op::Cos => format!("cos({a})"),
        Op::Exp2 => format!("exp2({a})"),
        Op::Log2 => format!("log2({a})"),
        Op::Add | Op::WordAdd => format!("{a} + {b}"),
        Op::Sub | Op::WordSub => format!("{a} - {b}"),
        Op::Mul | Op::WordMul => format!("{a} * {b}"),
        Op::Min => format!("min({a}, {b})"),
        Op::Max => format!("max({a}, {b})"),
        Op::MulAdd => format!("fma({a}, {b}, {c})"),
        Op::MulSub => format!("fma({a}, {b}, -{c})"),
        Op::NegMulAdd => format!("fma(-{a}, {b}, {c})"),
        Op::Less | Op::WordLess => format!("{a} < {b}"),
        Op::LessEqual => format!("{a} <= {b}"),
        Op::Equal | Op::WordEqual => format!("{a} == {b}"),
        Op::Not => format!("!{a}"),
        Op::And | Op::BitAnd => format!("{a} & {b}"),
        Op::Or | Op::BitOr => format!("{a} | {b}"),
        Op::Select => format!("select({c}, {b}, {a})"),
        Op::WordDiv => format!("{a} / max({b}, 1u)"),
        Op::BitXor => format!("{a} ^ {b}"),
        Op::ShiftLeft => format!("{a} << ({b} & 31u)"),
        Op::ShiftRight => format!("{a} >> ({b} & 31u)"),
        // WGSL stops at the last f32 below 2³¹.
        Op::ToSigned => format!("select(u32(i32({a})), 0x7fffffffu, {a} >= 2147483648.0)"),
        Op::FromSigned => format!("f32(i32({a}))"),
        Op::FromUnsigned => format!("f32({a})"),
        Op::Bits => format!("bitcast<u32>({a})"),
        Op::FromBits => format!("bitcast<f32>({a})"),
        Op::Atan2 | Op::Wrap => unreachable!("expanded before printing"),
        Op::Exponent | Op::PowerOfTwo | Op::FirstHalf | Op::SecondHalf | Op::FromHalves => {
            unreachable!("only f64 code has these")
        }
    }
}

/// An operation on the reals of f64 code, which may be f64s or pairs of f32s.
fn wide_expression(op: Op, [a, b, c]: [String; 3]) -> String {
    match op {
        Op::Neg => format!("-{a}"),
        Op::Sub => format!("wide_add({a}, -{b})"),
        Op::Min => format!("select({a}, {b}, wide_less({b}, {a}))"),
        Op::Max => format!("select({a}, {b}, wide_less({a}, {b}))"),
        Op::MulAdd => format!("wide_add(wide_mul({a}, {b}), {c})"),
        Op::MulSub => format!("wide_add(wide_mul({a}, {b}), -{c})"),
        Op::NegMulAdd => format!("wide_add(wide_mul(-{a}, {b}), {c})"),
        Op::LessEqual => format!("wide_less({a}, {b}) | all({a} == {b})"),
        Op::Equal => format!("all({a} == {b})"),
        Op::Bits => format!("bitcast<u32>(narrowed({a}))"),
        Op::FromBits => format!("widened(bitcast<f32>({a}))"),
        Op::FirstHalf => format!("wide_halves({a}).x"),
        Op::SecondHalf => format!("wide_halves({a}).y"),
        _ => format!(
            "wide_{}({})",
            <&str>::from(op),
            [a, b, c][..op.arity()].join(", ")
        ),
    }
}
