// Flips x for half of the points. The size of the weight does not matter.
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    return overwrite(p, vec3f(negate_if(p.x, random() < 0.5), p.y, p.z));
}
