//! Flat L-systems in Fractint's notation. A table has five numbers for each line: its start, its end and its colour.

use std::collections::HashMap;

use crate::{Inputs, Table};

/// Rewriting stops before the text grows longer than this, as it does in JWildfire.
const MOST_SYMBOLS: usize = 25_000;
const KOCH_CURVE: &str = "Angle 6\nAxiom F\nF=F+F--F+F";

/// The lines that the turtle draws with a first step of 1.
pub fn lines(inputs: &Inputs) -> Table {
    if inputs.whole("presetId") != -1 {
        return Err(
            "JWildfire's presets are not included; give the `grammar`, and set `presetId` to -1"
                .into(),
        );
    }
    let text = Some(inputs.text("grammar")).filter(|text| !text.is_empty());
    let grammar = Grammar::read(text.unwrap_or(KOCH_CURVE))?;
    let turn = Some(inputs.number("angle")).filter(|&angle| angle != 0.0);
    let commands = grammar.rewritten(inputs.within("iters", 1..=1000)?);
    let mut lines = Vec::new();
    draw(&commands, turn.unwrap_or(grammar.turn), &mut lines);
    if lines.is_empty() {
        return Err("the grammar draws no line".into());
    }
    Ok(lines)
}

struct Grammar {
    axiom: Vec<u8>,
    rules: HashMap<u8, Vec<u8>>,
    /// In degrees.
    turn: f64,
}

impl Grammar {
    fn read(text: &str) -> Result<Self, String> {
        let mut grammar = Self {
            axiom: Vec::new(),
            rules: HashMap::new(),
            turn: 90.0,
        };
        for line in text.to_ascii_uppercase().split(['\r', '\n']) {
            // In JWildfire a comment takes the character before it too.
            let line = line.split_once(';').map_or(line, |(before, _)| {
                before.strip_suffix(|_| true).unwrap_or("")
            });
            let word_after = |keyword| {
                line.split_whitespace()
                    .skip_while(|&word| word != keyword)
                    .nth(1)
            };
            if line.contains(['{', '}']) {
                continue;
            } else if let Some(axiom) = word_after("AXIOM") {
                grammar.axiom = axiom.into();
            } else if let Some((symbol, replacement)) = line.split_once('=') {
                let symbol = symbol
                    .trim()
                    .bytes()
                    .next()
                    .ok_or("a rule of the grammar has no symbol before its `=`")?;
                let replacement = replacement
                    .bytes()
                    .filter(|byte| !byte.is_ascii_whitespace());
                grammar
                    .rules
                    .entry(symbol)
                    .or_insert_with(|| replacement.collect());
            } else if let Some(parts) = word_after("ANGLE") {
                grammar.turn = 360.0
                    / parts
                        .parse::<f64>()
                        .map_err(|_| "the grammar's angle is no number")?;
            }
        }
        match grammar.axiom.len() {
            1..=MOST_SYMBOLS => Ok(grammar),
            _ => Err(format!(
                "the grammar needs an axiom of 1 to {MOST_SYMBOLS} symbols"
            )),
        }
    }

    fn rewritten(&self, rounds: usize) -> Vec<u8> {
        let same: Vec<_> = (0..=u8::MAX).map(|symbol| vec![symbol]).collect();
        let rules: Vec<_> = same
            .iter()
            .map(|same| self.rules.get(&same[0]).unwrap_or(same))
            .collect();
        let mut text = self.axiom.clone();
        for _ in 0..rounds {
            let replaced = text.iter().flat_map(|&symbol| rules[usize::from(symbol)]);
            let next: Vec<_> = replaced.copied().take(MOST_SYMBOLS + 1).collect();
            if next.len() > MOST_SYMBOLS {
                break;
            }
            text = next;
        }
        text
    }
}

#[derive(Clone, Copy)]
struct Turtle {
    place: [f64; 2],
    /// In degrees.
    heading: f64,
    step: f64,
    color: f64,
}

/// A command that cannot be followed ends the drawing.
fn draw(mut commands: &[u8], turn: f64, lines: &mut Vec<f32>) -> Option<()> {
    let mut turtle = Turtle {
        place: [0.0; 2],
        heading: 0.0,
        step: 1.0,
        color: 0.0,
    };
    let (mut saved, mut leftwards) = (Vec::new(), 1.0);
    loop {
        match *commands.split_off_first()? {
            command @ (b'D' | b'F' | b'G' | b'M') => {
                let ([x, y], (sine, cosine)) =
                    (turtle.place, turtle.heading.to_radians().sin_cos());
                turtle.place = [x + turtle.step * cosine, y + turtle.step * sine];
                if matches!(command, b'D' | b'F') {
                    lines.extend(
                        [x, y, turtle.place[0], turtle.place[1], turtle.color]
                            .map(|number| number as f32),
                    );
                }
            }
            b'+' => turtle.heading += leftwards * turn,
            b'-' => turtle.heading -= leftwards * turn,
            b'\\' => turtle.heading += leftwards * number(&mut commands)?,
            b'/' => turtle.heading -= leftwards * number(&mut commands)?,
            b'|' => turtle.heading += 180.0,
            b'!' => leftwards = -leftwards,
            b'[' => saved.push(turtle),
            b']' => turtle = saved.pop()?,
            b'@' => {
                // I inverts the factor and Q takes its root.
                let prefixes = [
                    ("IQ", -0.5),
                    ("QI", -0.5),
                    ("I", -1.0),
                    ("Q", 0.5),
                    ("", 1.0),
                ];
                let (prefix, power) = prefixes
                    .into_iter()
                    .find(|(prefix, _)| commands.starts_with(prefix.as_bytes()))?;
                commands = &commands[prefix.len()..];
                turtle.step *= number(&mut commands)?.powf(power);
            }
            b'C' => turtle.color = number(&mut commands)? / 256.0,
            b'<' => turtle.color += number(&mut commands)? / 256.0,
            b'>' => turtle.color -= number(&mut commands)? / 256.0,
            _ => {}
        }
    }
}

/// Takes a number without a sign from the front.
fn number(commands: &mut &[u8]) -> Option<f64> {
    let mut has_point = false;
    let belongs = |&&byte: &&u8| {
        byte.is_ascii_digit() || byte == b'.' && !std::mem::replace(&mut has_point, true)
    };
    let length = commands.iter().take_while(belongs).count();
    str::from_utf8(commands.split_off(..length)?)
        .ok()?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(grammar: &str, rounds: f64) -> Table {
        lines(
            &Inputs::of(&[("presetId", -1.0), ("angle", 0.0), ("iters", rounds)])
                .with("grammar", grammar),
        )
    }

    #[test]
    fn kochs_curve_has_four_times_the_lines_and_three_times_the_width_at_each_round() {
        let lines = drawn("", 3.0).unwrap();
        assert_eq!(lines.len(), 5 * 64);
        assert!((lines[5 * 63 + 2] - 27.0).abs() < 1e-5);
    }

    #[test]
    fn growth_stops_and_nonsense_is_refused() {
        assert_eq!(drawn("Axiom F\nF=FF", 1000.0).unwrap().len(), 5 << 14);
        for grammar in ["é;", "=", "Axiom ]F", "Axiom @", "Angle x", "Axiom /.F"] {
            assert!(drawn(grammar, 2.0).is_err(), "{grammar}");
        }
    }
}
