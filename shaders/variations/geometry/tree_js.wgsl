// Draws a tree in which each branch forks into three.
//! uses: strokes
//! ignores fields

override tree_js_level: i32 = 2;
override tree_js_show_lines: f32 = 1.0;
override tree_js_line_thickness: f32 = 0.5;
override tree_js_bend_angle: f32 = 15.0;
override tree_js_branch_angle: f32 = 37.0;
override tree_js_branch_ratio: f32 = 0.65;
override tree_js_show_points: f32 = 0.0;
override tree_js_point_thickness: f32 = 3.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let forks = clamp(tree_js_level, 1, 10);
    let trunk = vec2f(0.0, 2.0);
    var node = random_tree_node(3.0, forks + 1);
    var start = vec2f(0.0);
    var span = trunk;
    for (var i = 0; i < forks; i++) {
        if node > 0.0 {
            let above = parent_and_branch(node, 3.0);
            let side = above.y - 1.0;
            let ratio = select(tree_js_branch_ratio, 1.0 - tree_js_branch_ratio, side == 0.0);
            let fork = ratio * cis(radians(tree_js_bend_angle + side * tree_js_branch_angle));
            start = trunk + cmul(start, fork);
            span = cmul(span, fork);
            node = above.x;
        }
    }
    let odds = trunc(vec2f(tree_js_show_lines, tree_js_show_points));
    let percents = vec2f(tree_js_line_thickness, tree_js_point_thickness);
    return 2.0 * w * on_stroke_or_dot(start, start + span, odds, percents);
}
