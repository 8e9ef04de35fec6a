// Cuts out a wobbly spiral of circles, squares, hexagons or octagons (types 0 to 3).
//! uses: discard_sum stencil exact
//! ignores fields

override cut_swarp_seed: f32 = 1000.0;
override cut_swarp_mode: i32 = 1;
override cut_swarp_time: f32 = 0.0;
override cut_swarp_type: i32 = 0;
override cut_swarp_zoom: f32 = 1.0;
override cut_swarp_invert: i32 = 0;

fn ring_size(p: vec2f) -> f32 {
    let q = abs(p);
    switch clamp(cut_swarp_type, 0, 3) {
        case 0: { return length(q); }
        case 1: { return max(q.x, q.y); }
        case 2: { return max(dot(q, cis(PI / 6.0)), q.y); }
        default: { return max(max(q.x, q.y), 0.7071 * (q.x + q.y)); }
    }
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_swarp_mode, 0.5);
    let time = wrapped(cut_swarp_time);
    var q = cut_swarp_zoom * at;
    let wobble = sin(5.0 * q + cos(11.0 * q + time) + time);
    q += 0.01 * (wobble.x + wobble.y);
    let side = 2.0 * ceil(q.x) - 1.0;
    q.y += 0.05 * sin(7.0 * q.x + cos(4.0 * q.x + 2.0 * time) + time) + side / 6.0;
    return cut(p, w, at, sin(0.5 * 3.14159 * (side + 30.0 * ring_size(q))) > 0.25, cut_swarp_invert);
}
