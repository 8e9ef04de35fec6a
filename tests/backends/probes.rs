//! Single steps on the device against the host.

use flamewright_engine::Backend;
use flamewright_engine::backend::Probe;
use flamewright_engine::generator::Generator;
use flamewright_engine::work::Work;
use flamewright_flame::{Flame, Stage, Term, Variation, Xform};
use flamewright_shaders::variations;

use crate::flames::{SQUARE, even_square, flame};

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

pub fn every_variation_gives_the_value_of_its_definition(backend: &mut dyn Backend) {
    // A software driver takes far longer over one large kernel than over several small ones.
    variations()
        .chunks(32)
        .for_each(|some| agree_with_their_definitions(backend, some.iter()));
}

pub fn whole_numbers_and_hidden_points_follow_their_definitions(backend: &mut dyn Backend) {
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
    agree_with_their_definitions(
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
    agree_with_their_definitions(
        backend,
        xml.parse::<Flame>().unwrap().variations().into_iter(),
    );
}

/// The definition is evaluated in f64, with the same points and the same random numbers.
fn agree_with_their_definitions(
    backend: &mut dyn Backend,
    variations: impl Iterator<Item = &'static Variation>,
) {
    const POINTS: usize = 200;
    let mut source = Generator::new(1, 0);
    let mut between = |low: f64, high: f64| low + (high - low) * f64::from(source.unit());
    let mut flame = flame(SQUARE, &even_square());
    flame.layers[0].xforms.clear();
    // So that z counts.
    flame.view.pitch = 1.0;
    let lifted = || Term::new("linear3D", 1.0);
    for variation in variations {
        let mut term = Term::of(variation, Stage::Sum, between(0.5, 1.0));
        term.parameters_mut()
            .for_each(|(_, value)| *value += between(0.3, 1.7));
        let mut xform = Xform::default();
        (xform.weight, xform.color, xform.color_speed) =
            (1.0, between(0.0, 1.0), between(0.0, 1.0));
        (xform.coefs, xform.post) = (
            [0.9, 0.3, -0.2, 1.1, 0.4, -0.3],
            [1.0, 0.1, -0.1, 0.8, 0.2, 0.1],
        );
        // A `pre_` variation shows only through another.
        xform.terms = [term]
            .into_iter()
            .chain(lifted().filter(|_| variation.fixed_stage().is_some()))
            .collect();
        flame.layers[0].xforms.push(xform);
    }
    let mut lifter = Xform::default();
    (lifter.terms, lifter.tilts) = (
        lifted().into_iter().collect(),
        Some([[0.8, 0.6, -0.6, 0.8, 0.1, 0.2]; 4]),
    );
    flame.layers[0].xforms.push(lifter);
    let work = Work::new(&[(&flame, 1.0)]).unwrap();
    assert_eq!(work.program.channels(), 1);
    let probe = |index| {
        let [x, y, color, z] =
            [2.0, 2.0, 0.0, 1.0].map(|reach: f64| between(-reach, reach.max(1.0)) as f32);
        let mut probe = Probe {
            xform: index / POINTS,
            point: [x, y, color],
            ..Probe::default()
        };
        probe.channels[0] = z.to_bits();
        probe
    };
    let with_z = |[x, y, color]: [f32; 3], z: u32| [x, y, color, f32::from_bits(z)].map(f64::from);
    let probes: Vec<_> = (0..POINTS * flame.layers[0].xforms.len())
        .map(probe)
        .collect();
    let probed = backend.probe(&work, 0, 0, &probes).unwrap();
    assert_eq!(probed.len(), probes.len());

    let mut misses = vec![Vec::new(); flame.layers[0].xforms.len()];
    for (probe, probed) in probes.iter().zip(probed) {
        let definition = |[right, down, up, luck]: [f64; 4]| {
            let (mut generator, [x, y, color, z]) =
                (probed.generator, with_z(probe.point, probe.channels[0]));
            let mut point = [x + right, y + down, color, z + up];
            let random = || f64::from(generator.unit()) * (1.0 - luck);
            let weight =
                work.program
                    .xform
                    .evaluate(work.record(0, probe.xform), &mut point, random);
            let [x, y, color, z] = point;
            [x, y, color, z, weight]
        };
        let expected = definition([0.0; 4]);
        let distance = |other: &[f64]| {
            other
                .iter()
                .zip(expected)
                .map(|(a, b)| (a - b).powi(2))
                .sum::<f64>()
                .sqrt()
        };
        // Where the value is touchy, it may be that of a point, or of random numbers, a few roundings away.
        let nudges = [
            [3e-6, 0.0, 0.0, 0.0],
            [0.0, 3e-6, 0.0, 0.0],
            [0.0, 0.0, 3e-6, 0.0],
            [0.0, 0.0, 0.0, 3e-6],
        ];
        let touchiness: f64 = nudges
            .map(|nudge| distance(&definition(nudge)[..4]))
            .iter()
            .sum();
        let (point, size) = (
            with_z(probed.point, probed.channels[0]),
            distance(&[0.0; 4]),
        );
        let close = distance(&point) <= 1e-4 * (1.0 + size) + touchiness;
        let both_bad = !size.is_finite() && !point.iter().all(|number| number.is_finite());
        if !(close || both_bad) || f64::from(probed.weight) != expected[4] {
            misses[probe.xform].push((probe.point, probed.point, expected));
        }
    }
    // A point within rounding of a jump may land on its other side.
    let wrong = flame.layers[0]
        .xforms
        .iter()
        .zip(&misses)
        .filter(|(_, misses)| misses.len() > 1);
    let wrong: Vec<_> = wrong
        .map(|(xform, misses)| (xform.terms[0].name(), misses.len(), misses[0]))
        .collect();
    assert!(
        wrong.is_empty(),
        "name, misses, and the first one's input, result and definition: {wrong:?}"
    );
}
