//! A source's literals with all the digits of an f64.
//!
//! naga works out constant expressions such as `0.5 * PI` and keeps only an f32 of each. So for f64 code it is given the
//! text of that expression again, with f64 in place of f32.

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

/// The numbers that a constant expression gives in f64, and those of the constants that it names.
fn numbers_in_f64(expression: &str, source: &str) -> Vec<f64> {
    let mut parts = vec![expression];
    let mut next = 0;
    while let Some(&part) = parts.get(next) {
        for (_, name) in tokens(part) {
            let declaration = declaration_of(name, source);
            parts.extend(declaration.filter(|found| !parts.contains(found)));
        }
        next += 1;
    }
    let text = format!(
        "{}\nconst in_f64 = 1.0lf * ({expression});",
        parts[1..].join("\n")
    );
    let Ok(module) = naga::front::wgsl::parse_str(&with_f64_types(&text)) else {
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

/// The first `const NAME …;` of a source.
fn declaration_of<'a>(name: &str, source: &'a str) -> Option<&'a str> {
    let declares = |&(at, _): &(usize, &str)| {
        let words = tokens(&source[at..]).map(|(_, word)| word);
        words.take(2).eq(["const", name])
    };
    let (start, _) = source.match_indices("const").find(declares)?;
    let (length, _) = tokens(&source[start..]).find(|&(_, word)| word == ";")?;
    Some(&source[start..=start + length])
}

fn with_f64_types(text: &str) -> String {
    let (mut out, mut copied) = (String::new(), 0);
    for (at, word) in tokens(text) {
        let is_shaped = |shape: &&str| {
            matches!(
                shape.as_bytes(),
                [b'v', b'e', b'c', _] | [b'm', b'a', b't', _, b'x', _]
            )
        };
        let replacement = match word.strip_suffix('f').filter(is_shaped) {
            Some(shape) => format!("{shape}<f64> "),
            None if word == "f32" => "f64".into(),
            None => continue,
        };
        out.extend([&text[copied..at], &replacement]);
        copied = at + word.len();
    }
    out + &text[copied..]
}
