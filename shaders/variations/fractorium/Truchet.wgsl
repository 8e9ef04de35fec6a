// Keeps the points that lie on Truchet tiles: squares with two arcs each, laid one way or the other by the seed. The
// weight sets the size of the arcs' pattern, and points off the arcs go to the origin.
//! uses: truchet_seed

override Truchet_extended: i32 = 0;
override Truchet_exponent: f32 = 2.0;
override Truchet_arc_width: f32 = 0.5;
override Truchet_rotation: f32 = 0.0;
override Truchet_size: f32 = 1.0;
override Truchet_seed: f32 = 50.0;
override Truchet_direct_color: i32 = 0;

// As many steps as the tile's number, up to a limit, taken in strides that double.
fn odd_after_many_steps(tile: vec2f, seed: f32) -> bool {
    let steps = u32(min(abs(tile.x + tile.y + tile.x * tile.y), 1000.0));
    var state = (u32(seed) + steps) % MODULUS;
    var multiplier = u32(MULTIPLIER);
    var increment = u32(INCREMENT);
    for (var bit = 0u; bit < 10u; bit++) {
        state = select(state, (state * multiplier + increment) % MODULUS, ((steps >> bit) & 1u) == 1u);
        increment = (increment * multiplier + increment) % MODULUS;
        multiplier = multiplier * multiplier % MODULUS;
    }
    return (state & 1u) == 1u;
}

// Whether the tile's arcs go round its corners (1, 0) and (0, 1), and not the other two.
fn is_flipped(tile: vec2f) -> bool {
    let seed = abs(Truchet_seed);
    let uniform_tiling = seed == 0.0 || seed == 1.0;
    if Truchet_extended <= 0 || CHAOTICA {
        return select(odd_after_one_step(tile, seed), seed == 1.0, uniform_tiling);
    }
    return !select(odd_after_many_steps(tile, seed), seed == 1.0, uniform_tiling);
}

// The length of v for the given exponent, times `share` to the power of 1 / exponent.
fn norm(v: vec2f, exponent: f32, share: f32) -> f32 {
    return pow(share * (pow(abs(v.x), exponent) + pow(abs(v.y), exponent)), 1.0 / exponent);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let exponent = clamp(Truchet_exponent, 0.001, 2.0);
    // Fractorium takes the width from the exponent.
    let width = clamp(select(Truchet_arc_width, exponent, FRACTORIUM), 0.001, 1.0);
    let within = fract(p.xy * ((cos(Truchet_rotation) + sin(Truchet_rotation)) / w));
    let q = vec2f(select(within.x, 1.0 - within.x, is_flipped(floor(p.xy + 0.5))), within.y);
    // JWildfire's doubles hold the lengths of the smallest exponents, which fit f32 only in a larger unit.
    let share = select(1.0, 0.5, JWILDFIRE);
    let unit = pow(share, 1.0 / exponent);
    let lengths = vec2f(norm(q, exponent, share), norm(1.0 - q, exponent, share));
    let on_arc = abs(lengths - 0.5 * unit) < vec2f(0.5 * width * (pow(2.0 * share, 1.0 / exponent) - unit));
    let radii = lengths / max(unit, TINY);
    if Truchet_direct_color > 0 && any(on_arc) {
        color = clamp(select(radii.x, 1.0 - radii.y, on_arc.y), 0.0, 1.0);
    }
    let size = select(clamp(Truchet_size, 0.001, 10.0), max(Truchet_size, 0.0), FRACTORIUM);
    let height = select(select(0.0, w * p.z, JWILDFIRE && PRESERVE_Z && on_arc.y), p.z, REPLACES);
    return vec3f((f32(on_arc.x) + f32(on_arc.y)) * size * (within + floor(p.xy)), height);
}
