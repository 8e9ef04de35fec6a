// Adds height only: two ramps that wind around the origin in opposite senses.

fn variation(p: vec3f, w: f32) -> vec3f {
    return vec3f(0.0, 0.0, negate_if(0.25 * w * (0.5 * PI - angle(p.xy)), random() < 0.5));
}
