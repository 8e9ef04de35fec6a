// Draws a fractal of bright arcs, made by inverting and folding the colour cube.
//! uses: pattern dc_pattern
//! ignores fields

override dc_fractcolor_randomize: f32 = 0.0;
override dc_fractcolor_time: f32 = 0.0;
override dc_fractcolor_xpar: f32 = 0.5;
override dc_fractcolor_ypar: f32 = 0.5;
override dc_fractcolor_iters: i32 = 88;
override dc_fractcolor_zoom: f32 = 1.0;
override dc_fractcolor_ColorOnly: i32 = 0;
override dc_fractcolor_Gradient: i32 = 0;
override dc_fractcolor_scale_z: f32 = 0.0;
override dc_fractcolor_offset_z: f32 = 0.0;
override dc_fractcolor_reset_z: i32 = 1;

fn variation(p: vec3f, w: f32) -> vec3f {
    let at = pattern_point(p, dc_fractcolor_ColorOnly, 0.5);
    let centre = vec3f(1.0, 1.0, 0.3 * saturate(dc_fractcolor_ypar));
    var rgb = vec3f(at * dc_fractcolor_zoom, 1.5 - saturate(dc_fractcolor_xpar) + 0.04 * sin(dc_fractcolor_time));
    for (var i = 0; i < dc_fractcolor_iters; i++) {
        rgb = (abs(rgb / dot(rgb, rgb) - centre) * vec3f(1.3, 1.0, 0.777)).xzy;
    }
    let grey = paint(rgb, dc_fractcolor_Gradient);
    return with_relief(p, w * at, grey * dc_fractcolor_scale_z + dc_fractcolor_offset_z, dc_fractcolor_reset_z);
}
