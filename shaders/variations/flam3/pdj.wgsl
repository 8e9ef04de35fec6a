// Peter de Jong's map.
//! carries z

override pdj_a: f32 = 0.0;
override pdj_b: f32 = 0.0;
override pdj_c: f32 = 0.0;
override pdj_d: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let sines = sin(vec2f(pdj_a, pdj_c) * p.yx);
    let cosines = cos(vec2f(pdj_b, pdj_d) * p);
    return w * (sines - cosines);
}
