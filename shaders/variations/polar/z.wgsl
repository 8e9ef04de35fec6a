// Opens a hole in the shape of an outline, by pushing every point outwards.
// The outline is the sum of four shapes: a hyperbolic polygon, a star, a lituus and a supershape.
//! uses: parameter_limits summed_outline

override z_hypergon: f32 = 0.0;
override z_hypergon_n: f32 = 4.0; //! rounded
override z_hypergon_r: f32 = 1.0;
override z_star: f32 = 0.0;
override z_star_n: f32 = 5.0; //! rounded
override z_star_slope: f32 = 2.0;
override z_lituus: f32 = 0.0;
override z_lituus_a: f32 = 1.0;
override z_super: f32 = 0.0;
override z_super_m: f32 = 1.0;
override z_super_n1: f32 = 1.0;
override z_super_n2: f32 = 1.0;
override z_super_n3: f32 = 1.0;

fn outline() -> Outline {
    return Outline(
        vec3f(z_hypergon, z_hypergon_n, z_hypergon_r),
        vec3f(z_star, z_star_n, z_star_slope),
        vec2f(z_lituus, z_lituus_a),
        vec2f(z_super, z_super_m),
        vec3f(z_super_n1, z_super_n2, z_super_n3),
    );
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * (length(p) + outline_radius(outline(), angle(p))) * cis(angle(p));
}
