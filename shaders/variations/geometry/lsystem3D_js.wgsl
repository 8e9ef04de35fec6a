// Draws the branches and leaves of an L-system in space, whose grammar is written as for Lparser.
//! uses: strokes
//! text: grammar
//! text: presetId_reference
//! table: plant
//! lacks if lsystem3D_js_receive_only_shadows: surface that shows only shadows

override lsystem3D_js_presetId: i32 = 0;
override lsystem3D_js_scale_x: f32 = 1.0;
override lsystem3D_js_scale_y: f32 = 1.0;
override lsystem3D_js_scale_z: f32 = 1.0;
override lsystem3D_js_offset_x: f32 = 0.0;
override lsystem3D_js_offset_y: f32 = 0.0;
override lsystem3D_js_offset_z: f32 = 0.0;
override lsystem3D_js_color_mode: i32 = 0;
override lsystem3D_js_subdiv_level: f32 = 0.0;
override lsystem3D_js_subdiv_smooth_passes: f32 = 12.0;
override lsystem3D_js_subdiv_smooth_lambda: f32 = 0.42;
override lsystem3D_js_subdiv_smooth_mu: f32 = -0.45;
override lsystem3D_js_blend_colormap: f32 = 1.0;
override lsystem3D_js_displ_amount: f32 = 0.1;
override lsystem3D_js_blend_displ_map: f32 = 1.0;
override lsystem3D_js_receive_only_shadows: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let scale = vec3f(lsystem3D_js_scale_x, lsystem3D_js_scale_y, lsystem3D_js_scale_z);
    let offset = vec3f(lsystem3D_js_offset_x, lsystem3D_js_offset_y, lsystem3D_js_offset_z);
    let face = random_record(12);
    if lsystem3D_js_color_mode == 1 {
        color = table_number(face + 9);
    } else if lsystem3D_js_color_mode > 1 {
        set_rgb(table_place(face + 9));
    }
    let on_edge = mix(table_place(face + 3), table_place(face + 6), random());
    return w * (offset + scale * mix(table_place(face), on_edge, sqrt(random())));
}
