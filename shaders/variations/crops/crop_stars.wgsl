// Keeps a star with `n` tips, which `r2` sharpens, and hides the rest.
//! uses: rework figure_crop outline_distances discard_sum stencil
//! ignores fields

override crop_stars_radius: f32 = 0.35;
override crop_stars_n: f32 = 3.0;
override crop_stars_r2: f32 = 0.333;
override crop_stars_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let tips = floor(clamp(crop_stars_n, 3.0, 9.0));
    let slope = star_slope(tips, saturate(crop_stars_r2));
    let outside = star_distance(length(p.xy), diamond_angle(p.yx), tips, crop_stars_radius, slope) > 0.0;
    return crop_to_figure(p, w, outside, crop_stars_invert);
}
