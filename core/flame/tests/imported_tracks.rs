//! The animations of JWildfire, Fractorium and cuburn open as tracks with those programs' values.

use flamewright_flame::{Document, Film, FilmKind, Flame, Plan};

fn curve(name: &str, shape: &str, points: &[(i32, f64)]) -> String {
    let count = points.len();
    let mut text = format!(
        r#" {name}_enabled="true" {name}_interpolation="{shape}" {name}_point_count="{count}""#
    );
    for (index, (x, y)) in points.iter().enumerate() {
        text += &format!(r#" {name}_x{index}="{x}" {name}_y{index}="{y}""#);
    }
    text
}

fn line(name: &str, from: f64, to: f64) -> String {
    curve(name, "LINEAR", &[(1, from), (11, to)])
}

fn jwildfire(of_flame: &str, of_xform: &str) -> String {
    format!(
        r#"<flame version="JWildfire V9.00" scale="10" frame_count="50" fps="24" {of_flame}>
        <xform weight="1" curl="1" curl_c1="0" coefs="1 0 0 2 3 4" {of_xform}/><color index="0" rgb="9 8 7"/></flame>"#
    )
}

/// The film of a flame that has been saved and read again.
fn film(text: &str, kind: FilmKind) -> Film {
    let flame: Flame = text.parse::<Flame>().unwrap().to_xml().parse().unwrap();
    let plan = flame.film_plan(kind);
    Film::new(vec![flame], plan).unwrap()
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64]) {
    let is_near = found
        .iter()
        .zip(expected)
        .all(|(a, b)| (a - b).abs() < 1e-5 * b.abs().max(1.0));
    assert!(is_near, "{found:?} is not {expected:?}");
}

/// The expected values were printed by JWildfire 9.00.
#[test]
fn each_shape_of_motion_curve_has_jwildfires_values() {
    let frames = [1, 2, 4, 5, 6, 17, 30, 39, 45];
    for (shape, expected) in [
        (
            "SPLINE",
            [
                1.0, 1.3390987, 1.4024077, 1.4013547, 1.3887591, 1.1035958, 0.7985752, 1.1423531,
                1.2,
            ],
        ),
        (
            "BEZIER",
            [
                1.0, 1.0834379, 1.1741947, 1.1981148, 1.2151615, 1.1117499, 0.9775775, 1.1609969,
                1.2,
            ],
        ),
        ("LINEAR", [1.0, 1.1, 1.3, 1.4, 1.376, 1.112, 0.8, 1.16, 1.2]),
    ] {
        let zoom = curve(
            "camZoomCurve",
            shape,
            &[(1, 1.0), (5, 1.4), (30, 0.8), (40, 1.2)],
        );
        let film = film(&jwildfire(&zoom, ""), FilmKind::Tracks);
        assert_near(
            &frames.map(|frame| film.at(f64::from(frame - 1)).scale / 10.0),
            &expected,
        );
        assert_eq!((film.frames(), film.setup().fps), (0..=49, 24.0));
    }
}

