// A Möbius map, (a z + b) / (c z + d), in `power` copies around the origin. `dist` sets how the radius enters it.

override mobiusN_re_a: f32 = 1.1; //! also: MobiusNRe_A
override mobiusN_re_b: f32 = 0.0; //! also: MobiusNRe_B
override mobiusN_re_c: f32 = 0.2; //! also: MobiusNRe_C
override mobiusN_re_d: f32 = 0.9; //! also: MobiusNRe_D
override mobiusN_im_a: f32 = 0.1; //! also: MobiusNIm_A
override mobiusN_im_b: f32 = -0.22; //! also: MobiusNIm_B
override mobiusN_im_c: f32 = -0.05; //! also: MobiusNIm_C
override mobiusN_im_d: f32 = 0.1; //! also: MobiusNIm_D
override mobiusN_power: f32 = 1.8;
override mobiusN_dist: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let power = select(mobiusN_power, 1.0, abs(mobiusN_power) < 1.0);
    let growth = 4.0 * mobiusN_dist / power;
    // The raised point is a fraction of two parts, neither longer than 1, so that it cannot overflow.
    let level = 0.5 * growth * log(dot(p, p) + TINY);
    let over = exp(min(level, 0.0)) * cis(power * angle(p));
    let under = exp(min(-level, 0.0));
    let above = cmul(vec2f(mobiusN_re_a, mobiusN_im_a), over) + under * vec2f(mobiusN_re_b, mobiusN_im_b);
    let below = cmul(vec2f(mobiusN_re_c, mobiusN_im_c), over) + under * vec2f(mobiusN_re_d, mobiusN_im_d);
    let turn = angle(cmul(above, conj(below))) / floor(power) + random_branch(power, floor(power));
    return w * pow(length(above) / length(below), 1.0 / growth) * cis(turn);
}
