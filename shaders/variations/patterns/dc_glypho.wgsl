// Draws a black and white rosette, from the contours of three rings of blobs.
//! uses: pattern dc_pattern
//! ignores fields

override dc_glypho_zoom: f32 = 7.0;
override dc_glypho_seed: f32 = 10000.0;
override dc_glypho_time: f32 = 0.0;
override dc_glypho_f1: f32 = 0.115;
override dc_glypho_f2: f32 = 0.75;
override dc_glypho_f3: f32 = 1.5;
override dc_glypho_ColorOnly: i32 = 0;
override dc_glypho_Gradient: i32 = 0;
override dc_glypho_scale_z: f32 = 0.0;
override dc_glypho_offset_z: f32 = 0.0;
override dc_glypho_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_glypho_ColorOnly, 0.5);
    let place = at * clamp(dc_glypho_zoom, 0.1, 50.0);
    var height = 0.0;
    for (var ring = 0; ring < 3; ring++) {
        let scale = 1.0 + 0.5 * f32(ring);
        let first = 0.0001 + scale * PI / 10.0 + negate_if(0.3 * dc_glypho_time, ring == 1);
        for (var i = 0; i < 10; i++) {
            height += smoothstep(
                dc_glypho_f1 * scale,
                0.0,
                length(scale * place + 0.4 * cis(first + f32(i) * PI / 5.0)),
            );
        }
    }
    let level = step(dc_glypho_f2, fract(height * dc_glypho_f3 * dc_glypho_f3));
    let grey = paint(vec3f(level), dc_glypho_Gradient);
    return with_relief(p, w * at, grey * dc_glypho_scale_z + dc_glypho_offset_z, dc_glypho_reset_z);
}
