// Ignores the point and draws `density` concentric circles, each lower in z than the one inside it. It replaces what
// earlier variations have added.
//! adds

override concentric_radius: f32 = 1.0;
override concentric_density: f32 = 10.0;
override concentric_R_blur: f32 = 0.0;
override concentric_Z_blur: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    if !PRE && !POST {
        sum = vec3f(0.0);
    }
    let level = floor(concentric_density * random()) / select(concentric_density, 1.0, concentric_density == 0.0);
    let radius = concentric_radius * level + concentric_R_blur * (2.0 * sqrt(random()) - 1.0);
    return w * vec3f(radius * random_direction(), concentric_Z_blur * (2.0 * random() - 1.0) - level);
}
