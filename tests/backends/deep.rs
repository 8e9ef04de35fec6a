//! f64 and steering, on flames whose deep views are known on paper.

use flamewright_compiler::MAX_CHANNELS;
use flamewright_engine::backend::Probe;
use flamewright_engine::generator::Generator;
use flamewright_engine::sampling::SamplingPlan;
use flamewright_engine::work::Work;
use flamewright_engine::{Backend, Render, precision};
use flamewright_flame::{Catalog, Flame, Precision, Sampling};

use crate::flames::{Filled, SQUARE, flame, quarter};

/// The chances of the square's quarters.
const CHANCES: [f64; 4] = [0.1, 0.2, 0.3, 0.4];

fn uneven_square(attributes: [&str; 4]) -> String {
    let xform = |n: usize| {
        quarter(
            n,
            &format!(
                "weight='{}' color='{}' {}",
                CHANCES[n],
                n % 2,
                attributes[n]
            ),
        )
    };
    (0..4).map(xform).collect()
}

/// The view of the part of the square that is reached by going into each of these quarters in turn.
fn view_of(address: &[usize], children: &str) -> Flame {
    let mut flame = flame(&format!("{SQUARE} quality='300'"), children);
    for &number in address {
        let half = 8.0 / flame.scale;
        for (center, side) in flame.center.iter_mut().zip([number % 2, number / 2]) {
            *center += half * (2.0 * side as f64 - 1.0);
        }
        flame.scale *= 2.0;
    }
    flame
}

fn address(length: usize) -> Vec<usize> {
    (0..length)
        .map(|place| (place * place + place / 3) % 4)
        .collect()
}

/// Renders a view as a user would. Gives how, and a channel's total in each quarter as a share of all plain samples.
fn shares(
    backend: &mut dyn Backend,
    flame: &Flame,
    channel: usize,
) -> (Precision, Sampling, [f64; 4]) {
    let mut render = Render::start(backend, flame, 3).unwrap();
    render.finish().unwrap();
    assert_ne!(render.is_settled(), Some(false));
    let (plan, precision, counts) = (render.plan(), render.precision(), render.counts());
    let unit = Work::of_any_size(flame, SamplingPlan::PLAIN)
        .unwrap()
        .quantization
        .unit()
        .into();
    let filled = Filled {
        cells: backend.read_histogram().unwrap(),
        counts,
        unit,
    };
    (
        precision,
        plan.sampling(),
        filled.quarters(channel).map(|share| share / plan.worth()),
    )
}

/// The total may be off by 12%, which is four times its noise here, and each quarter's part of it by 0.02.
#[track_caller]
fn assert_mass(found: [f64; 4], expected: [f64; 4]) {
    let [total, wanted] = [found, expected].map(|shares| shares.iter().sum::<f64>());
    let has_shape = found
        .iter()
        .zip(expected)
        .all(|(found, expected)| (found / total - expected / wanted).abs() < 0.02);
    assert!(
        has_shape && (total / wanted - 1.0).abs() < 0.12,
        "{found:?} is not {expected:?}"
    );
}

pub fn f64_code_is_right_to_twelve_digits(backend: &mut dyn Backend) {
    assert!(precision::passes_probe(backend).unwrap());
    // At the point (1, 1) this gives the later digits of π and of a literal, which f32 would lose.
    let mut flame = flame(
        "",
        "<xform weight='1' digits='1'/><variation name='digits'>fn variation(p: vec2f, w: f32) -> vec2f {\
        return 1e9 * (p * vec2f(PI, 0.1234567895) - vec2f(3.141592653, 0.123456789)); }</variation>",
    );
    flame.precision = Some(Precision::F64);
    let probe = Probe {
        point: [1.0, 1.0, 0.0],
        ..Probe::default()
    };
    let [x, y, _] = backend
        .probe(&Work::new(&[(&flame, 1.0)]).unwrap(), 0, 0, &[probe])
        .unwrap()[0]
        .point;
    assert!(
        (x - 0.589_793).abs() < 1e-3 && (y - 0.5).abs() < 1e-3,
        "{x} {y}"
    );
}

pub fn variations_in_f64_match_the_hosts_evaluation(backend: &mut dyn Backend) {
    let catalog = Catalog::default();
    let sample = catalog
        .all()
        .filter(|variation| variation.resources.is_empty())
        .step_by(59);
    let names: Vec<_> = sample
        .map(|variation| variation.name)
        .chain(["crackle", "mandelbrot"])
        .collect();
    for name in names {
        let mut flame = flame(
            "",
            &format!(
                "<xform weight='1' {name}='0.7' linear='0.1' coefs='0.9 0.2 -0.1 1.1 0.1 0'/>"
            ),
        );
        flame.precision = Some(Precision::F64);
        let work = Work::new(&[(&flame, 1.0)]).unwrap();
        let point = |n: u32| [(n as f32 * 0.71).sin(), (n as f32 * 1.37).cos(), 0.25];
        let probes = Vec::from_iter((1..=64).map(|n| Probe {
            point: point(n),
            ..Probe::default()
        }));
        let probed = backend.probe(&work, 5, 0, &probes).unwrap();
        let is_wrong = |&walker: &usize| {
            let mut generator = Generator::new(5, walker as u64);
            let mut values = [
                &probes[walker].point.map(f64::from)[..],
                &[0.0; MAX_CHANNELS],
            ]
            .concat();
            work.program
                .xform
                .evaluate(work.record(0, 0), &mut values, || generator.unit().into());
            let mut pairs = probed[walker].point.iter().zip(values);
            pairs.any(|(&found, wanted)| {
                wanted.abs() < 1e10
                    && (found.is_nan()
                        || (f64::from(found) - wanted).abs() > 2e-7 * wanted.abs().max(1.0))
            })
        };
        // A chaotic orbit or a hash can magnify the last digit.
        let wrong = (0..probes.len()).filter(is_wrong).count();
        assert!(wrong <= 2, "{name} is wrong at {wrong} points");
    }
}

