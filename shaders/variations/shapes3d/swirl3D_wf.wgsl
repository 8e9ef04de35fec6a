// Leaves x and y as they are, and raises and colours the plane in ripples that wind into `n` spiral arms.
//! ignores fields

override swirl3D_wf_n: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let ripple = sin(6.0 * cos(length(p.xy)) - trunc(swirl3D_wf_n) * angle(p.xy));
    color = abs(ripple);
    return w * vec3f(p.xy, ripple);
}
