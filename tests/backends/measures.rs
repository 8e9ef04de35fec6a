//! Flames whose measure is known on paper, which no mistake that all backends share can fake.

use flamewright_engine::work::Work;
use flamewright_engine::{Backend, picture};
use flamewright_flame::Palette;

use crate::flames::{Filled, SIDE, SQUARE, even_square, flame, quarter};

const RED: usize = 0;
const BLUE: usize = 2;
const ALPHA: usize = 3;

/// Two million samples, which give a share a standard error of 0.0004 at most.
fn square() -> String {
    format!(r#"{SQUARE} quality="2000""#)
}

#[track_caller]
fn assert_shares(found: [f64; 4], expected: [f64; 4]) {
    let close =
        |(found, expected): (&f64, f64)| (found - expected).abs() <= 0.005 * expected.sqrt();
    assert!(
        found.iter().zip(expected).all(close),
        "found {found:?}, expected {expected:?}"
    );
}

/// Pearson's statistic of the cells' hits, divided by its degrees of freedom.
fn reduced_chi_square(filled: &Filled, share: impl Fn(usize, usize) -> f64) -> f64 {
    let (mut sum, mut cells) = (0.0, 0.0);
    for (index, cell) in filled.cells.iter().enumerate() {
        let (hits, expected) = (
            (cell[ALPHA] / filled.unit) as f64,
            share(index % SIDE, index / SIDE) * filled.counts.iterations as f64,
        );
        if expected > 0.0 {
            (sum, cells) = (sum + (hits - expected).powi(2) / expected, cells + 1.0);
        } else {
            // A point on the border of two cells may be rounded into the wrong one.
            assert!(
                hits < 5.0,
                "cell {index} lies outside the attractor and has {hits} hits"
            );
        }
    }
    sum / (cells - 1.0)
}

/// Each binary digit of a cell's coordinates names one of the last five xforms.
fn gasket_share(weights: [f64; 4], x: usize, y: usize) -> f64 {
    (0..5)
        .map(|digit| weights[(x >> digit & 1) + 2 * (y >> digit & 1)])
        .product()
}

pub fn weights_share_out_the_measure_of_a_gasket(backend: &mut dyn Backend) {
    let weights = [0.5, 0.3125, 0.1875, 0.0];
    let xforms: String = (0..3)
        .map(|n| {
            quarter(
                n,
                &format!(
                    r#"weight="{}" color="{}" color_speed="1""#,
                    weights[n],
                    n % 2
                ),
            )
        })
        .collect();
    let filled = Filled::new(backend, &flame(&square(), &xforms));
    let statistic = reduced_chi_square(&filled, |x, y| gasket_share(weights, x, y));
    assert!((0.6..1.5).contains(&statistic), "{statistic}");
    assert_shares(filled.quarters(RED), [0.5, 0.0, 0.1875, 0.0]);
    assert_shares(filled.quarters(BLUE), [0.0, 0.3125, 0.0, 0.0]);
}

pub fn a_gasket_along_z_shows_from_the_side(backend: &mut dyn Backend) {
    let weights = [0.5, 0.3125, 0.1875, 0.0];
    let camera = format!(
        r#"{} cam_pitch="{}""#,
        square(),
        std::f64::consts::FRAC_PI_2
    );
    // The second set of variations makes a GPU deal, and z must then travel with its point.
    for (dealt, costly) in [
        (false, ["", "", ""]),
        (true, ["heart='1e-20'", "spiral='1e-20'", "ex='1e-20'"]),
    ] {
        let xform = |n: usize| {
            let ([x, up], weight, costly) = (
                [n % 2, 1 - n / 2].map(|half| half as f64 - 0.5),
                weights[n],
                costly[n],
            );
            format!(
                "<xform weight='{weight}' linear='1' {costly} coefs='0.5 0 0 0.5 {x} 0.1' yzCoefs='1 0 0 0.5 0 {up}'/>"
            )
        };
        let flame = flame(&camera, &(0..3).map(xform).collect::<String>());
        assert_eq!(Work::new(&[(&flame, 1.0)]).unwrap().dealt, dealt);
        let statistic = reduced_chi_square(&Filled::new(backend, &flame), |x, y| {
            gasket_share(weights, x, y)
        });
        assert!((0.6..1.5).contains(&statistic), "{statistic}");
    }
}

pub fn hidden_points_are_not_plotted(backend: &mut dyn Backend) {
    let veil = "<variation name='veil'>override y: f32;
        fn variation(p: vec2f, w: f32) -> vec2f { hidden = mix(p.x, p.y, y) > 0.0; return p; }</variation>";
    let mut xforms: String = (0..4)
        .map(|n| quarter(n, "weight='1' post_veil='1'"))
        .collect();
    xforms += &format!("<finalxform veil='1' veil_y='1' opacity='0.75'/>{veil}");
    assert_shares(
        Filled::new(backend, &flame(&square(), &xforms)).quarters(ALPHA),
        [0.25, 0.0, 0.0625, 0.0],
    );
}

pub fn four_half_squares_fill_a_square_evenly(backend: &mut dyn Backend) {
    let independent = flame(&square(), &even_square());
    // Costly variations with no weight to speak of make a GPU deal the xforms, which must add no noise.
    let costly = ["swirl", "heart", "spiral", "diamond"];
    let dealt: String = (0..4)
        .map(|n| quarter(n, &format!(r#"weight="1" {}="1e-20""#, costly[n])))
        .collect();
    for flame in [independent, flame(&square(), &dealt)] {
        let statistic = reduced_chi_square(&Filled::new(backend, &flame), |_, _| {
            1.0 / (SIDE * SIDE) as f64
        });
        assert!((0.75..1.25).contains(&statistic), "{statistic}");
    }
}

pub fn xaos_gives_the_stationary_shares_of_its_chain(backend: &mut dyn Backend) {
    // The first always leads to the second; that to the first or, three times as often, the third; that to the first.
    let rows = [
        r#"weight="1" chaos="0 1 0""#,
        r#"weight="5" chaos="1 0 1.5""#,
        r#"weight="2" chaos="1 0 0""#,
    ];
    let xforms: String = (0..3).map(|n| quarter(n, rows[n])).collect();
    assert_shares(
        Filled::new(backend, &flame(&square(), &xforms)).quarters(ALPHA),
        [4.0, 4.0, 3.0, 0.0].map(|n| n / 11.0),
    );
}

pub fn opacity_weighs_samples_and_a_final_xforms_is_a_probability(backend: &mut dyn Backend) {
    let opacities = [1.0, 0.5, 0.125, 0.0];
    let mut xforms: String = (0..4)
        .map(|n| quarter(n, &format!(r#"weight="1" opacity="{}""#, opacities[n])))
        .collect();
    let [a, b, c, d] = [1.0, 0.1, 0.001, 0.0].map(|weight| weight / 4.0);
    assert_shares(
        Filled::new(backend, &flame(&square(), &xforms)).quarters(ALPHA),
        [a, b, c, d],
    );

    xforms += r#"<finalxform opacity="0.25" linear="1" coefs="-1 0 0 -1 0 0"/>"#;
    let turned =
        [(a, d), (b, c), (c, b), (d, a)].map(|(own, opposite)| 0.75 * own + 0.25 * opposite);
    assert_shares(
        Filled::new(backend, &flame(&square(), &xforms)).quarters(ALPHA),
        turned,
    );
}

pub fn final_xforms_follow_one_another(backend: &mut dyn Backend) {
    // The finals send points into the first quarter and then mirror them into the second. In the other order,
    // points would end in the first.
    let finals = quarter(0, "").replace("<xform", "<finalxform")
        + r#"<finalxform linear="1" coefs="-1 0 0 1 0 0"/>"#;
    let flame = flame(
        &format!(r#"{} dialect="jwildfire""#, square()),
        &(even_square() + &finals),
    );
    assert_shares(
        Filled::new(backend, &flame).quarters(ALPHA),
        [0.0, 1.0, 0.0, 0.0],
    );
}

pub fn moments_have_their_own_cameras_palettes_and_weights(backend: &mut dyn Backend) {
    let first = flame(
        &square(),
        r#"<xform weight="1" color="0" color_speed="1" square="0.5" coefs="1 0 0 1 0 0" post="1 0 0 1 -0.5 -0.5"/>"#,
    );
    let mut second = first.clone();
    second.center = [-1.0, 0.0];
    let mut third = first.clone();
    let layer = &mut third.layers[0];
    layer.xforms[0].post[5] = 0.5;
    layer.palette = Palette::new(layer.palette.entries().iter().rev().copied());
    let filled = Filled::blurred(backend, &[(&first, 1.0), (&second, 0.5), (&third, 0.25)]);
    assert_shares(
        filled.quarters(RED),
        [1.0, 0.5, 0.0, 0.0].map(|weight| weight / 3.0),
    );
    assert_shares(
        filled.quarters(BLUE),
        [0.0, 0.0, 0.25, 0.0].map(|weight| weight / 3.0),
    );

    // With this many moments, walkers pass from one to the next.
    let many: Vec<_> = [(&first, 500), (&second, 300), (&third, 200)]
        .into_iter()
        .flat_map(|(flame, count)| std::iter::repeat_n((flame, 1.0), count))
        .collect();
    let filled = Filled::blurred(backend, &many);
    assert_shares(filled.quarters(RED), [0.5, 0.3, 0.0, 0.0]);
    assert_shares(filled.quarters(BLUE), [0.0, 0.0, 0.2, 0.0]);
}

pub fn moments_have_their_own_odds(backend: &mut dyn Backend) {
    let weighted = |weights: [u32; 5]| {
        flame(
            &square(),
            &(0..5)
                .map(|n| quarter(n % 4, &format!(r#"weight="{}""#, weights[n])))
                .collect::<String>(),
        )
    };
    let filled = Filled::blurred(
        backend,
        &[
            (&weighted([4, 1, 1, 1, 1]), 1.0),
            (&weighted([1, 2, 2, 2, 1]), 1.0),
        ],
    );
    assert_shares(filled.quarters(ALPHA), [0.4375, 0.1875, 0.1875, 0.1875]);
}

pub fn an_even_square_has_the_brightness_of_the_formula(backend: &mut dyn Backend) {
    let image = picture(
        backend,
        &flame(
            &format!(r#"{} brightness="2" gamma="2""#, square()),
            &even_square(),
        ),
        0,
    )
    .unwrap();
    // A quarter of the samples falls on each unit of area. Truncation takes half a level.
    let expected = 256.0 * (2.0 * 268.0 / 256.0 * 0.25_f64.ln_1p()).sqrt() * (128.0 / 255.0) - 0.5;
    let green = image
        .bytes()
        .chunks(4)
        .map(|pixel| f64::from(pixel[1]))
        .sum::<f64>()
        / (SIDE * SIDE) as f64;
    assert!(
        (green - expected).abs() < 0.15,
        "{green} against {expected}"
    );
}
