// Keeps a disc sharp and blurs the points outside it, more the further out, into the soft discs of sineblur.
//! uses: defocus sine_radius

override depth_sine_power: f32 = 1.0;
override depth_sine_blur: f32 = 1.0;
override depth_sine_radius: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let amount = defocus(length(p), depth_sine_radius, depth_sine_blur);
    return w * (p + amount * random_sine_radius(depth_sine_power) * random_direction());
}
