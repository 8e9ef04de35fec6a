//! A source's literals with all the digits of an f64.
//!
//! naga works out constant expressions such as `0.5 * PI` and keeps only an f32 of each. So for f64 code it is given the
//! text of that expression again without its types. It works out such abstract numbers in f64.

use flamewright_shaders::tokens;
use naga::{Expression, Literal};

/// A number counts as the source of an f32 that lies within this share of it.
const NEAR: f64 = 1e-6;

/// The number that naga has rounded to `value`, from the `expression` in `source` that it came from.
pub fn exact(value: f32, expression: &str, source: &str) -> f64 {
    let rounded = f64::from(value);
    let distance = |exact: &f64| (exact - rounded).abs();
    let candidates = match expression.trim_end_matches('f').parse() {
        Ok(number) => vec![number],
        Err(_) => numbers_in_f64(expression, source),
    };
    candidates
        .into_iter()
        .filter(|exact| distance(exact) <= NEAR * rounded.abs())
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(rounded)
}

/// The numbers that a constant expression gives in f64.
fn numbers_in_f64(expression: &str, source: &str) -> Vec<f64> {
    let mut parts = vec![("", expression)];
    let mut next = 0;
    while let Some(&(_, part)) = parts.get(next) {
        for (_, name) in tokens(part) {
            let constant = value_of(name, source).map(|value| (name, value));
            parts.extend(constant.filter(|found| !parts.contains(found)));
        }
        next += 1;
    }
    let declaration =
        |&(name, value): &(&str, &str)| format!("const {name} = {};", without_types(value));
    let constants: String = parts[1..].iter().map(declaration).collect();
    let parse_as = |shape| {
        let text = format!(
            "{constants} const in_f64: {shape} = {};",
            without_types(expression)
        );
        naga::front::wgsl::parse_str(&text).ok()
    };
    let Some(module) = ["f64", "vec2<f64>", "vec3<f64>", "vec4<f64>"]
        .into_iter()
        .find_map(parse_as)
    else {
        return Vec::new();
    };
    let number = |(_, expression): (_, &Expression)| match *expression {
        Expression::Literal(Literal::F64(number)) => Some(number),
        _ => None,
    };
    module
        .global_expressions
        .iter()
        .filter_map(number)
        .collect()
}

/// The expression in the first `const NAME = …;` of a source.
fn value_of<'a>(name: &str, source: &'a str) -> Option<&'a str> {
    let declares = |&(at, _): &(usize, &str)| {
        let words = tokens(&source[at..]).map(|(_, word)| word);
        words.take(2).eq(["const", name])
    };
    let rest = &source[source.match_indices("const").find(declares)?.0..];
    let [start, end] = ["=", ";"].map(|sign| tokens(rest).find(|&(_, word)| word == sign));
    rest.get(start?.0 + 1..end?.0)
}

/// An expression without the `f` of `vec2f` and `0.1f`, and without conversions to f32.
fn without_types(expression: &str) -> String {
    let text = expression.replace("<f32>", "").replace("f32(", "(1.0 * ");
    let (mut out, mut copied) = (String::new(), 0);
    for (at, word) in tokens(&text) {
        if let [b'v', b'e', b'c', _, b'f']
        | [b'm', b'a', b't', _, b'x', _, b'f']
        | [b'0'..=b'9', .., b'f'] = word.as_bytes()
            && !word.starts_with("0x")
        {
            out += &text[copied..at + word.len() - 1];
            copied = at + word.len();
        }
    }
    out + &text[copied..]
}

#[cfg(test)]
mod tests {
    use std::f64::consts::{FRAC_PI_2, PI};

    use super::exact;

    #[test]
    fn constant_expressions_are_worked_out_again_with_all_digits() {
        let source = "const PI = 3.141592653589793; const HALF: f32 = 0.5 * PI;";
        for (expression, wanted) in [
            ("0.1f", 0.1),
            ("PI", PI),
            ("HALF", FRAC_PI_2),
            ("vec2f(2.0f, PI) / f32(3)", 2.0 / 3.0),
        ] {
            assert_eq!(
                exact(wanted as f32, expression, source),
                wanted,
                "{expression}"
            );
        }
    }
}
