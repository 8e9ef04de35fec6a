// Draws a branching cluster, grown from particles that wander until they touch it.
//! uses: strokes
//! table: aggregate

override dla_wf_buffer_size: i32 = 800;
override dla_wf_max_iter: i32 = 6000;
override dla_wf_seed: i32 = 666;
override dla_wf_scale: f32 = 10.0;
override dla_wf_jitter: f32 = 0.01;

fn variation(p: vec2f, w: f32) -> vec2f {
    let cell = random_record(4);
    return w * (dla_wf_scale * table_point(cell) + clamp(dla_wf_jitter, 0.01, 1.0) * table_point(cell + 2));
}
