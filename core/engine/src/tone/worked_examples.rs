//! Pixels whose tone mapping is worked out by hand. Each step of the shaders has a case that depends on it.

use flamewright_flame::{Curve, Flame, Tone};

use super::ToneMap;
use crate::{Depth, Format};

const OPAQUE: Format = Format {
    depth: Depth::Eight,
    transparent: false,
};
const TRANSPARENT: Format = Format {
    transparent: true,
    ..OPAQUE
};

/// The tone of a flame with these attributes. Brightness and gamma are 1 unless they are among them.
fn tone(attributes: &str) -> Tone {
    let plain = ["brightness", "gamma"].map(|name| {
        if attributes.contains(&format!("{name}=")) {
            String::new()
        } else {
            format!("{name}='1'")
        }
    });
    let flame: Flame = format!("<flame {attributes} {}/>", plain.join(" "))
        .parse()
        .unwrap();
    flame.tone
}

/// `pixel` is the red, green, blue and density of an exposure. The result has colours up to 255 and an alpha up to 1.
#[track_caller]
fn assert_tones(tone: &Tone, format: Format, pixel: [f64; 4], expected: [f64; 4]) {
    let ToneMap {
        routine, record, ..
    } = ToneMap::with_tone(&Flame::default(), tone, format, 0).unwrap();
    let mut pixel = [&pixel[..], &[0.0; 2]].concat();
    routine.evaluate(&record, &mut pixel, || 0.0);
    let close = pixel
        .iter()
        .zip(expected)
        .all(|(found, expected)| (found - expected).abs() < 0.002);
    assert!(close, "found {pixel:?}, expected {expected:?}");
}

/// Checks an opaque pixel that has these levels before highlights, curves and saturation.
#[track_caller]
fn assert_maps(tone: &Tone, levels: [f64; 3], [red, green, blue]: [f64; 3]) {
    let [r, g, b] = levels.map(|level| level / 256.0);
    assert_tones(tone, OPAQUE, [r, g, b, 1.0], [red, green, blue, 1.0]);
}

#[test]
fn gamma_acts_on_the_density_and_keeps_the_hue() {
    let tone = tone("brightness='2.0' gamma='2.0'");
    assert_tones(
        &tone,
        OPAQUE,
        [0.125, 0.0625, 0.0, 0.125],
        [128.0, 64.0, 0.0, 1.0],
    );
}

#[test]
fn below_the_threshold_the_curve_blends_into_a_line() {
    let tone = tone("gamma='2.0' gamma_threshold='0.25'");
    // A quarter of the way to the threshold, the line gives 1/8 and the curve 1/4.
    assert_tones(&tone, OPAQUE, [0.0625; 4], [40.0, 40.0, 40.0, 1.0]);
}

#[test]
fn without_vibrancy_gamma_acts_on_each_channel() {
    let tone = tone("gamma='2.0' vibrancy='0.25'");
    assert_tones(
        &tone,
        OPAQUE,
        [0.25, 0.0625, 0.0, 0.25],
        [32.0 + 96.0, 8.0 + 48.0, 0.0, 1.0],
    );
}

