// Turns the plane and pulls its upper and lower halves apart. The weight has no effect.

override Kaleidoscope_pull: f32 = 0.0;
override Kaleidoscope_rotate: f32 = 1.0;
override Kaleidoscope_line_up: f32 = 1.0;
override Kaleidoscope_x: f32 = 0.0;
override Kaleidoscope_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // 45 degrees in Fractorium, 45 radians elsewhere.
    let turn = cis(select(45.0, 0.25 * PI, FRACTORIUM)) * vec2f(Kaleidoscope_rotate, 1.0);
    let gap = Kaleidoscope_pull + Kaleidoscope_line_up;
    return cmul(p, turn) + vec2f(Kaleidoscope_line_up + Kaleidoscope_x, select(-gap, gap + Kaleidoscope_y, p.y > 0.0));
}
