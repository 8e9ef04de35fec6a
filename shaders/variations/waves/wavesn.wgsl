// Takes a random root of the given power and then ripples it. `incx` and `incy` make the ripples grow outwards.
//! uses: windings whole_branches

override wavesn_freqx: f32 = 2.0;
override wavesn_freqy: f32 = 2.0;
override wavesn_scalex: f32 = 1.0;
override wavesn_scaley: f32 = 1.0;
override wavesn_incx: f32 = 0.0;
override wavesn_incy: f32 = 0.0;
override wavesn_power: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let power = select(wavesn_power, 2.0, wavesn_power == 0.0);
    let root = w * pow(dot(p, p), 0.5 / power) * cis((angle(p) + TAU * random_whole_branch(power)) / power);
    let amplitude = vec2f(wavesn_scalex, wavesn_scaley) + vec2f(wavesn_incx, wavesn_incy) * abs(root);
    return w * (root + 0.5 * amplitude * sin(vec2f(wavesn_freqx, wavesn_freqy) * root.yx));
}
