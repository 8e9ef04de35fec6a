//! Single steps on the device against the host.

use flamewright_engine::Backend;
use flamewright_engine::backend::Probe;
use flamewright_engine::generator::Generator;
use flamewright_engine::work::Work;
use flamewright_flame::{Term, Xform};
use flamewright_shaders::variations;

use crate::flames::{SQUARE, even_square, flame};

pub fn generators_give_the_hosts_bits_for_5000_rounds(backend: &mut dyn Backend) {
    let seed = 0x0123_4567_89ab_cdef;
    let work = Work::new(&[(&flame(SQUARE, &even_square()), 1.0)]).unwrap();
    let probed = backend.probe(&work, seed, 5000, &[Probe { xform: 0, point: [0.0; 3] }; 1000]).unwrap();
    assert_eq!(probed.len(), 1000);
    for (walker, probed) in (0..).zip(probed) {
        let mut generator = Generator::new(seed, walker);
        let sum: u64 = (0..5000).map(|_| u64::from(generator.bits())).sum();
        assert_eq!((probed.generator, probed.sum), (generator, sum), "walker {walker}");
    }
}

/// The definition is evaluated in f64, with the same points and the same random numbers.
pub fn every_variation_gives_the_value_of_its_definition(backend: &mut dyn Backend) {
    const POINTS: usize = 200;
    let mut source = Generator::new(1, 0);
    let mut between = |low: f64, high: f64| low + (high - low) * f64::from(source.unit());
    let mut flame = flame(SQUARE, &even_square());
    flame.xforms.clear();
    for variation in variations() {
        let mut term = Term::new(variation.name, between(0.5, 1.0)).unwrap();
        term.parameters_mut().for_each(|(_, value)| *value += between(0.3, 1.7));
        let mut xform = Xform::default();
        (xform.weight, xform.color, xform.color_speed) = (1.0, between(0.0, 1.0), between(0.0, 1.0));
        (xform.coefs, xform.post) = ([0.9, 0.3, -0.2, 1.1, 0.4, -0.3], [1.0, 0.1, -0.1, 0.8, 0.2, 0.1]);
        // A `pre_` variation shows only through another.
        xform.terms =
            [term].into_iter().chain(Term::new("linear", 1.0).filter(|_| variation.name.starts_with("pre_"))).collect();
        flame.xforms.push(xform);
    }
    let work = Work::new(&[(&flame, 1.0)]).unwrap();
    let probe = |index| Probe {
        xform: index / POINTS,
        point: [between(-2.0, 2.0), between(-2.0, 2.0), between(0.0, 1.0)].map(|number| number as f32),
    };
    let probes: Vec<_> = (0..POINTS * flame.xforms.len()).map(probe).collect();
    let probed = backend.probe(&work, 0, 0, &probes).unwrap();
    assert_eq!(probed.len(), probes.len());

    let mut misses = vec![Vec::new(); flame.xforms.len()];
    for (probe, probed) in probes.iter().zip(probed) {
        let definition = |[right, down]: [f64; 2]| {
            let (mut generator, [x, y, color]) = (probed.generator, probe.point.map(f64::from));
            let point = [x + right, y + down, color, 0.0];
            work.program.xform.evaluate(work.record(0, probe.xform), point, || generator.unit().into())
        };
        let expected = definition([0.0; 2]);
        let distance = |x: f64, y: f64| (x - expected[0]).hypot(y - expected[1]);
        // Where the value is touchy, it may be that of a point a few roundings away.
        let touchiness: f64 = [[3e-6, 0.0], [0.0, 3e-6]].map(definition).map(|[x, y, ..]| distance(x, y)).iter().sum();
        let ([x, y, color], size) = (probed.point.map(f64::from), distance(0.0, 0.0));
        let close = distance(x, y) <= 1e-4 * (1.0 + size) + touchiness && (color - expected[2]).abs() < 1e-6;
        let both_bad = !size.is_finite() && !x.hypot(y).is_finite();
        if !close && !both_bad {
            misses[probe.xform].push((probe.point, probed.point, expected));
        }
    }
    // A point within rounding of a jump may land on its other side.
    let wrong: Vec<_> = variations()
        .iter()
        .zip(&misses)
        .filter(|(_, misses)| misses.len() > 1)
        .map(|(v, m)| (v.name, m.len(), m[0]))
        .collect();
    assert!(wrong.is_empty(), "name, misses, and the first one's input, result and definition: {wrong:?}");
}
