// Projects the plane onto a dome of radius 1.

fn variation(p: vec3f, w: f32) -> vec3f {
    return w * normalize(vec3f(p.xy, 1.0));
}
