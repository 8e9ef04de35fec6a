// Keeps and colours the points of Aexion's four-dimensional fractal. The others go to the origin.
//! uses: rework orbit_crop
//! ignores fields

override post_aexion_crop_Iters: i32 = 100;
override post_aexion_crop_cadd: f32 = -0.8;
override post_aexion_crop_bailout: f32 = 10.0;
override post_aexion_crop_scaleX: f32 = 1.0;
override post_aexion_crop_scaleY: f32 = 1.0;
override post_aexion_crop_ScaleZ: f32 = 1.0;
override post_aexion_crop_color: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let iterations = clamp(post_aexion_crop_Iters, 1, 250);
    // The point's heights over the four faces of a tetrahedron.
    let heights = abs(p.x + p.y * vec4f(1.0, 1.0, -1.0, -1.0) + p.z * vec4f(1.0, -1.0, 1.0, -1.0));
    let start = heights + post_aexion_crop_cadd;
    let scale = vec3f(post_aexion_crop_scaleX, post_aexion_crop_scaleY, post_aexion_crop_ScaleZ);
    var z = start * start;
    var stays = true;
    for (var i = 0; i < iterations; i++) {
        let squares = z.xyz * z.xyz - z.yxw * z.yxw + 2.0 * z.wwx * z.zzy;
        z = vec4f(squares + (scale + 1.0) * start.xyz, 2.0 * start.w);
        let within = colored_if_within(length(z), post_aexion_crop_bailout, saturate(post_aexion_crop_color));
        stays = stays && within;
        if !(length(z) < GONE) {
            break;
        }
    }
    return crop_by_orbit(p, w, p, iterations, stays);
}
