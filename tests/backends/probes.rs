//! Compares single steps on the device with the host's evaluation of the same source. This ties the backends together;
//! variations.rs checks the formulas themselves.

use flamewright_compiler::{Channel, MAX_CHANNELS};
use flamewright_engine::Backend;
use flamewright_engine::backend::{Probe, Probed};
use flamewright_engine::generator::Generator;
use flamewright_engine::work::Work;
use flamewright_flame::{Flame, Palette, ResourceKind, Stage, Term, Variation, Xform};
use flamewright_shaders::variations;

use crate::flames::{SQUARE, even_square, flame};

/// The share of its size by which a few roundings of the input must move a result for it to count as chaotic.
const CHAOTIC: f64 = 0.01;

pub fn generators_give_the_hosts_bits_for_5000_rounds(backend: &mut dyn Backend) {
    let seed = 0x0123_4567_89ab_cdef;
    let work = Work::new(&[(&flame(SQUARE, &even_square()), 1.0)]).unwrap();
    let probed = backend
        .probe(&work, seed, 5000, &[Probe::default(); 1000])
        .unwrap();
    assert_eq!(probed.len(), 1000);
    for (walker, probed) in (0..).zip(probed) {
        let mut generator = Generator::new(seed, walker);
        let sum: u64 = (0..5000).map(|_| u64::from(generator.bits())).sum();
        assert_eq!(
            (probed.generator, probed.sum),
            (generator, sum),
            "walker {walker}"
        );
    }
}

pub fn every_variation_matches_the_hosts_evaluation_of_its_source(backend: &mut dyn Backend) {
    // A software driver would take an hour over all of them, and it takes far longer over large kernels than small ones.
    let is_software = backend.tuning().is_some() && !backend.device().gpu;
    let needs_no_subflame = |variation: &&Variation| {
        variation
            .resources
            .iter()
            .all(|&(_, kind)| kind != ResourceKind::Flame)
    };
    let chosen: Vec<_> = variations()
        .iter()
        .filter(needs_no_subflame)
        .step_by(if is_software { 8 } else { 1 })
        .collect();
    let wrong: Vec<_> = chosen
        .chunks(16)
        .flat_map(|some| mismatches(backend, some))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub fn whole_numbers_and_hidden_points_match_the_hosts_evaluation(backend: &mut dyn Backend) {
    let source = "override salt: f32 = 7.0;
        fn variation(p: vec3f, w: f32) -> vec3f {
            let cell = vec3i(floor(p * 3.0));
            let a = u32(cell.x) * 0x9e3779b9u + (u32(salt) << 23u) + 0x7f800001u;
            let b = (a >> u32(cell.y)) ^ (a << u32(cell.z)) | bitcast<u32>(f32(cell.y)) & 0xff00ff00u;
            let signed = vec3i(i32(b) / cell.z, i32(a) % cell.y, i32(b) >> 5u);
            hidden = a < b || cell.x == cell.y;
            color = bitcast<f32>(0x3f000000u | b >> 9u);
            return vec3f(signed % 1000) + f32(b - a) / 4e9 + f32(i32(f32(cell.x) * 2e9) - 1) / 2e9;
        }";
    let xml = format!(
        "<flame><variation name='hash'><![CDATA[{source}]]></variation><xform hash='1'/></flame>"
    );
    assert_match_the_host(
        backend,
        xml.parse::<Flame>().unwrap().variations().into_iter(),
    );
}

pub fn loops_take_the_rounds_and_the_draws_of_their_definitions(backend: &mut dyn Backend) {
    // Points differ in whether they enter each loop, in how they leave it and in how many numbers they draw there.
    let source = "fn walk(start: u32, odds: f32) -> u32 {
            var state = start;
            for (var i = 0; i < 300; i++) {
                state = state * 1664525u + 1013904223u;
                if random() < odds { return state >> 20u; }
                if state % 97u == 0u { break; }
            }
            return 5000u;
        }
        fn variation(p: vec3f, w: f32) -> vec3f {
            var pair = vec2u(1u, 2u);
            var odd = false;
            var rounds = 0.0;
            if p.x > -1.0 {
                for (var i = 0; i < 50 && i < i32(10.0 * abs(p.y)); i++) {
                    odd = !odd;
                    if odd { pair = vec2u(pair.y, pair.x + walk(pair.y, 0.125) % 7u); }
                    rounds += 1.0;
                }
            }
            var far = 0u;
            for (var i = 0u; i < 3000u; i++) { far = (far * 5u + i + u32(p.z > 0.0)) % 1021u; }
            hidden = odd;
            return vec3f(f32(pair.x % 64u) + random(), rounds + f32(far), p.z + f32(pair.y % 16u));
        }";
    let xml = format!(
        "<flame><variation name='loops'><![CDATA[{source}]]></variation><xform loops='1'/></flame>"
    );
    assert_match_the_host(
        backend,
        xml.parse::<Flame>().unwrap().variations().into_iter(),
    );
}

