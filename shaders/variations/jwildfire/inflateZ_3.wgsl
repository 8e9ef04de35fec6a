// Adds height only: three folds around the origin that die away over one turn.

fn variation(p: vec3f, w: f32) -> vec3f {
    let a = angle(p.xy);
    return vec3f(0.0, 0.0, 0.2 * w * (PI - a) * cos(3.0 * a + p.y - p.x));
}
