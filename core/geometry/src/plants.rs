//! L-systems in space, in the notation of Laurens Lapré's Lparser as JWildfire reads it.
//!
//! A table has twelve numbers for each triangle: its corners, and then its colour. With `color_mode` 2 that is red,
//! green and blue, and otherwise three times the colour coordinate.

use std::array::from_fn;
use std::f64::consts::{FRAC_1_SQRT_2, PI, TAU};

use crate::random::Java;
use crate::vector::Vector;
use crate::{Inputs, MAX_NUMBERS, Table};

const MOST_SYMBOLS: usize = 1 << 22;
/// The most symbols that all the rounds of rewriting may read together.
const MOST_REWRITTEN: usize = 1 << 26;
const MOST_NESTED: usize = 1024;
const MOST_CORNERS: usize = 400;
/// Symbols that stay as they are if they have no rule. All others then turn into `_`.
const COMMANDS: &[u8] = b"+-&^<>%|!?:;'\"c[]{}FftgZz*$~.0123456789()";
const SHRUB: &str =
    "recursion 4\nangle 30\nthickness 15\naxiom A\nrule A=F'[&A]>(120)[&A]>(120)[&A]";
/// The turtle's axes.
const AHEAD: usize = 0;
const LEFT: usize = 1;
const UP: usize = 2;

pub fn triangles(inputs: &Inputs) -> Table {
    let text = match inputs.text("grammar") {
        "" if inputs.whole("presetId") > 0 => {
            return Err("JWildfire's presets are not included; give the `grammar`".into());
        }
        "" => SHRUB,
        text => text,
    };
    let grammar = Grammar::read(text)?;
    let mut drawing = Drawing {
        turtle: Turtle {
            place: Vector::default(),
            axes: [[0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]].map(Vector),
            step: 1.0,
            turn: grammar.turn,
            thickness: grammar.thickness,
            color: 2,
            tube_end: None,
        },
        saved: Vec::new(),
        corners: None,
        interrupted: Vec::new(),
        nesting: 0,
        fan: Vec::new(),
        random: Java::new(1),
        sets_rgb: inputs.whole("color_mode") >= 2,
        table: Vec::new(),
        grammar: &grammar,
    };
    let commands = grammar.rewritten()?;
    // JWildfire never follows the last command.
    for at in 1..commands.len() {
        drawing.follow(commands[at - 1], &commands[at..])?;
        if drawing.table.len() > MAX_NUMBERS {
            return Err(format!(
                "the grammar draws more triangles than the limit of {}",
                MAX_NUMBERS / 12
            ));
        }
    }
    drawing.table.resize(drawing.table.len().max(12), 0.0);
    Ok(drawing.table)
}

struct Grammar {
    axiom: Vec<u8>,
    rules: [Option<Vec<u8>>; 256],
    rounds: usize,
    turn: f64,
    /// A branch's width as a share of its length, and its least width.
    thickness: f64,
    least_width: f64,
    /// Branches are joined tubes and not blocks.
    has_tubes: bool,
    colors: [[f64; 3]; 100],
}

