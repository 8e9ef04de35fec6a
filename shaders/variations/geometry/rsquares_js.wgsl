// Draws a square with a smaller one about each of its corners, and so on.
//! uses: strokes
//! ignores fields

override rsquares_js_level: i32 = 2;
override rsquares_js_show_lines: f32 = 1.0;
override rsquares_js_line_thickness: f32 = 0.5;
override rsquares_js_show_points: f32 = 0.0;
override rsquares_js_point_thickness: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let levels = clamp(rsquares_js_level, 1, 9);
    var node = random_tree_node(4.0, levels);
    var centre = vec2f(0.0);
    var size = 1.0;
    for (var i = 1; i < levels; i++) {
        if node > 0.0 {
            let above = parent_and_branch(node, 4.0);
            centre = centre / 2.2 + vec2f(above.y % 2.0, floor(0.5 * above.y)) - 0.5;
            size /= 2.2;
            node = above.x;
        }
    }
    let corner = cmul(vec2f(0.5 * size), cis(random_branch(4.0, 4.0)));
    let start = 0.5 + centre + corner;
    let end = 0.5 + centre + conj(corner.yx);
    let odds = trunc(vec2f(rsquares_js_show_lines, rsquares_js_show_points));
    let percents = vec2f(rsquares_js_line_thickness, rsquares_js_point_thickness);
    return w * on_stroke_or_dot(start, end, odds, percents);
}
