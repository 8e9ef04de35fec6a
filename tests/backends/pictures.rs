//! Compares whole pictures with the CPU's.

use flamewright_auto::BackendKind;
use flamewright_engine::{Backend, Comparison, Depth, Format, Image, Render, picture, reframed};
use flamewright_flame::{FilterShape, Flame};
use flamewright_lab::suite;

use crate::flames::{CURVED, develop, flame};

fn small(flame: &Flame) -> Flame {
    let mut flame = reframed(flame, [160, 96]);
    flame.quality = 150.0;
    flame
}

fn two_pictures(backend: &mut dyn Backend, flame: &Flame, seed: u64) -> [Image; 2] {
    [seed, seed + 1].map(|seed| picture(backend, flame, seed).unwrap())
}

pub fn against_cpu(backend: &mut dyn Backend, flame: &Flame, truth: &Flame) -> Comparison {
    let (own, cpu) = (
        two_pictures(backend, flame, 0),
        two_pictures(BackendKind::Cpu.open(0).unwrap().as_mut(), truth, 2),
    );
    Comparison::new(
        flame.size[0],
        own.each_ref().map(Image::bytes),
        cpu.each_ref().map(Image::bytes),
    )
}

pub fn the_suite_agrees_with_the_cpu(backend: &mut dyn Backend) {
    for flame in suite().iter().map(small) {
        let comparison = against_cpu(backend, &flame, &flame);
        assert!(comparison.agrees, "{}: {comparison:?}", flame.name);
    }
}

pub fn planted_mistakes_do_not_agree(backend: &mut dyn Backend) {
    type Mistake = (&'static str, fn(&mut Flame));
    let mistakes: [Mistake; 4] = [
        ("half a pixel off", |flame| {
            flame.center[0] += 0.5 / flame.scale
        }),
        ("a weight a fifth too high", |flame| {
            flame.layers[0].xforms[1].weight *= 1.2
        }),
        ("10% too bright", |flame| flame.tone.brightness *= 1.1),
        ("a colour speed off by 0.03", |flame| {
            flame.layers[0].xforms[0].color_speed += 0.03
        }),
    ];
    let truth = small(&suite()[0]);
    for (name, plant) in mistakes {
        let mut flame = truth.clone();
        plant(&mut flame);
        let comparison = against_cpu(backend, &flame, &truth);
        assert!(!comparison.agrees, "{name}: {comparison:?}");
    }
}

/// The attributes of each flame, and whether it is transparent. The last takes more than one band on a GPU.
const DEVELOPED: [(&str, bool); 5] = [
    (
        r#"size="201 133" scale="70" quality="3" estimator_radius="9" vibrancy="0.5""#,
        false,
    ),
    (
        r#"size="90 70" scale="30" quality="40" supersample="3" filter="1.2" estimator_radius="4" highlight_power="1""#,
        true,
    ),
    (
        r#"size="64 300" scale="80" quality="9" supersample="2" estimator_radius="0" background="0.9 0.5 0.1""#,
        false,
    ),
    (
        r#"size="64 48" scale="20" quality="30" white_level="260" balancing_red="1.2" saturation="0.7"
            overall_curve="0 0.1 0.4 0.5 1 0.9" blue_curve="0 0 0.3 0.2 0.6 0.7 1 1""#,
        false,
    ),
    (
        r#"size="1500 800" scale="500" quality="1" supersample="2" estimator_radius="1""#,
        false,
    ),
];

pub fn one_histogram_develops_as_on_the_cpu(backend: &mut dyn Backend) {
    let mut cpu = BackendKind::Cpu.open(0).unwrap();
    for (attributes, transparent) in DEVELOPED {
        let mut flame = flame(attributes, CURVED);
        if transparent {
            flame.filter_shape = FilterShape::BSpline;
        }
        let format = Format {
            depth: Depth::Sixteen,
            transparent,
        };
        let (mut own, mut expected) = (Image::new(format), Image::new(format));
        let mut render = Render::start(backend, &flame, 0).unwrap();
        render.finish().unwrap();
        render.develop(&mut own).unwrap();
        develop(
            cpu.as_mut(),
            &flame,
            &backend.read_histogram().unwrap(),
            &mut expected,
        );

        let (own, expected) = (channels(&own), channels(&expected));
        let pairs = own.iter().zip(&expected).enumerate();
        let off: Vec<_> = pairs
            .filter(|(_, (own, expected))| own.abs_diff(**expected) > 64)
            .take(20)
            .collect();
        assert!(off.is_empty(), "channels differ: {off:?} in {attributes}");
        assert!(
            own.iter().any(|channel| (1000..60_000).contains(channel)),
            "{attributes} has no middle tones"
        );
    }
}

fn channels(image: &Image) -> Vec<u16> {
    let pairs = image.bytes().as_chunks().0.iter();
    pairs.map(|&pair| u16::from_be_bytes(pair)).collect()
}