#[test]
fn a_motion_curve_means_what_its_plain_value_means() {
    let of_flame = line("camPitchCurve", 0.0, 90.0)
        + &line("camRollCurve", 0.0, 60.0)
        + &line("centreYCurve", 1.0, 3.0);
    let of_xform = [
        line("opacityCurve", 1.0, 0.0),
        line("colorSymmetryCurve", 0.0, 1.0),
        line("xyCoeff10Curve", 0.0, 2.0),
        line("xyRotateCurve", 0.0, 180.0),
        line("curl_amountCurve", 1.0, 2.0),
        line("curl_c1", 0.0, 2.0) + r#" curl_c1_parent_curve="parent7Curve""#,
        line("parent7Curve", 4.0, 4.0).replace("true", "false"),
    ];
    let moving = jwildfire(
        &format!(r#"frame="6" {of_flame}"#),
        &format!(r#"opacity="0.9" {}"#, of_xform.concat()),
    );
    let pitch = std::f64::consts::FRAC_PI_4;
    let plain = jwildfire(
        &format!(r#"cam_pitch="{pitch}" rotate="30" center="0 2""#),
        r#"opacity="0.5" symmetry="0.5""#,
    )
    .replace(
        r#"curl="1" curl_c1="0" coefs="1 0 0 2"#,
        r#"curl="1.5" curl_c1="5" coefs="0 -1 2 -1"#,
    );
    let numbers = |flame: &Flame| {
        let owners = flame.owners().into_iter();
        let of_owners = owners.map(|(_, owner)| {
            owner
                .slots()
                .into_iter()
                .map(|slot| owner.number(slot).unwrap().value)
        });
        of_owners.flatten().collect::<Vec<_>>()
    };
    let expected = numbers(&plain.parse().unwrap());
    assert_near(&numbers(&moving.parse().unwrap()), &expected);
    assert_near(
        &numbers(&film(&moving, FilmKind::Tracks).at(5.0)),
        &expected,
    );
}

#[test]
fn a_straight_motion_curve_has_two_keys_and_a_huge_or_broken_one_is_refused() {
    let flame: Flame = jwildfire(&line("gammaCurve", 2.0, 3.0), "")
        .parse()
        .unwrap();
    let keys: Vec<_> = flame
        .all_tracks()
        .map(|(_, track)| track.keys().len())
        .collect();
    assert_eq!(keys, [2]);
    for (curve, message) in [
        (
            curve("gammaCurve", "LINEAR", &[(1, 2.0), (900_000, 3.0)]),
            "than the limit of",
        ),
        (
            line("gammaCurve", 2.0, 3.0).replace("count=\"2", "count=\"2000000000"),
            "lacks its x2",
        ),
        (
            line("gammaCurve", 2.0, 3.0) + r#" gammaCurve_parent_curve="gammaCurve""#,
            "more parents",
        ),
    ] {
        let error = jwildfire(&curve, "")
            .parse::<Flame>()
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn flame_motion_plays_in_a_loop_of_any_length_and_not_in_a_still() {
    let text = r#"<flame version="EMBER-1.0.0.20" time="7" zoom="1" cam_persp="0.5" center="1 2">
        <flame_motion motion_frequency="1" motion_function="triangle" zoom="2" center="0 4"/>
        <flame_motion motion_frequency="2" motion_offset="0.125" cam_persp="0.25" scale="1"/>
        <xform weight="1" linear="1"/><color index="0" rgb="9 8 7"/></flame>"#;
    let numbers = |flame: Flame| {
        [
            flame.zoom,
            flame.view.perspective,
            flame.center[0],
            flame.center[1],
        ]
    };
    let flame: Flame = text.parse().unwrap();
    assert_eq!(numbers(flame.clone()), [1.0, 0.5, 1.0, 2.0]);
    assert_near(
        &numbers(film(text, FilmKind::Loop).at(0.0)),
        &[2.0, 0.75, 1.0, 2.0],
    );
    let short = Film::new(
        vec![flame],
        Plan::Sequence {
            turn: 8,
            transition: 0,
        },
    )
    .unwrap();
    assert_near(&numbers(short.at(2.0)), &[2.0, 0.25, 1.0, 6.0]);
}

const NODE: &str = r#"{"type": "node", "palette": ["rgb8", "/wAA"], "camera": {"scale": 1, "rotation": 0},
"xforms": {"0": {"weight": 1, "variations": {"linear": {"weight": 1}}, "pre_affine": {"angle": [45, -360]}}}}"#;

fn cuburn(files: &[(&str, &str)]) -> Film {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let document = Document::open(&folder.path().join(files[0].0)).unwrap();
    let flames = (0..document.count()).map(|index| document.entry(index).unwrap().flame);
    Film::new(flames.collect(), Plan::Keyframes).unwrap()
}

#[test]
fn an_animation_passes_through_its_knots_and_scales_by_factors() {
    let animation = NODE.replace("node", "animation").replace(
        r#""scale": 1, "rotation": 0"#,
        r#""scale": [1, 4], "rotation": [0, 0, 0, 0, 0.5, 80]"#,
    );
    let film = cuburn(&[("film.json", &animation)]);
    assert_eq!((film.frames(), film.setup().fps), (0..=719, 24.0));
    assert_near(
        &[180.0, 360.0, 720.0].map(|frame| film.at(frame).rotate),
        &[40.0, 80.0, 0.0],
    );
    assert!((film.at(360.0).scale / 1280.0 - 2.0).abs() < 1e-5);
}

#[test]
fn an_edge_keeps_its_nodes_turning_and_adds_its_own_knots() {
    let edge = r#"{"type": "edge", "link": {"src": "a@0", "dst": "b@0"}, "blend": {"duration": 1},
        "xforms": {"src": {"0": {"color": [0.5, 0.75]}}}}"#;
    let more = NODE.replace(
        r#""xforms": {"#,
        r#""xforms": {"1": {"weight": 0.5, "variations": {"julian": {"weight": 1, "power": 3}}},"#,
    );
    let film = cuburn(&[("edge.json", edge), ("a.json", NODE), ("b.json", &more)]);
    let xforms = |frame| film.at(frame).layers.remove(0).xforms;
    assert_near(&xforms(180.0)[0].coefs, &[0.0, 1.0, -1.0, 0.0]);
    let [kept, added] = &xforms(360.0)[..] else {
        panic!()
    };
    let weights: Vec<_> = added.terms.iter().map(|term| term.weight).collect();
    assert_near(
        &[kept.color, added.weight, weights[0], weights[1]],
        &[0.75, 0.25, -0.5, 0.5],
    );
}
