//! The spacing of Maurer's lines along a curve, and statistics of the lines, from which shares are turned into values.

use std::array::from_fn;
use std::f64::consts::{E, FRAC_PI_2, PI, TAU};

use crate::Inputs;
use crate::random::Java;

const SAMPLES: usize = 1000;
const ROSE: i32 = 3;
const BUTTERFLY: i32 = 12;

/// Four numbers: the angle between a line's ends, the turns that all lines span, the number of cosets and the angle
/// between them. Then come sorted samples of five measures: length, steepness, angle about the origin, speed and turns.
///
/// JWildfire takes new samples for each render, so any are right.
pub fn statistics(inputs: &Inputs) -> Vec<f32> {
    let kind = inputs.whole("curve_mode");
    let own = ["a", "b", "c", "d", "e", "f", "g", "h"].map(|name| inputs.number(name));
    let spacing = spacing(inputs, turns_to_close(kind, own));
    let [first, last, pace] =
        ["meta_min_step", "meta_max_step", "meta_step_diff"].map(|name| inputs.number(name));
    let (mut random, mut measures) = (Java::new(1), from_fn::<Vec<f64>, 5, _>(|_| Vec::new()));
    for _ in 0..SAMPLES {
        let ([mut stride, mut turns, ..], mut shape) = (spacing, own);
        let advance = pace * (random.uniform() * ((last - first) / pace).trunc()).trunc();
        match inputs.whole("meta_mode") {
            1 => {
                stride = (first + advance + 0.01 * E * inputs.number("irrationalize")).to_radians();
                turns = inputs.number("line_count") * stride / TAU;
            }
            mode @ 2..=7 => shape[mode as usize - 2] = first + advance,
            9 => [shape[0], shape[1]] = [first + advance, own[1] + advance],
            _ => {}
        }
        let t = TAU * turns * random.uniform();
        let [start, end] = [t, t + stride].map(|t| curve(kind, shape, t));
        let [across, up] = [0, 1].map(|axis| end[axis] - start[axis]);
        // JWildfire knows only the rose's velocity, and samples the angle from that and not from the start.
        let (mut speed, mut apart) = (0.0, -1.0);
        if kind == ROSE {
            let [before, after] = [t - 1e-6, t + 1e-6].map(|t| curve(kind, shape, t));
            let [x, y] = [0, 1].map(|axis| (after[axis] - before[axis]) / 2e-6);
            (speed, apart) = (
                x.hypot(y),
                (x * end[1] - y * end[0])
                    .abs()
                    .atan2(x * end[0] + y * end[1]),
            );
        }
        let sample = [
            across.hypot(up),
            across.abs().atan2(up.abs()) / FRAC_PI_2,
            apart,
            speed,
            t / TAU,
        ];
        measures
            .iter_mut()
            .zip(sample)
            .for_each(|(measure, value)| measure.push(value));
    }
    measures
        .iter_mut()
        .for_each(|measure| measure.sort_by(f64::total_cmp));
    spacing
        .iter()
        .chain(measures.iter().flatten())
        .map(|&number| number as f32)
        .collect()
}

fn spacing(inputs: &Inputs, closing_turns: f64) -> [f64; 4] {
    let [degrees, count] = ["theta_step_size", "line_count"].map(|name| inputs.number(name));
    let (period, count) = match inputs.whole("cosets_mode") {
        1 => (1.0, count.floor()),
        2 => (closing_turns, count.floor()),
        3 => (closing_turns, (count.floor() * closing_turns).trunc()),
        _ => {
            let stride = degrees.to_radians() + inputs.number("irrationalize") * 0.01 * E / 360.0;
            return [stride, count * stride / TAU, 1.0, 0.0];
        }
    };
    let (skip, unit) = (degrees.floor(), TAU * period / count);
    let cosets = common_divisor(skip, count);
    [
        skip * unit,
        period * skip.abs() * count.signum() / cosets,
        cosets,
        unit,
    ]
}

fn common_divisor(a: f64, b: f64) -> f64 {
    let (mut a, mut b) = (a.abs() as u32, b.abs() as u32);
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a.into()
}

