// Draws a white Sierpinski carpet on black.
//! uses: pattern dc_pattern
//! ignores fields

override dc_menger_zoom: f32 = 1.0;
override dc_menger_level: i32 = 3;
override dc_menger_ColorOnly: i32 = 0;
override dc_menger_Gradient: i32 = 0;
override dc_menger_scale_z: f32 = 0.0;
override dc_menger_offset_z: f32 = 0.0;
override dc_menger_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_menger_ColorOnly, 0.5);
    var q = 1.3 * dc_menger_zoom * at;
    var solid = max(abs(q.x), abs(q.y)) <= 1.0;
    for (var i = 0; i < clamp(dc_menger_level, 1, 5); i++) {
        let from_hole = abs(q - 2.0 * round(0.5 * q));
        solid = solid && max(from_hole.x, from_hole.y) >= 1.0 / 3.0;
        q *= 3.0;
    }
    let grey = paint(vec3f(f32(solid)), dc_menger_Gradient);
    return with_relief(p, w * at, grey * dc_menger_scale_z + dc_menger_offset_z, dc_menger_reset_z);
}
