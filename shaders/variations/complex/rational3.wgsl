// The quotient of two cubics: (a z³ + b z² + c z + d) / (e z³ + f z² + g z + h).

override rational3_a: f32 = 0.5; //! also: rational3_t3
override rational3_b: f32 = 0.0; //! also: rational3_t2
override rational3_c: f32 = 0.25; //! also: rational3_t1
override rational3_d: f32 = 1.0; //! also: rational3_tc
override rational3_e: f32 = 0.0; //! also: rational3_b3
override rational3_f: f32 = 0.9; //! also: rational3_b2
override rational3_g: f32 = 0.0; //! also: rational3_b1
override rational3_h: f32 = 1.0; //! also: rational3_bc

fn cubic(z: vec2f, terms: vec4f) -> vec2f {
    let quadratic = cmul(terms.x * z + vec2f(terms.y, 0.0), z) + vec2f(terms.z, 0.0);
    return cmul(quadratic, z) + vec2f(terms.w, 0.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let above = cubic(p, vec4f(rational3_a, rational3_b, rational3_c, rational3_d));
    let below = cubic(p, vec4f(rational3_e, rational3_f, rational3_g, rational3_h));
    // Scaling both keeps the divisor's square within f32.
    let scale = 1.0 / max(abs(below.x), abs(below.y));
    return w * cdiv(scale * above, scale * below);
}
