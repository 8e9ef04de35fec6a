// Draws a quilt of metallic ripples, in place of what the earlier variations have added.
//! uses: pattern dc_pattern discard_sum
//! ignores fields

override dc_portal_seed: f32 = 1000.0;
override dc_portal_time: f32 = 0.0;
override dc_portal_waves: f32 = 5.0;
override dc_portal_zoom: f32 = 15.0;
override dc_portal_ColorOnly: i32 = 0;
override dc_portal_Gradient: i32 = 0;
override dc_portal_scale_z: f32 = 0.0;
override dc_portal_offset_z: f32 = 0.0;
override dc_portal_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_portal_ColorOnly, 0.5);
    let q = at * dc_portal_zoom;
    let depth = 1.0 + sqrt(length(q)) / dc_portal_waves + 0.125 * cos(q.x) * cos(q.y);
    let wave = 3.0 * sin((1000.0 + dc_portal_time) * depth);
    let grey = paint(abs(wave) - select(vec3f(1.5), vec3f(1.0, 1.5, 2.0), wave > 0.0), dc_portal_Gradient);
    let height = grey * dc_portal_scale_z + dc_portal_offset_z + select(0.0, w * p.z, PRESERVE_Z);
    return with_relief(p, discarding_sum(true, p.xy, w * at), height, dc_portal_reset_z);
}
