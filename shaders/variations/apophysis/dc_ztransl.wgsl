// Linear, with z taken from the colour: 0 at `x0` and `factor` at `x1`. With `overwrite` 0 that multiplies z instead.
//! also: dcztransl

override dc_ztransl_x0: f32 = 0.0;
override dc_ztransl_x1: f32 = 1.0;
override dc_ztransl_factor: f32 = 1.0;
override dc_ztransl_overwrite: i32 = 1;
override dc_ztransl_clamp: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let span = max(abs(dc_ztransl_x1 - dc_ztransl_x0), 1e-16);
    let free = (color - min(dc_ztransl_x0, dc_ztransl_x1)) * (dc_ztransl_factor / span);
    let height = select(free, clamp(free, 0.0, 1.0), dc_ztransl_clamp != 0);
    return w * vec3f(p.xy, select(height, height * p.z, dc_ztransl_overwrite == 0));
}
