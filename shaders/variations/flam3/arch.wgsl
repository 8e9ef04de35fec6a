// A random point of an arch, whose extent depends on the weight.
//! adds

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(PI * w * random());
    return w * turn.y * vec2f(1.0, turn.y / turn.x);
}
