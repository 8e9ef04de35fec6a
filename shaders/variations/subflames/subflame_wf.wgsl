// Draws another whole flame in the point's place. The size of the weight does not matter.
//! uses: subflame subflame_point
//! flame: flame
//! text: flame_filename
//! lacks if subflame_wf_flame_is_sequence: sequence of files
//! ignores fields

override subflame_wf_scale: f32 = 1.0;
override subflame_wf_angle: f32 = 0.0;
override subflame_wf_offset_x: f32 = 0.0;
override subflame_wf_offset_y: f32 = 0.0;
override subflame_wf_offset_z: f32 = 0.0;
override subflame_wf_colorscale_z: f32 = 0.0;
override subflame_wf_color_mode: i32 = -1;
override subflame_wf_flame_is_sequence: f32 = 0.0;
override subflame_wf_flame_sequence_start: f32 = 1.0;
override subflame_wf_flame_sequence_end: f32 = 0.0;
override subflame_wf_flame_sequence_repeat: f32 = 1.0;
override subflame_wf_flame_sequence_digits: f32 = 4.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let offset = vec3f(subflame_wf_offset_x, subflame_wf_offset_y, subflame_wf_offset_z);
    let q = placed_child(subflame_wf_scale, subflame_wf_angle, offset, subflame_wf_colorscale_z);
    show_child(subflame_wf_color_mode);
    return q;
}
