//! WGSL that a user might write, against what the language says it means.

use flamewright_flame::Flame;

use crate::argument::Scene;
use crate::ir::{Flow, Node};
use crate::program::{Program, check_variation};

mod loops;

/// A flame whose one xform is the variation `own`.
fn flame(source: &str, attributes: &str) -> Flame {
    let xml = format!(
        "<flame><variation name='own'><![CDATA[{source}]]></variation><xform own='1' {attributes}/></flame>"
    );
    xml.parse().unwrap()
}

fn with_body(body: &str) -> String {
    format!("fn variation(p: vec2f, w: f32) -> vec2f {{\n{body}\n}}")
}

fn evaluate(flame: &Flame, [x, y]: [f64; 2]) -> [f64; 2] {
    let program = Program::new(&[flame]).unwrap();
    let record = program.xform_record(Scene::of(flame), 0, 1.0);
    let mut point = [x, y, 0.0];
    program.xform.evaluate(&record, &mut point, || 0.5);
    [point[0], point[1]]
}

fn run(body: &str, point: [f64; 2]) -> [f64; 2] {
    evaluate(&flame(&with_body(body), ""), point)
}

fn refusal(source: &str) -> String {
    check_variation(flame(source, "").variations()[0])
        .unwrap_err()
        .to_string()
}

#[test]
fn loops_leave_by_break_continue_and_return() {
    let body = "var total = 0.0;
        for (var i = 0; i < 10; i++) {
            var fresh: f32;
            fresh += 1.0;
            if i % 2 == 1 { continue; }
            if f32(i) > p.x { break; }
            var j = 0u;
            loop { total += fresh; continuing { j++; break if j == 3u; } }
            if total > p.y { return vec2f(total, -1.0); }
        }
        return vec2f(total, 1.0);";
    assert_eq!(run(body, [100.0, 100.0]), [15.0, 1.0]);
    assert_eq!(run(body, [5.0, 100.0]), [9.0, 1.0]);
    assert_eq!(run(body, [5.0, 4.0]), [6.0, -1.0]);
    assert_eq!(run(body, [-1.0, -1.0]), [0.0, 1.0]);
}

#[test]
fn a_loop_may_also_test_the_point_and_count_to_a_whole_parameter() {
    let body = "var z = p.x; var n = 0; while z < 100.0 && n < rounds { z *= 2.0; n++; } return vec2f(z, f32(n));";
    let source = format!("override rounds: i32 = 3;\n{}", with_body(body));
    assert_eq!(evaluate(&flame(&source, ""), [1.0, 0.0]), [8.0, 3.0]);
    assert_eq!(
        evaluate(&flame(&source, "own_rounds='20.9'"), [1.0, 0.0]),
        [128.0, 7.0]
    );
}

#[test]
fn switches_choose_one_case() {
    let body = "var r = 0.0;
        switch i32(p.x) { case 1, -2: { r = 1.0; } default: { if p.y > 0.0 { break; } r = 3.0; } case 4: { return p; } }
        return vec2f(r);";
    let results = [[1.0, 0.0], [-2.5, 0.0], [7.0, 0.0], [7.0, 1.0], [4.0, 0.0]]
        .map(|point| run(body, point)[0]);
    assert_eq!(results, [1.0, 1.0, 3.0, 0.0, 4.0]);
}

#[test]
fn whole_numbers_divide_shift_and_convert_as_in_wgsl() {
    let whole = |expression: &str, point| {
        run(
            &format!("let a = i32(p.x); let b = i32(p.y); return vec2f(f32({expression}));"),
            point,
        )[0]
    };
    assert_eq!(
        ["a / b", "a % b", "a >> 1u", "max(a, b)", "abs(a) ^ b"].map(|e| whole(e, [-7.9, 2.0])),
        [-3.0, -1.0, -4.0, 2.0, 5.0]
    );
    assert_eq!(
        ["a / b", "a % b", "u32(a > b) + u32(p.x)"].map(|e| whole(e, [9.0, 0.0])),
        [9.0, 0.0, 10.0]
    );
    assert_eq!(
        ["u32(p.x)", "u32(p.y)", "a + 1"].map(|e| whole(e, [3e9, -5.0])),
        [3e9, 0.0, -2_147_483_648.0]
    );
}

