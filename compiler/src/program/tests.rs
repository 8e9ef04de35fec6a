use super::*;

fn flame(xforms: &str) -> Flame {
    format!("<flame name=\"test\">{xforms}</flame>").parse().unwrap()
}

fn run(body: &str, input: [f64; 4]) -> [f64; 4] {
    let routine = routine("f", &format!("override k: f32; fn f(v: vec4f) -> vec4f {{ {body} }}"), &["k"]).unwrap();
    routine.evaluate(&routine.record(0, &[3.0]), input, || 0.0)
}

fn operations(routine: &Routine, op: Op) -> usize {
    routine.paths[0].device.nodes.iter().filter(|node| matches!(node, Node::Apply(found, _) if *found == op)).count()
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
    assert_eq!([pow(-2.0, 2.0), pow(-2.0, -3.0), pow(0.0, 0.0), pow(0.0, 0.01)], [4.0, -0.125, 1.0, 0.0]);
    assert!(pow(-2.0, 0.5).is_nan());
    assert_eq!(run("return vec4f(atan2(v.x, v.y));", [0.0; 4])[0], 0.0);
}

#[test]
fn unsupported_wgsl_is_an_error() {
    for body in ["var w = v; while w.x > 1.0 { w *= 0.5; } return w;", "return vec4f(vec4i(v));", "return v +;"] {
        assert!(routine("f", &format!("fn f(v: vec4f) -> vec4f {{ {body} }}"), &[]).is_err());
    }
}

#[test]
fn every_variation_compiles() {
    for variation in variations() {
        let flame = flame(&format!("<xform {}=\"1\"/>", variation.name));
        let program = Program::new(&[&flame]).unwrap_or_else(|error| panic!("{}: {error}", variation.name));
        assert_eq!(program.xform_record(0, &flame.xforms[0], 1.0).len(), program.xform.record_length());
    }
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
fn shared_and_uniform_work_is_not_repeated_on_the_device() {
    let program = Program::new(&[&flame(r#"<xform polar="1" polar2="1" perspective="1" eyefish="1"/>"#)]).unwrap();
    assert_eq!([Op::Atan2, Op::Sqrt, Op::Sin, Op::Cos].map(|op| operations(&program.xform, op)), [1, 1, 0, 0]);
}

#[test]
fn a_linear_xform_is_one_affine() {
    let flame = flame(r#"<xform linear="2" coefs="1 2 3 4 5 6" post="0 1 -1 0 1 1" color="1" color_speed="0.25"/>"#);
    let program = Program::new(&[&flame]).unwrap();
    let record = program.xform_record(0, &flame.xforms[0], 0.5);
    assert_eq!(program.xform.evaluate(&record, [1.0, 10.0, 0.5, 0.0], || 0.0), [-95.0, 73.0, 0.625, 0.5]);
    assert_eq!(program.xform.costs(), [5 + 2]);
}

#[test]
fn a_variation_is_skipped_at_the_moments_when_its_weight_is_zero() {
    let [with, without] = ["1", "0"].map(|weight| flame(&format!(r#"<xform linear="1" log="{weight}"/>"#)));
    let program = Program::new(&[&with, &without]).unwrap();
    let at_the_pole =
        |flame: &Flame| program.xform.evaluate(&program.xform_record(0, &flame.xforms[0], 1.0), [0.0; 4], || 0.0)[0];
    assert_eq!([at_the_pole(&with), at_the_pole(&without)], [f64::NEG_INFINITY, 0.0]);
}
