// Roundspher in space, which folds into a ball. Heights of 0, the point's or the sum's, become a ripple.
//! uses: rework

fn variation(p: vec3f, w: f32) -> vec3f {
    let ripple = cos(length(p.xy));
    let lifted = vec3f(p.xy, select(p.z, ripple, p.z == 0.0));
    let folded = w * w / (1.0 + 4.0 / (PI * PI) * dot(lifted, lifted)) * lifted;
    let base = so_far(p).z;
    return folded + vec3f(0.0, 0.0, select(select(0.0, base, REPLACES), ripple, base == 0.0));
}
