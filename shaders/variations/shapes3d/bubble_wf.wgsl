// Wraps the plane round a sphere, from either pole at random.
//! also: t_bubble

fn variation(p: vec3f, w: f32) -> vec3f {
    let shrink = 4.0 / (dot(p.xy, p.xy) + 4.0);
    return w * vec3f(shrink * p.xy, negate_if(2.0 * shrink - 1.0, random() < 0.5));
}
