//! Arithmetic expressions, as JWildfire's plots hold them.
//!
//! The syntax is that of a Java expression, but only arithmetic is understood: numbers, named values, operators,
//! casts to `int` and `double`, and a fixed list of functions. As in Java, whole numbers divide to a whole number.

use super::functions::{self, Binary, Kind, Operation, Unary};

/// The most characters in a formula.
const MAX_LENGTH: usize = 4096;
/// The most brackets, calls, signs and choices within one another.
const MAX_NESTING: usize = 64;
/// What a function costs, roughly, in operators.
const CALL_COST: usize = 16;

/// A step of a stack machine whose every entry is a list of numbers.
#[derive(Debug, Clone, Copy)]
enum Step {
    Number(f64),
    Variable(usize),
    Unary(Unary),
    Binary(Binary),
    Choose,
}

/// A formula that is ready to be evaluated.
#[derive(Debug)]
pub struct Formula {
    steps: Vec<Step>,
    cost: usize,
}

impl Formula {
    /// Reads a formula of the given variables and constants.
    pub fn parse(
        text: &str,
        variables: &[&str],
        constants: &[(&str, f64)],
    ) -> Result<Self, String> {
        if text.chars().count() > MAX_LENGTH {
            return Err(format!(
                "it is longer than the limit of {MAX_LENGTH} characters"
            ));
        }
        let mut parser = Parser {
            rest: text.trim().trim_end_matches(';'),
            variables,
            constants,
            nesting: 0,
            steps: Vec::new(),
            calls: 0,
        };
        let kind = parser.choice()?;
        if !parser.peek().is_empty() {
            return Err(parser.unexpected());
        }
        numeric(kind, "the result")?;
        Ok(Self {
            cost: parser.steps.len() + CALL_COST * parser.calls,
            steps: parser.steps,
        })
    }

    /// The work of one evaluation, in operators.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// Whether the variable of this number occurs.
    pub fn uses(&self, variable: usize) -> bool {
        self.steps
            .iter()
            .any(|step| matches!(step, Step::Variable(used) if *used == variable))
    }

    /// The values at many places, given a list for each variable. The lists are equally long, and not empty.
    pub fn evaluate(&self, variables: &[&[f64]]) -> Vec<f64> {
        let count = variables[0].len();
        let mut stack = Vec::with_capacity(8 * count);
        for step in &self.steps {
            let end = stack.len();
            match *step {
                Step::Number(number) => stack.resize(end + count, number),
                Step::Variable(index) => stack.extend_from_slice(variables[index]),
                Step::Unary(apply) => apply(&mut stack[end - count..]),
                Step::Binary(apply) => {
                    let (left, right) = stack[end - 2 * count..].split_at_mut(count);
                    apply(left, right);
                    stack.truncate(end - count);
                }
                Step::Choose => {
                    for at in end - 3 * count..end - 2 * count {
                        stack[at] = stack[at + if stack[at] == 0.0 { 2 * count } else { count }];
                    }
                    stack.truncate(end - 2 * count);
                }
            }
        }
        stack
    }
}

struct Parser<'a> {
    rest: &'a str,
    variables: &'a [&'a str],
    constants: &'a [(&'a str, f64)],
    nesting: usize,
    steps: Vec<Step>,
    calls: usize,
}

type Parsed = Result<Kind, String>;

