// The operations of WGSL that are defined in terms of the others. A name is that of the operation, or of the type that
// it converts to, and then the type of its first operand. operator.rs calls them.

fn modulo_f32(a: f32, b: f32) -> f32 { return a - trunc(a / b) * b; }
fn ceil_f32(x: f32) -> f32 { return -floor(-x); }
fn sign_f32(x: f32) -> f32 { return select(select(0.0, -1.0, x < 0.0), 1.0, x > 0.0); }
fn step_f32(edge: f32, x: f32) -> f32 { return select(0.0, 1.0, edge <= x); }
fn saturate_f32(x: f32) -> f32 { return clamp(x, 0.0, 1.0); }
fn fma_f32(a: f32, b: f32, c: f32) -> f32 { return a * b + c; }
fn radians_f32(x: f32) -> f32 { return x * 0.017453292519943295; }
fn degrees_f32(x: f32) -> f32 { return x * 57.29577951308232; }
fn ldexp_f32(x: f32, exponent: i32) -> f32 { return x * exp2(f32(exponent)); }
fn cross_f32(a: vec3f, b: vec3f) -> vec3f { return a.yzx * b.zxy - a.zxy * b.yzx; }

fn smoothstep_f32(low: f32, high: f32, x: f32) -> f32 {
    let t = saturate((x - low) / (high - low));
    return t * t * (3.0 - 2.0 * t);
}

fn atan_f32(x: f32) -> f32 { return atan2(clamp(x, -1e30, 1e30), 1.0); }

// Outside [-1, 1] the root is NaN, and so is the result.
fn acos_f32(x: f32) -> f32 {
    let root = sqrt((1.0 - x) * (1.0 + x));
    return select(root, atan2(root, x), abs(x) <= 1.0);
}

fn asin_f32(x: f32) -> f32 {
    let root = sqrt((1.0 - x) * (1.0 + x));
    return select(root, atan2(x, root), abs(x) <= 1.0);
}

fn tanh_f32(x: f32) -> f32 { return 1.0 - 2.0 / (exp(2.0 * min(x, 20.0)) + 1.0); }
fn asinh_f32(x: f32) -> f32 { return sign(x) * log(abs(x) + sqrt(x * x + 1.0)); }
fn acosh_f32(x: f32) -> f32 { return log(x + sqrt(x - 1.0) * sqrt(x + 1.0)); }
fn atanh_f32(x: f32) -> f32 { return 0.5 * log((1.0 + x) / (1.0 - x)); }

fn abs_i32(x: i32) -> i32 { return select(x, -x, x < 0); }
fn sign_i32(x: i32) -> i32 { return clamp(x, -1, 1); }
fn min_i32(a: i32, b: i32) -> i32 { return select(a, b, b < a); }
fn max_i32(a: i32, b: i32) -> i32 { return select(a, b, a < b); }
fn clamp_i32(x: i32, low: i32, high: i32) -> i32 { return min(max(x, low), high); }
fn modulo_i32(a: i32, b: i32) -> i32 { return select(a - a / b * b, 0, b == 0); }

fn divide_i32(a: i32, b: i32) -> i32 {
    let size = i32(u32(abs(a)) / u32(abs(b)));
    return select(size, -size, (a ^ b) < 0);
}

fn shift_right_i32(x: i32, places: u32) -> i32 {
    let signs = 0u - (u32(x) >> 31u);
    return i32(((u32(x) ^ signs) >> places) ^ signs);
}

fn abs_u32(x: u32) -> u32 { return x; }
fn min_u32(a: u32, b: u32) -> u32 { return select(a, b, b < a); }
fn max_u32(a: u32, b: u32) -> u32 { return select(a, b, a < b); }
fn clamp_u32(x: u32, low: u32, high: u32) -> u32 { return min(max(x, low), high); }
fn modulo_u32(a: u32, b: u32) -> u32 { return select(a - a / b * b, 0u, b == 0u); }

fn equal_bool(a: bool, b: bool) -> bool { return (a & b) | !(a | b); }

fn f32_bool(x: bool) -> f32 { return select(0.0, 1.0, x); }
fn i32_bool(x: bool) -> i32 { return select(0, 1, x); }
fn u32_bool(x: bool) -> u32 { return select(0u, 1u, x); }
fn bool_f32(x: f32) -> bool { return x != 0.0; }
fn bool_i32(x: i32) -> bool { return x != 0; }
fn bool_u32(x: u32) -> bool { return x != 0u; }

fn u32_f32(x: f32) -> u32 {
    let high = x >= 2147483648.0;
    return u32(i32(select(max(x, 0.0), x - 2147483648.0, high))) + select(0u, 0x80000000u, high);
}
