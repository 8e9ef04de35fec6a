// A strange attractor with `m` arms, from 2 to 12. Half of the points shrink towards the tip of a random arm, and the
// others are bent and turned onto one.
//! ignores fields

override sattractor_js_m: f32 = 10.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let arms = clamp(trunc(sattractor_js_m), 2.0, 12.0);
    let arm = cis(random_branch(arms, arms));
    let bent = cmul(vec2f(p.x, p.y + p.x * p.x), conj(arm));
    return 0.5 * w * select(bent, 0.5 * p + arm, random() < 0.5);
}
