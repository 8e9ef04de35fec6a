// Draws a random landscape, whose height is along y.
//! uses: strokes rework
//! table: landscape
//! lacks if terrain3D_receive_only_shadows: surface that shows only shadows

override terrain3D_roughness: f32 = 0.5; //! compiled in
override terrain3D_z_exaggeration: f32 = 0.7;
override terrain3D_Size: i32 = 5; //! also: "terrain3D_Size (N PowersOf 2)"
override terrain3D_seed: i32 = 53;
override terrain3D_dc: i32 = 1;
override terrain3D_scale_x: f32 = 1.0;
override terrain3D_scale_y: f32 = 1.0;
override terrain3D_scale_z: f32 = 1.0;
override terrain3D_offset_x: f32 = 0.0;
override terrain3D_offset_y: f32 = 0.0;
override terrain3D_offset_z: f32 = 0.0;
override terrain3D_subdiv_level: i32 = 0;
override terrain3D_subdiv_smooth_passes: i32 = 12;
override terrain3D_subdiv_smooth_lambda: f32 = 0.42; //! compiled in
override terrain3D_subdiv_smooth_mu: f32 = -0.45; //! compiled in
override terrain3D_blend_colormap: f32 = 1.0;
override terrain3D_displ_amount: f32 = 0.1;
override terrain3D_blend_displ_map: f32 = 1.0;
override terrain3D_receive_only_shadows: f32 = 0.0;

fn corner(at: vec2f) -> vec3f {
    return table_place(1 + 3 * i32(at.x * (table_number(0) + 1.0) + at.y));
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let scale = vec3f(terrain3D_scale_x, terrain3D_scale_y, terrain3D_scale_z);
    let offset = vec3f(terrain3D_offset_x, terrain3D_offset_y, terrain3D_offset_z);
    let square = vec2f(random_below(table_number(0)), random_below(table_number(0)));
    let on_diagonal = mix(corner(square + vec2f(1.0, 0.0)), corner(square + vec2f(0.0, 1.0)), random());
    let ground = mix(corner(square + random_below(2.0)), on_diagonal, sqrt(random()));
    let value = w * (offset + scale * ground * vec3f(1.0, terrain3D_z_exaggeration, 1.0));
    if terrain3D_dc > 0 {
        color = (so_far(p).y + value.y) % 1.0;
    }
    return value;
}
