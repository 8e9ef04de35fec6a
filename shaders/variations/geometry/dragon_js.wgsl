// Draws Heighway's dragon curve, which doubles its length at each level.
//! uses: strokes
//! ignores fields

override dragon_js_level: i32 = 2;
override dragon_js_line_thickness: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    var z = vec2f(random(), 0.0);
    var tip = vec2f(1.0, 0.0);
    for (var i = 0; i < clamp(dragon_js_level, 1, 21); i++) {
        tip = cmul(tip, vec2f(1.0));
        z = select(z, tip + conj(z.yx), random() < 0.5);
    }
    return w * on_stroke(z, z, 0.01 * dragon_js_line_thickness);
}
