// Keeps the lens where two discs overlap, and hides the rest.
//! uses: rework figure_crop outline_distances
//! ignores fields

override crop_vesica_width: f32 = 0.2;
override crop_vesica_height: f32 = 0.1;
override crop_vesica_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let outside = lens_distance(p.xy, 1.0 + crop_vesica_height, 0.8 + crop_vesica_width) > 0.0;
    return crop_to_figure(p, w, outside, crop_vesica_invert);
}
