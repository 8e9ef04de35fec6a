// Slides the Poincaré disc along the x axis, until its centre lies at `shift`. `stretch` scales y.
//! ignores fields

override hypershift_shift: f32 = 2.0;
override hypershift_stretch: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // With flam3's formulas, Fractorium discards the earlier variations.
    if FRACTORIUM && !CHAOTICA && !PRE && !POST {
        sum = vec3f(0.0);
    }
    let slid = w * (1.0 - hypershift_shift * hypershift_shift) * cdiv(p, vec2f(1.0, 0.0) + hypershift_shift * p);
    return vec2f(slid.x + hypershift_shift, slid.y * hypershift_stretch);
}
