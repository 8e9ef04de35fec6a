// Keeps and colours the points of the Bristorbrot fractal. The others go to the origin.
//! uses: rework orbit_crop
//! ignores fields

override post_bristorbrot_crop_iterations: i32 = 12;
override post_bristorbrot_crop_bailout: f32 = 16.0;
override post_bristorbrot_crop_scaleX: f32 = 1.0;
override post_bristorbrot_crop_scaleY: f32 = 1.0;
override post_bristorbrot_crop_ScaleZ: f32 = 1.0;
override post_bristorbrot_crop_color: f32 = 1.0;

fn advance(z: vec3f) -> vec3f {
    return vec3f(z.x * z.x - dot(z.yz, z.yz), z.y * (2.0 * z.x - z.z), z.z * (2.0 * z.x + z.y));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_bristorbrot_crop_iterations, 0, 250);
    let start = p * vec3f(post_bristorbrot_crop_scaleX, post_bristorbrot_crop_scaleY, post_bristorbrot_crop_ScaleZ);
    var z = start;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        z = advance(z) + start;
        let within = colored_if_within(length(z), post_bristorbrot_crop_bailout, saturate(post_bristorbrot_crop_color));
        stays = stays && within;
        if !(length(z) < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
