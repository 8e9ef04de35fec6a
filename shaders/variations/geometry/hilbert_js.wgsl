// Draws Hilbert's curve, which visits each point of a square grid.
//! uses: strokes
//! ignores fields

override hilbert_js_level: i32 = 2;
override hilbert_js_show_lines: f32 = 1.0;
override hilbert_js_line_thickness: f32 = 0.5;
override hilbert_js_show_points: f32 = 0.0;
override hilbert_js_point_thickness: f32 = 3.0;

fn corner(number: i32, levels: i32) -> vec2f {
    var z = vec2f(0.0);
    for (var i = 0; i < levels; i++) {
        let side = f32(1 << u32(i));
        switch (number >> u32(2 * i)) & 3 {
            case 0: { z = z.yx; }
            case 1: { z.y += side; }
            case 2: { z += side; }
            default: { z = vec2f(2.0 * side, side) - 1.0 - z.yx; }
        }
    }
    return z;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let levels = clamp(hilbert_js_level, 1, 10);
    let number = i32(random_below(f32((1 << u32(2 * levels)) - 1)));
    let start = corner(number, levels);
    let odds = trunc(vec2f(hilbert_js_show_lines, hilbert_js_show_points));
    let percents = vec2f(hilbert_js_line_thickness, hilbert_js_point_thickness);
    return w * on_stroke_or_dot(start, corner(number + 1, levels), odds, percents);
}
