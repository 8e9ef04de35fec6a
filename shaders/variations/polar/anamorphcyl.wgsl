// Bends the plane round the origin, like a picture that is meant to be seen in a cylindrical mirror.
//! uses: discard_sum
//! ignores fields

override anamorphcyl_a: f32 = 1.0;
override anamorphcyl_b: f32 = 1.3;
override anamorphcyl_k: f32 = 3.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let bent = w * anamorphcyl_a * (p.y + anamorphcyl_b) * cis(anamorphcyl_k * p.x);
    return vec3f(discarding_sum(true, p.xy, bent), select(0.0, p.z, REPLACES));
}
