// Keeps a disc sharp and blurs the points outside it, more the further out, into outlines of `power`-sided polygons.
//! uses: defocus

override depth_ngon_power: f32 = 5.0;
override depth_ngon_blur: f32 = 1.0;
override depth_ngon_radius: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (p + defocus(length(p), depth_ngon_radius, depth_ngon_blur) * random_on_polygon(depth_ngon_power));
}
