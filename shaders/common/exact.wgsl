// Constants with all the digits of an f64. A literal is rounded to f32, but arithmetic on constants and parameters is
// done on the host in f64, and these functions use that. They gain nothing on values that vary from point to point.

// Restores a literal that was written with at most seven significant digits.
fn decimal(literal: f32) -> f32 {
    let places = 6.0 - floor(log2(max(abs(literal), TINY)) * 0.30103);
    let power = round(pow(10.0, max(places, 0.0)));
    return round(literal * power) / power;
}

fn decimals(x: f32, y: f32) -> vec2f {
    return vec2f(decimal(x), decimal(y));
}

// A longer number, in two parts: exact(43758.0, 0.5453).
fn exact(whole: f32, fraction: f32) -> f32 {
    return whole + decimal(fraction);
}

// Three f32 numbers that add up to 2π.
fn tau_parts() -> vec3f {
    return vec3f(6.2831854820251465, -1.7484555314695172e-7, -6.860498e-15);
}

fn exact_pi() -> f32 {
    let tau = tau_parts();
    return 0.5 * (tau.x + tau.y + tau.z);
}

// An angle less the nearest whole number of turns, with no digit lost.
fn wrapped(a: f32) -> f32 {
    let turns = round(a / (2.0 * exact_pi())) * tau_parts();
    return a - turns.x - turns.y - turns.z;
}

// The whole part of x modulo 2³². A plain conversion would keep only 24 bits.
fn to_word(x: f32) -> u32 {
    let high = floor(x / 65536.0);
    return (bitcast<u32>(i32(high)) << 16u) + bitcast<u32>(i32(floor(x - 65536.0 * high)));
}

fn from_whole(n: i32) -> f32 {
    return 65536.0 * f32(n >> 16u) + f32(n & 0xffff);
}
