// Draws a tube along the path of a point whose velocity is three formulas of x, y and z: a strange attractor.
//! uses: strokes
//! text: xformula
//! text: yformula
//! text: zformula
//! text: presetId_reference
//! table: orbit_rings
//! lacks if sattractor3D_receive_only_shadows: surface that shows only shadows

override sattractor3D_presetId: f32 = -1.0;
override sattractor3D_steps: i32 = 5;
override sattractor3D_radius: f32 = 0.05;
override sattractor3D_stepTime: f32 = 0.05; //! compiled in
override sattractor3D_facets: f32 = 3.0;
override sattractor3D_start_x: f32 = 0.1; //! compiled in
override sattractor3D_start_y: f32 = 1.0; //! compiled in
override sattractor3D_start_z: f32 = 1.0; //! compiled in
override sattractor3D_warmup: i32 = 1000;
override sattractor3D_param_a: f32 = 0.0; //! compiled in
override sattractor3D_param_b: f32 = 0.0; //! compiled in
override sattractor3D_param_c: f32 = 0.0; //! compiled in
override sattractor3D_param_d: f32 = 0.0; //! compiled in
override sattractor3D_param_e: f32 = 0.0; //! compiled in
override sattractor3D_param_f: f32 = 0.0; //! compiled in
override sattractor3D_param_g: f32 = 0.0; //! compiled in
override sattractor3D_param_h: f32 = 0.0; //! compiled in
override sattractor3D_scale_x: f32 = 1.0;
override sattractor3D_scale_y: f32 = 1.0;
override sattractor3D_scale_z: f32 = 1.0;
override sattractor3D_offset_x: f32 = 0.0;
override sattractor3D_offset_y: f32 = 0.0;
override sattractor3D_offset_z: f32 = 0.0;
override sattractor3D_subdiv_level: f32 = 0.0;
override sattractor3D_subdiv_smooth_passes: f32 = 12.0;
override sattractor3D_subdiv_smooth_lambda: f32 = 0.42;
override sattractor3D_subdiv_smooth_mu: f32 = -0.45;
override sattractor3D_blend_colormap: f32 = 1.0;
override sattractor3D_displ_amount: f32 = 0.1;
override sattractor3D_blend_displ_map: f32 = 1.0;
override sattractor3D_receive_only_shadows: f32 = 0.0;

fn on_ring(ring: i32, offset: vec2f) -> vec3f {
    return table_place(9 * ring) + offset.x * table_place(9 * ring + 3) + offset.y * table_place(9 * ring + 6);
}

fn variation(p: vec3f, w: f32) -> vec3f {
    let facets = trunc(sattractor3D_facets);
    let facet = random_below(facets);
    let first_corner = sattractor3D_radius * cis(TAU * facet / facets);
    let second_corner = sattractor3D_radius * cis(TAU * (facet + 1.0) / facets);
    let edge = mix(first_corner, second_corner, random());

    // A triangle has an edge on one ring and its tip on a neighbour. At the tube's ends the tip is the ring's centre.
    let ring = random_record(9) / 9;
    let goes_on = random() < 0.5;
    let neighbour = ring + select(-1, 1, goes_on);
    let tip_ring = clamp(neighbour, 0, TABLE_LENGTH / 9 - 1);
    let tip = select(select(second_corner, first_corner, goes_on), vec2f(0.0), tip_ring != neighbour);
    let place = mix(on_ring(tip_ring, tip), on_ring(ring, edge), sqrt(random()));

    let scale = vec3f(sattractor3D_scale_x, sattractor3D_scale_y, sattractor3D_scale_z);
    let offset = vec3f(sattractor3D_offset_x, sattractor3D_offset_y, sattractor3D_offset_z);
    return w * (offset + scale * place);
}
