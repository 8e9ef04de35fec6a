// For variations that draw a pattern in red, green and blue.
//! uses: diamond_angle

// The levels, from 0 to 255, to which JWildfire cuts a colour. What is not a number is black.
fn color_levels(rgb: vec3f) -> vec3f {
    return select(vec3f(0.0), min(floor(256.0 * rgb), vec3f(255.0)), rgb > vec3f(0.0));
}

// The remainder that has the period's sign.
fn modulo(x: f32, period: f32) -> f32 {
    return x - period * floor(x / period);
}

fn turned(p: vec2f, a: f32) -> vec2f {
    return cmul(p, cis(a));
}

// Turns v from y towards z, and then from x towards z.
fn tumbled(v: vec3f, pitch: f32, yaw: f32) -> vec3f {
    let yz = turned(v.yz, pitch);
    let xz = turned(vec2f(v.x, yz.y), yaw);
    return vec3f(xz.x, yz.x, xz.y);
}

// The pure colour of a hue. Whole numbers are red.
fn pure_hue(hue: f32) -> vec3f {
    return saturate(abs(6.0 * fract(hue + vec3f(3.0, 2.0, 1.0) / 3.0) - 3.0) - 1.0);
}

// Makes each channel a wave of its own value.
fn color_waves(values: vec3f, rates: vec3f) -> vec3f {
    return cos(values * clamp(rates, vec3f(0.0), vec3f(5.0)));
}
