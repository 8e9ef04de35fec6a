// Fractions in [0, 1) with 64 bits, the upper word first. Sums and multiples wrap round. They need `exact` as well.

// x must be a constant or a parameter, since only those have so many digits.
fn wide(x: f32) -> vec2u {
    let upper = fract(x) * 4294967296.0;
    return vec2u(to_word(upper), to_word(fract(upper) * 4294967296.0));
}

fn wide_add(a: vec2u, b: vec2u) -> vec2u {
    return a + b + vec2u(u32(a.y + b.y < a.y), 0u);
}

fn wide_negate(a: vec2u) -> vec2u {
    return wide_add(~a, vec2u(0u, 1u));
}

// Both words of a product.
fn full_product(a: u32, b: u32) -> vec2u {
    let first = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
    let second = (a & 0xffffu) * (b >> 16u) + (first & 0xffffu);
    return vec2u((a >> 16u) * (b >> 16u) + (first >> 16u) + (second >> 16u), a * b);
}

fn wide_multiple(count: u32, a: vec2u) -> vec2u {
    return full_product(count, a.y) + vec2u(count * a.x, 0u);
}

fn wide_product(a: vec2u, b: vec2u) -> vec2u {
    let crossed = wide_add(vec2u(0u, full_product(a.x, b.y).x), vec2u(0u, full_product(a.y, b.x).x));
    return wide_add(full_product(a.x, b.x), crossed);
}

// (1 - cos(πx/2)) / 2, by Taylor's series, to within 10⁻¹⁴.
fn wide_haversine(x: vec2u) -> vec2u {
    let rate = 0.25 * exact_pi() * exact_pi();
    var terms: array<f32, 9>;
    var term = 0.5;
    for (var n = 1; n <= 9; n++) {
        term *= rate / f32(2 * n * (2 * n - 1));
        terms[9 - n] = term;
    }
    let square = wide_product(x, x);
    var total = vec2u(0u);
    for (var n = 0; n < 9; n++) {
        total = wide_product(square, wide_add(wide(terms[n]), wide_negate(total)));
    }
    return total;
}

// fract(scale × sin(2π × turns)), for a positive scale that is a constant.
fn wide_sine_hash(turns: vec2u, scale: f32) -> vec2u {
    // In each quarter of a turn, the sine's size is the cosine of the way to the nearest peak.
    let within = wide_multiple(4u, turns);
    let quarter = turns.x >> 30u;
    let drop = wide_haversine(select(~within, within, (quarter & 1u) == 1u));
    let scaled_drop = wide_add(wide_multiple(u32(2.0 * scale), drop), wide_product(wide(2.0 * scale), drop));
    let size = wide_add(wide(scale), wide_negate(scaled_drop));
    return select(size, wide_negate(size), quarter >= 2u);
}
