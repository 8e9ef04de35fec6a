// Ignores the point and draws the surface made of two of Gielis's supershapes, one around the z axis and one across it.
// `rho` and `phi` say how far each is followed, and `toroidmap` makes a ring of them.
//! adds

override superShape3d_rho: f32 = 9.9;
override superShape3d_phi: f32 = 2.5;
override superShape3d_m1: f32 = 6.0;
override superShape3d_m2: f32 = 3.0;
override superShape3d_a1: f32 = 1.0;
override superShape3d_a2: f32 = 1.0;
override superShape3d_b1: f32 = 1.0;
override superShape3d_b2: f32 = 1.0;
override superShape3d_n1_1: f32 = 1.0;
override superShape3d_n1_2: f32 = 1.0;
override superShape3d_n2_1: f32 = 1.0;
override superShape3d_n2_2: f32 = 1.0;
override superShape3d_n3_1: f32 = 1.0;
override superShape3d_n3_2: f32 = 1.0;
override superShape3d_spiral: f32 = 0.0;
override superShape3d_toroidmap: i32 = 0;

fn supershape(a: f32, lobes: f32, axes: vec2f, exponents: vec3f) -> f32 {
    let terms = pow(abs(cis(0.25 * lobes * a) / axes), exponents.yz);
    // Fractorium takes the first exponent as it stands.
    return pow(terms.x + terms.y, select(-1.0 / exponents.x, exponents.x, FRACTORIUM));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let longitude = 2.0 / PI * superShape3d_rho * random();
    let latitude = 2.0 / PI * superShape3d_phi * (2.0 * random() - 1.0);
    let first = vec3f(superShape3d_n1_1, superShape3d_n2_1, superShape3d_n3_1);
    let second = vec3f(superShape3d_n1_2, superShape3d_n2_2, superShape3d_n3_2);
    let around = supershape(longitude, superShape3d_m1, vec2f(superShape3d_a1, superShape3d_b1), first)
        + superShape3d_spiral * longitude;
    let across = supershape(latitude, superShape3d_m2, vec2f(superShape3d_a2, superShape3d_b2), second) * cis(latitude);
    let radius = select(around * across.x, around + across.x, superShape3d_toroidmap > 0);
    return w * vec3f(radius * cis(longitude), across.y);
}
