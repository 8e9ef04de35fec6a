//! The operators, functions and constants of formulas.

use std::f64::consts;

/// What a part of a formula stands for. All are held as `f64`, a truth as 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    Whole,
    Real,
    Truth,
}

/// Replaces each number of a list.
pub type Unary = fn(&mut [f64]);
/// Combines each number of the second list into its partner in the first.
pub type Binary = fn(&mut [f64], &[f64]);

#[derive(Debug, Clone, Copy)]
pub enum Operation {
    Unary(Unary),
    Binary(Binary),
}

/// Makes an operation on lists from one on numbers.
macro_rules! each {
    (|$a:ident| $value:expr) => {
        Operation::Unary(|list| {
            for number in list {
                let $a = *number;
                *number = $value;
            }
        })
    };
    (|$a:ident, $b:ident| $value:expr) => {
        Operation::Binary(|left, right| {
            for (number, &$b) in left.iter_mut().zip(right) {
                let $a = *number;
                *number = $value;
            }
        })
    };
}

pub const NEGATE: Operation = each!(|a| -a);
pub const NOT: Operation = each!(|a| 1.0 - a);
pub const TRUNCATE: Operation = each!(|a| a.trunc());

/// An operator's rank, which is higher if it binds more tightly, and what it does.
pub fn operator(sign: &str) -> Option<(u8, Operation)> {
    Some(match sign {
        "||" => (0, each!(|a, b| a.max(b))),
        "&&" => (1, each!(|a, b| a.min(b))),
        "==" => (2, each!(|a, b| f64::from(a == b))),
        "!=" => (2, each!(|a, b| f64::from(a != b))),
        "<" => (3, each!(|a, b| f64::from(a < b))),
        "<=" => (3, each!(|a, b| f64::from(a <= b))),
        ">" => (3, each!(|a, b| f64::from(a > b))),
        ">=" => (3, each!(|a, b| f64::from(a >= b))),
        "+" => (4, each!(|a, b| a + b)),
        "-" => (4, each!(|a, b| a - b)),
        "*" => (5, each!(|a, b| a * b)),
        "/" => (5, each!(|a, b| a / b)),
        "%" => (5, each!(|a, b| a % b)),
        _ => return None,
    })
}

fn without_class(name: &str) -> &str {
    name.strip_prefix("MathLib.")
        .or(name.strip_prefix("Math."))
        .unwrap_or(name)
}

/// A function of JWildfire's `MathLib` or Java's `Math`, and the kind of its result unless that is its operands'.
pub fn function(name: &str) -> Option<(Operation, Option<Kind>)> {
    let bare = without_class(name);
    let operation = match bare {
        "abs" | "fabs" | "iabs" => each!(|a| a.abs()),
        "acos" => each!(|a| a.acos()),
        "acosh" => each!(|a| a.acosh()),
        "asin" => each!(|a| a.asin()),
        "atan" => each!(|a| a.atan()),
        "atan2" => each!(|a, b| a.atan2(b)),
        "cbrt" => each!(|a| a.cbrt()),
        "ceil" => each!(|a| a.ceil()),
        "cos" => each!(|a| a.cos()),
        "cosh" => each!(|a| a.cosh()),
        "erf" => each!(|a| error_function(a)),
        "exp" => each!(|a| a.exp()),
        "floor" => each!(|a| a.floor()),
        "fmod" => each!(|a, b| a % b),
        "frac" => each!(|a| a.fract()),
        "hypot" => each!(|a, b| a.hypot(b)),
        "lgamma" => each!(|a| log_gamma(a)),
        "log" => each!(|a| a.ln()),
        "log10" => each!(|a| a.log10()),
        "max" | "iMax" => each!(|a, b| if a > b || a.is_nan() { a } else { b }),
        "min" | "iMin" => each!(|a, b| if a < b || a.is_nan() { a } else { b }),
        "pow" => each!(|a, b| if b == 2.0 { a * a } else { a.powf(b) }),
        "rint" => each!(|a| a.round_ties_even()),
        "round" => each!(|a| (a + 0.5).floor()),
        "sign" | "signum" => each!(|a| f64::from(a > 0.0) - f64::from(a < 0.0)),
        "sin" => each!(|a| a.sin()),
        "sinh" => each!(|a| a.sinh()),
        "sqr" => each!(|a| a * a),
        "sqrt" => each!(|a| a.sqrt()),
        "tan" => each!(|a| a.tan()),
        "tanh" => each!(|a| a.tanh()),
        "trunc" => TRUNCATE,
        _ => return None,
    };
    let kind = match (name, bare) {
        ("Math.abs" | "Math.max" | "Math.min", _) => None,
        ("Math.round", _) | (_, "iabs" | "iMax" | "iMin" | "sign") => Some(Kind::Whole),
        _ => Some(Kind::Real),
    };
    Some((operation, kind))
}

pub fn constant(name: &str) -> Option<f64> {
    Some(match without_class(name) {
        "pi" | "PI" | "M_PI" => consts::PI,
        "E" | "M_E" => consts::E,
        "EPSILON" => 1e-8,
        "M_1_2PI" => consts::TAU.recip(),
        "M_1_PI" => consts::FRAC_1_PI,
        "M_2PI" => consts::TAU,
        "M_2_PI" => consts::FRAC_2_PI,
        "M_LOG2E" => consts::LOG2_E,
        "M_PI_2" => consts::FRAC_PI_2,
        "M_PI_4" => consts::FRAC_PI_4,
        "M_SQRT2" => consts::SQRT_2,
        _ => return None,
    })
}

/// Formula 7.1.26 of Abramowitz and Stegun, which is right to 1.5e-7.
fn error_function(x: f64) -> f64 {
    let t = (1.0 + 0.3275911 * x.abs()).recip();
    let terms = [
        1.061405429,
        -1.453152027,
        1.421413741,
        -0.284496736,
        0.254829592,
    ];
    let series = terms.iter().fold(0.0, |sum, term| (sum + term) * t);
    (1.0 - series * (-x * x).exp()).copysign(x)
}

/// Stirling's series, taken eight further along, where it is right to 1e-7.
fn log_gamma(x: f64) -> f64 {
    let far = x + 8.0;
    let skipped: f64 = (0..8).map(|step| x + f64::from(step)).product();
    let correction = (1.0 - (30.0 * far * far).recip()) / (12.0 * far);
    (far - 0.5) * far.ln() - far + 0.5 * consts::TAU.ln() + correction - skipped.ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn special_functions_have_their_known_values() {
        assert!((error_function(-1.0) + 0.8427008).abs() < 1e-6);
        assert!((log_gamma(5.0) - 24_f64.ln()).abs() < 1e-6);
    }
}