fn between(generator: &mut Generator, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(generator.unit())
}

/// An xform for each variation, with random numbers, and one more that gives points a z.
fn xforms_for(
    variations: impl Iterator<Item = &'static Variation>,
    random: &mut Generator,
) -> Vec<Xform> {
    let linear3d = || Term::new("linear3D", 1.0);
    let mut xforms = Vec::new();
    for variation in variations {
        let mut term = Term::of(variation, Stage::Sum, between(random, 0.5, 1.0));
        // A table's shape takes long to work out for some numbers.
        for (_, value) in term.parameters_mut().filter(|_| variation.table.is_none()) {
            *value += between(random, 0.3, 1.7);
        }
        let mut xform = Xform::default();
        xform.weight = 1.0;
        (xform.color, xform.color_speed) = (between(random, 0.0, 1.0), between(random, 0.0, 1.0));
        xform.coefs = [0.9, 0.3, -0.2, 1.1, 0.4, -0.3];
        xform.post = [1.0, 0.1, -0.1, 0.8, 0.2, 0.1];
        xform.terms = vec![term];
        // A `pre_` or `post_` variation shows only through one in the sum.
        xform
            .terms
            .extend(linear3d().filter(|_| variation.fixed_stage().is_some()));
        xforms.push(xform);
    }
    let mut tilted = Xform::default();
    tilted.terms.extend(linear3d());
    tilted.tilts = Some([[0.8, 0.6, -0.6, 0.8, 0.1, 0.2]; 4]);
    xforms.push(tilted);
    xforms
}

