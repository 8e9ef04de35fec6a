// depth_sine around an ellipse that can be moved and stretched. The blur grows with the distance to the power `exp`.
//! uses: defocus sine_radius

override depth_sine2_power: f32 = 1.0;
override depth_sine2_blur: f32 = 1.0;
override depth_sine2_radius: f32 = 1.0;
override depth_sine2_x0: f32 = 0.0;
override depth_sine2_y0: f32 = 0.0;
override depth_sine2_mulx: f32 = 1.0;
override depth_sine2_muly: f32 = 1.0;
override depth_sine2_exp: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let offset = p - vec2f(depth_sine2_x0, depth_sine2_y0);
    let reach = length(offset / vec2f(depth_sine2_mulx, depth_sine2_muly));
    let amount = defocus_by_power(reach, depth_sine2_radius, depth_sine2_blur, depth_sine2_exp);
    return w * (p + amount * random_sine_radius(depth_sine2_power) * random_direction());
}
