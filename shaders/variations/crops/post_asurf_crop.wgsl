// Keeps and colours the points of the Amazing Surf fractal. The others go to the origin.
//! uses: rework orbit_crop
//! ignores fields

override post_asurf_crop_iterations: i32 = 12;
override post_asurf_crop_bailout: f32 = 16.0;
override post_asurf_crop_scaleX: f32 = 1.0;
override post_asurf_crop_scaleY: f32 = 1.0;
override post_asurf_crop_scaleZ: f32 = 1.0;
override post_asurf_crop_color: f32 = 1.0;
override post_asurf_crop_mode: i32 = 1;
override post_asurf_crop_angle: f32 = 0.0;
override post_asurf_crop_rot_x: f32 = 0.0;
override post_asurf_crop_rot_y: f32 = 0.0;
override post_asurf_crop_rot_z: f32 = 1.0;
override post_asurf_crop_minR: f32 = 0.25;
override post_asurf_crop_maxR: f32 = 1.0;

fn advance(z: vec3f) -> vec3f {
    var folded = 2.0 * clamp(z, vec3f(-1.0), vec3f(1.0)) - z;
    if post_asurf_crop_mode > 0 {
        folded.z = z.z;
    }
    let size = length(folded);
    let limited = select(min(size, post_asurf_crop_maxR), post_asurf_crop_minR, size < post_asurf_crop_minR);
    folded *= post_asurf_crop_maxR / limited;
    let axis = normalize(vec3f(post_asurf_crop_rot_x, post_asurf_crop_rot_y, post_asurf_crop_rot_z));
    let turn = cis(radians(post_asurf_crop_angle));
    return mix(dot(axis, folded) * axis, folded, turn.x) + turn.y * cross(axis, folded);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_asurf_crop_iterations, 0, 250);
    let start = p * vec3f(post_asurf_crop_scaleX, post_asurf_crop_scaleY, post_asurf_crop_scaleZ);
    var z = start;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        z = advance(z) + start;
        let within = colored_if_within(dot(z, z), post_asurf_crop_bailout, saturate(post_asurf_crop_color));
        stays = stays && within;
        if !(length(z) < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
