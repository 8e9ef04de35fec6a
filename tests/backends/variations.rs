//! Each of flam3's variations against `flam3-render`.
//!
//! A probe is a flame whose xforms draw tiny squares all over the plane, and whose final xform has the variation. Its
//! picture shows where the variation sends each square, to a small fraction of a pixel. Both programs read the same XML.
//!
//! Only the CPU renders the probes. The checks in probes.rs tie the other backends to the same definitions.

use std::f64::consts::TAU;

use flamewright_engine::Backend;
use flamewright_engine::generator::Generator;

use crate::flam3;
use crate::flames::Filled;

/// flam3's variations, each with its parameters after colons. The list does not come from our own catalogue, so a
/// parameter that we lack or misname fails the test.
const VARIATIONS: &str = "
    linear sinusoidal spherical swirl horseshoe polar handkerchief heart disc spiral hyperbolic diamond ex julia bent
    waves fisheye popcorn exponential power cosine rings fan blob:low:high:waves pdj:a:b:c:d fan2:x:y rings2:val eyefish
    bubble cylinder perspective:angle:dist noise julian:power:dist juliascope:power:dist blur gaussian_blur
    radial_blur:angle pie:slices:rotation:thickness ngon:sides:power:corners:circle curl:c1:c2 rectangles:x:y arch
    tangent square rays blade secant2 twintrian cross disc2:rot:twist super_shape:rnd:m:n1:n2:n3:holes
    flower:petals:holes conic:eccentricity:holes parabola:height:width bent2:x:y bipolar:shift boarders butterfly
    cell:size cpow:i:r:power curve:xamp:yamp:xlength:ylength edisc elliptic escher:beta foci
    lazysusan:x:y:spin:space:twist loonie pre_blur modulus:x:y oscilloscope:separation:frequency:amplitude:damping
    polar2 popcorn2:x:y:c scry separation:x:xinside:y:yinside split:xsize:ysize splits:x:y stripes:space:warp
    wedge:angle:hole:count:swirl wedge_julia:angle:count:power:dist wedge_sph:angle:hole:count:swirl
    whorl:inside:outside waves2:scalex:scaley:freqx:freqy exp log sin cos tan sec csc cot sinh cosh tanh sech csch coth
    auger:sym:weight:freq:scale flux:spread mobius:re_a:im_a:re_b:im_b:re_c:im_c:re_d:im_d";
const SQUARES: u32 = 60;
/// The picture's side in pixels, and its pixels per unit.
const SIDE: usize = 128;
const SCALE: f64 = 16.0;
const QUALITY: f64 = 6.0;
const SAMPLES: f64 = QUALITY * (SIDE * SIDE) as f64;
/// At this brightness a pixel does not clip even if it takes every sample.
const BRIGHTNESS: f64 = 0.16;
/// Two pictures differ if they are this many standard deviations apart.
const LIMIT: f64 = 6.5;

/// How the numbers of one of a variation's probes are drawn.
struct Ranges {
    weight: f64,
    /// The least and the largest size of a parameter, or `None` to leave the parameters at their defaults.
    parameters: Option<[f64; 2]>,
    /// The signs of the parameters, repeated as needed.
    signs: &'static [f64],
}

/// Between them, the probes give each parameter both signs, and values on both sides of 1 and of 2π.
const RANGES: [Ranges; 6] = [
    Ranges {
        weight: 0.9,
        parameters: Some([0.3, 0.9]),
        signs: &[1.0],
    },
    Ranges {
        weight: 1.3,
        parameters: Some([1.2, 3.5]),
        signs: &[1.0],
    },
    Ranges {
        weight: -0.7,
        parameters: Some([0.4, 1.6]),
        signs: &[-1.0],
    },
    Ranges {
        weight: 0.4,
        parameters: Some([6.5, 8.0]),
        signs: &[1.0, -1.0],
    },
    Ranges {
        weight: 0.4,
        parameters: Some([6.5, 8.0]),
        signs: &[-1.0, 1.0],
    },
    Ranges {
        weight: 1.1,
        parameters: None,
        signs: &[],
    },
];

#[derive(Debug, Clone)]
struct Probe {
    /// The variation with its weight, and then its parameters with their values.
    attributes: Vec<(String, f64)>,
    seed: u64,
}

impl Probe {
    /// `names` are those of the variation and of its parameters.
    fn new(names: &[String], ranges: &Ranges, seed: u64) -> Self {
        let mut attributes = vec![(names[0].clone(), ranges.weight)];
        if let Some([least, most]) = ranges.parameters {
            let mut generator = Generator::new(seed, 1);
            for (name, sign) in names[1..].iter().zip(ranges.signs.iter().cycle()) {
                let size = least + (most - least) * f64::from(generator.unit());
                attributes.push((name.clone(), sign * size));
            }
        }
        Self { attributes, seed }
    }

