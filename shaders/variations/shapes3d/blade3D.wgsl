// Blade with a height: smears each point along an arc, the longer the farther out it is.

fn variation(p: vec3f, w: f32) -> vec3f {
    let turn = cis(w * length(p.xy) * random());
    return w * vec3f(p.x, p.x, -select(p.y, p.z, FRACTORIUM)) * (turn.x + vec3f(turn.y, -turn.y, -turn.y));
}
