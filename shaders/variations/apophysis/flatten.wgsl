// Sets z to 0, whatever its weight.
//! last

fn variation(p: vec3f, w: f32) -> vec3f {
    if PRE || POST {
        return vec3f(p.xy, 0.0);
    }
    sum.z = 0.0;
    return vec3f(0.0);
}
