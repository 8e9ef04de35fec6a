// Clifford Pickover's attractor: each coordinate is a sine of the other and a cosine of itself.
//! ignores fields

override clifford_js_a: f32 = -1.4;
override clifford_js_b: f32 = 1.6;
override clifford_js_c: f32 = 1.0;
override clifford_js_d: f32 = 0.7;

fn variation(p: vec2f, w: f32) -> vec2f {
    let frequency = vec2f(clifford_js_a, clifford_js_b);
    return w * (sin(frequency * p.yx) + vec2f(clifford_js_c, clifford_js_d) * cos(frequency * p));
}
