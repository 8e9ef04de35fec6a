// Cuts out the winding bands of a hexagonal Truchet tiling, and with `grid` the hexagons' edges.
//! uses: discard_sum stencil exact far_cells sine_hash hexagon_cells
//! ignores fields

override cut_hextruchetflow_randomize: f32 = 0.0;
override cut_hextruchetflow_mode: i32 = 1;
override cut_hextruchetflow_grid: i32 = 0;
override cut_hextruchetflow_zoom: f32 = 10.0;
override cut_hextruchetflow_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let at = centred_probe(p, cut_hextruchetflow_mode, 0.5);
    let seed = trunc(cut_hextruchetflow_randomize);
    let shift = -seed * sin(seed * 180.0 / exact_pi());
    let width = decimal(1.73205);
    let to_steps = mat2x2f(1.0 / width, 0.0, -1.0 / decimal(3.0), 2.0 / decimal(3.0));
    let from_steps = mat2x2f(width, 0.0, 0.5 * width, 1.5);
    let place = place_at(to_steps * (clamp(cut_hextruchetflow_zoom, 0.1, 50.0) * at), to_steps * vec2f(shift));
    let hexagon = hexagon_cell(from_steps * place.within);
    let q = from_steps * (place.within - vec2f(hexagon));
    let flipped = cell_hash(place.cell + vec2i(hexagon), vec2f(37.0, 39.0), decimal(43758.54)) > 0.5;
    let folded = vec2f(abs(q.x), negate_if(q.y, flipped));
    let from_corner = min(distance(folded, vec2f(0.0, -1.0)), distance(folded, cis(PI / 6.0)));
    let on_band = abs(from_corner - 0.5) < 0.25;
    let on_edge = max(abs(q.x), dot(abs(q), cis(PI / 3.0))) > 0.5 * width - 0.01196;
    return cut(p, w, at, on_band || (cut_hextruchetflow_grid > 0 && on_edge), cut_hextruchetflow_invert);
}
