// Moves the unit squares of the grid along rings around the origin, by `a` and `b`. `c` and `d` shape the rings.
//! ignores fields

override gridout2_a: f32 = 1.0;
override gridout2_b: f32 = 1.0;
override gridout2_c: f32 = 1.0;
override gridout2_d: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = round(p) * vec2f(gridout2_c, gridout2_d);
    if square.y <= -abs(square.x) {
        return w * (p + vec2f(gridout2_a, 0.0));
    }
    if square.y > -square.x && square.y >= square.x {
        return w * (p - vec2f(gridout2_a, 0.0));
    }
    return w * (p + vec2f(0.0, negate_if(gridout2_b, square.x <= 0.0)));
}
