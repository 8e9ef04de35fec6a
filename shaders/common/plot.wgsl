// For variations that plot a formula, whose values the host has put on a grid. Use it with `picture`.

// The value that lies a share of the way across a variable's range.
fn within_range(first: f32, last: f32, share: f32) -> f32 {
    return min(first, last) + abs(last - first) * share;
}

fn share_of_range(first: f32, last: f32, value: f32) -> f32 {
    return (value - min(first, last)) / abs(last - first);
}

// Goes from the second of four values to the third: along a cubic where they are smooth, and otherwise from the
// nearer one at its gentler slope, so that no jump or pole is bridged.
fn between_samples(values: vec4f, share: f32) -> f32 {
    let rise = values.yzw - values.xyz;
    let jerk = rise.x - 2.0 * rise.y + rise.z;
    let cubic = values.y + share * (rise.y + (share - 1.0) * (0.5 * (rise.y - rise.x) + (share + 1.0) * jerk / 6.0));
    let is_late = share > 0.5;
    let outer = select(rise.x, rise.z, is_late);
    let slope = select(0.0, select(outer, rise.y, abs(rise.y) < abs(outer)), outer * rise.y > 0.0);
    let line = select(values.y + slope * share, values.z + slope * (share - 1.0), is_late);
    return select(line, cubic, abs(jerk) < 0.5 * dot(abs(rise), vec3f(1.0)));
}

fn along_row(first: i32, stride: i32, share: f32) -> f32 {
    let at = first + stride * vec4i(0, 1, 2, 3);
    let values = vec4f(table_number(at.x), table_number(at.y), table_number(at.z), table_number(at.w));
    return between_samples(values, share);
}

// The formula of one variable, at a share of its range.
fn curve_value(share: f32) -> f32 {
    let at = share * table_number(1) + 0.5;
    let stride = i32(table_number(2));
    return along_row(i32(table_number(0)) + stride * i32(at), stride, fract(at));
}

// One of the formulas of two variables, at shares of their ranges.
fn surface_value(formula: i32, shares: vec2f) -> f32 {
    let at = shares * table_number(4 * formula + 1) + 0.5;
    let stride = vec2i(vec2f(table_number(4 * formula + 2), table_number(4 * formula + 3)));
    let first = i32(table_number(4 * formula)) + stride.x * i32(at.x) + stride.y * i32(at.y);
    var rows: vec4f;
    for (var i = 0; i < 4; i++) {
        rows[i] = along_row(first + i * stride.y, stride.x, fract(at.x));
    }
    return between_samples(rows, fract(at.y));
}

// Gives the point the colour of the image, if there is one, at shares of its size from the bottom left.
fn color_from_map(shares: vec2f, blends: bool) {
    if IMAGE_WIDTH > 0 {
        let at = saturate(vec2f(shares.x, 1.0 - shares.y)) * (picture_size() - 1.0);
        let rgb = picture_between(floor(at), floor(at) + 1.0, select(vec2f(0.0), fract(at), blends)).rgb;
        set_rgb(rgb);
        color = closest_in_palette(rgb);
    }
}
