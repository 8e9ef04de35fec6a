// The reals of f64 code, on an adapter that has f64 and 64-bit integers. core/compiler/src/op.rs defines the operations.

fn widened(a: f32) -> f64 { return f64(a); }
fn narrowed(a: f64) -> f32 { return f32(a); }
fn wide_from_f64(low: u32, high: u32) -> f64 { return bitcast<f64>((u64(high) << 32) | u64(low)); }
fn wide_from_halves(first: u32, second: u32) -> f64 { return wide_from_f64(first, second); }
fn wide_halves(a: f64) -> vec2u { return vec2u(u32(bitcast<u64>(a)), u32(bitcast<u64>(a) >> 32)); }

fn wide_add(a: f64, b: f64) -> f64 { return a + b; }
fn wide_mul(a: f64, b: f64) -> f64 { return a * b; }
fn wide_recip(a: f64) -> f64 { return 1.0lf / a; }
fn wide_sqrt(a: f64) -> f64 { return sqrt(a); }
fn wide_abs(a: f64) -> f64 { return abs(a); }
fn wide_floor(a: f64) -> f64 { return floor(a); }
fn wide_trunc(a: f64) -> f64 { return trunc(a); }
fn wide_round(a: f64) -> f64 { return round(a); }
fn wide_less(a: f64, b: f64) -> bool { return a < b; }

fn wide_to_signed(a: f64) -> u32 { return u32(i32(a)); }
fn wide_from_signed(a: u32) -> f64 { return f64(i32(a)); }
fn wide_from_unsigned(a: u32) -> f64 { return f64(a); }
fn wide_exponent(a: f64) -> f64 { return f64(i32((wide_halves(a).y >> 20) & 0x7ff) - 1023); }
fn wide_power_of_two(a: f64) -> f64 { return wide_from_f64(0, u32(clamp(i32(a) + 1023, 0, 2047)) << 20); }
