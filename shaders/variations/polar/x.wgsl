// Opens a hole in the shape of an outline, and crowds the points around its rim.
// The outline is the sum of four shapes: a hyperbolic polygon, a star, a lituus and a supershape.
//! uses: parameter_limits summed_outline

override x_hypergon: f32 = 0.0;
override x_hypergon_n: f32 = 4.0; //! rounded
override x_hypergon_r: f32 = 1.0;
override x_star: f32 = 0.0;
override x_star_n: f32 = 5.0; //! rounded
override x_star_slope: f32 = 2.0;
override x_lituus: f32 = 0.0;
override x_lituus_a: f32 = 1.0;
override x_super: f32 = 0.0;
override x_super_m: f32 = 1.0;
override x_super_n1: f32 = 1.0;
override x_super_n2: f32 = 1.0;
override x_super_n3: f32 = 1.0;

fn outline() -> Outline {
    return Outline(
        vec3f(x_hypergon, x_hypergon_n, x_hypergon_r),
        vec3f(x_star, x_star_n, x_star_slope),
        vec2f(x_lituus, x_lituus_a),
        vec2f(x_super, x_super_m),
        vec3f(x_super_n1, x_super_n2, x_super_n3),
    );
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * length(vec3f(p, outline_radius(outline(), angle(p)))) * cis(angle(p));
}
