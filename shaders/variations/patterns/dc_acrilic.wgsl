// Draws swirls of stirred paint.
//! uses: pattern dc_pattern pattern_acrylic
//! ignores fields

override dc_acrilic_seed: f32 = 10000.0;
override dc_acrilic_time: f32 = 0.0;
override dc_acrilic_zoom: f32 = 0.7;
override dc_acrilic_steps: i32 = 10;
override dc_acrilic_p1: f32 = 12.0;
override dc_acrilic_p2: f32 = 12.0;
override dc_acrilic_p3: f32 = 12.0;
override dc_acrilic_p4: f32 = 12.0;
override dc_acrilic_p5: f32 = 75.0;
override dc_acrilic_p6: f32 = 75.0;
override dc_acrilic_redf: f32 = 1.0;
override dc_acrilic_greenf: f32 = 1.0;
override dc_acrilic_bluef: f32 = 1.0;
override dc_acrilic_ColorOnly: i32 = 0;
override dc_acrilic_Gradient: i32 = 0;
override dc_acrilic_scale_z: f32 = 0.0;
override dc_acrilic_offset_z: f32 = 0.0;
override dc_acrilic_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_acrilic_ColorOnly, 0.5);
    let stirring = vec4f(dc_acrilic_p1, dc_acrilic_p2, dc_acrilic_p3, dc_acrilic_p4);
    let rates = vec3f(dc_acrilic_redf, dc_acrilic_greenf, dc_acrilic_bluef);
    let rgb = acrylic(
        at * dc_acrilic_zoom,
        dc_acrilic_time,
        dc_acrilic_steps,
        stirring,
        vec2f(dc_acrilic_p5, dc_acrilic_p6),
        rates,
    );
    let grey = paint(rgb, dc_acrilic_Gradient);
    return with_relief(p, w * at, grey * dc_acrilic_scale_z + dc_acrilic_offset_z, dc_acrilic_reset_z);
}
