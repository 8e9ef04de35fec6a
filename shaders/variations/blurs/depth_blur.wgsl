// Keeps a disc sharp and blurs the points outside it, more the further out, into stars with `power` tips.
//! uses: defocus star_outline

override depth_blur_power: f32 = 5.0; //! also: db_power
override depth_blur_range: f32 = 0.401623; //! also: db_range
override depth_blur_blur: f32 = 1.0; //! also: db_blur
override depth_blur_radius: f32 = 1.0; //! also: db_radius

fn variation(p: vec2f, w: f32) -> vec2f {
    let amount = defocus(length(p), depth_blur_radius, depth_blur_blur);
    return w * (p + amount * random_in_star(depth_blur_power, depth_blur_range, false));
}
