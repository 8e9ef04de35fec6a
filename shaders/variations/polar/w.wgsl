// Turns the inside of an outline by `angle`, and stretches it to fit the outline again.
// The outline is the sum of four shapes: a hyperbolic polygon, a star, a lituus and a supershape.
//! uses: parameter_limits summed_outline

override w_angle: f32 = 0.0;
override w_hypergon: f32 = 0.0;
override w_hypergon_n: f32 = 4.0; //! rounded
override w_hypergon_r: f32 = 1.0;
override w_star: f32 = 0.0;
override w_star_n: f32 = 5.0; //! rounded
override w_star_slope: f32 = 2.0;
override w_lituus: f32 = 0.0;
override w_lituus_a: f32 = 1.0;
override w_super: f32 = 0.0;
override w_super_m: f32 = 1.0;
override w_super_n1: f32 = 1.0;
override w_super_n2: f32 = 1.0;
override w_super_n3: f32 = 1.0;

fn outline() -> Outline {
    return Outline(
        vec3f(w_hypergon, w_hypergon_n, w_hypergon_r),
        vec3f(w_star, w_star_n, w_star_slope),
        vec2f(w_lituus, w_lituus_a),
        vec2f(w_super, w_super_m),
        vec3f(w_super_n1, w_super_n2, w_super_n3),
    );
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let turned = angle(p) + wrapped_in_fractorium(w_angle, -PI, PI);
    let a = select(turned, turned - sign(turned) * TAU, abs(turned) > PI);
    let rim = outline_radius(outline(), angle(p));
    return w * select(p, length(p) / rim * outline_radius(outline(), a) * cis(a), length(p) <= rim);
}
