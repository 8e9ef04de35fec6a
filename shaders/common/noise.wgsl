// Repeatable randomness on a lattice.

// The standard deviation of simplex_noise().
const NOISE_DEVIATION = 0.3;

// Scrambles a lattice point into 32 bits.
fn lattice_bits(cell: vec3i) -> u32 {
    let at = bitcast<vec3u>(cell);
    let blend = at.x * 0x9e3779b1u + at.y * 0x7a4c51e7u + at.z * 0x3d9b2c6fu + 0x51ed270bu;
    let once = (blend ^ (blend >> 15u)) * 0xb5c3a96du;
    return once ^ (once >> 14u);
}

// Smooth noise within ±0.8, with features about half a unit wide. Space is cut into tetrahedra, and each corner of the
// one around p adds a slope in a direction of its own, fading with distance.
fn simplex_noise(p: vec3f) -> f32 {
    let skewed = p + (p.x + p.y + p.z) / 3.0;
    let base = floor(skewed);
    let within = skewed - base;
    // The corners are reached by stepping along the axes, largest coordinate first.
    let ahead = vec3f(f32(within.x >= within.y), f32(within.y >= within.z), f32(within.z > within.x));
    let behind = 1.0 - ahead.zxy;
    let corners = array(vec3f(0.0), min(ahead, behind), max(ahead, behind), vec3f(1.0));
    let first = within - (within.x + within.y + within.z) / 6.0;
    var total = 0.0;
    for (var i = 0; i < 4; i++) {
        let offset = first - corners[i] + f32(i) / 6.0;
        let bits = lattice_bits(vec3i(base + corners[i]));
        let slope = vec3f(bitcast<vec3i>(vec3u(bits, bits << 10u, bits << 20u) | vec3u(1u)));
        let near = max(0.6 - dot(offset, offset), 0.0);
        total += (near * near) * (near * near) * dot(slope, offset) * inverseSqrt(dot(slope, slope));
    }
    return 32.0 * total;
}
