// The sequence of java.util.Random, which defines the pattern of a seed in JWildfire's flames.
// A state has 48 bits: the upper 32 and then the lower 16. Draw with `var state = java_seeded(7); java_double(&state)`.

const JAVA_MULTIPLIER = vec2u(0x5deecu, 0xe66du);
const JAVA_INCREMENT = vec2u(0u, 11u);

// a × b + c, modulo 2⁴⁸.
fn java_multiply_add(a: vec2u, b: vec2u, c: vec2u) -> vec2u {
    let low = a.y * b.y + c.y;
    return vec2u(((a.x * b.x) << 16u) + a.x * b.y + a.y * b.x + c.x + (low >> 16u), low & 0xffffu);
}

fn java_seeded(seed: i32) -> vec2u {
    return vec2u(bitcast<u32>(seed >> 16u), bitcast<u32>(seed) & 0xffffu) ^ JAVA_MULTIPLIER;
}

// The state `count` steps later, for a count below 2 to the power `bits`, which must be a constant.
fn java_skipped(state: vec2u, count: u32, bits: i32) -> vec2u {
    var later = state;
    var factor = JAVA_MULTIPLIER;
    var term = JAVA_INCREMENT;
    for (var bit = 0; bit < bits; bit++) {
        later = select(later, java_multiply_add(later, factor, term), ((count >> u32(bit)) & 1u) == 1u);
        term = java_multiply_add(term, factor, term);
        factor = java_multiply_add(factor, factor, vec2u(0u));
    }
    return later;
}

// From 1 to 32 random bits, in one step.
fn java_bits(state: ptr<function, vec2u>, bits: u32) -> u32 {
    *state = java_multiply_add(*state, JAVA_MULTIPLIER, JAVA_INCREMENT);
    return (*state).x >> (32u - bits);
}

// nextInt(n), in one step. Java draws again with a chance below n / 2³¹, which this leaves out.
fn java_int(state: ptr<function, vec2u>, n: i32) -> i32 {
    let drawn = java_bits(state, 31u);
    let count = bitcast<u32>(max(n, 1));
    return bitcast<i32>(select(drawn % count, drawn / (0x80000000u / count), (count & (count - 1u)) == 0u));
}

// nextFloat(), in one step.
fn java_float(state: ptr<function, vec2u>) -> f32 {
    return f32(bitcast<i32>(java_bits(state, 24u))) / 16777216.0;
}

// nextDouble(), in two steps. All 53 bits count if the seed is a parameter. In f32 it may round up to 1.
fn java_double(state: ptr<function, vec2u>) -> f32 {
    let upper = bitcast<i32>(java_bits(state, 26u));
    let lower = bitcast<i32>(java_bits(state, 27u));
    let tail = (f32(lower >> 16u) + f32(lower & 0xffff) / 65536.0) / 2048.0;
    return (f32(upper >> 16u) + (f32(upper & 0xffff) + tail) / 65536.0) / 1024.0;
}
