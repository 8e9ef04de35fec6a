// Sweeps x through a random angle that grows with the radius.

fn variation(p: vec2f, w: f32) -> vec2f {
    let turn = cis(w * random() * length(p));
    return w * p.x * vec2f(turn.x + turn.y, turn.x - turn.y);
}
