use flamewright_flame::Dialect;

use flamewright_shaders::{Variation, variations};

use super::*;
use crate::op::Op;
use crate::tone::tone_routine;

fn flame(xforms: &str) -> Flame {
    format!("<flame name=\"test\">{xforms}</flame>")
        .parse()
        .unwrap()
}

/// The first four values and the weight.
fn evaluate(routine: &Routine, record: &[[f32; 4]], first: [f64; 4], draw: f64) -> [f64; 5] {
    let mut values = [&first[..], &[0.0; crate::MAX_CHANNELS]].concat();
    let weight = routine.evaluate(record, &mut values, || draw);
    [values[0], values[1], values[2], values[3], weight]
}

fn run(body: &str, input: [f64; 4]) -> [f64; 4] {
    let wgsl = format!("override k: f32; fn tone(v: vec4f, position: vec2f) -> vec4f {{ {body} }}");
    let routine = tone_routine(&wgsl, &["k"], &Flame::default()).unwrap();
    let [x, y, z, w, _] = evaluate(&routine, &routine.record(0, &[3.0]), input, 0.0);
    [x, y, z, w]
}

fn operations(routine: &Routine, op: Op) -> usize {
    routine.paths[0]
        .device
        .nodes
        .iter()
        .filter(|node| matches!(node, Node::Apply(found, _) if *found == op))
        .count()
}

#[test]
fn branches_variables_and_early_returns_mean_what_wgsl_says() {
    let body = "var w = v;
        if v.x < 0.0 && k > 2.0 { return -v; } else if v.y > 1.0 || v.z > 1.0 { w.y = 7.0; } else { w *= k; }
        w.w += w.y % 4.0;
        return w;";
    assert_eq!(run(body, [-1.0, 2.0, 3.0, 4.0]), [1.0, -2.0, -3.0, -4.0]);
    assert_eq!(run(body, [1.0, 0.0, 3.0, 4.0]), [1.0, 7.0, 3.0, 7.0]);
    assert_eq!(run(body, [1.0, -2.0, 1.0, 4.0]), [3.0, -6.0, 3.0, 10.0]);
}

#[test]
fn pow_and_atan2_are_those_of_c() {
    let pow = |base, exponent| run("return vec4f(pow(v.x, v.y));", [base, exponent, 0.0, 0.0])[0];
    assert_eq!(
        [
            pow(-2.0, 2.0),
            pow(-2.0, -3.0),
            pow(0.0, 0.0),
            pow(0.0, 0.01)
        ],
        [4.0, -0.125, 1.0, 0.0]
    );
    assert!(pow(-2.0, 0.5).is_nan());
    assert_eq!(run("return vec4f(atan2(v.x, v.y));", [0.0; 4])[0], 0.0);
}

#[test]
fn every_variation_gives_a_finite_point_at_every_stage_in_every_dialect() {
    let mut not_finite = Vec::new();
    // The others need tables, which the records in tests/formulas give them.
    let needs_nothing =
        |variation: &&Variation| variation.table.is_none() && variation.resources.is_empty();
    for variation in variations().iter().filter(needs_nothing) {
        let prefixes: &[_] = if variation.fixed_stage().is_some() || variation.around {
            &[""]
        } else {
            &["", "pre_", "post_"]
        };
        let terms: String = prefixes
            .iter()
            .map(|prefix| format!(" {prefix}{}='1'", variation.name))
            .collect();
        let mut flame = flame(&format!("<xform{terms}/><color index='0' rgb='9 8 7'/>"));
        assert_eq!(
            flame.layers[0].xforms[0].terms.len(),
            prefixes.len(),
            "{}",
            variation.name
        );
        for dialect in [
            Dialect::Flam3,
            Dialect::Apophysis,
            Dialect::Fractorium,
            Dialect::JWildfire,
        ] {
            flame.dialect = dialect;
            let mut program = Program::new(&[&flame]).unwrap_or_else(|error| panic!("{error}"));
            // Some variations read the palette.
            program.add_table(&[0; 1024]);
            let record = program.xform_record(Scene::of(&flame), 0, 1.0);
            let [x, y, color, ..] = evaluate(&program.xform, &record, [0.3, 0.4, 0.5, 0.0], 0.37);
            if ![x, y, color].iter().all(|number| number.is_finite()) {
                not_finite.push(variation.name);
            }
        }
    }
    not_finite.dedup();
    // The default parameters of these lead to a division by zero, as they do in their home programs.
    assert_eq!(
        not_finite,
        ["perspective", "modulus", "mobius", "npolar", "y"]
    );
}

