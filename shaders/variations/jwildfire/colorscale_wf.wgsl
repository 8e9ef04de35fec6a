// Raises each point by its colour coordinate, which turns a picture into a relief. `sides` fills in the walls.
//! also: t_colorscale
//! adds
//! uses: rework

override colorscale_wf_scale_x: f32 = 0.0;
override colorscale_wf_scale_y: f32 = 0.0;
override colorscale_wf_scale_z: f32 = 0.5;
override colorscale_wf_offset_z: f32 = 0.0;
override colorscale_wf_reset_z: f32 = 0.0;
override colorscale_wf_sides: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let height = w * colorscale_wf_scale_z * color + colorscale_wf_offset_z;
    let on_top = height * select(1.0, random(), colorscale_wf_sides > 0.0);
    let rise = select(on_top, height - so_far(p).z, colorscale_wf_reset_z > 0.0);
    return vec3f(w * vec2f(colorscale_wf_scale_x, colorscale_wf_scale_y) * p.xy, rise);
}
