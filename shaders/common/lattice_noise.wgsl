// Noise from hashes of the points of a cubic lattice, from about -1 to 1. The patterns are those of JWildfire's
// weighting fields.

// A cubic polynomial of a point's number, which wraps round in 32 bits.
fn lattice_mix(seed: i32, at: vec3i) -> i32 {
    let spread = at * vec3i(1619, 31337, 6971);
    let number = seed ^ spread.x ^ spread.y ^ spread.z;
    return number * number * (number * 60493);
}

fn lattice_value(seed: i32, at: vec3i) -> f32 {
    return f32(lattice_mix(seed, at)) / 2147483648.0;
}

// Only the low 16 bits are meant.
fn lattice_hash(seed: i32, at: vec3i) -> u32 {
    let mixed = u32(lattice_mix(seed, at));
    return mixed ^ (mixed >> 13);
}

// The twelve directions to the middles of a cube's edges, and four of them again.
const EDGE_DIRECTIONS = array(
    vec3f(1, 1, 0), vec3f(-1, 1, 0), vec3f(1, -1, 0), vec3f(-1, -1, 0),
    vec3f(1, 0, 1), vec3f(-1, 0, 1), vec3f(1, 0, -1), vec3f(-1, 0, -1),
    vec3f(0, 1, 1), vec3f(0, -1, 1), vec3f(0, 1, -1), vec3f(0, -1, -1),
    vec3f(1, 1, 0), vec3f(0, -1, 1), vec3f(-1, 1, 0), vec3f(0, -1, -1),
);

fn lattice_slope(seed: i32, at: vec3i, offset: vec3f) -> f32 {
    return dot(EDGE_DIRECTIONS[lattice_hash(seed, at) & 15], offset);
}

// Blends the values at the corners of the cube round p or, with `sloped`, planes through those corners.
fn corner_noise(seed: i32, p: vec3f, sloped: bool) -> f32 {
    let base = vec3i(floor(p));
    let within = p - floor(p);
    let eased = within * within * within * (10.0 + within * (6.0 * within - 15.0));
    var total = 0.0;
    for (var number = 0; number < 8; number++) {
        let corner = vec3i(number & 1, (number >> 1) & 1, number >> 2);
        let shares = select(1.0 - eased, eased, corner == vec3i(1));
        let height = select(lattice_value(seed, base + corner), lattice_slope(seed, base + corner, within - vec3f(corner)), sloped);
        total += shares.y * shares.z * (shares.x * height);
    }
    return total;
}

// Perlin's simplex noise: planes through the corners of the tetrahedron round p, each fading with distance.
fn tetrahedron_noise(seed: i32, p: vec3f) -> f32 {
    let base = floor(p + (p.x + p.y + p.z) / 3.0);
    let within = p - base + (base.x + base.y + base.z) / 6.0;
    // The path from corner to corner takes the axes in the order of these coordinates.
    let ahead = vec3f(vec3(within.x >= within.y, within.y >= within.z, within.z > within.x));
    let rank = ahead + 1.0 - ahead.zxy;
    var total = 0.0;
    for (var number = 0; number < 4; number++) {
        var corner = vec3f(rank >= vec3f(f32(3 - number)));
        if number % 3 == 0 {
            corner = vec3f(f32(number / 3));
        }
        let offset = within - corner + f32(number) / 6.0;
        let fade = max(0.6 - dot(offset, offset), 0.0);
        total += fade * fade * (fade * fade) * lattice_slope(seed, vec3i(base + corner), offset);
    }
    return 32.0 * total;
}

// The weights of four values in a row, for a place between the middle two.
fn cubic_weights(t: f32) -> vec4f {
    let u = 1.0 - t;
    return vec4f(-t * u * u, u * (1.0 + t * u), t * (1.0 + t * u), -t * t * u);
}

// Blends the values at the 64 nearest points.
fn cubic_noise(seed: i32, p: vec3f) -> f32 {
    let base = vec3i(floor(p)) - 1;
    let within = p - floor(p);
    let weights = array(cubic_weights(within.x), cubic_weights(within.y), cubic_weights(within.z));
    var total = 0.0;
    for (var z = 0; z < 4; z++) {
        for (var y = 0; y < 4; y++) {
            var row = 0.0;
            for (var x = 0; x < 4; x++) {
                row += weights[0][x] * f32(lattice_mix(seed, base + vec3i(x, y, z)));
            }
            total += weights[2][z] * weights[1][y] * row;
        }
    }
    return total / (3.375 * 2147483648.0);
}
