// Draws the surface of a simple solid: a ball, a capsule, a cone, a torus, a ring or a polyhedron.
//! uses: strokes
//! text: colormap_filename
//! text: displ_map_filename
//! text: primitive_reference
//! table: solid
//! differs if obj_mesh_primitive_wf_subdiv_level: faces may be cut along other diagonals, and so be smoothed otherwise
//! lacks if obj_mesh_primitive_wf_receive_only_shadows: surface that shows only shadows

override obj_mesh_primitive_wf_primitive: i32 = 0;
override obj_mesh_primitive_wf_scale_x: f32 = 1.0;
override obj_mesh_primitive_wf_scale_y: f32 = 1.0;
override obj_mesh_primitive_wf_scale_z: f32 = 1.0;
override obj_mesh_primitive_wf_offset_x: f32 = 0.0;
override obj_mesh_primitive_wf_offset_y: f32 = 0.0;
override obj_mesh_primitive_wf_offset_z: f32 = 0.0;
override obj_mesh_primitive_wf_subdiv_level: i32 = 0;
override obj_mesh_primitive_wf_subdiv_smooth_passes: i32 = 12;
override obj_mesh_primitive_wf_subdiv_smooth_lambda: f32 = 0.42; //! compiled in
override obj_mesh_primitive_wf_subdiv_smooth_mu: f32 = -0.45; //! compiled in
override obj_mesh_primitive_wf_blend_colormap: f32 = 1.0;
override obj_mesh_primitive_wf_displ_amount: f32 = 0.1;
override obj_mesh_primitive_wf_blend_displ_map: f32 = 1.0;
override obj_mesh_primitive_wf_receive_only_shadows: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let scale = vec3f(obj_mesh_primitive_wf_scale_x, obj_mesh_primitive_wf_scale_y, obj_mesh_primitive_wf_scale_z);
    let offset = vec3f(obj_mesh_primitive_wf_offset_x, obj_mesh_primitive_wf_offset_y, obj_mesh_primitive_wf_offset_z);
    let face = random_record(9);
    let on_edge = mix(table_place(face + 3), table_place(face + 6), random());
    return w * (offset + scale * mix(table_place(face), on_edge, sqrt(random())));
}
