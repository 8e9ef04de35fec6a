// Spherical with the chance `d_spher_weight`, and otherwise linear.
//! ignores fields

override d_spherical_d_spher_weight: f32 = 0.5; //! also: d_spherical_weight d_spher_weight

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * select(p, p / (dot(p, p) + TINY), random() < d_spherical_d_spher_weight);
}
