// The reals of f64 code in plain WGSL: each is an f32 and the small f32 that it leaves over. That gives about 46 bits,
// within the range of an f32. The sums and products are Knuth's and Dekker's, which need no fused multiply-add.

// Hides a value from a compiler that would reorder arithmetic, and so cancel the errors that are being collected.
// The host keeps `tables_at` below 2³¹.
fn kept(a: f32) -> f32 {
    return bitcast<f32>(bitcast<u32>(a) ^ (k.tables_at >> 31));
}

// The pair for a sum whose first part is the larger. If that is not finite, the second is NaN and must be dropped.
fn pair(large: f32, small: f32) -> vec2f {
    let sum = kept(large + small);
    let is_finite = (bitcast<u32>(large) & 0x7f800000) != 0x7f800000;
    return select(vec2f(large, 0.0), vec2f(sum, small - kept(sum - large)), is_finite);
}

fn widened(a: f32) -> vec2f { return vec2f(a, 0.0); }
fn narrowed(a: vec2f) -> f32 { return a.x; }
fn wide_from_halves(first: u32, second: u32) -> vec2f { return bitcast<vec2f>(vec2u(first, second)); }
fn wide_halves(a: vec2f) -> vec2u { return bitcast<vec2u>(a); }

// A number beyond an f32's range takes that range's end as its exponent.
fn wide_from_f64(low: u32, high: u32) -> vec2f {
    let own = i32((high >> 20) & 0x7ff);
    let exponent = select(clamp(own - 896, 2, 252), 255, own == 0x7ff);
    let sign = high & 0x80000000;
    let large = (sign | (u32(exponent) << 23) | ((high & 0xfffff) << 3) | (low >> 29)) + ((low >> 28) & 1);
    let last_place = bitcast<f32>(sign | (u32(max(exponent - 52, 0)) << 23));
    return select(vec2f(bitcast<f32>(large), f32(bitcast<i32>(low << 3) >> 3) * last_place), vec2f(), own == 0);
}

fn wide_add(a: vec2f, b: vec2f) -> vec2f {
    let sum = kept(a.x + b.x);
    let of_b = kept(sum - a.x);
    let error = kept(a.x - kept(sum - of_b)) + kept(b.x - of_b);
    return pair(sum, kept(error) + kept(a.y + b.y));
}

fn wide_mul(a: vec2f, b: vec2f) -> vec2f {
    // Halves of 12 bits have exact products.
    let high = bitcast<vec2f>(bitcast<vec2u>(vec2f(a.x, b.x)) & vec2u(0xfffff000));
    let low = vec2f(kept(a.x - high.x), kept(b.x - high.y));
    let product = kept(a.x * b.x);
    let error = kept(kept(kept(high.x * high.y - product) + high.x * low.y) + low.x * high.y) + low.x * low.y;
    return pair(product, kept(error) + kept(a.x * b.y + a.y * b.x));
}

fn wide_recip(a: vec2f) -> vec2f {
    let rough = kept(1.0 / a.x);
    let excess = wide_add(wide_mul(a, widened(rough)), widened(-1.0)).x;
    return pair(rough, select(rough * (excess * excess - excess), 0.0, rough == 0.0));
}

fn wide_sqrt(a: vec2f) -> vec2f {
    let rough = kept(sqrt(a.x));
    let lack = wide_add(a, -wide_mul(widened(rough), widened(rough))).x;
    return pair(rough, select(0.5 * lack / rough, 0.0, rough == 0.0));
}

fn wide_floor(a: vec2f) -> vec2f {
    let whole = floor(a.x);
    return pair(whole, select(0.0, floor(a.y), whole == a.x));
}

fn wide_abs(a: vec2f) -> vec2f { return select(a, -a, a.x < 0.0); }
fn wide_trunc(a: vec2f) -> vec2f { return select(1.0, -1.0, a.x < 0.0) * wide_floor(wide_abs(a)); }
fn wide_round(a: vec2f) -> vec2f { return wide_floor(wide_add(a, widened(0.5))); }
fn wide_less(a: vec2f, b: vec2f) -> bool { return (a.x < b.x) | ((a.x == b.x) & (a.y < b.y)); }

fn wide_to_signed(a: vec2f) -> u32 {
    let whole = wide_trunc(a);
    return select(u32(i32(whole.x) + i32(whole.y)), select(0x80000000u, 0x7fffffffu, a.x > 0.0), abs(a.x) >= 2147483648.0);
}

fn wide_from_signed(a: u32) -> vec2f { return pair(f32(i32(a & 0xffffff00)), f32(a & 0xff)); }
fn wide_from_unsigned(a: u32) -> vec2f { return pair(f32(a & 0xffffff00), f32(a & 0xff)); }
fn wide_exponent(a: vec2f) -> vec2f { return widened(f32((bitcast<u32>(a.x) >> 23) & 0xff) - 127.0); }
fn wide_power_of_two(a: vec2f) -> vec2f { return widened(bitcast<f32>(u32(clamp(i32(a.x) + 127, 0, 255)) << 23)); }