#[test]
fn the_background_fills_what_the_flame_leaves() {
    let tone = tone("background='0.5 0.25 0.75'");
    assert_tones(&tone, OPAQUE, [0.0; 4], [128.0, 64.0, 192.0, 1.0]);
    assert_tones(
        &tone,
        OPAQUE,
        [0.25, 0.0, 0.0, 0.25],
        [160.0, 48.0, 144.0, 1.0],
    );
    assert_tones(&tone, OPAQUE, [0.5, 0.0, 0.0, 2.0], [128.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_transparent_pixel_has_its_full_colour_and_no_background() {
    let tone = tone("background='1 1 1'");
    assert_tones(
        &tone,
        TRANSPARENT,
        [0.25, 0.125, 0.0, 0.5],
        [128.0, 64.0, 0.0, 0.5],
    );
    assert_tones(&tone, TRANSPARENT, [0.0; 4], [0.0; 4]);
    assert_tones(
        &self::tone("background='1 1 1' vibrancy='0'"),
        TRANSPARENT,
        [0.5, 0.5, 0.5, 0.0],
        [0.0; 4],
    );
}

#[test]
fn the_highlight_power_chooses_between_clipping_and_fading_to_white() {
    let cases = [
        (-2.0, [255.0, 102.0, 0.0]),
        (-0.25, [255.0, 63.75, 0.0]),
        (0.0, [255.0, 51.0, 0.0]),
        (2.0, [255.0, 204.0, 191.25]),
    ];
    for (highlight_power, mut expected) in cases {
        let (tone, mut levels) = (
            tone(&format!("highlight_power='{highlight_power}'")),
            [510.0, 102.0, 0.0],
        );
        assert_maps(&tone, [250.0, 100.0, 0.0], [250.0, 100.0, 0.0]);
        // Any of the three channels can be the brightest.
        for _ in 0..3 {
            assert_maps(&tone, levels, expected);
            levels.rotate_right(1);
            expected.rotate_right(1);
        }
    }
}

#[test]
fn highlights_up_to_four_times_white_fit_a_format_with_headroom() {
    let format = Format {
        depth: Depth::Highlights,
        ..OPAQUE
    };
    let tone = tone("highlight_power='-1'");
    assert_tones(
        &tone,
        format,
        [2.0, 0.5, 5.0, 1.0],
        [128.0, 32.0, 255.0, 1.0],
    );
}

#[test]
fn fractorium_lacks_flam3s_gain_and_its_specks() {
    let levels = [128.0, -10.0, 0.0];
    assert_maps(&tone(""), levels, [128.0, 255.0, 0.0]);
    assert_maps(
        &tone("dialect='fractorium'"),
        levels,
        [128.0 * 255.0 / 268.0, 0.0, 0.0],
    );
}

#[test]
fn each_channel_has_its_own_balance() {
    let mut tone = tone("");
    tone.grade.balance = [-1.0, 0.5, 1.5];
    assert_maps(&tone, [100.0; 3], [0.0, 50.0, 150.0]);
}

#[test]
fn translucency_lets_the_background_through() {
    let mut tone = tone("background='0 0 0.5'");
    // The flame's cover is 1 − atan(3 · (translucency − 1)) / 1.25, and never negative.
    for (translucency, cover) in [
        (4.0 / 3.0, 1.0 - std::f64::consts::FRAC_PI_4 / 1.25),
        (100.0, 0.0),
    ] {
        tone.grade.translucency = translucency;
        assert_tones(
            &tone,
            OPAQUE,
            [0.5, 0.0, 0.0, 0.5],
            [128.0, 0.0, 128.0 * (1.0 - 0.5 * cover), 1.0],
        );
    }
}

#[test]
fn each_channel_follows_its_own_curve_through_every_piece() {
    let wavy = |phase: f64| {
        let places =
            (0..Curve::MAX_POINTS).map(|index| index as f64 / (Curve::MAX_POINTS - 1) as f64);
        Curve::new(places.map(|x| [x, 0.5 + 0.4 * (9.0 * x + phase).sin()]))
    };
    let mut tone = tone("");
    tone.curves = [Curve::default(), wavy(0.0), wavy(2.0), wavy(4.0)];
    for level in [0.0, 7.0, 100.0, 250.0] {
        let expected = [1, 2, 3].map(|channel| 256.0 * tone.curves[channel].at(level / 256.0));
        assert_maps(&tone, [level; 3], expected);
    }
}

#[test]
fn apophysis_leaves_a_channel_above_white_off_its_curves() {
    let halved = "overall_curve='0 0 1 0.5' highlight_power='-1'";
    let mut tone = tone(halved);
    assert_maps(&tone, [300.0, 200.0, 0.0], [128.0, 100.0, 0.0]);
    tone.grade.dialect = flamewright_flame::Dialect::Apophysis;
    assert_maps(&tone, [300.0, 200.0, 0.0], [255.0, 100.0, 0.0]);
}

#[test]
fn saturation_keeps_hue_and_lightness_within_the_room_that_there_is() {
    let cases = [
        // A light colour has room up to white: 50 levels from its grey of 205.
        (1.2, [185.0, 205.0, 225.0], [175.0, 205.0, 235.0]),
        (3.0, [205.0, 225.0, 185.0], [205.0, 255.0, 155.0]),
        (0.5, [300.0, 55.0, 155.0], [205.0, 105.0, 155.0]),
        (3.0, [90.0; 3], [90.0; 3]),
    ];
    for (saturation, levels, expected) in cases {
        let mut tone = tone("highlight_power='-1'");
        tone.grade.saturation = saturation;
        assert_maps(&tone, levels, expected);
    }
}
