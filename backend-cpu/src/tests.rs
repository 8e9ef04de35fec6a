//! Whole renders of flames whose sums are known on paper, with every set of vector instructions.

use flamewright_flame::{Dialect, Flame, Palette};

use super::*;

/// An xform that sends every point to one place, and gives it one colour coordinate.
fn spot(x: f64, attributes: &str) -> String {
    format!("<xform weight='1' linear='1' coefs='0 0 0 0 {x} 0.1' color_speed='1' {attributes}/>")
}

/// Four cells across, of which x = −1.5 is the first.
fn flame(iterations: u32, body: &str) -> Flame {
    let head = format!(
        "size='4 1' scale='1' filter='0' estimator_radius='0' quality='{}'",
        iterations / 4
    );
    format!("<flame {head}>{body}<color index='0' rgb='255 51 0'/></flame>")
        .parse()
        .unwrap()
}

fn work(flame: &Flame) -> Arc<Work> {
    Arc::new(Work::new(&[(flame, 1.0)]).unwrap())
}

fn started(flame: &Flame, work: Arc<Work>) -> Cpu {
    let mut cpu = Cpu::open(0, Some(2)).unwrap();
    let exposure = Exposure::new(flame, &work).unwrap();
    cpu.start(work, &exposure, 1).unwrap();
    cpu
}

/// The totals of the cells that were hit.
fn finish(cpu: &mut Cpu) -> Vec<[u64; 4]> {
    cpu.iterate(Duration::MAX).unwrap();
    let cells = cpu.read_histogram().unwrap().into_iter();
    cells.filter(|totals| totals[3] > 0).collect()
}

#[test]
fn weights_down_to_a_millionth_add_their_share_with_every_set_of_instructions() {
    // flam3's opacity of 2^(-n / log2 10) weighs 2^-n.
    let faint = |n: f64| format!("opacity='{}'", (-n / std::f64::consts::LOG2_10).exp2());
    let xforms = [
        spot(-1.5, ""),
        spot(-0.5, &faint(7.0)),
        spot(0.5, &faint(20.0)),
    ];
    let flame = flame(3_000_000, &xforms.concat());
    let work = work(&flame);
    for level in instructions::all_levels() {
        let mut cpu = started(&flame, work.clone());
        cpu.level = level;
        let cells = finish(&mut cpu);
        assert_eq!(cells.len(), 3);
        for ([red, green, blue, alpha], weight) in
            cells.into_iter().zip([0.0, -7.0, -20.0].map(f64::exp2))
        {
            assert_eq!([red, blue], [alpha, 0]);
            for (total, strength) in [(alpha, 1.0), (green, 0.2)] {
                let expected = 1e6 * f64::from(work.quantization.unit()) * weight * strength;
                // Rounding has the noise of counting, and the xforms' shares a little of their own.
                let allowed = 4.0 * expected.sqrt() + 0.003 * expected;
                assert!(
                    (total as f64 - expected).abs() < allowed,
                    "{total} for {expected} with {level:?}"
                );
            }
        }
    }
}

#[test]
fn the_last_entries_of_a_long_step_palette_of_jwildfires_have_their_own_colours() {
    let mut flame = flame(4000, &spot(0.5, "color='0.9'"));
    flame.dialect = Dialect::JWildfire;
    let entry = |index| {
        if index < 3000 {
            [255.0, 0.0, 0.0, 255.0]
        } else {
            [0.0, 0.0, 255.0, 255.0]
        }
    };
    flame.layers[0].palette = Palette::new((0..4096).map(entry));
    let full = 4000 * u64::from(work(&flame).quantization.unit());
    assert_eq!(
        finish(&mut started(&flame, work(&flame))),
        [[0, 0, full, full]]
    );
}

#[test]
fn work_that_carries_on_has_its_own_palette() {
    let first = flame(4000, &spot(0.5, ""));
    let mut second = first.clone();
    second.layers[0].palette = Palette::new(vec![[0.0, 0.0, 255.0, 255.0]; 256]);
    let mut cpu = started(&first, work(&first));
    let [red, green, _, alpha] = finish(&mut cpu)[0];
    cpu.carry_on(work(&second), 2).unwrap();
    assert_eq!(finish(&mut cpu), [[red, green, alpha, 2 * alpha]]);
}
