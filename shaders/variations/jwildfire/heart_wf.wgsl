// Bends each circle about the origin into a heart, whose two halves can be shaped apart.
//! also: t_heart

override heart_wf_scale_x: f32 = 1.0;
override heart_wf_shift_t: f32 = 0.0;
override heart_wf_scale_r_left: f32 = 1.0;
override heart_wf_scale_r_right: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = bearing(p);
    let pace = select(heart_wf_scale_r_right, -heart_wf_scale_r_left, a < 0.0);
    // Each half of the outline is traced over 60 degrees.
    let t = min(60.0 / PI * pace * a - heart_wf_shift_t, 60.0);
    let outline = (t * (40.0 - t) + vec2f(1200.0, 400.0)) * cis(t * (PI / 180.0)).yx;
    return 0.001 * w * length(p) * vec2f(negate_if(heart_wf_scale_x, a < 0.0), -1.0) * outline;
}