impl Grammar {
    fn read(text: &str) -> Result<Self, String> {
        let mut grammar = Self {
            axiom: Vec::new(),
            rules: from_fn(|_| None),
            rounds: 1,
            turn: PI / 4.0,
            thickness: 1.0,
            least_width: 0.0,
            has_tubes: true,
            colors: from_fn(standard_color),
        };
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.len() >= 5) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if !line.is_empty() && grammar.read_line(line).is_none() {
                return Err(format!("line {number} of the grammar cannot be read"));
            }
        }
        Ok(grammar)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (keyword, value) = line.split_once(' ')?;
        let symbols: String = value.split_whitespace().collect();
        let number = symbols.parse::<f64>().ok();
        match keyword {
            "axiom" => self.axiom = symbols.into(),
            "rule" => {
                let (symbol, replacement) = symbols.split_once('=')?;
                self.rules[usize::from(symbol.bytes().next()?)]
                    .get_or_insert_with(|| replacement.into());
            }
            "recursion" => self.rounds = number? as usize,
            "angle" => self.turn = number?.to_radians(),
            "thickness" => self.thickness = number? / 100.0,
            "min_thickness" => self.least_width = number? / 100.0,
            "shape" => self.has_tubes = number? == 1.0,
            "color" => {
                let mut numbers = value
                    .split_whitespace()
                    .map(|word| word.parse::<f64>().ok());
                for channel in self.colors.get_mut(numbers.next()?? as usize)? {
                    *channel = numbers.next()?? / 255.0;
                }
            }
            "mutation" | "switch_yz" | "trace" | "poly_limit" | "no_wait" => {}
            _ => return None,
        }
        Some(())
    }

    fn rewritten(&self) -> Result<Vec<u8>, String> {
        let unruled = |symbol| {
            vec![if COMMANDS.contains(&symbol) {
                symbol
            } else {
                b'_'
            }]
        };
        let rules: [_; 256] = from_fn(|symbol| {
            self.rules[symbol]
                .clone()
                .unwrap_or_else(|| unruled(symbol as u8))
        });
        let (mut text, mut work) = (self.axiom.clone(), 0);
        for _ in 0..self.rounds {
            work += text.len() + 100;
            let replaced = text.iter().flat_map(|&symbol| &rules[usize::from(symbol)]);
            text = replaced.copied().take(MOST_SYMBOLS + 1).collect();
            if text.len() > MOST_SYMBOLS || work > MOST_REWRITTEN {
                return Err(format!(
                    "the grammar grows beyond the limit of {MOST_SYMBOLS} symbols, or {MOST_REWRITTEN} in all rounds"
                ));
            }
        }
        Ok(text)
    }
}

/// The colours that the notation numbers: six light hues, five dark ones and greys.
fn standard_color(number: usize) -> [f64; 3] {
    let hue = |sixth: usize, low, high| {
        [0, 4, 2].map(|lead| {
            if matches!((sixth + lead) % 6, 5 | 0 | 1) {
                high
            } else {
                low
            }
        })
    };
    match number {
        2..=7 => hue(number - 2, 0.4, 0.8),
        8..=11 => hue(number - 6, 0.2, 0.5),
        12 => hue(0, 0.2, 0.6),
        14 => [0.75; 3],
        15 => [1.0; 3],
        _ => [0.5; 3],
    }
}

#[derive(Clone, Copy)]
struct Turtle {
    place: Vector,
    axes: [Vector; 3],
    step: f64,
    turn: f64,
    thickness: f64,
    color: i32,
    /// The colour of the last tube, and the centre and the corners of its end.
    tube_end: Option<(i32, Vector, [Vector; 8])>,
}

impl Turtle {
    fn rotate(&mut self, about: usize, angle: f64) {
        let (axis, (sine, cosine)) = (self.axes[about], angle.sin_cos());
        for other in [(about + 1) % 3, (about + 2) % 3] {
            let old = self.axes[other];
            self.axes[other] =
                (old * cosine + axis.cross(old) * sine + axis * (axis.dot(old) * (1.0 - cosine)))
                    .unit();
        }
    }

    /// Rolls until left is level.
    fn level(&mut self) {
        let (ahead, sky) = (self.axes[AHEAD], Vector([0.0, 0.0, 1.0]));
        if ahead != sky {
            let left = sky.cross(ahead);
            self.axes = [ahead, left, ahead.cross(left)];
        }
    }
}

struct Drawing<'a> {
    grammar: &'a Grammar,
    turtle: Turtle,
    saved: Vec<Turtle>,
    /// The polygon that is open.
    corners: Option<Vec<Vector>>,
    /// The polygons that another has interrupted. JWildfire never removes one, and resumes the one at `nesting`.
    interrupted: Vec<Vec<Vector>>,
    nesting: usize,
    /// The last corner of each triangle since the last `{`. JWildfire draws them all again for an outer polygon, and
    /// takes the drawing's first corner for one that it lacks.
    fan: Vec<usize>,
    /// JWildfire's random turns are new for each render, so any are right.
    random: Java,
    sets_rgb: bool,
    table: Vec<f32>,
}

