// A lattice of points in space, each displaced by up to half of `distortion`.
//! uses: point_grid
//! ignores fields

override pointgrid3d_wf_xmin: f32 = -3.0;
override pointgrid3d_wf_xmax: f32 = 3.0;
override pointgrid3d_wf_xcount: f32 = 10.0;
override pointgrid3d_wf_ymin: f32 = -3.0;
override pointgrid3d_wf_ymax: f32 = 3.0;
override pointgrid3d_wf_ycount: f32 = 10.0;
override pointgrid3d_wf_zmin: f32 = -1.0;
override pointgrid3d_wf_zmax: f32 = 1.0;
override pointgrid3d_wf_zcount: f32 = 10.0;
override pointgrid3d_wf_distortion: f32 = 2.3;
override pointgrid3d_wf_seed: i32 = 1234;

fn variation(p: vec3f, w: f32) -> vec3f {
    let counts = round(vec3f(pointgrid3d_wf_xcount, pointgrid3d_wf_ycount, pointgrid3d_wf_zcount));
    let index = trunc(counts * vec3f(random(), random(), random()));
    let low = vec3f(pointgrid3d_wf_xmin, pointgrid3d_wf_ymin, pointgrid3d_wf_zmin);
    let high = vec3f(pointgrid3d_wf_xmax, pointgrid3d_wf_ymax, pointgrid3d_wf_zmax);
    let keys = (pointgrid3d_wf_seed + vec3i(1563, 6715, 4761)) * vec3i(index) + vec3i(index.zxy);
    let jitter = vec3f(grid_jitter(keys.x), grid_jitter(keys.y), grid_jitter(keys.z));
    return w * (low + (high - low) / counts * index + max(pointgrid3d_wf_distortion, 0.0) * jitter);
}
