//! Films, where flam3 is no reference. tests/backends compares the rest with flam3-genome.

use flamewright_flame::{Film, Flame, Plan, Term, Xform};

const LOOP: Plan = Plan::Sequence {
    turn: 8,
    transition: 0,
};

fn flame(attributes: &str, xforms: &str) -> Flame {
    format!("<flame {attributes}>\n{xforms}<color index=\"0\" rgb=\"255 128 0\"/></flame>")
        .parse()
        .unwrap()
}

/// From one flame at frame 0 to another at frame 4.
fn between([first, second]: [(&str, &str); 2]) -> Film {
    Film::new(
        vec![
            flame(first.0, first.1),
            flame(&format!(r#"time="4" {}"#, second.0), second.1),
        ],
        Plan::Keyframes,
    )
    .unwrap()
}

fn terms(xform: &Xform) -> Vec<(&str, f64)> {
    xform
        .terms
        .iter()
        .map(|term| (term.name(), term.weight))
        .collect()
}

#[test]
fn a_loop_closes_without_a_doubled_frame_and_its_blur_wraps_round() {
    let xform = r#"<xform weight="1" linear="1" coefs="0.5 0.1 0 0.4 1 2"><motion motion_frequency="3" color="0.5"/></xform>"#;
    let film = Film::new(vec![flame("", xform)], LOOP).unwrap();
    let same = |a: &Flame, b: &Flame| {
        let numbers = |flame: &Flame| {
            [
                &flame.layers[0].xforms[0].coefs[..],
                &[flame.layers[0].xforms[0].color],
            ]
            .concat()
        };
        numbers(a)
            .iter()
            .zip(numbers(b))
            .all(|(a, b)| (a - b).abs() < 1e-12)
    };
    assert_eq!(film.frames(), 0..=7);
    assert!(same(&film.at(8.0), &film.at(0.0)) && !same(&film.at(7.0), &film.at(0.0)));
    assert!(same(
        &film.shutter(0).moment(0, 9),
        &film.shutter(7).moment(8, 9)
    ));
}

#[test]
fn each_motion_element_has_its_own_wave() {
    let xform = r#"<xform weight="1" opacity="0.5" oscilloscope="1" coefs="1 0 0 1 0 0" animate="0">
        <motion motion_frequency="1" motion_function="sin" coefs="0 0 0 0 1 0" oscope_damping="2"/>
        <MOTION motion_frequency="2" motion_function="Hill" coefs="0 0 0 0 0 1" opacity="-3"/>
        <motion motion_frequency="1" motion_function="saw" motion_offset="0.125" swirl="1" mood="1"/></xform>"#;
    let film = Film::new(vec![flame("", xform)], LOOP).unwrap();
    let xform = film.at(2.0).layers[0].xforms.remove(0);
    assert_eq!(
        (xform.coefs, xform.opacity),
        ([1.0, 0.0, 0.0, 1.0, 1.0, 1.0], 0.0)
    );
    assert_eq!(terms(&xform), [("swirl", 0.75), ("oscilloscope", 1.0)]);
    assert!(
        xform.terms[1]
            .parameters()
            .any(|parameter| parameter == ("oscilloscope_damping", 2.0))
    );
    assert!(matches!(film.warnings(), [warning] if warning.starts_with("line 5: <motion mood")));
}

#[test]
fn terms_outside_the_sum_keep_their_order_and_whole_numbers_fade_into_each_other() {
    let film = between([
        ("", r#"<xform weight="1" linear="1" post_curl="1"/>"#),
        (
            "",
            r#"<xform weight="1" linear="1" post_swirl="1" post_curl="3"/>"#,
        ),
    ]);
    assert_eq!(
        terms(&film.at(2.0).layers[0].xforms[0]),
        [("linear", 1.0), ("post_swirl", 0.5), ("post_curl", 2.0)]
    );

    let catalog = flamewright_flame::Catalog::default();
    let kinds = catalog
        .all()
        .filter_map(|variation| Term::new(variation.name, 1.0));
    let mut wholes = kinds.filter_map(|term| {
        Some((
            (0..term.parameters().count()).find(|&at| term.is_compiled_in(at))?,
            term,
        ))
    });
    let (index, term) = wholes.next().unwrap();
    let (name, parameter) = (term.name(), term.parameters().nth(index).unwrap().0);
    let [two, five] =
        [2, 5].map(|value| format!(r#"<xform weight="1" {name}="1" {parameter}="{value}"/>"#));
    let xform = between([("", &two), ("", &five)]).at(1.0).layers[0]
        .xforms
        .remove(0);
    let found = xform
        .terms
        .iter()
        .map(|term| (term.weight, term.parameters().nth(index).unwrap().1));
    assert_eq!(found.collect::<Vec<_>>(), [(0.75, 2.0), (0.25, 5.0)]);
}

#[test]
fn the_3d_camera_the_grade_and_further_finals_blend() {
    let plain = r#"<xform weight="1" linear="1"/>"#;
    let mut second = flame(
        r#"time="4" dialect="jwildfire" cam_pitch="1" saturation="2" red_curve="0 0 1 0.5""#,
        plain,
    );
    let bubble = flame("", r#"<finalxform bubble="1"/>"#).layers[0]
        .finals
        .remove(0);
    (second.layers[0].finals, second.contrast) = (vec![bubble; 2], 16.0);
    let film = Film::new(vec![flame("", plain), second], Plan::Keyframes).unwrap();
    let blended = film.at(1.0);
    assert_eq!(
        (blended.view.pitch, blended.tone.grade.saturation),
        (0.25, 1.25)
    );
    assert!((blended.contrast - 2.0).abs() + (blended.tone.curves[1].at(1.0) - 0.875).abs() < 1e-9);
    assert_eq!(
        terms(&blended.layers[0].finals[1]),
        [("bubble", 0.25), ("linear3D", 0.75)]
    );
    assert_eq!(
        [1.0, 3.0].map(|time| film.at(time).dialect.to_string()),
        ["flam3", "jwildfire"]
    );
}

#[test]
fn beyond_its_keyframes_a_flame_can_still_be_rendered() {
    let film = between([
        (
            r#"scale="1" gamma="1" brightness="0" estimator_radius="0" estimator_curve="-2""#,
            r#"<xform weight="1" opacity="0" linear="1"/>"#,
        ),
        (
            r#"scale="900" gamma="9" quality="99" passes="9""#,
            r#"<xform weight="1" linear="1"/><xform weight="5" blur="1"/>"#,
        ),
    ]);
    for time in [-3.0, -0.5, 1.0, 4.5, 9.0] {
        film.at(time).check().unwrap();
    }
}

#[test]
fn what_makes_no_film_is_refused_with_its_reason() {
    let at = |time: &str| {
        flame(
            &format!(r#"time="{time}""#),
            r#"<xform weight="1" linear="1"/>"#,
        )
    };
    let wave = r#"<xform weight="1" linear="1"><motion motion_function="square"/></xform>"#;
    let cases = [
        (
            vec![at("3"), at("0"), at("3")],
            Plan::Keyframes,
            "two flames have the time 3",
        ),
        (
            vec![at("0"), at("1e300")],
            Plan::Keyframes,
            "within 1000000 frames",
        ),
        (
            vec![at("0")],
            Plan::Sequence {
                turn: 0,
                transition: 5,
            },
            "needs a loop",
        ),
        (
            vec![at("0"); 3],
            Plan::Sequence {
                turn: 300_000,
                transition: 300_000,
            },
            "longer than the limit",
        ),
        (
            vec![flame("", wave)],
            LOOP,
            "line 2: <motion motion_function=\"square\">",
        ),
    ];
    for (flames, plan, reason) in cases {
        let error = Film::new(flames, plan).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
    assert_eq!(
        Film::new(vec![at("9"), at("-2")], Plan::Keyframes)
            .unwrap()
            .frames(),
        -2..=8
    );
}
