// Keeps a disc sharp and gives the points outside it a Gaussian blur, more the further out.
//! uses: defocus

override depth_gaussian_blur: f32 = 1.0;
override depth_gaussian_radius: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + defocus(length(p), depth_gaussian_radius, depth_gaussian_blur) * random_normal_2d());
}
