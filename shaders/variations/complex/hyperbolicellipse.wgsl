// Bends upright lines into ellipses and level ones into hyperbolas, all with the same foci.
//! uses: discard_sum
//! ignores fields

override hyperbolicellipse_a: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let bent = w * csinh(vec2f(p.x, hyperbolicellipse_a * p.y));
    return vec3f(discarding_sum(true, p.xy, bent), select(0.0, p.z, REPLACES));
}