impl Drawing<'_> {
    /// The symbols of an argument in brackets are then followed too, as in JWildfire.
    fn follow(&mut self, command: u8, rest: &[u8]) -> Result<(), String> {
        let takes_argument = b"+-&^<>~t!?:;'\"cFZfzg".contains(&command) && rest[0] == b'(';
        let given = takes_argument
            .then(|| argument(&rest[1..]).ok_or("a bracket of the grammar holds no number"))
            .transpose()?;
        let turtle = &mut self.turtle;
        let angle = given.map_or(turtle.turn, f64::to_radians);
        let distance = given.unwrap_or(
            turtle.step
                * if matches!(command, b'Z' | b'z') {
                    0.5
                } else {
                    1.0
                },
        );
        match command {
            b'+' => turtle.rotate(UP, -angle),
            b'-' => turtle.rotate(UP, angle),
            b'^' => turtle.rotate(LEFT, -angle),
            b'&' => turtle.rotate(LEFT, angle),
            b'<' => turtle.rotate(AHEAD, -angle),
            b'>' => turtle.rotate(AHEAD, angle),
            b'|' => turtle.rotate(UP, PI),
            b'%' => turtle.rotate(AHEAD, PI),
            b'$' => turtle.level(),
            b'~' => {
                for axis in [UP, LEFT, AHEAD] {
                    turtle.rotate(
                        axis,
                        given.map_or(6.0, f64::to_radians) * (2.0 * self.random.uniform() - 1.0),
                    );
                }
            }
            b't' => {
                let [x, y, _] = turtle.axes[AHEAD].0;
                turtle.rotate(LEFT, given.unwrap_or(0.2) * x.hypot(y));
            }
            b'!' => turtle.thickness *= given.unwrap_or(0.7),
            b'?' => turtle.thickness *= given.unwrap_or(1.0 / 0.7),
            b':' => turtle.turn *= given.unwrap_or(0.9),
            b';' => turtle.turn *= given.unwrap_or(1.0 / 0.9),
            b'\'' => turtle.step *= given.unwrap_or(0.9),
            b'"' => turtle.step *= given.unwrap_or(1.0 / 0.9),
            b'c' => {
                turtle.color = given.map_or(turtle.color.saturating_add(1), |color| color as i32)
            }
            b'F' | b'Z' => self.branch(distance),
            b'f' | b'z' | b'g' => turtle.place = turtle.place + turtle.axes[AHEAD] * distance,
            b'[' => self.saved.push(*turtle),
            b']' => {
                *turtle = self
                    .saved
                    .pop()
                    .ok_or("the grammar has a `]` without a `[`")?
            }
            b'{' => self.open_polygon(),
            b'}' => self.close_polygon(),
            _ => {}
        }
        if let Some(corners) = self
            .corners
            .as_mut()
            .filter(|_| matches!(command, b'f' | b'z' | b'.'))
        {
            corners.push(self.turtle.place);
        }
        if self.saved.len().max(self.nesting) > MOST_NESTED
            || self
                .corners
                .as_ref()
                .is_some_and(|corners| corners.len() > MOST_CORNERS)
        {
            return Err(format!(
                "brackets may nest {MOST_NESTED} deep, and a polygon may have {MOST_CORNERS} corners"
            ));
        }
        Ok(())
    }

    fn open_polygon(&mut self) {
        self.fan.clear();
        if let Some(outer) = self.corners.replace(Vec::new()) {
            self.nesting += 1;
            if self.interrupted.len() <= MOST_NESTED {
                self.interrupted.push(outer);
            }
        }
    }

    fn close_polygon(&mut self) {
        let corners = self.corners.take().unwrap_or_default();
        if corners.len() >= 3 {
            self.fan.extend(2..corners.len());
            self.fan.truncate(MOST_CORNERS);
            let first = self
                .table
                .first_chunk()
                .map_or(corners[0], |first| Vector(first.map(f64::from)));
            for last in self.fan.clone() {
                let triangle =
                    [0, last - 1, last].map(|corner| corners.get(corner).copied().unwrap_or(first));
                // JWildfire forgets to scale the red, green and blue of a polygon, which is then nearly black.
                self.triangle(triangle, |channel| channel / 255.0);
            }
        }
        if self.nesting > 0 {
            self.nesting -= 1;
            self.corners = self.interrupted.get(self.nesting).cloned();
        }
    }

    fn branch(&mut self, distance: f64) {
        let turtle = &mut self.turtle;
        let (start, along) = (turtle.place, turtle.axes[AHEAD] * distance);
        turtle.place = start + along;
        if along.length() == 0.0 {
            return;
        }
        let width = self
            .grammar
            .least_width
            .max(along.length() * turtle.thickness);
        let up = turtle.axes[UP].unit();
        let aside = along.cross(up).unit();
        let radius = width
            * if self.grammar.has_tubes {
                0.5
            } else {
                FRAC_1_SQRT_2
            };
        let mut near: [_; 8] = from_fn(|corner| {
            let (sine, cosine) = (TAU * (1.0 - corner as f64) / 8.0).sin_cos();
            start + (up * cosine + aside * sine) * radius
        });
        let far = near.map(|corner| corner + along);
        let stride = if self.grammar.has_tubes { 1 } else { 2 };
        if self.grammar.has_tubes {
            if let Some((color, centre, ring)) =
                turtle.tube_end.replace((turtle.color, turtle.place, far))
                && color == turtle.color
                && (centre - start).length() < 1.0
            {
                let gap = |corner: &usize| (ring[*corner] - near[0]).length();
                let nearest = (0..8)
                    .min_by(|a, b| gap(a).total_cmp(&gap(b)))
                    .unwrap_or_default();
                near = from_fn(|corner| ring[(nearest + corner) % 8]);
            }
        } else {
            self.quadrangle([0, 2, 4, 6].map(|corner| near[corner]));
            self.quadrangle([6, 4, 2, 0].map(|corner| far[corner]));
        }
        for corner in (0..8).step_by(stride) {
            let next = (corner + stride) % 8;
            self.quadrangle([near[corner], far[corner], far[next], near[next]]);
        }
        // In JWildfire a branch's corners displace those of a polygon that is open.
        let displacing = near.iter().chain(&far).step_by(stride);
        self.corners
            .iter_mut()
            .flatten()
            .zip(displacing)
            .for_each(|(corner, &new)| *corner = new);
    }

    fn quadrangle(&mut self, [a, b, c, d]: [Vector; 4]) {
        for corners in [[a, b, c], [a, c, d]] {
            self.triangle(corners, |channel| (256.0 * channel).floor() / 255.0);
        }
    }

    fn triangle(&mut self, corners: [Vector; 3], scaled: fn(f64) -> f64) {
        let number = self.turtle.color;
        let color = match self.sets_rgb {
            true => self.grammar.colors[number.clamp(0, 99) as usize].map(scaled),
            false => [f64::from(number) / 100.0; 3],
        };
        self.table.extend(
            corners
                .into_iter()
                .chain([Vector(color)])
                .flat_map(Vector::numbers),
        );
    }
}

