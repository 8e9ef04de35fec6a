// Cuts the outline of one of thirteen figures, or with `contour` rings around it. `time` changes its proportions.
//! uses: discard_sum stencil outline_distances
//! ignores fields

override cut_shapes_mode: i32 = 1;
override cut_shapes_type: i32 = 0;
override cut_shapes_contour: i32 = 1;
override cut_shapes_zoom: f32 = 1.0;
override cut_shapes_invert: i32 = 0;
override cut_shapes_n: f32 = 3.0;
override cut_shapes_thick: f32 = 0.01;
override cut_shapes_time: f32 = 0.5;

fn two_trapezoids(p: vec2f, time: f32) -> f32 {
    let widths = 0.2 + 0.15 * sin(time * vec2f(1.3, 1.4) + vec2f(0.0, 0.1));
    let upright = trapezoid_distance(p - vec2f(0.8, 0.0), widths.x, widths.y, 0.5 + 0.2 * sin(1.3 * time));
    let start = 0.4 * sin(1.1 * time + vec2f(0.0, 2.0));
    let end = 0.4 * sin(1.2 * time + vec2f(1.0, 2.5));
    let aligned = cmul(p + vec2f(0.6, 0.0) - 0.5 * (start + end), conj(normalize(end - start)));
    return min(upright, trapezoid_distance(aligned.yx, widths.x, widths.y, 0.5 * distance(start, end)));
}

fn arc_distance(p: vec2f, time: f32) -> f32 {
    let swings = 0.5 + 0.5 * cos(time * vec3f(0.52, 0.31, 0.41) + vec3f(2.0, 2.0, 3.0));
    let turned = cmul(p, cis(3.14 * swings.x).yx);
    let past_end = max(abs(bearing(turned)) - 3.14 * swings.y, 0.0);
    return distance(length(p) * cis(past_end), vec2f(0.5, 0.0)) - 0.15 * swings.z;
}

fn figure_distance(p: vec2f, time: f32) -> f32 {
    let stretch = 0.3 * cos(time + vec2f(0.0, 1.57));
    let tips = floor(clamp(cut_shapes_n, 3.0, 9.0));
    let slope = star_slope(tips, fract(time / 3.0));
    switch clamp(cut_shapes_type, 0, 12) {
        case 0: { return hexagram_distance(p, 0.35); }
        case 1: { return polygon_distance(p, 3.0, inverseSqrt(3.0)); }
        case 2: { return star_distance(length(p), diamond_angle(p.yx), tips, 0.7, slope); }
        case 3: { return cross_distance(p, 0.8 + stretch) + 0.1 * sin(1.2 * time); }
        case 4: { return polygon_distance(p, 8.0, 0.5); }
        case 5: { return polygon_distance(p, 6.0, 0.5); }
        case 6: { return polygon_distance(p, 5.0, 0.5); }
        case 7: { return lens_distance(p, 1.1, 0.8 + 0.2 * sin(time)); }
        case 8: { return two_trapezoids(p, time); }
        case 9: { return arc_distance(p, time); }
        case 10: { return rhombus_distance(p, 0.4 + stretch); }
        case 11: { return length(p) - 0.5; }
        default: { return box_distance(p, 0.4 + stretch); }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_shapes_mode, 0.5);
    let beyond = figure_distance(clamp(cut_shapes_zoom, 0.1, 50.0) * at, cut_shapes_time);
    let on_line = select(abs(beyond) < abs(cut_shapes_thick), cos(120.0 * beyond) > 0.0, cut_shapes_contour > 0);
    return cut(p, w, at, on_line, cut_shapes_invert);
}
