// Splits the plane along upright lines and flings the parts apart, by the cotangent and cosecant of x.

override bsplit_x: f32 = 0.0;
override bsplit_y: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let phase = p.x + bsplit_x;
    hidden = phase == 0.0;
    let flung = vec2f(cos(phase) * cos(p.y + bsplit_y), bsplit_y - p.y) / sin(phase);
    return select(w * flung, vec2f(0.0), hidden);
}
