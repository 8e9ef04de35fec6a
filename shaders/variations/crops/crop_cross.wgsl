// Keeps an upright cross, and hides the rest.
//! uses: rework figure_crop outline_distances
//! ignores fields

override crop_cross_width: f32 = 0.5;
override crop_cross_Size: f32 = 0.5;
override crop_cross_round: f32 = 0.001;
override crop_cross_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let inset = 0.1 * sin(1.2 * crop_cross_round);
    let outside = cross_distance(p.xy, vec2f(crop_cross_width, crop_cross_Size)) > -inset;
    return crop_to_figure(p, w, outside, crop_cross_invert);
}
