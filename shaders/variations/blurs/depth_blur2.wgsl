// depth_blur around an ellipse that can be moved and stretched. The blur grows with the distance to the power `exp`.
//! uses: defocus star_outline

override depth_blur2_power: f32 = 5.0;
override depth_blur2_range: f32 = 0.401623;
override depth_blur2_blur: f32 = 1.0;
override depth_blur2_radius: f32 = 1.0;
override depth_blur2_x0: f32 = 0.0;
override depth_blur2_y0: f32 = 0.0;
override depth_blur2_mulx: f32 = 1.0;
override depth_blur2_muly: f32 = 1.0;
override depth_blur2_exp: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let offset = p - vec2f(depth_blur2_x0, depth_blur2_y0);
    let reach = length(offset / vec2f(depth_blur2_mulx, depth_blur2_muly));
    let amount = defocus_by_power(reach, depth_blur2_radius, depth_blur2_blur, depth_blur2_exp);
    return w * (p + amount * random_in_star(depth_blur2_power, depth_blur2_range, true));
}