fn turns_to_close(kind: i32, [a, b, c, ..]: [f64; 8]) -> f64 {
    let is_odd = |number: f64| number % 2.0 != 0.0;
    match kind {
        ROSE if (a / b).fract() == 0.0 && is_odd(a / b) && c == 0.0 => 0.5,
        ROSE if (a / b).fract() != 0.0 && a.fract() == 0.0 && b.fract() == 0.0 => {
            let [petals, turns] = [a, b].map(|number| number / common_divisor(a, b));
            if is_odd(petals) && is_odd(turns) {
                0.5 * turns
            } else {
                turns
            }
        }
        BUTTERFLY => PI * PI,
        _ => 1.0,
    }
}

/// The same curves as in maurer_lines.wgsl.
fn curve(kind: i32, [a, b, c, d, e, f, g, h]: [f64; 8], t: f64) -> [f64; 2] {
    let polar = |radius: f64, angle: f64| [radius * angle.cos(), radius * angle.sin()];
    let sum = |[x, y]: [f64; 2], [u, v]: [f64; 2]| [x + u, y + v];
    let gielis = |lobes: f64, [root, first, second]: [f64; 3], [width, height]: [f64; 2]| {
        let [x, y] = polar(1.0, 0.25 * lobes * t);
        ((x / width).abs().powf(first) + (y / height).abs().powf(second)).powf(-1.0 / root)
    };
    let petal = (a / b * t).cos();
    match kind {
        1 => {
            let (half, around) = (PI / a.floor(), t.abs() % TAU);
            polar(half.cos() / (around % (2.0 * half) - half).cos(), around)
        }
        2 => [a * t.cos(), b * t.sin()],
        ROSE => polar(petal + c, t),
        4 => sum(polar(a + b, t), polar(-c, (a + b) / b * t)),
        5 => sum(polar(a - b, t), polar(c, (b - a) / b * t)),
        6 => [(a * t + c).sin(), (b * t).sin()],
        7 => polar(1.0 / petal + c, t),
        8 => polar(gielis(a, [b, c, d], [1.0; 2]), t),
        9 => polar(2.0 + 0.5 * (a * t).sin(), t + (b * t).sin() / c),
        10 => sum(
            sum(polar(1.0 / a, t), polar(1.0 / b, 6.0 * t)),
            polar(1.0 / c, FRAC_PI_2 - 14.0 * t),
        ),
        11 => [(a * t).sin() * (c * t).cos(), (b * t).sin() * (c * t).sin()],
        BUTTERFLY => polar(
            0.5 * (t.cos().exp() - (t / 12.0).sin().powi(5)) - (4.0 * t).cos(),
            FRAC_PI_2 - t,
        ),
        13 => polar(2.0 - (a * t).cos() - (a * b * t).cos(), t),
        14 => polar((a * b * t).cos() - (a * t).cos(), t),
        15 => polar(0.5 * (petal + (c * a / b * t).cos()), t),
        16 => polar(0.5 * (petal - (c * a / b * t).cos()), t),
        17 => [(a, t.cos(), c), (b, t.sin(), d)]
            .map(|(size, wave, power)| size * wave.abs().powf(2.0 / power).copysign(wave)),
        18 => polar(petal * gielis(c, [d, e, f], [g, h]), t),
        _ => polar(a, t),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roses_close_after_the_known_turns() {
        for (a, b, turns) in [
            (3.0, 1.0, 0.5),
            (2.0, 1.0, 1.0),
            (10.0, 6.0, 1.5),
            (2.0, 3.0, 3.0),
        ] {
            let shape = [a, b, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
            assert_eq!(turns_to_close(ROSE, shape), turns);
            let [start, end] = [0.3, 0.3 + TAU * turns].map(|t| curve(ROSE, shape, t));
            assert!((start[0] - end[0]).hypot(start[1] - end[1]) < 1e-9);
        }
    }

    #[test]
    fn steps_of_72_degrees_make_72_pentagons() {
        let inputs = Inputs::of(&[
            ("theta_step_size", 72.0),
            ("line_count", 360.0),
            ("cosets_mode", 1.0),
        ]);
        assert_eq!(spacing(&inputs, 1.0)[1..3], [1.0, 72.0]);
    }
}
