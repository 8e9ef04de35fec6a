// The hash fract(scale × sin(k · cell)) of a whole-numbered cell, to within about 10⁻⁴ at the usual scale of 43758.5453.
// That takes 29 bits of the sine, so it is computed in fixed point. These functions need `exact` as well, and the steps
// k and the scale must be constants or parameters.

// A phase is an angle in 2⁻³² turns. This is the phase of count × step radians.
fn phase_of(count: i32, step: f32) -> u32 {
    let rate = wrapped(step) / exact_pi() * 2147483648.0;
    return bitcast<u32>(count) * to_word(rate) + bitcast<u32>(i32(round(f32(count) * fract(rate))));
}

fn cell_phase(cell: vec2i, k: vec2f) -> u32 {
    return phase_of(cell.x, k.x) + phase_of(cell.y, k.y);
}

// The angle of a phase, from -π to π.
fn phase_angle(phase: u32) -> f32 {
    return f32(bitcast<i32>(phase)) * (TAU / 4294967296.0);
}

// The upper word of a product, to within 2.
fn upper_product(a: u32, b: u32) -> u32 {
    let crossed = (((a >> 16u) * (b & 0xffffu)) >> 16u) + (((a & 0xffffu) * (b >> 16u)) >> 16u);
    return (a >> 16u) * (b >> 16u) + crossed + 1u;
}

// 2³¹ cos(πx/2) for x in units of 2⁻³², by Taylor's series. Its smallest terms are safe in floats.
fn fixed_cosine(x: u32) -> u32 {
    let square = upper_product(x, x);
    let s = f32(square) / 4294967296.0;
    let tail = s * (3948192.8 - s * (108241.95 - s * (2023.305 - s * 27.148)));
    let sixth = 89607968u - bitcast<u32>(i32(tail));
    let fourth = 1089502240u - upper_product(square, sixth);
    let second = 2649351758u - (upper_product(square, fourth) >> 1u);
    return 0x80000000u - upper_product(square, second);
}

// fract(scale × sin(phase)).
fn phase_hash(phase: u32, scale: f32) -> f32 {
    let from_peak = bitcast<u32>(abs(bitcast<i32>(phase & 0x7fffffffu) - 0x40000000));
    let size = fixed_cosine(from_peak << 2u);
    let scaled = (f32((size * to_word(scale)) & 0x7fffffffu) + f32(size) * fract(scale)) / 2147483648.0;
    // A sine of 0, as in the cell at the origin, must give 0 and not nearly 1.
    return select(fract(negate_if(scaled, phase >= 0x80000000u)), 0.0, from_peak > 0x3ffffffcu);
}

// Uses k and the scale as they are, so write them with decimals() and exact().
fn cell_hash(cell: vec2i, k: vec2f, scale: f32) -> f32 {
    return phase_hash(cell_phase(cell, k), scale);
}

// For whole x and y, and literals kx and ky of up to seven digits. Write a longer scale as exact(43758.0, 0.5453).
fn precise_sine_hash(x: f32, y: f32, kx: f32, ky: f32, scale: f32) -> f32 {
    return cell_hash(vec2i(i32(x), i32(y)), decimals(kx, ky), scale);
}

// The same hash of an angle that depends on parameters alone, with all the digits of an f64.
fn constant_sine_hash(a: f32, scale: f32) -> f32 {
    return fract(scale * sin(wrapped(a)));
}