fn assert_match_the_host(
    backend: &mut dyn Backend,
    variations: impl Iterator<Item = &'static Variation>,
) {
    let wrong = mismatches(backend, &Vec::from_iter(variations));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Describes each variation whose steps on the device are not the host's.
fn mismatches(backend: &mut dyn Backend, variations: &[&'static Variation]) -> Vec<String> {
    const POINTS: usize = 100;
    let random = &mut Generator::new(1, 0);
    let xforms = xforms_for(variations.iter().copied(), random);
    let mut flame = flame(SQUARE, &even_square());
    flame.layers[0].xforms = xforms.clone();
    // On an even ramp, two entries are often equally near to a colour, and rounding picks one.
    flame.layers[0].palette = Palette::through(&[
        [250.0, 10.0, 40.0, 255.0],
        [30.0, 200.0, 90.0, 255.0],
        [70.0, 20.0, 230.0, 255.0],
    ]);
    // A tilted camera shows z, so the walkers carry it.
    flame.view.pitch = 1.0;
    let work = match Work::new(&[(&flame, 1.0)]) {
        Ok(work) => work,
        Err(error) if variations.len() == 1 => {
            return vec![format!("{}: {error}", variations[0].name)];
        }
        // Together they pass one of a flame's limits.
        Err(_) => {
            return variations
                .chunks(variations.len().div_ceil(2))
                .flat_map(|half| mismatches(backend, half))
                .collect();
        }
    };
    assert_eq!(work.program.xform.place_of(Channel::Z), Some(3));
    let probe = |index| {
        let [x, y, color, z] =
            [2.0, 2.0, 0.0, 1.0].map(|reach: f64| between(random, -reach, reach.max(1.0)) as f32);
        let mut probe = Probe {
            xform: index / POINTS,
            point: [x, y, color],
            ..Probe::default()
        };
        probe.channels[0] = z.to_bits();
        probe
    };
    let probes: Vec<_> = (0..POINTS * xforms.len()).map(probe).collect();
    let probed = backend.probe(&work, 0, 0, &probes).unwrap();
    assert_eq!(probed.len(), probes.len());

    let mut misses = vec![Vec::new(); xforms.len()];
    for (probe, probed) in probes.iter().zip(&probed) {
        misses[probe.xform].extend(mismatch(&work, probe, probed));
    }
    // One miss is allowed, because a point within rounding of a jump may land on its other side. A loop that folds
    // the plane makes many jumps, and magnifies the rounding of its own constants.
    let allowed = |xform: &Xform| {
        if xform.terms[0].variation().uses("for") {
            POINTS / 10
        } else {
            1
        }
    };
    let wrong = xforms
        .iter()
        .zip(&misses)
        .filter(|(xform, misses)| misses.len() > allowed(xform));
    wrong
        .map(|(xform, misses)| {
            format!(
                "{} misses {} times: {}",
                xform.terms[0].name(),
                misses.len(),
                misses[0]
            )
        })
        .collect()
}

/// Evaluates a probe on the host in f64, with the same random numbers, and describes the difference if there is one.
fn mismatch(work: &Work, probe: &Probe, probed: &Probed) -> Option<String> {
    let with_z = |[x, y, color]: [f32; 3], z: u32| [x, y, color, f32::from_bits(z)].map(f64::from);
    let (input, found) = (
        with_z(probe.point, probe.channels[0]),
        with_z(probed.point, probed.channels[0]),
    );
    let evaluate = |[dx, dy, dz, random_error]: [f64; 4]| {
        let ([x, y, color, z], mut generator) = (input, probed.generator);
        let mut point = [&[x + dx, y + dy, color, z + dz][..], &[0.0; MAX_CHANNELS]].concat();
        let random = || f64::from(generator.unit()) * (1.0 - random_error);
        let weight = work
            .program
            .xform
            .evaluate(work.record(0, probe.xform), &mut point, random);
        (std::array::from_fn(|index| point[index]), weight)
    };
    let (expected, weight) = evaluate([0.0; 4]);
    let distance = |other: [f64; 4]| {
        other
            .iter()
            .zip(expected)
            .map(|(a, b)| (a - b).powi(2))
            .sum::<f64>()
            .sqrt()
    };
    // Where a variation is ill-conditioned, the device may give the value for inputs that are a few roundings away.
    let nudge = |axis: usize| std::array::from_fn(|index| if index == axis { 3e-6 } else { 0.0 });
    let sensitivity: f64 = (0..4).map(|axis| distance(evaluate(nudge(axis)).0)).sum();
    let size = distance([0.0; 4]);
    // In a chaotic variation, a few roundings lead anywhere.
    if sensitivity > CHAOTIC * (1.0 + size) {
        return None;
    }
    let close = distance(found) <= 1e-4 * (1.0 + size) + sensitivity;
    let both_diverge = !size.is_finite() && !found.iter().all(|number| number.is_finite());
    (!(close || both_diverge) || f64::from(probed.weight) != weight).then(|| {
        format!(
            "{input:?} gives {found:?} of weight {}, not {expected:?} of weight {weight}",
            probed.weight
        )
    })
}
