// Draws the lines of an L-system, whose grammar is written as for Fractint.
//! uses: strokes
//! text: grammar
//! text: presetId_reference
//! table: lsystem

override lsystem_js_iters: i32 = 3;
override lsystem_js_step: f32 = 0.1;
override lsystem_js_angle: f32 = 0.0; //! compiled in
override lsystem_js_presetId: i32 = -1;
override lsystem_js_show_lines_param: f32 = 1.0;
override lsystem_js_line_thickness: f32 = 0.5;
override lsystem_js_show_points_param: f32 = 0.0;
override lsystem_js_point_thickness_param: f32 = 3.0;
override lsystem_js_color_mode: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let line = random_record(5);
    if lsystem_js_color_mode > 0 {
        color = table_number(line + 4);
    }
    let odds = trunc(vec2f(lsystem_js_show_lines_param, lsystem_js_show_points_param));
    let percents = vec2f(lsystem_js_line_thickness, lsystem_js_point_thickness_param);
    let start = lsystem_js_step * table_point(line);
    return w * on_stroke_or_dot(start, lsystem_js_step * table_point(line + 2), odds, percents);
}
