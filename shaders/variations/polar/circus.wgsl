// Scales the unit disc by `scale`, and the rest of the plane by the reciprocal.

override circus_scale: f32 = 0.92;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * select(1.0 / circus_scale, circus_scale, dot(p, p) <= 1.0) * p;
}