#[test]
fn the_code_depends_on_structure_alone() {
    let code = |xforms| Program::new(&[&flame(xforms)]).unwrap().xform.to_wgsl();
    assert_eq!(
        code(r#"<xform julian="1"/><xform linear="1"/>"#),
        code(
            r#"<xform linear="2" post="1 2 3 4 5 6"/><xform linear="1" swirl="0"/><xform julian="3" julian_power="5"/>"#
        ),
    );
}

#[test]
fn a_table_of_noise_gives_the_points_that_the_noise_gives() {
    let crackle = |cellsize: f64, z: f64| {
        flame(&format!(
            "<xform crackle='1' crackle_distort='1.5' crackle_cellsize='{cellsize}' crackle_z='{z}'/>"
        ))
    };
    // The smaller tiles reach beyond the table.
    for cellsize in [0.7, 0.05] {
        let (own, earlier) = (crackle(cellsize, 0.3), crackle(cellsize, -2.0));
        let programs =
            [&[&own][..], &[&earlier, &own]].map(|moments| Program::new(moments).unwrap());
        assert_eq!(programs[0].xform.to_wgsl(), programs[1].xform.to_wgsl());
        let mut differing = 0;
        for step in 0..500 {
            let [from_table, from_noise] = programs.each_ref().map(|program| {
                let record = program.xform_record(Scene::of(&own), 0, 1.0);
                evaluate(&program.xform, &record, [0.0; 4], f64::from(step) / 500.0)
            });
            let distance = (from_table[0] - from_noise[0]).hypot(from_table[1] - from_noise[1]);
            assert!(distance < 1e-5, "{from_table:?} and {from_noise:?}");
            differing += usize::from(distance > 0.0);
        }
        // The table's numbers are rounded to f32, which tells that it was read.
        assert!(
            differing > 200 && (differing == 500) == (cellsize == 0.7),
            "{differing}"
        );
    }
}

#[test]
fn shared_and_uniform_work_is_not_repeated_on_the_device() {
    let program = Program::new(&[&flame(
        r#"<xform polar="1" polar2="1" perspective="1" eyefish="1"/>"#,
    )])
    .unwrap();
    assert_eq!(
        [Op::Atan2, Op::Sqrt, Op::Sin, Op::Cos].map(|op| operations(&program.xform, op)),
        [1, 1, 0, 0]
    );
}

#[test]
fn a_linear_xform_is_one_affine() {
    let flame = flame(
        r#"<xform linear="2" coefs="1 2 3 4 5 6" post="0 1 -1 0 1 1" color="1" color_speed="0.25"/>"#,
    );
    let program = Program::new(&[&flame]).unwrap();
    let record = program.xform_record(Scene::of(&flame), 0, 0.5);
    assert_eq!(
        evaluate(&program.xform, &record, [1.0, 10.0, 0.5, 0.0], 0.0),
        [-95.0, 73.0, 0.625, 0.0, 0.5]
    );
    assert_eq!(program.xform.costs(), [5 + 2]);
}

#[test]
fn two_linear_final_xforms_each_act_once() {
    let finals =
        "<finalxform linear='1' coefs='2 0 0 2 1 0'/><finalxform linear='1' coefs='3 0 0 3 0 0'/>";
    let flame: Flame = format!("<flame dialect='jwildfire'><xform linear='1'/>{finals}</flame>")
        .parse()
        .unwrap();
    let program = Program::new(&[&flame]).unwrap();
    let record = program.final_record(Scene::of(&flame));
    assert_eq!(
        evaluate(&program.final_xform, &record, [1.0, 1.0, 0.0, 0.0], 0.5)[..2],
        [9.0, 6.0]
    );
}

#[test]
fn a_weighting_field_scales_the_weight_that_it_aims_at() {
    // With a frequency of 0 the field is the same everywhere, so one step tells its value.
    let field = "wfield_type='VALUE_NOISE' wfield_noise_frequency='0'";
    let x = |aim: &str| {
        step(
            &flame(&format!("<xform linear='1' spherical='8' {field} {aim}/>")),
            [2.0, 0.0, 0.0, 0.0],
        )[0]
    };
    let value = x("wfield_var_amount_intensity='1'") / 6.0 - 1.0;
    let aimed = x(
        "wfield_var_param2_var_name='spherical' wfield_var_param2_param_name='amount' wfield_var_param2_intensity='0.5'",
    );
    assert!(
        value.abs() > 0.01 && (aimed - (6.0 + 2.0 * value)).abs() < 1e-5,
        "{value} {aimed}"
    );
}

#[test]
fn a_variation_is_skipped_at_the_moments_when_its_weight_is_zero() {
    let [with, without] =
        ["1", "0"].map(|weight| flame(&format!(r#"<xform linear="1" log="{weight}"/>"#)));
    let program = Program::new(&[&with, &without]).unwrap();
    let at_the_pole = |flame: &Flame| {
        evaluate(
            &program.xform,
            &program.xform_record(Scene::of(flame), 0, 1.0),
            [0.0; 4],
            0.0,
        )[0]
    };
    assert_eq!(
        [at_the_pole(&with), at_the_pole(&without)],
        [f64::NEG_INFINITY, 0.0]
    );
}

/// x, y, colour, z and weight after the first xform.
fn step(flame: &Flame, point: [f64; 4]) -> [f64; 5] {
    let program = Program::new(&[flame]).unwrap();
    evaluate(
        &program.xform,
        &program.xform_record(Scene::of(flame), 0, 1.0),
        point,
        0.25,
    )
}

#[test]
fn stages_act_in_turn_and_in_the_order_of_the_file() {
    let place = |terms| {
        step(
            &flame(&format!("<xform {terms} post='1 0 0 1 100 0'/>")),
            [2.0, 0.0, 0.0, 0.0],
        )[0]
        .round()
    };
    assert_eq!(
        place("post_linear='3' linear='1' spherical='8' pre_linear='2'"),
        100.0 + 3.0 * (4.0 + 2.0)
    );
    assert_eq!(
        place("linear='1' post_spherical='8' post_linear='3'"),
        112.0
    );
    assert_eq!(
        place("linear='1' post_linear='4' post_spherical='16'"),
        102.0
    );
    // JWildfire adds what it has moved out of the sum, and may use a variation twice.
    assert_eq!(
        place("linear='1' linear#1#='3' linear#1#_fx_priority='-1'"),
        108.0
    );
}

#[test]
fn a_direct_colour_is_mixed_in_and_a_hidden_point_has_no_weight() {
    let source =
        "fn variation(p: vec2f, w: f32) -> vec2f { color = p.x; hidden = p.y > 0.0; return p; }";
    let flame = flame(&format!(
        "<variation name='dc'>{source}</variation><xform dc='1' color='1' var_color='0.25'/>"
    ));
    assert_eq!(
        step(&flame, [0.0, 1.0, 0.0, 0.0]),
        [0.0, 1.0, 0.375, 0.0, 0.0]
    );
    assert_eq!(step(&flame, [f64::INFINITY, 0.0, 0.0, 0.0])[2], 0.0);
    assert_eq!(
        step(&flame, [1.0, -1.0, 0.0, 0.0]),
        [1.0, -1.0, 0.625, 0.0, 1.0]
    );
}

#[test]
fn z_is_kept_only_where_it_shows() {
    let lift = "<variation name='lift'>fn variation(p: vec3f, w: f32) -> vec3f { return p + vec3f(0, 0, w); }</variation>";
    let program = |camera: &str, terms: &str| {
        let flame: Flame = format!("<flame {camera}>{lift}<xform {terms}/></flame>")
            .parse()
            .unwrap();
        Program::new(&[&flame]).unwrap()
    };
    let channels = |terms| program("cam_pitch='1'", terms).channels();
    assert_eq!(
        ["lift='1'", "linear='1'", "lift='1' flatten='1'"].map(channels),
        [1, 0, 0]
    );
    let flat = program("cam_zpos='1'", "lift='1'");
    assert!(flat.channels() == 0 && !flat.has_final);
    assert_eq!(flat.xform.costs(), program("", "linear='1'").xform.costs());
}

#[test]
fn a_flat_variation_passes_on_z_as_its_dialect_says() {
    let z = |settings: &str, terms: &str| {
        let tilted = "<xform linear3D='1' yzCoefs='0 1 1 0 0 0'/>";
        step(
            &format!("<flame cam_pitch='1' {settings}><xform {terms}/>{tilted}</flame>")
                .parse()
                .unwrap(),
            [1.0, 1.0, 0.0, 3.0],
        )[3]
    };
    assert_eq!(
        [
            z("", "linear='2' heart='1'"),
            z("preserve_z='1'", "linear='2' heart='1'")
        ],
        [6.0, 9.0]
    );
    assert_eq!(z("preserve_z='1'", "linear='2' post_heart='5'"), 6.0);
    assert_eq!(
        [
            z("dialect='jwildfire'", "linear='2' linear3D='1'"),
            z("", "linear='1' post_heart='2'")
        ],
        [3.0, 3.0]
    );
}

#[test]
fn only_fractorium_without_its_flam3_compatibility_has_chaoticas_formulas() {
    let settings = [
        "",
        "dialect='fractorium' flam3_compat='1'",
        "dialect='fractorium'",
    ];
    for (settings, expected) in settings.into_iter().zip([1f64.sin(), 1f64.sin(), 1.0]) {
        let flame = format!("<flame {settings}><xform sin='1'/></flame>")
            .parse()
            .unwrap();
        assert!(
            (step(&flame, [1.0, 0.0, 0.0, 0.0])[0] - expected).abs() < 1e-6,
            "{settings}"
        );
    }
}

#[test]
fn the_camera_projects_whether_or_not_the_final_xform_is_taken() {
    let camera = format!(
        "cam_pitch='{}' cam_perspective='0.5' cam_zpos='1'",
        std::f64::consts::FRAC_PI_2
    );
    let xforms = "<xform linear='1' yzCoefs='0 1 1 0 0 0'/><finalxform linear='2' opacity='0.5'/>";
    let flame: Flame = format!("<flame {camera}>{xforms}</flame>").parse().unwrap();
    let program = Program::new(&[&flame]).unwrap();
    let seen = |draw| {
        evaluate(
            &program.final_xform,
            &program.final_record(Scene::of(&flame)),
            [1.0, -2.0, 0.0, 4.0],
            draw,
        )
    };
    // Seen from the side, y is the nearness and z is up.
    for (draw, expected) in [
        (0.75, [1.0 / 2.0, -3.0 / 2.0]),
        (0.25, [2.0 / 3.0, -7.0 / 3.0]),
    ] {
        assert!(
            seen(draw)
                .iter()
                .zip(expected)
                .all(|(ours, expected)| (ours - expected).abs() < 1e-6),
            "{:?}",
            seen(draw)
        );
    }
    assert_eq!(program.final_probability(Scene::of(&flame)), 1.0);
}

#[test]
fn a_variation_sees_the_sum_of_those_before_it_in_the_file() {
    let source = "<variation name='echo'>fn variation(p: vec2f, w: f32) -> vec2f { return sum.xy; }</variation>";
    let x = |terms| {
        step(
            &flame(&format!("{source}<xform {terms}/>")),
            [1.0, 0.0, 0.0, 0.0],
        )[0]
    };
    assert_eq!(
        [x("linear='1' echo='1'"), x("echo='1' linear='1'")],
        [2.0, 1.0]
    );
}

#[test]
fn a_colour_that_runs_away_gets_the_first_entry_as_in_flam3() {
    let growing = flame(
        "<xform weight='1' linear='1' color_speed='-0.3'/><finalxform linear='2' color_speed='0' opacity='0.5'/>",
    );
    let program = Program::new(&[&growing]).unwrap();
    let plotted = |color, draw| {
        let [x, _, color, ..] = evaluate(
            &program.final_xform,
            &program.final_record(Scene::of(&growing)),
            [1.0, 0.0, color, 0.0],
            draw,
        );
        [x, color]
    };
    assert_eq!(program.final_probability(Scene::of(&growing)), 1.0);
    assert_eq!(
        [plotted(8e6, 0.1), plotted(9e6, 0.1)],
        [[2.0, 8e6], [2.0, 0.0]]
    );
    assert_eq!(plotted(f64::INFINITY, 0.9), [1.0, 0.0]);

    // Another xform keeps this colour in bounds, so the flame pays nothing.
    let held =
        flame("<xform weight='1' linear='1' color_speed='-0.3'/><xform weight='1' linear='1'/>");
    assert!(!Program::new(&[&held]).unwrap().has_final);
}
