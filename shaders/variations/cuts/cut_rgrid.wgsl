// Cuts out a chequerboard whose squares are hinged at their corners, and opened by `angle` degrees.
//! uses: discard_sum stencil
//! ignores fields

override cut_rgrid_mode: i32 = 1;
override cut_rgrid_zoom: f32 = 7.0;
override cut_rgrid_invert: i32 = 0;
override cut_rgrid_angle: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_rgrid_mode, 0.5);
    let zoom = clamp(cut_rgrid_zoom, 0.1, 50.0);
    let opening = floor(clamp(cut_rgrid_angle, 0.0, 90.0));
    let past_half = opening > 45.0;
    let spacing = mix(1.0, sqrt(2.0), sin(2.0 * radians(opening)));
    let grid = zoom * at - select(0.0, 0.5, past_half);
    let parity = vec2i(floor(grid)) & vec2i(1);
    let q = abs(cmul(spacing * (fract(grid) - 0.5) * vec2f(2 * parity - 1), cis(-radians(opening))));
    let beyond = max(q.x, q.y) - 0.5;
    let seam = 0.00075 * zoom;
    let in_square = beyond <= -seam && parity.x == parity.y;
    let in_gap = beyond >= seam && (q.x >= q.y || opening == 90.0);
    return cut(p, w, at, select(in_square, in_gap, past_half), cut_rgrid_invert);
}
