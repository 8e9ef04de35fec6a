// The tiling by hexagons that stand on a corner, with corners 1 from their centres.

// The hexagon around p, as whole steps along (√3, 0) and (√3 / 2, 3 / 2).
fn hexagon_cell(p: vec2f) -> vec2f {
    // The centres form two rectangular grids, one of the even rows and one of the odd.
    let spacing = vec2f(sqrt(3.0), 3.0);
    let even = round(p / spacing);
    let odd = floor(p / spacing) + 0.5;
    let nearest = select(odd, even, distance(p, even * spacing) < distance(p, odd * spacing));
    return vec2f(nearest.x - nearest.y, 2.0 * nearest.y);
}

fn hexagon_centre(cell: vec2f) -> vec2f {
    return vec2f(sqrt(3.0) * (cell.x + 0.5 * cell.y), 1.5 * cell.y);
}