#[test]
fn arrays_structs_matrices_and_pointers_hold_their_values() {
    let source = "struct Pair { up: bool, a: vec2f, b: array<f32, 3> }
        const TABLE = array(10.0, 20.0, 30.0);
        var<private> calls = 5.0;
        fn bump(pair: ptr<function, Pair>, at: i32) { (*pair).b[at] += TABLE[at]; calls += 1.0; }
        fn variation(p: vec2f, w: f32) -> vec2f {
            var pair = Pair(p.y > 0.0, p, array(1.0, 2.0, 3.0));
            if pair.up { bump(&pair, i32(pair.a.x)); }
            let m = mat2x2f(1.0, 2.0, 3.0, p.y);
            return m * m * vec2f(pair.b[1], 0.0) + vec2f(0.0, calls) * m;
        }";
    let flame = flame(source, "");
    assert_eq!(
        evaluate(&flame, [1.0, 1.0]),
        [7.0 * 22.0 + 12.0, 4.0 * 22.0 + 6.0]
    );
    assert_eq!(
        evaluate(&flame, [2.0, 1.0]),
        [7.0 * 2.0 + 12.0, 4.0 * 2.0 + 6.0]
    );
    assert_eq!(evaluate(&flame, [1.0, 0.0]), [7.0 * 2.0 + 10.0, 2.0 * 2.0]);
}

