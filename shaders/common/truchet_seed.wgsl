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
