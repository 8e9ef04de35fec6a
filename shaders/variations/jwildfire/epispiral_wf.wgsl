// Sends each point along its ray to an epispiral, a star of curves that run off to infinity.
//! also: t_epispiral

override epispiral_wf_waves: f32 = 4.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = bearing(p);
    return 0.5 * w / cos(epispiral_wf_waves * a) * cis(a).yx;
}
