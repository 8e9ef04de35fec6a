// Keeps a diagonal cross with round ends, and hides the rest.
//! uses: rework figure_crop outline_distances
//! ignores fields

override crop_x_radius: f32 = 0.1;
override crop_x_w: f32 = 0.5; //! also: crop_x_width
override crop_x_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let away = from_segment(abs(p.xy), vec2f(0.0), vec2f(0.5 * saturate(crop_x_w)));
    let cropped = crop_to_figure(p, w, length(away) > crop_x_radius, crop_x_invert);
    // Only the post_ form moves hidden points.
    return select(vec3f(overwrite(p, w * p).xy, cropped.z), cropped, REPLACES);
}