    fn xml(&self) -> String {
        let mut generator = Generator::new(self.seed, 0);
        let mut square = |number: u32| {
            // More squares lie near the origin, where many variations have a branch of their own.
            let radius = 0.1 + 2.6 * (f64::from(number) / f64::from(SQUARES)).powf(1.5);
            let (y, x) = (TAU * f64::from(generator.unit())).sin_cos();
            let (x, y) = (radius * x, radius * y);
            format!(
                r#"<xform weight="1" color="0" square="0.05" coefs="1 0 0 1 0 0" post="1 0 0 1 {x} {y}"/>"#
            )
        };
        let squares: String = (0..SQUARES).map(&mut square).collect();
        let attribute = |(name, value): &(String, f64)| format!(r#"{name}="{value}" "#);
        let mut variation: String = self.attributes.iter().map(attribute).collect();
        // `pre_blur` shows only through another variation. The others must add to it.
        if self.attributes[0].0 != "linear" {
            variation += r#"linear="0.2""#;
        }
        let palette = "FFFFFF".repeat(256);
        // `waves`, `popcorn`, `rings` and `fan` take their parameters from the coefficients.
        format!(
            r#"<flame size="{SIDE} {SIDE}" scale="{SCALE}" quality="{QUALITY}" filter="0" estimator_radius="0"
            brightness="{BRIGHTNESS}" gamma="1" gamma_threshold="0" background="0 0 0">{squares}
            <finalxform color="0" {variation} coefs="0.9 0.25 -0.35 0.8 0.55 -0.45"/>
            <palette count="256" format="RGB">{palette}</palette></flame>"#
        )
    }

    /// The samples that we plot in each pixel.
    fn our_hits(&self, backend: &mut dyn Backend) -> Vec<f64> {
        let filled = Filled::new(backend, &self.xml().parse().unwrap());
        assert_eq!(filled.cells.len(), SIDE * SIDE);
        filled
            .cells
            .iter()
            .map(|cell| (cell[3] / filled.unit) as f64)
            .collect()
    }

    /// The samples that flam3 plots in each pixel, found by undoing its tone mapping.
    fn flam3_hits(&self) -> Vec<f64> {
        let hits = |level: u16| {
            let log_density = f64::from(level) / 65_536.0 / (BRIGHTNESS * 268.0 / 256.0);
            (log_density.exp_m1() * SAMPLES / SCALE.powi(2)).round()
        };
        flam3::red_levels(&self.xml())
            .into_iter()
            .map(hits)
            .collect()
    }
}

/// How far apart two sets of hits are, in standard deviations of sampling noise. It is the largest deviation of any
/// block or of all blocks together. Single pixels show a moved square, and large blocks a changed blur.
fn deviation(ours: &[f64], theirs: &[f64]) -> f64 {
    let at_block_size = |side: usize| {
        let mut blocks = vec![[0.0; 2]; (SIDE / side).pow(2)];
        for (pixel, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
            let block = &mut blocks[pixel / SIDE / side * (SIDE / side) + pixel % SIDE / side];
            *block = [block[0] + ours, block[1] + theirs];
        }
        let hit = blocks.into_iter().filter(|[a, b]| a + b > 0.0);
        let squares: Vec<f64> = hit.map(|[a, b]| (a - b).powi(2) / (a + b)).collect();
        let count = squares.len() as f64;
        let together = (squares.iter().sum::<f64>() - count) / (2.0 * count + 20.0).sqrt();
        squares.into_iter().map(f64::sqrt).fold(together, f64::max)
    };
    [1, 4, 16]
        .map(at_block_size)
        .into_iter()
        .fold(0.0, f64::max)
}

/// Says what is wrong with one variation, or with the sharpness of its probes.
fn check(backend: &mut dyn Backend, number: u32, entry: &str) -> Result<(), String> {
    let mut words = entry.split(':');
    let mut names = Vec::from_iter(words.next().map(String::from));
    let parameters: Vec<_> = words.map(|word| format!("{}_{word}", names[0])).collect();
    names.extend(parameters);
    // The last three ranges differ from the first three only in their parameters.
    let ranges = &RANGES[..if names.len() > 1 { 6 } else { 3 }];
    let mut compared = Vec::new();
    for (index, ranges) in (0..).zip(ranges) {
        let probe = Probe::new(&names, ranges, u64::from(10 * number + index));
        let theirs = probe.flam3_hits();
        let deviation = deviation(&probe.our_hits(backend), &theirs);
        if deviation > LIMIT {
            return Err(format!(
                "{probe:?} is {deviation:.0} standard deviations from flam3"
            ));
        }
        compared.push((probe, theirs));
    }
    // The comparison means something only if it notices a small error in the weight, and in each parameter.
    for (index, name) in names.iter().enumerate() {
        let noticed = compared.iter().take(5).any(|(probe, theirs)| {
            let mut spoiled = probe.clone();
            spoiled.attributes[index].1 *= 1.1;
            deviation(&spoiled.our_hits(backend), theirs) > LIMIT
        });
        if !noticed {
            return Err(format!("no probe notices an error of 10% in {name}"));
        }
    }
    Ok(())
}

pub fn all_99_agree_with_flam3_render() {
    let mut cpu = flamewright_cpu::open(0).unwrap();
    assert_eq!(VARIATIONS.split_whitespace().count(), 99);
    let numbered = (0..).zip(VARIATIONS.split_whitespace());
    let faults: Vec<_> = numbered
        .filter_map(|(number, entry)| check(cpu.as_mut(), number, entry).err())
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
