// Sierpinski's carpet on a polygon of `m` sides, from 3 to 12: a third-size copy at each corner and on each side.
//! ignores fields

override siercarpet_js_m: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sides = clamp(trunc(siercarpet_js_m), 3.0, 12.0);
    let corner = random_branch(sides, sides) + 0.25 * PI;
    let on_side = random() < 0.5;
    let place = select(1.0, cos(PI / sides), on_side) * cis(corner + select(0.0, PI / sides, on_side));
    return w * (p / 3.0 + place);
}
