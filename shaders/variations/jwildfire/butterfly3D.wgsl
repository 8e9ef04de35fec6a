// butterfly with its wings raised.

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(p.x, 2.0 * p.y);
    let wing = 4.0 / sqrt(3.0 * PI) * w * sqrt(abs(p.x * p.y) / (dot(q, q) + TINY));
    return wing * vec3f(q, 0.5 * abs(p.y) * length(p.xy));
}
