// Keeps the points of a Mandelbox, at a sixth of its usual size, and hides the rest.
//! uses: rework orbit_crop
//! ignores fields

override post_mandelbox3d_crop_scale: f32 = 2.0;
override post_mandelbox3d_crop_radius: f32 = 0.5;
override post_mandelbox3d_crop_f: f32 = 1.0;
override post_mandelbox3d_crop_iterations: i32 = 12;
override post_mandelbox3d_crop_bailout: f32 = 16.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_mandelbox3d_crop_iterations, 0, 250);
    let radius = post_mandelbox3d_crop_radius;
    var z = 6.0 * p;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        let folded = post_mandelbox3d_crop_f * (2.0 * clamp(z, vec3f(-1.0), vec3f(1.0)) - z);
        let size = length(folded);
        let mirror = select(min(size, 1.0), radius, size < radius);
        z = post_mandelbox3d_crop_scale * folded / (mirror * mirror) + 6.0 * p;
        hidden = !(size < post_mandelbox3d_crop_bailout);
        stays = stays && !hidden;
        if !(size < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
