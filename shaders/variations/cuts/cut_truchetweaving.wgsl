// Cuts out tangled ribbons, three to each hexagon of a tiling. In type 1 their width varies.
//! uses: discard_sum stencil exact far_cells sine_hash
//! ignores fields

override cut_truchetweaving_randomize: f32 = 0.0;
override cut_truchetweaving_mode: i32 = 1;
override cut_truchetweaving_type: i32 = 0;
override cut_truchetweaving_width: f32 = 0.15;
override cut_truchetweaving_zoom: f32 = 8.0;
override cut_truchetweaving_invert: i32 = 0;

fn from_arc(q: vec2f, centre: vec2f, radius: f32) -> f32 {
    return abs(distance(q, centre) - radius);
}

// The distance from the middle of the nearest ribbon, in one of five kinds of tile.
fn ribbon_distance(q: vec2f, kind: f32) -> f32 {
    let half_side = 0.5 / sqrt(3.0);
    if kind < 0.1 {
        let beside = from_arc(vec2f(abs(q.x), q.y), vec2f(half_side, -1.0 / 6.0), 1.0 / 6.0);
        return min(beside, from_arc(q, vec2f(0.0, 1.0 / 3.0), 1.0 / 6.0));
    }
    if kind < 0.2 {
        return min(abs(q.y), from_arc(abs(q), vec2f(0.0, 1.0 / 3.0), 1.0 / 6.0));
    }
    let wide = from_arc(q, vec2f(2.0 * half_side, 0.0), 0.5);
    if kind < 0.4 {
        let tight = from_arc(q, vec2f(-half_side, -1.0 / 6.0), 1.0 / 6.0);
        return min(min(wide, tight), from_arc(q, vec2f(half_side, 0.5), 0.5));
    }
    if kind < 0.8 {
        return min(abs(q.y), min(wide, from_arc(q, vec2f(-2.0 * half_side, 0.0), 0.5)));
    }
    return min(abs(q.y), abs(dot(abs(q), conj(cis(PI / 6.0)))));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_truchetweaving_mode, 0.5);
    let seed = trunc(cut_truchetweaving_randomize);
    let shift = -seed * sin(seed * 180.0 / exact_pi());
    let q = clamp(cut_truchetweaving_zoom, 0.1, 50.0) * at;
    var width = clamp(cut_truchetweaving_width, 0.0, 0.25);
    if cut_truchetweaving_type > 0 {
        let near = q + wrapped(shift);
        width = 0.15 + 0.05 * (sin(near.x + sin(near.y)) + sin(0.35 * q.y + wrapped(decimal(0.35) * shift)));
    }

    // The hexagons are centred on the middles and on the corners of a grid of rectangles.
    let rectangle = vec2f(1.0, exact(1.0, 0.732) + decimal(0.000050807));
    let place = place_at(q / rectangle, shift / rectangle);
    let corner = round(place.within);
    let on_corner = length((place.within - corner) * rectangle) <= length((place.within - 0.5) * rectangle);
    let halves = 2 * place.cell + select(vec2i(0), 2 * vec2i(corner) - 1, on_corner);
    let kind = cell_hash(halves, 0.5 * decimals(324.23, 5604.342), decimal(87654.53));
    let from_centre = (place.within - select(vec2f(0.5), corner, on_corner)) / rectangle.yx;
    let turned = cmul(from_centre, cis(6.28 / 6.0 * floor(6.0 * fract(5.0 * kind))));
    return cut(p, w, at, ribbon_distance(turned, kind) < 0.5 * width + 0.01, cut_truchetweaving_invert);
}
