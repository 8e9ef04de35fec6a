// Cuts the plane into hexagons of the given `size`, and stacks them all on the one at the origin.
//! uses: hexagon_cells
//! ignores fields

override hex_modulus_size: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let inradius = 0.5 * sqrt(3.0);
    let place = inradius / hex_modulus_size * p;
    return w / inradius * (place - hexagon_centre(hexagon_cell(place)));
}
