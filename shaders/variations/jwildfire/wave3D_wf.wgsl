// Rings that spread from a centre, as on a pond that lies in the xy, yz or zx plane (axis 0, 1 or 2), or as shells (3).
//! adds

override wave3D_wf_axis: i32 = 2;
override wave3D_wf_wavelen: f32 = 0.5;
override wave3D_wf_phase: f32 = 0.0;
override wave3D_wf_damping: f32 = 0.01;
override wave3D_wf_centre_x: f32 = 0.0;
override wave3D_wf_centre_y: f32 = 0.0;
override wave3D_wf_centre_z: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = p - vec3f(wave3D_wf_centre_x, wave3D_wf_centre_y, wave3D_wf_centre_z);
    let normal = vec3f(f32(wave3D_wf_axis == 1), f32(wave3D_wf_axis == 2), f32(wave3D_wf_axis <= 0));
    let waves = length(q * (1.0 - normal)) / wave3D_wf_wavelen;
    let swell = w * exp(-wave3D_wf_damping * waves) * sin(TAU * waves + wave3D_wf_phase);
    return swell * select(normal, normalize(q), wave3D_wf_axis >= 3);
}
