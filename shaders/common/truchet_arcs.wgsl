// Truchet tiles: unit squares with two arcs each, around opposite corners.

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

fn norm(v: vec2f, exponent: f32) -> f32 {
    return pow(pow(abs(v.x), exponent) + pow(abs(v.y), exponent), 1.0 / exponent);
}

// The distances of a point of the tile from the centres of both arcs. Those of a flipped tile are (1, 0) and (0, 1).
fn arc_radii(within: vec2f, flipped: bool, exponent: f32) -> vec2f {
    let q = vec2f(select(within.x, 1.0 - within.x, flipped), within.y);
    return vec2f(norm(q, exponent), norm(1.0 - q, exponent));
}

// Whether the point is on either arc. At a width of 1 the arcs touch.
fn on_arcs(radii: vec2f, width: f32, exponent: f32) -> vec2<bool> {
    return abs(radii - 0.5) < vec2f(0.5 * width * (exp2(1.0 / exponent) - 1.0));
}
