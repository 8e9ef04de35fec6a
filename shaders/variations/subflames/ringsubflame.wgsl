// Draws another flame, cropped to a ring. What lies within the ring goes to its inner rim.
//! uses: subflame subflame_point rework glynn
//! flame: flame
//! text: flame_filename
//! lacks if ringsubflame_flame_is_sequence: sequence of files
//! ignores fields

override ringsubflame_hide_inner: i32 = 0;
override ringsubflame_innerradius: f32 = 0.5;
override ringsubflame_outerradius: f32 = 1.0;
override ringsubflame_thickness: f32 = 0.0;
override ringsubflame_contrast: f32 = 0.0;
override ringsubflame_pow: f32 = 1.0;
override ringsubflame_scatter_area: f32 = 0.0;
override ringsubflame_hide_outer: i32 = 1;
override ringsubflame_scale: f32 = 1.0;
override ringsubflame_angle: f32 = 0.0;
override ringsubflame_offset_x: f32 = 0.0;
override ringsubflame_offset_y: f32 = 0.0;
override ringsubflame_offset_z: f32 = 0.0;
override ringsubflame_colorscale_z: f32 = 0.0;
override ringsubflame_color_mode: i32 = -1;
override ringsubflame_flame_is_sequence: f32 = 0.0;
override ringsubflame_flame_sequence_start: f32 = 1.0;
override ringsubflame_flame_sequence_end: f32 = 0.0;
override ringsubflame_flame_sequence_repeat: f32 = 1.0;
override ringsubflame_flame_sequence_digits: f32 = 4.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let offset = vec3f(ringsubflame_offset_x, ringsubflame_offset_y, ringsubflame_offset_z);
    let q = placed_child(ringsubflame_scale, ringsubflame_angle, offset, ringsubflame_colorscale_z);
    let before = so_far(p);
    let rim = ringsubflame_innerradius + saturate(ringsubflame_thickness);
    let mirrored = ringsubflame_innerradius * ringsubflame_innerradius / rim;
    let on_rim = select(mirrored, rim, random() < rim / (rim + mirrored)) * random_direction();
    let contrast = saturate(ringsubflame_contrast);
    let beyond = sometimes_invert(q.xy, ringsubflame_innerradius, contrast, abs(ringsubflame_pow));
    let is_within = length(q.xy) < rim;
    var place = before.xy + w * select(beyond, on_rim, is_within);
    if ringsubflame_hide_inner > 0 {
        // The last place is drawn again.
        place = select(place, remembered.xy, is_within);
        remembered = vec4f(place, 0.0, 0.0);
    }
    if length(place) > ringsubflame_outerradius {
        if ringsubflame_hide_outer > 0 {
            place = vec2f(0.0);
            child_hidden = true;
        } else {
            let scatter = 0.5 * clamp(ringsubflame_scatter_area, -1.0, 1.0) * random();
            place = (ringsubflame_outerradius + scatter) * normalize(place);
        }
    }
    show_child(ringsubflame_color_mode);
    return overwrite(p, vec3f(w * place, before.z));
}