/// The number before the next closing bracket.
fn argument(text: &[u8]) -> Option<f64> {
    let end = text.iter().take(64).position(|&byte| byte == b')')?;
    str::from_utf8(&text[..end]).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(grammar: &str) -> Table {
        triangles(&Inputs::of(&[("presetId", 0.0), ("color_mode", 0.0)]).with("grammar", grammar))
    }

    #[test]
    fn a_block_of_full_thickness_is_a_unit_cube() {
        let table = drawn("shape 0\naxiom F_").unwrap();
        assert_eq!(table.len(), 12 * 12);
        for corner in table
            .chunks(12)
            .flat_map(|triangle| triangle[..9].chunks(3))
        {
            assert!(
                [corner[0], corner[1], corner[2] - 0.5]
                    .iter()
                    .all(|part| (part.abs() - 0.5).abs() < 1e-6)
            );
        }
    }

    #[test]
    fn a_ternary_shrub_has_forty_tubes() {
        assert_eq!(drawn("").unwrap().len(), 40 * 16 * 12);
    }

    #[test]
    fn nonsense_and_endless_growth_are_refused() {
        let growing = [
            "recursion 1e30\naxiom F",
            "recursion 99\naxiom F\nrule F=FFFF",
            "recursion 11\naxiom [\nrule [=[[",
        ];
        for grammar in [
            "axiom ]]",
            "axiom F(",
            "color 500 1 1 1",
            "rule =F",
            "ééééé",
        ]
        .iter()
        .chain(&growing)
        {
            assert!(drawn(grammar).is_err(), "{grammar}");
        }
    }
}
