// Ripples that grow away from the axes: in y, and by `sym` in x too.
//! carries z

override auger_sym: f32 = 0.0;
override auger_weight: f32 = 0.5;
override auger_freq: f32 = 1.0;
override auger_scale: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let strength = w * auger_weight * vec2f(auger_sym, 1.0);
    return w * p + strength * (abs(p) + 0.5 * auger_scale) * sin(auger_freq * p.yx);
}
