// depth_gaussian around an ellipse that can be moved and squeezed. The blur grows with the distance to the power `exp`.
//! uses: defocus

override depth_gaussian2_blur: f32 = 1.0;
override depth_gaussian2_radius: f32 = 1.0;
override depth_gaussian2_x0: f32 = 0.0;
override depth_gaussian2_y0: f32 = 0.0;
override depth_gaussian2_mulx: f32 = 1.0;
override depth_gaussian2_muly: f32 = 1.0;
override depth_gaussian2_exp: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Its relatives divide by `mulx` and `muly`, but this one multiplies by their squares.
    let squeeze = vec2f(depth_gaussian2_mulx, depth_gaussian2_muly);
    let reach = length((p - vec2f(depth_gaussian2_x0, depth_gaussian2_y0)) * (squeeze * squeeze));
    let amount = defocus_by_power(reach, depth_gaussian2_radius, depth_gaussian2_blur, depth_gaussian2_exp);
    return w * (p + amount * random_normal_2d());
}