impl<'a> Parser<'a> {
    /// The next number, name or sign. It is empty at the end.
    fn peek(&self) -> &'a str {
        let rest = self.rest.trim_start();
        let is_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '.');
        let word_end = |from| {
            rest[from..]
                .find(|letter| !is_word(letter))
                .map_or(rest.len(), |end| from + end)
        };
        let word = &rest[..word_end(0)];
        if is_number(word)
            && word.ends_with(['e', 'E'])
            && rest[word.len()..].starts_with(['+', '-'])
        {
            &rest[..word_end(word.len() + 1)]
        } else if !word.is_empty() {
            word
        } else if ["<=", ">=", "==", "!=", "&&", "||", "++", "--"]
            .iter()
            .any(|pair| rest.starts_with(pair))
        {
            &rest[..2]
        } else {
            &rest[..rest.chars().next().map_or(0, char::len_utf8)]
        }
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = &self.rest.trim_start()[token.len()..];
        token
    }

    fn accept(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        if found {
            self.take();
        }
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        match self.peek() {
            "" => Err(format!("a `{token}` is missing")),
            _ if self.accept(token) => Ok(()),
            _ => Err(self.unexpected()),
        }
    }

    fn unexpected(&self) -> String {
        match self.peek() {
            "" => "it ends too soon".into(),
            token => format!(
                "`{}` is not arithmetic where it stands",
                token.escape_debug()
            ),
        }
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        if self.nesting == MAX_NESTING {
            return Err(format!(
                "it is nested deeper than the limit of {MAX_NESTING}"
            ));
        }
        self.nesting += 1;
        let kind = parse(self);
        self.nesting -= 1;
        kind
    }

    /// Adds an operation, or does it at once if its operands are known.
    fn apply(&mut self, operation: Operation) {
        match (operation, &mut self.steps[..]) {
            (Operation::Unary(apply), [.., Step::Number(number)]) => {
                apply(std::slice::from_mut(number))
            }
            (Operation::Binary(apply), [.., Step::Number(left), Step::Number(right)]) => {
                apply(std::slice::from_mut(left), &[*right]);
                self.steps.pop();
            }
            (Operation::Unary(apply), _) => self.steps.push(Step::Unary(apply)),
            (Operation::Binary(apply), _) => self.steps.push(Step::Binary(apply)),
        }
    }

    /// A whole expression, which may be `a ? b : c`.
    fn choice(&mut self) -> Parsed {
        let condition = self.operators(0)?;
        if !self.accept("?") {
            return Ok(condition);
        }
        truth(condition, "?")?;
        let first = self.nested(Self::choice)?;
        self.expect(":")?;
        let second = self.nested(Self::choice)?;
        self.steps.push(Step::Choose);
        common(first, second, ":")
    }

    /// Operands joined by operators of at least this rank.
    fn operators(&mut self, least: u8) -> Parsed {
        let mut kind = self.operand()?;
        while let Some((rank, operation)) =
            functions::operator(self.peek()).filter(|(rank, _)| *rank >= least)
        {
            let sign = self.take();
            let both = common(kind, self.operators(rank + 1)?, sign)?;
            self.apply(operation);
            kind = match sign {
                "&&" | "||" => truth(both, sign)?,
                "==" | "!=" => Kind::Truth,
                "<" | "<=" | ">" | ">=" => numeric(both, sign).map(|_| Kind::Truth)?,
                _ => numeric(both, sign)?,
            };
            if kind == Kind::Whole && sign == "/" {
                self.apply(functions::TRUNCATE);
            }
        }
        Ok(kind)
    }

    fn operand(&mut self) -> Parsed {
        let token = self.peek();
        if !matches!(token, "+" | "-" | "!" | "(")
            && !is_number(token)
            && !token.starts_with(char::is_alphabetic)
        {
            return Err(self.unexpected());
        }
        self.take();
        match token {
            "+" => numeric(self.nested(Self::operand)?, token),
            "-" => self
                .prefixed(functions::NEGATE)
                .and_then(|kind| numeric(kind, token)),
            "!" => self
                .prefixed(functions::NOT)
                .and_then(|kind| truth(kind, token)),
            "(" => self.bracket(),
            _ if is_number(token) => self.number(token),
            _ if self.accept("(") => self.call(token),
            _ => self.name(token),
        }
    }

    fn prefixed(&mut self, operation: Operation) -> Parsed {
        let kind = self.nested(Self::operand)?;
        self.apply(operation);
        Ok(kind)
    }

    /// What follows an opening bracket: a cast or an expression.
    fn bracket(&mut self) -> Parsed {
        if self.accept("int") {
            self.expect(")")?;
            numeric(self.prefixed(functions::TRUNCATE)?, "(int)").map(|_| Kind::Whole)
        } else if self.accept("double") || self.accept("float") {
            self.expect(")")?;
            numeric(self.nested(Self::operand)?, "(double)").map(|_| Kind::Real)
        } else {
            let kind = self.nested(Self::choice)?;
            self.expect(")").map(|()| kind)
        }
    }

    fn number(&mut self, token: &str) -> Parsed {
        let (number, kind) = if token.bytes().all(|byte| byte.is_ascii_digit()) {
            let radix = if token.starts_with('0') { 8 } else { 10 };
            (
                i32::from_str_radix(token, radix).ok().map(f64::from),
                Kind::Whole,
            )
        } else {
            (
                token
                    .strip_suffix(['d', 'D', 'f', 'F'])
                    .unwrap_or(token)
                    .parse()
                    .ok(),
                Kind::Real,
            )
        };
        self.steps.push(Step::Number(
            number.ok_or_else(|| format!("`{token}` is not a number"))?,
        ));
        Ok(kind)
    }

    fn name(&mut self, name: &str) -> Parsed {
        let variable = self.variables.iter().position(|known| *known == name);
        let given = self.constants.iter().find(|(known, _)| *known == name);
        let constant = given
            .map(|(_, value)| *value)
            .or_else(|| functions::constant(name));
        let step = variable.map(Step::Variable).or(constant.map(Step::Number));
        self.steps.push(
            step.ok_or_else(|| format!("`{name}` is not one of its variables or constants"))?,
        );
        Ok(Kind::Real)
    }

    fn call(&mut self, name: &str) -> Parsed {
        let (operation, result) = functions::function(name)
            .ok_or_else(|| format!("`{name}` is not an arithmetic function"))?;
        let mut kinds = vec![numeric(self.nested(Self::choice)?, name)?];
        while self.accept(",") {
            kinds.push(numeric(self.nested(Self::choice)?, name)?);
        }
        self.expect(")")?;
        match (operation, kinds.len()) {
            (Operation::Unary(_), 1) | (Operation::Binary(_), 2) => self.apply(operation),
            (Operation::Unary(_), _) => return Err(format!("`{name}` takes one number")),
            (Operation::Binary(_), _) => return Err(format!("`{name}` takes two numbers")),
        }
        self.calls += 1;
        result.map_or_else(|| common(kinds[0], kinds[kinds.len() - 1], name), Ok)
    }
}

