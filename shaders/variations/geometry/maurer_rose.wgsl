// Draws a Maurer rose: straight lines between points at equal angles along a rose curve.
//! uses: strokes
//! ignores fields

override maurer_rose_kn: f32 = 2.0;
override maurer_rose_kd: f32 = 1.0;
override maurer_rose_c: f32 = 0.0;
override maurer_rose_line_offset_degrees: f32 = 71.0;
override maurer_rose_line_count: f32 = 360.0;
override maurer_rose_show_lines: f32 = 1.0;
override maurer_rose_show_points: f32 = 0.0;
override maurer_rose_show_curve: f32 = 0.05;
override maurer_rose_line_thickness: f32 = 0.5;
override maurer_rose_point_thickness: f32 = 3.0;
override maurer_rose_curve_thickness: f32 = 1.0;

fn rose(a: f32) -> vec2f {
    return (cos(a * maurer_rose_kn / maurer_rose_kd) + maurer_rose_c) * cis(a);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let stride = radians(maurer_rose_line_offset_degrees);
    let progress = maurer_rose_line_count * angle(p) / TAU;
    let start = rose(stride * floor(progress));
    let end = rose(stride * (floor(progress) + 1.0));
    let on_curve = rose(stride * progress);
    let straight = maurer_rose_show_lines + maurer_rose_show_points;
    let total = straight + maurer_rose_show_curve;
    let choice = random();
    if choice < maurer_rose_show_lines / total {
        return w * on_stroke(start, end, 0.01 * maurer_rose_line_thickness);
    }
    if choice < straight / total {
        return w * on_dot(select(start, end, random() < 0.5), 0.01 * maurer_rose_point_thickness);
    }
    return w * on_stroke(on_curve, on_curve, 0.01 * maurer_rose_curve_thickness);
}
