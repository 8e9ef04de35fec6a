// For Truchet tilings of the hexagons of `hexagon_cells`. They need `exact`, `sine_hash` and `space` as well.

// Whether a hexagon's arcs are turned: never below seed 1, in a regular pattern at 1, and above it by a hash of the
// hexagon's centre. `steps` is that centre in units of (√3 / 2, 3 / 2), and `cell` decides the regular pattern.
fn hexagon_is_turned(cell: vec2f, steps: vec2f, seed: i32) -> bool {
    if seed < 2 {
        return seed == 1 && all(cell % 2.0 == vec2f(0.0));
    }
    let rates = decimals(12.9898, 78.233) * vec2f(0.5 * sqrt(3.0), 1.5);
    let phase = cell_phase(vec2i(steps), rates) + phase_of(1, from_whole(seed));
    return phase_hash(phase, exact(43758.0, 0.5453)) < 0.5;
}

// The z of these variations, which JWildfire never passes on.
fn hexagon_truchet_z(z: f32, w: f32) -> f32 {
    return select(flat_z(z, w, false), 0.0, JWILDFIRE && !REPLACES);
}
