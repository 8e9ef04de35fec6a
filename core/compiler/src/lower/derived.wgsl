// Those of WGSL's operations that follow from the others. Each is named after naga's name for it, or the kind that it
// converts to, and then the kind of its operand.

fn modulo_float(a: f32, b: f32) -> f32 { return a - trunc(a / b) * b; }
fn ceil_float(x: f32) -> f32 { return -floor(-x); }
fn sign_float(x: f32) -> f32 { return select(select(0.0, -1.0, x < 0.0), 1.0, x > 0.0); }
fn step_float(edge: f32, x: f32) -> f32 { return select(0.0, 1.0, edge <= x); }
fn saturate_float(x: f32) -> f32 { return clamp(x, 0.0, 1.0); }
fn fma_float(a: f32, b: f32, c: f32) -> f32 { return a * b + c; }
fn radians_float(x: f32) -> f32 { return x * 0.017453292519943295; }
fn degrees_float(x: f32) -> f32 { return x * 57.29577951308232; }
fn ldexp_float(x: f32, exponent: i32) -> f32 { return x * exp2(f32(exponent)); }
fn cross_float(a: vec3f, b: vec3f) -> vec3f { return a.yzx * b.zxy - a.zxy * b.yzx; }

fn smoothstep_float(low: f32, high: f32, x: f32) -> f32 {
    let t = saturate((x - low) / (high - low));
    return t * t * (3.0 - 2.0 * t);
}

fn atan_float(x: f32) -> f32 { return atan2(clamp(x, -1e30, 1e30), 1.0); }

// Outside [-1, 1] the root is NaN, and so is the result.
fn acos_float(x: f32) -> f32 {
    let root = sqrt((1.0 - x) * (1.0 + x));
    return select(root, atan2(root, x), abs(x) <= 1.0);
}

fn asin_float(x: f32) -> f32 {
    let root = sqrt((1.0 - x) * (1.0 + x));
    return select(root, atan2(x, root), abs(x) <= 1.0);
}

fn tanh_float(x: f32) -> f32 { return 1.0 - 2.0 / (exp(2.0 * min(x, 20.0)) + 1.0); }
fn asinh_float(x: f32) -> f32 { return sign(x) * log(abs(x) + sqrt(x * x + 1.0)); }
fn acosh_float(x: f32) -> f32 { return log(x + sqrt(x - 1.0) * sqrt(x + 1.0)); }
fn atanh_float(x: f32) -> f32 { return 0.5 * log((1.0 + x) / (1.0 - x)); }

fn abs_sint(x: i32) -> i32 { return select(x, -x, x < 0); }
fn sign_sint(x: i32) -> i32 { return clamp(x, -1, 1); }
fn min_sint(a: i32, b: i32) -> i32 { return select(a, b, b < a); }
fn max_sint(a: i32, b: i32) -> i32 { return select(a, b, a < b); }
fn clamp_sint(x: i32, low: i32, high: i32) -> i32 { return min(max(x, low), high); }
fn modulo_sint(a: i32, b: i32) -> i32 { return select(a - a / b * b, 0, b == 0); }

fn divide_sint(a: i32, b: i32) -> i32 {
    let size = i32(u32(abs(a)) / u32(abs(b)));
    return select(size, -size, (a ^ b) < 0);
}

fn shiftright_sint(x: i32, places: u32) -> i32 {
    let signs = 0u - (u32(x) >> 31u);
    return i32(((u32(x) ^ signs) >> places) ^ signs);
}

fn abs_uint(x: u32) -> u32 { return x; }
fn min_uint(a: u32, b: u32) -> u32 { return select(a, b, b < a); }
fn max_uint(a: u32, b: u32) -> u32 { return select(a, b, a < b); }
fn clamp_uint(x: u32, low: u32, high: u32) -> u32 { return min(max(x, low), high); }
fn modulo_uint(a: u32, b: u32) -> u32 { return select(a - a / b * b, 0u, b == 0u); }

fn equal_bool(a: bool, b: bool) -> bool { return (a & b) | !(a | b); }

fn float_bool(x: bool) -> f32 { return select(0.0, 1.0, x); }
fn sint_bool(x: bool) -> i32 { return select(0, 1, x); }
fn uint_bool(x: bool) -> u32 { return select(0u, 1u, x); }
fn bool_float(x: f32) -> bool { return x != 0.0; }
fn bool_sint(x: i32) -> bool { return x != 0; }
fn bool_uint(x: u32) -> bool { return x != 0u; }

fn uint_float(x: f32) -> u32 {
    let high = x >= 2147483648.0;
    return u32(i32(select(max(x, 0.0), x - 2147483648.0, high))) + select(0u, 0x80000000u, high);
}
