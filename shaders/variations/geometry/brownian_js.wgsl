// Draws a closed random path, which gains detail at each level.
//! uses: strokes
//! table: brownian_loop

override brownian_js_level: i32 = 10;
override brownian_js_variation: f32 = 3.0;
override brownian_js_seed: i32 = 500;
override brownian_js_line_thickness: f32 = 0.5;
override brownian_js_show_lines: f32 = 1.0;
override brownian_js_show_points: f32 = 0.0;
override brownian_js_point_thickness: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let line = random_record(4);
    let start = sqrt(brownian_js_variation) * table_point(line);
    let end = sqrt(brownian_js_variation) * table_point(line + 2);
    let odds = vec2f(brownian_js_show_lines, brownian_js_show_points);
    let percents = vec2f(brownian_js_line_thickness, brownian_js_point_thickness);
    return w * on_stroke_or_dot(start, end, odds, percents);
}
