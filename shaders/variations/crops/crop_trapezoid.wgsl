// Keeps a trapezoid with level bases, and hides the rest.
//! uses: rework figure_crop outline_distances
//! ignores fields

override crop_trapezoid_base_sup: f32 = 0.5; //! also: "crop_trapezoid_Base Sup." crop_trapezoid_LMay
override crop_trapezoid_base_inf: f32 = 0.2; //! also: "crop_trapezoid_Base Inf." crop_trapezoid_LMin
override crop_trapezoid_height: f32 = 0.5;
override crop_trapezoid_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let beyond = trapezoid_distance(p.xy, crop_trapezoid_base_sup, crop_trapezoid_base_inf, crop_trapezoid_height);
    return crop_to_figure(p, w, beyond > 0.0, crop_trapezoid_invert);
}
