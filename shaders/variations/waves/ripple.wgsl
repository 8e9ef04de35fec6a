// Ripples that spread from (`centerx`, -`centery`). They follow hyperbolas, or with `fixed_dist_calc` circles.
//! uses: discard_sum

override ripple_frequency: f32 = 2.0;
override ripple_velocity: f32 = 1.0;
override ripple_amplitude: f32 = 0.5;
override ripple_centerx: f32 = 0.0;
override ripple_centery: f32 = 0.0;
override ripple_phase: f32 = 0.0;
override ripple_scale: f32 = 1.0;
override ripple_fixed_dist_calc: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let offset = ripple_scale * p - vec2f(ripple_centerx, -ripple_centery);
    let reach = max(select(abs(offset.x * offset.y), length(offset), ripple_fixed_dist_calc != 0), TINY);
    let phase = TAU * ripple_phase - PI;
    let height = 0.01 * ripple_amplitude * mix(phase, PI - phase, phase);
    let wave = cos(5.0 * ripple_frequency * reach - ripple_velocity * phase);
    return discarding_sum(JWILDFIRE, p, w * (p + height / ripple_scale * wave * (offset / reach)));
}
