// Draws Koch's curve, which grows three times as wide at each level.
//! uses: strokes
//! ignores fields

override koch_js_level: i32 = 2;
override koch_js_show_lines: f32 = 1.0;
override koch_js_line_thickness: f32 = 0.5;
override koch_js_show_points: f32 = 0.0;
override koch_js_point_thickness: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let levels = clamp(koch_js_level, 1, 7);
    var start = vec2f(0.0);
    var span = vec2f(0.5 * pow(3.0, f32(levels)), 0.0);
    for (var i = 0; i < levels; i++) {
        let part = random_below(4.0);
        span /= 3.0;
        start += cmul(span, select(vec2f(min(part, 2.0), 0.0), vec2f(1.5, sqrt(0.75)), part == 2.0));
        span = select(span, cmul(span, vec2f(0.5, sqrt(3.0) * (1.5 - part))), abs(part - 1.5) < 1.0);
    }
    let odds = trunc(vec2f(koch_js_show_lines, koch_js_show_points));
    let percents = vec2f(koch_js_line_thickness, koch_js_point_thickness);
    return w * on_stroke_or_dot(start, start + span, odds, percents);
}
