// Sweeps x along a logarithmic curve, by a random angle that grows with the radius.

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(w * random() * length(p));
    let height = select(log(abs(turn.y)) * (2.0 / log(10.0)) + turn.x, -30.0, turn.y == 0.0);
    return w * p.x * vec2f(height, height - PI * turn.y);
}
