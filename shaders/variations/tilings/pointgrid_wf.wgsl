// A grid of points, each displaced by up to half of `distortion`.
//! uses: point_grid
//! ignores fields

override pointgrid_wf_xmin: f32 = -3.0;
override pointgrid_wf_xmax: f32 = 3.0;
override pointgrid_wf_xcount: f32 = 32.0;
override pointgrid_wf_ymin: f32 = -3.0;
override pointgrid_wf_ymax: f32 = 3.0;
override pointgrid_wf_ycount: f32 = 32.0;
override pointgrid_wf_distortion: f32 = 2.3;
override pointgrid_wf_seed: i32 = 1234;

fn variation(p: vec2f, w: f32) -> vec2f {
    let counts = round(vec2f(pointgrid_wf_xcount, pointgrid_wf_ycount));
    let index = trunc(counts * vec2f(random(), random()));
    let low = vec2f(pointgrid_wf_xmin, pointgrid_wf_ymin);
    let high = vec2f(pointgrid_wf_xmax, pointgrid_wf_ymax);
    let keys = (pointgrid_wf_seed + vec2i(1563, 6715)) * vec2i(index) + vec2i(index.yx);
    let jitter = vec2f(grid_jitter(keys.x), grid_jitter(keys.y));
    return w * (low + (high - low) / counts * index + max(pointgrid_wf_distortion, 0.0) * jitter);
}
