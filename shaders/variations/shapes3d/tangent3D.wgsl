// tangent, with the tangent of x for the height.

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * vec3f(sin(p.xy) / cos(p.y), tan(p.x));
}
