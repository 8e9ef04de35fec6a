// Draws a letter H with a smaller one at each of its four tips, and so on.
//! uses: strokes
//! ignores fields

override htree_js_level: i32 = 2;
override htree_js_size: f32 = 2.0;
override htree_js_show_lines: f32 = 1.0;
override htree_js_line_thickness: f32 = 0.5;
override htree_js_show_points: f32 = 0.0;
override htree_js_point_thickness: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let levels = clamp(htree_js_level, 1, 10);
    var node = random_tree_node(4.0, levels);
    var centre = vec2f(0.0);
    var size = 1.0;
    for (var i = 1; i < levels; i++) {
        if node > 0.0 {
            let above = parent_and_branch(node, 4.0);
            centre = centre / 2.0 + vec2f(above.y % 2.0, floor(0.5 * above.y)) - 0.5;
            size /= 2.0;
            node = above.x;
        }
    }
    let bar = random_below(3.0) - 1.0;
    let half = 0.5 * size * select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), bar == 0.0);
    let middle = centre + vec2f(0.5 * size * bar, 0.0);
    let start = htree_js_size * (middle - half);
    let end = htree_js_size * (middle + half);
    let odds = trunc(vec2f(htree_js_show_lines, htree_js_show_points));
    let percents = vec2f(htree_js_line_thickness, htree_js_point_thickness);
    return w * on_stroke_or_dot(start, end, odds, percents);
}
