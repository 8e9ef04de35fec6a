// Draws a coral of tubes and balls, grown in space from particles that wander until they touch it.
//! uses: strokes space
//! text: node_obj_filename
//! text: node_colormap_filename
//! text: junct_obj_filename
//! text: junct_colormap_filename
//! table: coral

override dla3d_wf_max_iter: i32 = 320;
override dla3d_wf_seed: i32 = 5000;
override dla3d_wf_inner_blur_radius: f32 = 0.5;
override dla3d_wf_outer_blur_radius: f32 = 0.01;
override dla3d_wf_junction_scale: f32 = 1.4;
override dla3d_wf_dc_color: i32 = 1;
override dla3d_wf_glue_radius: f32 = 1.0; //! compiled in
override dla3d_wf_force_x: f32 = 0.0; //! compiled in
override dla3d_wf_force_y: f32 = 0.0; //! compiled in
override dla3d_wf_force_z: f32 = 0.0; //! compiled in
override dla3d_wf_display_nodes: i32 = 1;
override dla3d_wf_display_junctions: i32 = 1;
override dla3d_wf_single_thread: f32 = 0.0;
override dla3d_wf_node_sdiv_level: f32 = 0.0;
override dla3d_wf_node_sdiv_smooth_passes: f32 = 12.0;
override dla3d_wf_node_sdiv_smooth_lambda: f32 = 0.42;
override dla3d_wf_node_sdiv_smooth_mu: f32 = -0.45;
override dla3d_wf_node_blend_colormap: f32 = 1.0;
override dla3d_wf_node_mesh_scale: f32 = 1.0;
override dla3d_wf_junct_sdiv_level: f32 = 0.0;
override dla3d_wf_junct_sdiv_smooth_passes: f32 = 12.0;
override dla3d_wf_junct_sdiv_smooth_lambda: f32 = 0.42;
override dla3d_wf_junct_sdiv_smooth_mu: f32 = -0.45;
override dla3d_wf_junct_blend_colormap: f32 = 1.0;
override dla3d_wf_junct_mesh_scale: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let node = random_record(8);
    let own = table_place(node);
    let link = table_place(node + 4) - own;
    let depths = vec2f(table_number(node + 3), table_number(node + 7));
    let is_thick = dla3d_wf_outer_blur_radius > 1e-8;
    let shows_nodes = dla3d_wf_display_nodes > 0;
    let shows_links = dla3d_wf_display_junctions > 0;
    hidden = select(is_thick && !shows_nodes && !shows_links, !(is_thick && shows_nodes), node == 0);

    let is_ball = is_thick && shows_nodes && (node == 0 || !shows_links || random() < 0.333);
    let along = select(random(), 0.0, is_ball);
    let depth = mix(depths.x, depths.y, along);
    // Without the tubes, a ball has the size of its parent.
    let radius = mix(dla3d_wf_inner_blur_radius, dla3d_wf_outer_blur_radius, select(depths.y, depth, shows_links));
    let around = normalize(cross(link, vec3f(random(), random(), random()) - 0.5));
    let surface = select(around, dla3d_wf_junction_scale * random_direction_3d(), is_ball);
    if dla3d_wf_dc_color > 0 && !hidden {
        color = depth;
    }
    return select(w * (own + along * link + select(vec3f(0.0), radius * surface, is_thick)), vec3f(0.0), hidden);
}
