// Flips y for half of the points. The size of the weight does not matter.
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    return overwrite(p, vec3f(p.x, negate_if(p.y, random() < 0.5), p.z));
}
