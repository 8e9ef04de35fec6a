// Sends each point, by its direction, to a rose curve. A share of them fills the petals.
//! also: t_rose
//! uses: polar_curve

override rose_wf_amp: f32 = 0.5;
override rose_wf_waves: f32 = 4.0; //! rounded
override rose_wf_filled: f32 = 0.85;

fn variation(p: vec2f, w: f32) -> vec2f {
    let a = bearing(p);
    return on_or_within(a, w * rose_wf_amp * cos(floor(abs(rose_wf_waves) + 0.5) * a), rose_wf_filled);
}
