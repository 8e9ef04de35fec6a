// Draws the surface whose height is a formula y(x, z).
//! uses: picture plot
//! image: colormap_filename
//! text: formula
//! text: displ_map_filename
//! text: preset_id_reference
//! table: surface_graph

override yplot3d_wf_preset_id: f32 = -1.0;
override yplot3d_wf_xmin: f32 = -3.0; //! compiled in
override yplot3d_wf_xmax: f32 = 2.0; //! compiled in
override yplot3d_wf_ymin: f32 = -2.0;
override yplot3d_wf_ymax: f32 = 2.0;
override yplot3d_wf_zmin: f32 = -2.0; //! compiled in
override yplot3d_wf_zmax: f32 = 2.0; //! compiled in
override yplot3d_wf_direct_color: i32 = 1;
override yplot3d_wf_color_mode: i32 = 3;
override yplot3d_wf_blend_colormap: i32 = 1;
override yplot3d_wf_displ_amount: f32 = 0.1;
override yplot3d_wf_blend_displ_map: f32 = 1.0;
override yplot3d_wf_param_a: f32 = 0.0; //! compiled in
override yplot3d_wf_param_b: f32 = 0.0; //! compiled in
override yplot3d_wf_param_c: f32 = 0.0; //! compiled in
override yplot3d_wf_param_d: f32 = 0.0; //! compiled in
override yplot3d_wf_param_e: f32 = 0.0; //! compiled in
override yplot3d_wf_param_f: f32 = 0.0; //! compiled in

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(random(), random());
    let x = within_range(yplot3d_wf_xmin, yplot3d_wf_xmax, q.x);
    let y = surface_value(0, q);
    if yplot3d_wf_direct_color > 0 {
        switch yplot3d_wf_color_mode {
            case 0: { color_from_map(q, yplot3d_wf_blend_colormap > 0); }
            case 1: { color = q.x; }
            case 2: { color = share_of_range(yplot3d_wf_ymin, yplot3d_wf_ymax, y); }
            case 4: { color = q.x * q.y; }
            default: { color = q.y; }
        }
        color = saturate(color);
    }
    return w * vec3f(x, y, within_range(yplot3d_wf_zmin, yplot3d_wf_zmax, q.y));
}