pub fn a_flame_far_from_the_origin_is_drawn_as_at_the_origin(backend: &mut dyn Backend) {
    let mut flame = flame(&format!("{SQUARE} quality='300'"), &uneven_square([""; 4]));
    flame.center = [262_144.0, -262_144.0];
    for xform in flame.all_xforms_mut() {
        (xform.coefs[4], xform.coefs[5]) = (xform.coefs[4] + 131_072.0, xform.coefs[5] - 131_072.0);
    }
    let filled = Filled::new(backend, &flame);
    assert!(filled.counts.plotted as f64 > 0.999 * filled.counts.iterations as f64);
    assert_mass(filled.quarters(3), CHANCES);
}

pub fn walkers_come_back_from_nearer_the_origin_than_f32_reaches(backend: &mut dyn Backend) {
    // The distance from the origin shrinks or grows a million times at each step, but never beyond 1.
    let xforms = "<variation name='capped'>fn variation(p: vec2f, w: f32) -> vec2f { return p / max(length(p), 1.0); }</variation>\
        <xform weight='2' linear='1' coefs='1e-6 0 0 1e-6 0 0'/><xform weight='3' capped='1' coefs='1e6 0 0 1e6 0 0'/>";
    let mut flame = flame(&format!("{SQUARE} quality='1000'"), xforms);
    flame.scale = 12.0;
    let filled = Filled::new(backend, &flame);
    let middle: u64 = [15, 16]
        .iter()
        .flat_map(|row| [15, 16].map(|column| filled.cells[32 * row + column][3]))
        .sum();
    // The chance of each next distance is 2/3 of the last one's, so the outermost has a third.
    let outside = 1.0 - middle as f64 / (filled.unit * filled.counts.iterations) as f64;
    assert!((outside - 1.0 / 3.0).abs() < 0.01, "{outside}");
}

pub fn a_view_a_million_times_deep_has_the_mass_and_the_colors_of_its_address(
    backend: &mut dyn Backend,
) {
    let address = address(20);
    let mass: f64 = address.iter().map(|&number| CHANCES[number]).product();
    let flame = view_of(&address, &uneven_square(["color_speed='0.1'"; 4]));
    let (precision, sampling, alpha) = shares(backend, &flame, 3);
    assert_eq!((precision, sampling), (Precision::F64, Sampling::Steered));
    assert_mass(alpha, CHANCES.map(|chance| chance * mass));

    let cells = backend.read_histogram().unwrap();
    let [blue, all] =
        [2, 3].map(|channel| cells.iter().map(|cell| cell[channel] as f64).sum::<f64>());
    let color = address
        .iter()
        .rfold(0.6, |color, number| 0.9 * color + 0.1 * (number % 2) as f64);
    assert!(
        (blue / all - color).abs() < 0.01,
        "{} is not {color}",
        blue / all
    );
}

pub fn steering_follows_xaos_opacity_and_layers(backend: &mut dyn Backend) {
    // The last quarter never follows the first, and the view's newest step is through one of half the opacity.
    let address = [1, 2, 3, 3, 2, 1, 2, 3, 1, 3];
    let square = uneven_square(["chaos='1 1 1 0'", "opacity='0.5'", "", ""]);
    let elsewhere = "<layer><xform weight='1' linear='1' coefs='0 0 0 0 5 5'/><color index='0' rgb='9 9 9'/></layer>";
    let flame = view_of(&address, &(square + elsewhere));
    let (precision, sampling, alpha) = shares(backend, &flame, 3);
    assert_eq!((precision, sampling), (Precision::F32, Sampling::Steered));
    // The chain is at the first quarter with the chance p = 0.1 (1 − p) + p / 6, and flam3's opacity of ½ counts for 0.1.
    let others = (1.0 - 0.1 / (1.0 + 0.1 - 1.0 / 6.0)) / 0.9;
    let stationary =
        [0.0, 0.2 / 0.6, 0.3 / 0.6, 0.0].map(|after_first| after_first * (1.0 - 0.9 * others));
    let chain: f64 = address.iter().map(|&number| CHANCES[number]).product();
    let before = |number: usize| match number {
        0 => 0.0,
        _ => stationary[number] + 0.9 * others * CHANCES[number],
    };
    assert_mass(
        alpha,
        [0, 1, 2, 3].map(|number| before(number) * chain * 0.1 / 2.0),
    );
}

pub fn steering_nudges_a_blur_through_a_final_xform(backend: &mut dyn Backend) {
    // `square` fills the unit square evenly, and the final xform doubles its sides.
    let xforms = "<xform weight='1' square='1'/><finalxform linear='1' coefs='0 2 -2 0 0 0'/>";
    let (_, sampling, alpha) = shares(backend, &view_of(&address(18), xforms), 3);
    assert_eq!(sampling, Sampling::Steered);
    assert_mass(alpha, [0.25f64.powi(19); 4]);
}

pub fn shallow_and_empty_views_are_sampled_plainly(backend: &mut dyn Backend) {
    let square = uneven_square([""; 4]);
    let mut empty = view_of(&address(12), &square);
    empty.center[0] = 3.0;
    for flame in [view_of(&[3, 2], &square), empty] {
        assert_eq!(
            Render::start(backend, &flame, 0).unwrap().plan(),
            SamplingPlan::PLAIN
        );
    }
}
