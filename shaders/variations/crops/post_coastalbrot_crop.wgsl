// Keeps and colours the points of the Coastalbrot fractal. The others go to the origin.
//! uses: rework orbit_crop
//! ignores fields

override post_coastalbrot_crop_iterations: i32 = 12;
override post_coastalbrot_crop_bailout: f32 = 16.0;
override post_coastalbrot_crop_scaleX: f32 = 1.0;
override post_coastalbrot_crop_scaleY: f32 = 1.0;
override post_coastalbrot_crop_ScaleZ: f32 = 1.0;
override post_coastalbrot_crop_color: f32 = 1.0;
override post_coastalbrot_crop_alpha: f32 = 0.0;
override post_coastalbrot_crop_beta: f32 = 0.0;
override post_coastalbrot_crop_gamma: f32 = 0.0;

fn advance(z: vec3f) -> vec3f {
    let waves = sin(sin(sin(PI * (z + 1.0 / 3.0))));
    return vec3f(waves.xy, waves.z * pow(length(z), 8.7));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_coastalbrot_crop_iterations, 0, 250);
    let start = p * vec3f(post_coastalbrot_crop_scaleX, post_coastalbrot_crop_scaleY, post_coastalbrot_crop_ScaleZ);
    var z = start;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        z = advance(z) + start;
        let within = colored_if_within(length(z), post_coastalbrot_crop_bailout, saturate(post_coastalbrot_crop_color));
        stays = stays && within;
        if !(length(z) < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
