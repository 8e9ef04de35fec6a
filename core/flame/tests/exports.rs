//! A flame written for another program has that program's terms, and what it cannot hold is named.
//!
//! tests/backends/exports.rs compares the pictures with flam3's.

use flamewright_flame::{Dialect, Flame};

const JWILDFIRE: &str = r#"version="JWildfire" filter_kernel="GAUSSIAN" white_level="200""#;
const FRACTORIUM: &str = r#"version="EMBER-LNX-23.23.8.1""#;

fn flame(settings: &str, xform: &str, more: &str) -> Flame {
    let settings = format!("estimator_radius='0' {settings}");
    format!(r#"<flame {settings}><xform weight="1" {xform}/>{more}<color index="0" rgb="200 100 50"/></flame>"#).parse().unwrap()
}

fn through(flame: &Flame, program: Dialect) -> Flame {
    let again: Flame = flame.to_xml_for(program).xml.parse().unwrap();
    assert_eq!(again.dialect, program);
    again.check().unwrap();
    again
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64]) {
    assert!(
        found
            .iter()
            .zip(expected)
            .all(|(a, b)| (a - b).abs() < 1e-9),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn a_plain_flame_goes_to_every_program_without_loss() {
    let plain = flame(
        "zoom='1' rotate='30' supersample='2'",
        "julian='1' opacity='0.5'",
        "<finalxform linear='1'/>",
    );
    assert_eq!(plain.flam3_differences(), [""; 0]);
    let look = |flame: &Flame| {
        let (layer, light) = (
            &flame.layers[0],
            flame.tone.brightness * flame.tone.grade.brightness_scale(),
        );
        let (scale, speed) = (flame.pixels_per_unit(), layer.finals[0].color_speed);
        [
            light,
            scale,
            speed,
            flame.samples_per_pixel(),
            flame.rotate,
            flame.contrast,
            layer.xforms[0].opacity,
        ]
    };
    for &program in Dialect::ALL {
        assert_eq!(plain.to_xml_for(program).losses, [""; 0], "{program}");
        assert_near(&look(&through(&plain, program)), &look(&plain));
    }
}

#[test]
fn each_program_gets_its_own_spelling() {
    use Dialect::*;
    for (settings, xform, program, written) in [
        ("", "opacity='0.5'", Apophysis, r#"opacity="0.1"#),
        ("supersample='3'", "", Apophysis, r#"oversample="3""#),
        ("", "mobius='1' mobius_re_a='2'", Apophysis, r#" Re_A="2""#),
        ("", "pre_blur='2'", Fractorium, r#"pre_gaussian_blur="2""#),
        (
            "filter_shape='lanczos3'",
            "",
            Fractorium,
            r#"filter_shape="mitchell""#,
        ),
        (
            FRACTORIUM,
            "pre_gaussian_blur='2'",
            Flam3,
            r#" pre_blur="2""#,
        ),
        (
            FRACTORIUM,
            "pre_gaussian_blur='2'",
            JWildfire,
            r#"gaussian_blur_fx_priority="-1""#,
        ),
        (
            JWILDFIRE,
            "linear='1' linear3D='2'",
            Flam3,
            r#" linear="3""#,
        ),
        (
            "",
            "julian='1' julian.1='2' julian_power.1='5'",
            JWildfire,
            r#" julian#1#_power="5""#,
        ),
        (
            "palette_mode='linear'",
            "",
            JWildfire,
            r#"smooth_gradient="1""#,
        ),
        ("cam_pitch='1'", "linear='2'", JWildfire, r#" linear3D="2""#),
    ] {
        let xml = flame(settings, xform, "").to_xml_for(program).xml;
        assert!(
            xml.contains(written) && !xml.contains("dialect="),
            "{written} is not in {xml}"
        );
    }
}

#[test]
fn what_a_program_cannot_hold_is_named_and_the_rest_can_be_drawn() {
    use Dialect::*;
    let symmetry = format!("{JWILDFIRE} post_symmetry_type='POINT'");
    let motion = "<xform weight='1' linear='1'><motion motion_function='saw' motion_frequency='1' color='1'/></xform>";
    for (settings, xform, more, program, loss) in [
        (
            &*symmetry,
            "linear3D='1'",
            "",
            Flam3,
            "flam3 lacks post symmetry",
        ),
        (
            JWILDFIRE,
            "linear='1'",
            "<finalxform swirl='1'/><finalxform disc='1'/>",
            Flam3,
            "only one final xform",
        ),
        (
            "",
            "julia3D='1'",
            "",
            Flam3,
            "lacks the variation `julia3D`",
        ),
        ("", "nonesuch='1' linear='1'", "", Flam3, "lacks `nonesuch`"),
        (
            "",
            "log='1' log_base='3'",
            "",
            Flam3,
            "the parameter `log_base`",
        ),
        (
            "",
            "julian='1' julian.1='1'",
            "",
            Fractorium,
            "`julian` twice",
        ),
        ("cam_pitch='1'", "linear='1'", "", Flam3, "cam_pitch"),
        ("early_clip='1'", "linear='1'", "", Flam3, "earlyclip=1"),
        (
            "red_curve='0 1 1 0'",
            "linear='1'",
            "",
            Flam3,
            "colour curves",
        ),
        ("", "linear='1'", motion, Flam3, "a saw wave"),
        (
            FRACTORIUM,
            "sin='1'",
            "",
            Flam3,
            "its own formula for `sin`",
        ),
        ("", "sin='1'", "", Fractorium, "Flam3 Compatibility"),
        ("", "heart='1'", "", Apophysis, "needs a plugin for `heart`"),
        (
            "",
            "linear='1'",
            "<finalxform opacity='0.5' linear='1'/>",
            Apophysis,
            "opacity of a final xform",
        ),
        (
            "estimator_radius='5'",
            "linear='1'",
            "",
            JWildfire,
            "estimator_radius",
        ),
        ("", "linear='1'", motion, JWildfire, "<motion>"),
    ] {
        let flame = flame(settings, xform, more);
        let losses = flame.to_xml_for(program).losses;
        assert!(
            matches!(&losses[..], [only] if only.contains(loss)),
            "{loss}: {losses:?}"
        );
        assert!(program != Flam3 || flame.flam3_differences().contains(&losses[0]));
        assert!(
            through(&flame, program).layers[0].xforms[0]
                .terms
                .iter()
                .any(|term| term.weight != 0.0)
        );
    }
}

#[test]
fn a_flame_goes_back_to_its_own_program_as_it_came() {
    let camera = "rotate='40' center='1 2' cam_pitch='0.5' cam_pos_x='3' cam_dof='0.1' cam_dof_fade='0.25' new_dof='1' \
        cam_xfocus='1' oversample='2' contrast='1.5' sld_render_enabled='1'";
    let layer = "<layer weight='2'><xform weight='1' opacity='0.5' heart='1'/><color index='0' rgb='1 2 3'/></layer>";
    for mut own in [
        flame(
            &format!("{JWILDFIRE} {camera}"),
            "opacity='0.5' swirl='1' swirl_fx_priority='1' nonesuch='1'",
            layer,
        ),
        flame(
            &format!("{FRACTORIUM} logscale_k2='0.5' cam_dof='0.1' blur_curve='2'"),
            "opacity='0.5' pre_blur='1'",
            "",
        ),
        flame(
            "version='Apophysis 7x' angle='0.5' cam_dist='4'",
            "opacity='0.5' linear='1'",
            "",
        ),
    ] {
        let export = own.to_xml_for(own.dialect);
        assert_eq!(export.losses, [""; 0]);
        let mut again: Flame = export.xml.parse().unwrap();
        assert_eq!(again.missing(), own.missing());
        let numbers = |flame: &mut Flame| -> Vec<f64> {
            let settings = [
                flame.rotate,
                flame.contrast,
                flame.tone.brightness,
                flame.center[0],
                flame.center[1],
            ];
            let camera = flamewright_flame::parameter::CAMERA_3D
                .iter()
                .map(|parameter| parameter.get(flame, 0));
            let all: Vec<_> = camera.chain(settings).collect();
            all.into_iter()
                .chain(flame.all_xforms_mut().map(|xform| xform.opacity))
                .collect()
        };
        assert_near(&numbers(&mut again), &numbers(&mut own));
        assert_eq!(
            again.layers[0].xforms[0].terms,
            own.layers[0].xforms[0].terms
        );
    }
}
