// Draws another flame or, with the chance `weight`, reflects the point in a circle as Glynn's fractal does.
//! uses: subflame subflame_point rework glynn
//! flame: flame
//! text: flame_filename
//! lacks if glynns3subfl_flame_is_sequence: sequence of files
//! ignores fields

override glynns3subfl_weight: f32 = 0.5;
override glynns3subfl_show: i32 = 1; //! also: "glynns3subfl_show/hide(1/0)"
override glynns3subfl_radius: f32 = 1.0;
override glynns3subfl_thickness: f32 = 0.42;
override glynns3subfl_contrast: f32 = 1.0;
override glynns3subfl_pow: f32 = 1.5;
override glynns3subfl_type: i32 = 0;
override glynns3subfl_phi1: f32 = 0.0;
override glynns3subfl_phi2: f32 = 360.0;
override glynns3subfl_scale: f32 = 1.0;
override glynns3subfl_angle: f32 = 0.0;
override glynns3subfl_offset_x: f32 = 0.0;
override glynns3subfl_offset_y: f32 = 0.0;
override glynns3subfl_offset_z: f32 = 0.0;
override glynns3subfl_colorscale_z: f32 = 0.0;
override glynns3subfl_color_mode: i32 = 0;
override glynns3subfl_flame_is_sequence: f32 = 0.0;
override glynns3subfl_flame_sequence_start: f32 = 1.0;
override glynns3subfl_flame_sequence_end: f32 = 0.0;
override glynns3subfl_flame_sequence_repeat: f32 = 1.0;
override glynns3subfl_flame_sequence_digits: f32 = 4.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let offset = vec3f(glynns3subfl_offset_x, glynns3subfl_offset_y, glynns3subfl_offset_z);
    let q = placed_child(glynns3subfl_scale, glynns3subfl_angle, offset, glynns3subfl_colorscale_z);
    let radius = glynns3subfl_radius;
    let rim = radius + saturate(glynns3subfl_thickness);
    let mirrored = radius * radius / rim;
    var filling: vec2f;
    if glynns3subfl_type == 0 {
        filling = select(mirrored, rim, random() < rim / (rim + mirrored)) * random_direction();
    } else {
        filling = mix(rim, mirrored, random()) * cis(radians(mix(glynns3subfl_phi1, glynns3subfl_phi2, random())));
    }
    var place = sometimes_invert(p.xy, radius, saturate(glynns3subfl_contrast), abs(glynns3subfl_pow));
    if length(p.xy) < select(radius, rim, glynns3subfl_type == 0) {
        place = select(p.xy, filling, glynns3subfl_show > 0);
    }
    if random() < glynns3subfl_weight {
        return overwrite(p, vec3f(w * place, so_far(p).z + select(0.0, w * p.z, PRESERVE_Z)));
    }
    show_child(glynns3subfl_color_mode);
    return w * q;
}
