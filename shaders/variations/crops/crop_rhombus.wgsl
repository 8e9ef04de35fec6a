// Keeps a rhombus with its corners on the axes, and hides the rest.
//! uses: rework figure_crop
//! ignores fields

override crop_rhombus_width: f32 = 0.5;
override crop_rhombus_height: f32 = 0.5;
override crop_rhombus_invert: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let reach = vec2f(crop_rhombus_width, crop_rhombus_height);
    return crop_to_figure(p, w, dot(abs(p.xy), reach.yx) > reach.x * reach.y, crop_rhombus_invert);
}
