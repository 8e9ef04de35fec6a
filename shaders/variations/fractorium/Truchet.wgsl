// Keeps the points that lie on Truchet tiles: squares with two arcs each, laid one way or the other by the seed. The
// weight sets the size of the arcs' pattern, and points off the arcs go to the origin.

override Truchet_extended: i32 = 0;
override Truchet_exponent: f32 = 2.0;
override Truchet_arc_width: f32 = 0.5;
override Truchet_rotation: f32 = 0.0;
override Truchet_size: f32 = 1.0;
override Truchet_seed: f32 = 50.0;
override Truchet_direct_color: i32 = 0;

// Tiles are laid by the parity of a linear congruential generator.
const MULTIPLIER = 32747;
const INCREMENT = 12345;
const MODULUS = 65535;

// One step from a fractional start. The terms are reduced modulo 2 one by one, since their sum would lose its
// fraction in f32.
fn odd_after_one_step(tile: vec2f, seed: f32) -> bool {
    let gain = sqrt(0.375 / seed);
    let terms = vec3f(seed, gain, gain * gain) * (0.5 * gain * MULTIPLIER) + vec3f(INCREMENT, 0.0, 0.0);
    let counts = vec3f(1.0, tile.x + tile.y, tile.x * tile.y);
    let wraps = floor(dot(terms, counts) / MODULUS);
    return wraps >= 0.0 && fract(dot(fract(0.5 * terms), counts) - 0.5 * wraps) >= 0.5;
}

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

fn norm(v: vec2f, exponent: f32) -> f32 {
    return pow(pow(abs(v.x), exponent) + pow(abs(v.y), exponent), 1.0 / exponent);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let exponent = clamp(Truchet_exponent, 0.001, 2.0);
    // Fractorium takes the width from the exponent.
    let width = clamp(select(Truchet_arc_width, exponent, FRACTORIUM), 0.001, 1.0);
    let within = fract(p.xy * ((cos(Truchet_rotation) + sin(Truchet_rotation)) / w));
    let q = vec2f(select(within.x, 1.0 - within.x, is_flipped(floor(p.xy + 0.5))), within.y);
    let radii = vec2f(norm(q, exponent), norm(1.0 - q, exponent));
    let on_arc = abs(radii - 0.5) < vec2f(0.5 * width * (exp2(1.0 / exponent) - 1.0));
    if Truchet_direct_color > 0 && any(on_arc) {
        color = clamp(select(radii.x, 1.0 - radii.y, on_arc.y), 0.0, 1.0);
    }
    let size = select(clamp(Truchet_size, 0.001, 10.0), max(Truchet_size, 0.0), FRACTORIUM);
    let height = select(select(0.0, w * p.z, JWILDFIRE && PRESERVE_Z && on_arc.y), p.z, REPLACES);
    return vec3f((f32(on_arc.x) + f32(on_arc.y)) * size * (within + floor(p.xy)), height);
}