#[test]
fn the_derived_functions_are_those_of_the_standard_library() {
    type Function = (&'static str, fn(f64) -> f64);
    let functions: [Function; 9] = [
        ("asin", f64::asin),
        ("acos", f64::acos),
        ("atan", f64::atan),
        ("tanh", f64::tanh),
        ("asinh", f64::asinh),
        ("acosh", f64::acosh),
        ("atanh", f64::atanh),
        ("ceil", f64::ceil),
        ("sign", f64::signum),
    ];
    for ((name, function), x) in functions
        .into_iter()
        .flat_map(|one| [-30.0, -0.6, 0.2, 1.7].map(|x| (one, x)))
    {
        let (ours, theirs) = (run(&format!("return {name}(p);"), [x, x])[0], function(x));
        assert!(
            (ours - theirs).abs() < 1e-6 || ours.is_nan() && theirs.is_nan(),
            "{name}({x}) = {ours}"
        );
    }
}

#[test]
fn a_variations_own_names_win_over_the_preludes() {
    let source = "const PI = 3.0; override angle: f32 = 2.0; fn random() -> f32 { return 7.0; }
        fn variation(p: vec2f, w: f32) -> vec2f { return vec2f(PI + angle + random(), clog(p).y + random_bell()); }";
    let [x, y] = evaluate(&flame(source, ""), [0.0, 1.0]);
    assert_eq!((x, y as f32), (12.0, std::f32::consts::FRAC_PI_2));
    assert!(refusal("\noverride length: f32;").contains(":1:10: `length` is a function of WGSL"));
}

#[test]
fn mistakes_are_told_by_line_and_column() {
    for (body, expected) in [
        ("  return p +;", ":2:13: expected expression"),
        ("  return  nowhere;", ":2:11: no definition in scope"),
        ("loop {} return p;", ":2:1: this loop goes on for more than"),
        ("return dpdx(p);", ":2:8: a variation can only compute"),
        (
            "return vec2f(f32(pack2x16unorm(p)));",
            ":2:18: flamewright lacks this function of WGSL",
        ),
    ] {
        let message = refusal(&with_body(body));
        assert!(
            message.starts_with("<variation name=\"own\">") && message.contains(expected),
            "{message}"
        );
    }
    assert!(
        refusal("fn variation(p: vec2f) -> vec2f { return p; }")
            .contains("there must be a `fn variation(")
    );
    assert!(refusal("\n//\nfn variation(p: vec2f, w: f32) -> vec2f { return p;").contains(":2:"));
}

#[test]
fn what_reaches_outside_or_grows_too_large_is_refused() {
    let nested = |body: &str| {
        format!("for (var i = 0; i < 1000; i++) {{ for (var j = 0; j < 1000; j++) {{ {body} }} }}")
    };
    let doubling: String = (0..40)
        .map(|n| {
            format!(
                "fn g{n}(x: f32) -> f32 {{ return g{0}(x) + g{0}(x); }}",
                n + 1
            )
        })
        .collect();
    let chain: String = (0..500)
        .map(|n| format!("fn g{n}(x: f32) -> f32 {{ return g{}(x); }}", n + 1))
        .collect();
    let calling = with_body("return vec2f(g0(p.x));");
    let cases: String = (1000..4000).map(|n| format!("case {n} {{}}")).collect();
    let switching = format!(
        "var a: array<f32, 4000>; {}",
        nested(&format!("switch j {{ {cases} default {{}} }}"))
    );
    let names = "//! also: a b c d e f g h i j k\n".repeat(3);
    for (source, expected) in [
        (
            format!(
                "@group(0) @binding(0) var<storage> b: f32; {}",
                with_body("return p * b;")
            ),
            "can only compute",
        ),
        (
            format!(
                "@compute @workgroup_size(1) fn main() {{}} {}",
                with_body("return p;")
            ),
            "entry point",
        ),
        (
            with_body(&format!("var z = p; {} return z;", nested("z = sin(z);"))),
            "lower the counts of `own`",
        ),
        (
            with_body(&format!("{} return p;", nested(&nested("")))),
            "more steps than the limit",
        ),
        (
            with_body(&format!("{switching} return p;")),
            "more steps than the limit",
        ),
        (names, "more other names than the limit"),
        (
            "//! differs: a\n".repeat(33),
            "more `differs` lines than the limit",
        ),
        (
            format!("override {} = 1.0;", "a".repeat(101)),
            "longer than the limit",
        ),
        (
            with_body("var a: array<f32, 100000000>; return vec2f(a[i32(p.x)]);"),
            "more numbers than the limit",
        ),
        (
            with_body(
                "return vec2f(array<f32, 500000000>()[7] + array<f32, 500000000>()[i32(p.x)]);",
            ),
            "than the limit",
        ),
        (
            format!("{doubling} fn g40(x: f32) -> f32 {{ return x; }} {calling}"),
            "more steps than the limit",
        ),
        (
            format!("{chain} fn g500(x: f32) -> f32 {{ return x; }} {calling}"),
            "nest deeper than the limit",
        ),
        (
            with_body(&format!("return p{};", "*p".repeat(30_000))),
            "more operations than the limit",
        ),
        (
            "fn variation(p: vec2f, w: f32) -> vec2f { return variation(p, w); }".into(),
            "recursive",
        ),
    ] {
        let message = refusal(&source);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_steps_of_all_uses_of_a_variation_add_up() {
    let idle = with_body(
        "var a: array<f32, 4000>; for (var i = 0; i < 1000; i++) { a[i] = w; } return p;",
    );
    let mut flame = flame(&idle, "own.1='1'");
    assert!(Program::new(&[&flame]).is_ok());
    let mut other = flame.layers[0].xforms[0].clone();
    other.tilts = Some([[1.0; 6]; 4]);
    flame.layers[0].xforms.push(other);
    assert!(
        Program::new(&[&flame])
            .unwrap_err()
            .to_string()
            .contains("more steps than the limit")
    );
}
