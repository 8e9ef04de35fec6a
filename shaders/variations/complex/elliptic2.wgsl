// Elliptic coordinates, with every constant of `elliptic` open to change. The sign of y is random.
//! ignores fields

override elliptic2_a1: f32 = 1.0;
override elliptic2_a2: f32 = 1.0;
override elliptic2_a3: f32 = 0.0;
override elliptic2_b1: f32 = 2.0;
override elliptic2_b2: f32 = 1.0;
override elliptic2_c: f32 = 0.5;
override elliptic2_d: f32 = 1.0;
override elliptic2_e: f32 = 0.5;
override elliptic2_f: f32 = 1.0;
override elliptic2_g: f32 = 1.0;
override elliptic2_h: f32 = 2.0;

fn root_or_zero(x: f32) -> f32 {
    return sqrt(max(x, 0.0));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    // Completing the square keeps the distances to the foci exact near them.
    let focus = 0.5 * elliptic2_b1;
    let beside = p.x + vec2f(focus, -focus);
    let apart = sqrt(beside * beside + p.y * p.y + (elliptic2_a1 - focus * focus));
    let axis = elliptic2_c * (apart.x + apart.y);
    let sine = elliptic2_a2 * p.x / axis;
    let around = atan2(sine, elliptic2_b2 * root_or_zero(elliptic2_d - sine * sine));
    let upper = random() < elliptic2_e;
    let outwards = log(axis + root_or_zero(axis - select(elliptic2_g, elliptic2_f, upper)));
    return w * elliptic2_h / PI * vec2f(around, negate_if(outwards, !upper)) - vec2f(0.5 * PI * elliptic2_a3, 0.0);
}
