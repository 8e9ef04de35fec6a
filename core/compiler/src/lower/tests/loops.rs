//! Loops that are too long to unroll, against the same loops in Rust.

use super::*;

fn device_loops(flame: &Flame) -> Vec<u32> {
    let program = Program::new(&[flame]).unwrap();
    let most_rounds = |node: &Node| match *node {
        Node::Flow(Flow::Loop { most_rounds }, _) => Some(most_rounds),
        _ => None,
    };
    program.xform.paths[0]
        .device
        .nodes
        .iter()
        .filter_map(most_rounds)
        .collect()
}

#[test]
fn a_long_loop_leaves_by_break_continue_return_or_its_count() {
    let body = "var a = 0u; var b = 1u; var odd = false;
        for (var i = 0; i < 5000; i++) {
            odd = !odd;
            if f32(i) == p.x { break; }
            if i % 3 == 0 { continue; }
            let swapped = a; a = b; b = (swapped + b) % 1009u;
            if f32(i) == p.y { return vec2f(f32(a), -1.0); }
        }
        return vec2f(f32(a), f32(odd));";
    let expected = |[x, y]: [f64; 2]| {
        let (mut a, mut b, mut odd) = (0, 1, false);
        for i in 0..5000 {
            odd = !odd;
            if f64::from(i) == x {
                break;
            } else if i % 3 != 0 {
                (a, b) = (b, (a + b) % 1009);
                if f64::from(i) == y {
                    return [a.into(), -1.0];
                }
            }
        }
        [f64::from(a), odd.into()]
    };
    let flame = flame(&with_body(body), "");
    assert_eq!(device_loops(&flame), [5001]);
    for point in [
        [0.0, -1.0],
        [4001.0, -1.0],
        [-1.0, 2000.0],
        [30.0, 31.0],
        [-1.0, 3.0],
    ] {
        assert_eq!(evaluate(&flame, point), expected(point), "{point:?}");
    }
}

#[test]
fn loops_nest_through_calls_and_share_what_no_round_changes() {
    let source = "fn steps_to(limit: f32, stride: f32) -> f32 {
            var n = 0.0;
            for (var j = 0; j < 280; j++) { if n * (stride + stride) >= limit { break; } n += 1.0; }
            return n;
        }
        fn variation(p: vec2f, w: f32) -> vec2f {
            var total = 0.0;
            for (var i = 0; i < 100; i++) { if i % 2 == 1 { total += steps_to(f32(i) * p.x, p.y); } }
            return vec2f(total, p.y + p.y);
        }";
    let flame = flame(source, "");
    assert_eq!(device_loops(&flame), [101, 281]);
    let total = (1..100).step_by(2).map(|i| (3 * i).min(280)).sum::<i32>();
    assert_eq!(evaluate(&flame, [3.0, 0.5]), [total.into(), 1.0]);
}

#[test]
fn a_point_draws_only_in_the_rounds_that_it_takes() {
    let body = "var total = 0.0;
        if p.y > 0.0 { for (var i = 0; i < 2000; i++) { total += random(); if total > p.x { break; } } }
        return vec2f(total);";
    let flame = flame(&with_body(body), "");
    let program = Program::new(&[&flame]).unwrap();
    let record = program.xform_record(Scene::of(&flame), 0, 1.0);
    let draws = |mut point: [f64; 3]| {
        let mut count = 0;
        program.xform.evaluate(&record, &mut point, || {
            count += 1;
            0.5
        });
        count
    };
    assert_eq!([[9.9, 1.0, 0.0], [9.9, -1.0, 0.0]].map(draws), [20, 0]);
}

#[test]
fn a_loop_is_unrolled_if_it_is_short_or_indexes_by_its_counter_or_needs_no_point() {
    for body in [
        "var z = p; for (var i = 0; i < 50; i++) { z = sin(z); } return z;",
        "var k = w; for (var i = 0; i < 1000; i++) { k = cos(k); } return k * p;",
        "var a: array<vec2f, 400>; var z = p; for (var i = 0; i < 400; i++) { z = sin(z); a[i] = z; } return a[7] + z;",
        "var z = p; for (var i = 0; i < 40; i++) { for (var j = 0; j < i; j++) { z = sin(z); } } return z;",
    ] {
        assert_eq!(
            device_loops(&flame(&with_body(body), "")),
            [0_u32; 0],
            "{body}"
        );
    }
}

#[test]
fn the_loops_of_all_xforms_share_one_budget() {
    let body = "var z = p; for (var i = 0; i < rounds; i++) { z = sin(z); } return z;";
    let source = format!("override rounds: i32 = 30000;\n{}", with_body(body));
    let mut flame = flame(&source, "");
    let program = Program::new(&[&flame]).unwrap();
    // Each round has two sines, which cost six instructions each with the wrapping of their angles.
    assert!((12 * 30_000..30 * 30_000).contains(&program.loop_cost()));
    assert!(program.xform.costs()[0] > program.loop_cost());

    let mut other = flame.layers[0].xforms[0].clone();
    other.tilts = Some([[1.0; 6]; 4]);
    flame.layers[0].xforms.push(other);
    let message = Program::new(&[&flame]).unwrap_err().to_string();
    assert!(message.contains("lower the counts of `own`"), "{message}");
}

#[test]
fn mandelbrot_follows_an_orbit_for_as_many_steps_as_it_is_asked_to() {
    // The orbit of -3/4 + εi escapes after about π / ε steps, and the fringe holds those from a tenth of `iter` on.
    let shown = |epsilon: f64| {
        let xml = format!(
            "<flame><xform mandelbrot='1' mandelbrot_iter='6000' mandelbrot_xmin='-0.75' mandelbrot_xmax='-0.75' \
             mandelbrot_ymin='{epsilon}' mandelbrot_ymax='{epsilon}'/></flame>"
        );
        let flame: Flame = xml.parse().unwrap();
        let program = Program::new(&[&flame]).unwrap();
        let record = program.xform_record(Scene::of(&flame), 0, 1.0);
        program.xform.evaluate(&record, &mut [0.0; 3], || 0.5) > 0.0
    };
    assert_eq!(
        [0.006, 0.005, 0.000_53, 0.000_52].map(shown),
        [false, true, true, false]
    );
}
