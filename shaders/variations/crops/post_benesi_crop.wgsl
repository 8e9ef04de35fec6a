// Keeps and colours the points of Benesi's fractal. The others go to the origin.
//! uses: rework orbit_crop
//! ignores fields

override post_benesi_crop_iterations: i32 = 12;
override post_benesi_crop_bailout: f32 = 16.0;
override post_benesi_crop_scaleX: f32 = 1.0;
override post_benesi_crop_scaleY: f32 = 1.0;
override post_benesi_crop_ScaleZ: f32 = 1.0;
override post_benesi_crop_color: f32 = 1.0;

fn advance(z: vec3f, start: vec3f) -> vec3f {
    let off_axis = length(z.yz);
    let along = negate_if(z.x * z.x - off_axis * off_axis, start.x >= 0.0 && z.x >= off_axis);
    return vec3f(along, -2.0 * abs(z.x) / off_axis * cmul(z.yz, z.yz));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_benesi_crop_iterations, 0, 250);
    let start = p * vec3f(post_benesi_crop_scaleX, post_benesi_crop_scaleY, post_benesi_crop_ScaleZ);
    var z = start;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        z = advance(z, start) + start;
        let within = colored_if_within(length(z), post_benesi_crop_bailout, saturate(post_benesi_crop_color));
        stays = stays && within;
        if !(length(z) < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
