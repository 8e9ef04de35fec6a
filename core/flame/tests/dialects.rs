//! Each program's files mean what they mean there, and keep that meaning when they are written and read again.

use flamewright_flame::{Curve, Dialect, Document, Flame};
use quick_xml::events::Event;

const APOPHYSIS: &str = r#"version="Apophysis 7x Version 15D""#;
const FRACTORIUM: &str = r#"version="EMBER-LNX-23.23.8.1""#;
const JWILDFIRE: &str =
    r#"version="JWildfire V8.00 (01.01.2023)" filter_kernel="GAUSSIAN" white_level="220.0""#;
const COLOR: &str = r#"<color index="0" rgb="9 8 7"/>"#;

/// Also checks that the flame can be rendered, and that no rule applies a second time.
#[track_caller]
fn read(writer: &str, settings: &str, xform: &str, more: &str) -> Flame {
    let flame: Flame =
        format!(r#"<flame {writer} {settings}><xform weight="1" {xform}/>{more}{COLOR}</flame>"#)
            .parse()
            .unwrap();
    flame.check().unwrap();
    assert_eq!(flame.to_xml().parse(), Ok(flame.clone()));
    flame
}

fn names(flame: &Flame, xform: usize) -> Vec<&'static str> {
    flame.layers[0].xforms[xform]
        .terms
        .iter()
        .map(|term| term.name())
        .collect()
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N]) {
    assert!(
        found
            .iter()
            .zip(expected)
            .all(|(a, b)| (a - b).abs() < 1e-3),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn the_writer_is_known_by_its_version_or_its_habits() {
    for (writer, dialect) in [
        (r#"version="APOPHYSIS 2.08 3D hack""#, Dialect::Apophysis),
        (r#"version="FLAM3H-WIN-1.1.0""#, Dialect::Fractorium),
        (r#"version="0.16 (06.11.2011)""#, Dialect::JWildfire),
        (r#"cam_zoom="1""#, Dialect::JWildfire),
        (r#"version="Fr0st 1.4""#, Dialect::Flam3),
        (r#"version="JWildfire" dialect="flam3""#, Dialect::Flam3),
    ] {
        assert_eq!(read(writer, "", "", "").dialect, dialect, "{writer}");
    }
}

#[test]
fn outside_flam3_an_xform_counts_for_just_its_opacity() {
    let last = r#"<finalxform opacity="0.5" linear="1"/>"#;
    for (writer, weight, chance) in [
        ("", 0.1, 0.5),
        (APOPHYSIS, 0.5, 1.0),
        (FRACTORIUM, 0.5, 0.5),
        (JWILDFIRE, 0.5, 1.0),
    ] {
        let flame = read(writer, "", r#"opacity="0.5""#, last);
        assert_near(
            [
                flame.layers[0].xforms[0].opacity.powf(10f64.log2()),
                flame.layers[0].finals[0].opacity,
            ],
            [weight, chance],
        );
    }
}

#[test]
fn apophysis_prefers_its_angle_and_applies_no_estimator() {
    let settings =
        r#"angle="0.5" rotate="3" cam_dist="4" estimator_radius="9" enable_de="0" palette="12""#;
    let flame = read(APOPHYSIS, settings, r#"chaos="-2""#, "");
    assert_near(
        [
            flame.rotate,
            flame.view.perspective,
            flame.layers[0].xforms[0].chaos[0],
        ],
        [-28.648, 0.25, 2.0],
    );
    assert_eq!(
        (flame.estimator.radius, flame.tone.gamma_threshold),
        (0.0, 0.0)
    );
    let old = read(r#"version="Apophysis 2.09""#, "", "", "");
    assert_eq!(
        (old.estimator, old.tone.gamma_threshold),
        (Flame::default().estimator, 0.01)
    );
}

#[test]
fn before_new_linear_an_xform_without_a_3d_variation_is_flattened() {
    let xforms = |settings| {
        read(
            APOPHYSIS,
            settings,
            r#"linear="1""#,
            r#"<xform weight="1" linear3D="1"/>"#,
        )
    };
    let old = xforms(r#"cam_pitch="1""#);
    assert_eq!(
        (names(&old, 0), names(&old, 1)),
        (vec!["linear", "flatten"], vec!["linear"])
    );
    assert_eq!(
        names(&xforms(r#"cam_pitch="1" new_linear="1""#), 0),
        ["linear"]
    );
    assert_eq!(
        names(&read(APOPHYSIS, "", r#"linear="1""#, ""), 0),
        ["linear"]
    );
}

#[test]
fn curves_are_beziers_in_apophysis_and_splines_in_fractorium() {
    let untouched = "0 0 1 0 0 1 1 1 1 1 1 1 ";
    let controls = format!(
        r#"curves="0 0 1 0.2 0.6 2 0.8 0.8 1 1 1 1 {}""#,
        untouched.repeat(3)
    );
    let [all, red, ..] = read(APOPHYSIS, &controls, "", "").tone.curves;
    assert_near([all.at(0.5), red.at(0.2)], [7.0 / 11.0, 0.104]);
    let [all, red, ..] = read(FRACTORIUM, &controls, "", "").tone.curves;
    assert_near([all.at(0.2), red.at(0.2)], [0.6, 0.2]);

    let neutral = read(
        APOPHYSIS,
        &format!(r#"curves="{}""#, untouched.repeat(4)),
        "",
        "",
    );
    assert!(neutral.tone.curves.iter().all(Curve::changes_nothing));
    let replaced = read(
        FRACTORIUM,
        &format!(r#"overall_curve="0 1 1 0" {controls}"#),
        "",
        "",
    );
    assert_eq!(replaced.tone.curves[0].points(), [[0.0, 1.0], [1.0, 0.0]]);

    let mut straightened = read(APOPHYSIS, &controls, "", "");
    straightened.tone.curves = Default::default();
    assert_eq!(
        straightened.to_xml().parse::<Flame>().unwrap().tone,
        straightened.tone
    );
}

#[test]
fn in_fractorium_a_dead_end_leads_to_the_first_xform() {
    let flame = read(
        FRACTORIUM,
        "",
        r#"chaos="0 1""#,
        r#"<xform weight="1" chaos="0 0"/>"#,
    );
    assert_eq!(
        [
            &flame.layers[0].xforms[0].chaos[..],
            &flame.layers[0].xforms[1].chaos
        ],
        [[0.0, 1.0], [1.0, 0.0]]
    );
}

#[test]
fn fractoriums_formulas_follow_the_writer_and_a_guess_gets_a_warning() {
    for (writer, xform, compatible, warned) in [
        (FRACTORIUM, r#"Post_Csch="1""#, false, true),
        (FRACTORIUM, r#"csch="0" linear="1""#, false, false),
        (
            r#"version="EMBER-LNX-23.23.8.1" flam3_compat="1""#,
            r#"sin="1""#,
            true,
            false,
        ),
        (
            r#"version="EMBER-LNX-23.23.8.1" flam3_compat="0""#,
            r#"sin="1""#,
            false,
            false,
        ),
        (r#"version="EMBER-WIN-1.0.0.7""#, r#"sin="1""#, true, false),
        (r#"version="EMBER-WIN-1.0.0.16""#, r#"sin="1""#, false, true),
        (r#"version="FLAM3H-WIN-1.1.0""#, r#"sin="1""#, true, false),
        (
            r#"version="FLAM3H-WIN-1.1.0" flam3h_f3c="0""#,
            r#"sin="1""#,
            false,
            false,
        ),
    ] {
        let document: Document = format!("<flame {writer}><xform {xform}/></flame>")
            .parse()
            .unwrap();
        let warns = document
            .entry(0)
            .unwrap()
            .warnings
            .iter()
            .any(|warning| warning.contains("flam3_compat"));
        assert_eq!(
            (read(writer, "", xform, "").flam3_compat, warns),
            (compatible, warned),
            "{writer} {xform}"
        );
    }
}

#[test]
fn parameters_that_jwildfire_did_not_save_get_a_warning() {
    let warnings = |xform| {
        let document: Document = format!("<flame {JWILDFIRE}><xform {xform}/></flame>")
            .parse()
            .unwrap();
        document.entry(0).unwrap().warnings
    };
    assert!(warnings(r#"pdj="1""#)[0].contains("parameters were not saved"));
    assert_eq!(warnings(r#"pdj="1" pdj_a="2""#), [""; 0]);
}

#[test]
fn a_fixed_log_scale_becomes_a_contrast() {
    // The factor that the flame would have had is 2² · 50² / (100 · 100 · 4), a quarter.
    let flame = read(
        FRACTORIUM,
        r#"logscale_k2="0.5" quality="4" supersample="2" brightness="3""#,
        "",
        "",
    );
    assert_near([flame.contrast, flame.tone.brightness], [0.5, 6.0]);
}

#[test]
fn what_flam3_would_choke_on_is_written_another_way() {
    let long = format!(
        r#"<palette count="300" format="RGB" source_colors="0,1,0,0">{}</palette>"#,
        "0a0b0c".repeat(300)
    );
    let mut flame = read(
        FRACTORIUM,
        "",
        "",
        &format!(r#"<finalxform enabled="0" opacity="0.7"/>{long}"#),
    );
    assert_eq!(flame.layers[0].palette.entries().len(), 300);
    let written = flame.to_xml();
    let before_long = written.split("<long_palette").next().unwrap();
    for part in [
        r#"<palette count="256" format="RGB">"#,
        "source_colors",
        r#" opacity="0""#,
    ] {
        assert!(before_long.contains(part), "{part} is not in {written}");
    }
    flame.layers[0].palette = flame.layers[0].palette.clone().with_hue_turned(0.1);
    assert_eq!(flame.to_xml().parse(), Ok(flame));
}

#[test]
fn jwildfires_zoom_multiplies_and_its_3d_camera_turns_first() {
    let settings =
        r#"scale="10" cam_zoom="3" zoom="2" center="1 0" rotate="90" temporal_samples="1.0""#;
    let flat = read(JWILDFIRE, settings, "", "");
    assert_eq!(
        (
            flat.pixels_per_unit(),
            flat.samples_per_pixel(),
            flat.center
        ),
        (30.0, 1.0, [1.0, 0.0])
    );
    let pitched = read(
        JWILDFIRE,
        &format!(r#"{settings} cam_pitch="0.2" cam_pos_y="2" new_linear="1""#),
        "",
        "",
    );
    assert_near(
        [
            pitched.center[0],
            pitched.center[1],
            pitched.view.position[0],
        ],
        [0.0, -1.0, 2.0],
    );
    assert!(pitched.preserve_z && pitched.estimator.radius == 0.0);
}

#[test]
fn jwildfires_final_xforms_follow_each_other_and_leave_the_colour_alone() {
    let finals = r#"<finalxform weight="0.0" symmetry="0"/><finalxform symmetry="0" color_type="DIFFUSION"/>"#;
    let flame = read(JWILDFIRE, "", r#"symmetry="0""#, finals);
    let speeds: Vec<_> = flame.layers[0]
        .xforms
        .iter()
        .chain(flame.layers[0].active_finals())
        .map(|xform| xform.color_speed)
        .collect();
    assert_eq!(speeds, [0.5, 0.0, 0.5]);
    assert!(
        format!("<flame {APOPHYSIS}>{finals}</flame>")
            .parse::<Flame>()
            .is_err()
    );
}

#[test]
fn at_the_ordinary_priority_a_pre_variation_is_idle_and_a_post_one_must_end_the_sum() {
    let [pre, sum, post] = ["pre_blur", "swirl", "post_curl"]
        .map(|name| format!(r#"{name}="1" {name}_fx_priority="0" "#));
    let flame = read(JWILDFIRE, "", &format!("{sum}{post}{pre}"), "");
    let used: Vec<_> = flame.layers[0].xforms[0]
        .terms
        .iter()
        .filter(|term| term.weight != 0.0)
        .map(|term| term.name())
        .collect();
    assert_eq!(used, ["swirl", "post_curl"]);
    let early: Flame = format!("<flame {JWILDFIRE}><xform {post}{sum}/></flame>")
        .parse()
        .unwrap();
    assert_eq!(early.missing()[0].name, "post_curl_fx_priority");
}

#[test]
fn a_background_of_equal_corners_is_one_colour() {
    let corners = ["ul", "ur", "ll", "lr"]
        .map(|corner| format!(r#"background_{corner}="1 0.5 0" "#))
        .concat();
    let flame = read(
        JWILDFIRE,
        &format!(r#"background_type="GRADIENT_2X2" {corners}"#),
        "",
        "",
    );
    assert_eq!(flame.tone.background, [1.0, 0.5, 0.0]);
}

#[test]
fn names_that_are_not_xml_are_read_and_written_as_xml() {
    let odd = r#"name="I <3 R&D" none="0" none_Red Fac.="1" none_A&B/C|D="2" none#1#="0" 3d="0""#;
    let written = read(JWILDFIRE, "", odd, "").to_xml();
    let mut reader = quick_xml::Reader::from_str(&written);
    let tags = std::iter::from_fn(|| {
        Some(reader.read_event().unwrap()).filter(|event| *event != Event::Eof)
    });
    for tag in tags.filter_map(|event| {
        if let Event::Empty(tag) = event {
            Some(tag)
        } else {
            None
        }
    }) {
        for name in tag.attributes().map(|attribute| attribute.unwrap().key.0) {
            assert!(
                name.starts_with(|c: char| !c.is_ascii_digit())
                    && !name.contains(['&', '/', '|', '#']),
                "{name}"
            );
        }
    }
    let valueless = r#"<flame><xform linear swirl="1"/></flame>"#.parse::<Flame>();
    assert!(
        valueless
            .unwrap_err()
            .to_string()
            .contains("not of the form")
    );
}

#[test]
fn a_chaotica_world_is_named() {
    let error = r#"<?xml version="1.0"?><IFS name="World"><imaging/></IFS>"#
        .parse::<Document>()
        .unwrap_err();
    assert!(error.to_string().contains("Chaotica"));
}
