// Flips z for half of the points. The size of the weight does not matter.
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    return overwrite(p, vec3f(p.x, p.y, negate_if(p.z, random() < 0.5)));
}
