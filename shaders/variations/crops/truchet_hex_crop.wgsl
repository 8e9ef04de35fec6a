// Cuts out the arcs of a hexagonal Truchet tiling, `wd` to either side, or with `inv` all else. `mode` sends those
// points to their hexagon's centre (0), the arc's centre (1) or the arc's edges (2). `seed` turns some of the tiles.
//! uses: exact hexagon_cells hexagon_truchet sine_hash space
//! ignores fields

override truchet_hex_crop_wd: f32 = 0.05;
override truchet_hex_crop_mode: i32 = 0;
override truchet_hex_crop_inv: i32 = 0;
override truchet_hex_crop_seed: i32 = 13;

fn variation(p: vec3f, w: f32) -> vec3f {
    let cell = hexagon_cell(p.xy);
    let centre = hexagon_centre(cell);
    let turned = hexagon_is_turned(cell, vec2f(2.0 * cell.x + cell.y, cell.y), truchet_hex_crop_seed);
    // The arcs go around every other corner.
    let first = select(PI / 6.0, PI / 2.0, turned);
    let third = floor((angle(p.xy - centre) - first + PI / 3.0) * (3.0 / TAU));
    let corner = centre + cis(first + third * (TAU / 3.0));

    let half_width = clamp(truchet_hex_crop_wd, 0.0, 5.0);
    let on_arc = abs(distance(p.xy, corner) - 0.5) < half_width;
    var cropped = select(centre, corner, truchet_hex_crop_mode == 1);
    if truchet_hex_crop_mode > 1 {
        cropped = corner + (0.5 + negate_if(half_width, random() < 0.5)) * normalize(p.xy - corner);
    }
    return vec3f(w * select(cropped, p.xy, on_arc == (truchet_hex_crop_inv > 0)), hexagon_truchet_z(p.z, w));
}
