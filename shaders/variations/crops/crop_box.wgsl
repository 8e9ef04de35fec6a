// Keeps a rectangle about the origin, and hides the rest.
//! uses: rework figure_crop
//! ignores fields

override crop_box_width: f32 = 0.5;
override crop_box_height: f32 = 0.5;
override crop_box_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    return crop_to_figure(p, w, any(abs(p.xy) > vec2f(crop_box_width, crop_box_height)), crop_box_invert);
}
