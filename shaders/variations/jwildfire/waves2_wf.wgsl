// Ripples each coordinate by a sine or cosine of the other, and damps it.
//! also: t_xy_waves
//! uses: damped_waves

override waves2_wf_scalex: f32 = 0.25;
override waves2_wf_scaley: f32 = 0.5;
override waves2_wf_freqx: f32 = 1.5707963267948966;
override waves2_wf_freqy: f32 = 0.7853981633974483;
override waves2_wf_use_cos_x: i32 = 1;
override waves2_wf_use_cos_y: i32 = 0;
override waves2_wf_dampx: f32 = 0.0;
override waves2_wf_dampy: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let x = wave_pair(waves2_wf_freqx * p.y, waves2_wf_use_cos_x);
    let y = wave_pair(waves2_wf_freqy * p.x, waves2_wf_use_cos_y);
    let ripple = vec2f(waves2_wf_scalex, waves2_wf_scaley) * vec2f(x.x, y.x);
    return w * damped_ripple(p, ripple, vec2f(waves2_wf_dampx, waves2_wf_dampy));
}