fn is_number(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.')
}

fn numeric(kind: Kind, place: &str) -> Parsed {
    match kind {
        Kind::Truth => Err(format!("`{place}` needs a number, not a comparison")),
        _ => Ok(kind),
    }
}

fn truth(kind: Kind, place: &str) -> Parsed {
    match kind {
        Kind::Truth => Ok(kind),
        _ => Err(format!("`{place}` needs a comparison, not a number")),
    }
}

/// The kind that two operands are both taken as.
fn common(first: Kind, second: Kind, place: &str) -> Parsed {
    if first == second {
        return Ok(first);
    }
    numeric(first, place)
        .and(numeric(second, place))
        .map(|_| Kind::Real)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Result<f64, String> {
        Ok(Formula::parse(text, &["x"], &[("param_a", 0.5)])?.evaluate(&[&[-1.0, 3.0]])[1])
    }

    #[test]
    fn formulas_have_javas_values() {
        for (text, expected) in [
            ("1 + 2 * x - 4", 3.0),
            ("10 - x - 2", 5.0),
            ("-x * -2 % 4", 2.0),
            ("1 / 2 * x", 0.0),
            ("x * 1 / 2", 1.5),
            ("-7 / 2", -3.0),
            ("7 / 2. + .5 + 1e-1 * 10 + 2f;", 7.0),
            ("010", 8.0),
            ("(x > 0 ? 3 : 1) / 2", 1.0),
            ("(x > 0 ? 3 : 1.0) / 2", 1.5),
            ("x < 0 ? 1 : x < 2 ? 2 : 3", 3.0),
            ("x == 3 || x < 0 && !(x >= 1) ? 1 : 0", 1.0),
            ("sign(x) / 2", 0.0),
            ("(int) (x * 1.9) / 2 + (double) 1 / 2", 2.5),
            ("max(1, 3) / 2 + Math.max(1, 3) / 2", 2.5),
            ("pow(-1, floor(x)) * sqr(param_a) + cos(pi)", -1.25),
            ("round(-2.5) + MathLib.rint(2.5)", 0.0),
        ] {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn what_is_not_arithmetic_is_named() {
        for (text, named) in [
            ("System.exit(0)", "`System.exit`"),
            ("new Object()", "`new`"),
            ("x; x", "`;`"),
            ("x = 1", "`=`"),
            ("x ^ 2", "`^`"),
            ("x × 2", "`×`"),
            ("--x", "`--`"),
            ("2x", "`2x`"),
            ("y", "`y`"),
            ("pow(x)", "two numbers"),
            ("(x", "`)`"),
            ("x +", "ends"),
            ("x > 1", "needs a number"),
            ("x ? 1 : 2", "needs a comparison"),
        ] {
            let complaint = value(text).unwrap_err();
            assert!(complaint.contains(named), "{text}: {complaint}");
        }
    }

    #[test]
    fn length_and_nesting_are_limited() {
        let wrapped = |depth| format!("{}x{}", "(".repeat(depth), ")".repeat(depth));
        assert_eq!(value(&wrapped(MAX_NESTING)), Ok(3.0));
        assert!(
            value(&wrapped(MAX_NESTING + 1))
                .unwrap_err()
                .contains("nested")
        );
        assert!(value(&"- ".repeat(1000)).unwrap_err().contains("nested"));
        assert_eq!(value(&"+x".repeat(MAX_LENGTH / 2)), Ok(6144.0));
        assert!(
            value(&"+x".repeat(MAX_LENGTH))
                .unwrap_err()
                .contains("longer")
        );
    }
}
