// Keeps the points on the arcs of a Truchet tiling, and turns the others by half a turn. `exponent` shapes the arcs,
// and `seed` turns the tiles: none at 0, all at 1, and otherwise some. The weight is the size of a tile.
//! uses: parameter_limits
//! ignores fields

override truchet_fill_exponent: f32 = 2.0; //! also: tf_exponent
override truchet_fill_arc_width: f32 = 0.5; //! also: tf_arc_width
override truchet_fill_seed: f32 = 0.0; //! also: tf_seed

// Whether the tile at p is turned: by the parity of a congruential generator's number, taken modulo 65535.
fn is_turned(p: vec2f) -> bool {
    if truchet_fill_seed <= 0.0 || truchet_fill_seed == 1.0 {
        return truchet_fill_seed != 0.0;
    }
    let cell = floor(abs(p) + 0.5);
    let terms = vec3f(1.0, cell.x + cell.y, cell.x * cell.y);
    let step = sqrt(0.375 / truchet_fill_seed);
    let factors = 0.5 * 32747.0 * step * vec3f(truchet_fill_seed, step, step * step) + vec3f(12345.0, 0.0, 0.0);
    // The modulus is odd, so each time that it is taken off changes the parity.
    return (dot(factors % 2.0, terms) + floor(dot(factors / 65535.0, terms))) % 2.0 >= 1.0;
}

// `offset` is measured from the arc's centre. Radii are taken over that of the tile's far corner, which may overflow.
fn on_arc(offset: vec2f) -> bool {
    let exponent = within_range(truchet_fill_exponent, 0.001, 2.0);
    let side = exp2(-1.0 / exponent);
    let radius = pow(dot(pow(offset, vec2f(exponent)), vec2f(0.5)), 1.0 / exponent);
    return abs(radius - 0.5 * side) < 0.5 * (1.0 - side) * within_range(truchet_fill_arc_width, 0.001, 1.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let in_tile = fract(p / w);
    let from_corner = vec2f(select(in_tile.x, 1.0 - in_tile.x, is_turned(p)), in_tile.y);
    let arcs = f32(on_arc(from_corner)) + f32(on_arc(1.0 - from_corner));
    return 2.0 * arcs * (in_tile + floor(p)) - p;
}
