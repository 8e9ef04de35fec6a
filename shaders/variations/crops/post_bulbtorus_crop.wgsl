// Keeps and colours the points of a Mandelbulb that is bent round a ring. The others go to the origin.
//! differs: JWildfire crops only the variations that come before it in the xform.
//! uses: rework orbit_crop
//! ignores fields

override post_bulbtorus_crop_power1: f32 = 9.0;
override post_bulbtorus_crop_power2: f32 = 9.0;
override post_bulbtorus_crop_iterations: i32 = 12;
override post_bulbtorus_crop_bailout: f32 = 16.0;
override post_bulbtorus_crop_scaleX: f32 = 1.0;
override post_bulbtorus_crop_scaleY: f32 = 1.0;
override post_bulbtorus_crop_ScaleZ: f32 = 1.0;
override post_bulbtorus_crop_color: f32 = 1.0;

fn advance(z: vec3f) -> vec3f {
    let from_ring = length(vec2f(length(z.xy) - 1.5, z.z));
    let tilt = post_bulbtorus_crop_power2 * atan2(length(z.xy), z.z);
    let around = sin(tilt) * cis(post_bulbtorus_crop_power1 * angle(z.xy));
    let sizes = pow(vec2f(from_ring), vec2f(post_bulbtorus_crop_power1, post_bulbtorus_crop_power2));
    return vec3f(sizes.x * around, sizes.y * cos(tilt));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_bulbtorus_crop_iterations, 0, 250);
    let start = p * vec3f(post_bulbtorus_crop_scaleX, post_bulbtorus_crop_scaleY, post_bulbtorus_crop_ScaleZ);
    var z = start;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        z = advance(z) + start;
        let within = colored_if_within(length(z), post_bulbtorus_crop_bailout, post_bulbtorus_crop_color);
        stays = stays && within;
        if !(length(z) < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
