// Jitters each coordinate by the other, as far as the xform's own translation.

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + vec2f(coef_e, coef_f) * sin(tan(3.0 * p.yx)));
}
