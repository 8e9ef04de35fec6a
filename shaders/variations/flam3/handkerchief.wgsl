// r (sin(θ + r), cos(θ - r)) for bearing θ, with the angle sums expanded.

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(length(p));
    return w * (turn.x * p + turn.y * p.yx);
}
