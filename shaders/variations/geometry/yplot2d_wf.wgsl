// Draws the graph of a formula y(x), as a ribbon along z.
//! uses: picture plot
//! image: colormap_filename
//! text: formula
//! text: displ_map_filename
//! text: preset_id_reference
//! table: curve_graph

override yplot2d_wf_preset_id: f32 = -1.0;
override yplot2d_wf_xmin: f32 = -3.0; //! compiled in
override yplot2d_wf_xmax: f32 = 2.0; //! compiled in
override yplot2d_wf_ymin: f32 = -4.0;
override yplot2d_wf_ymax: f32 = 4.0;
override yplot2d_wf_zmin: f32 = -2.0;
override yplot2d_wf_zmax: f32 = 2.0;
override yplot2d_wf_direct_color: i32 = 1;
override yplot2d_wf_color_mode: i32 = 1;
override yplot2d_wf_blend_colormap: i32 = 1;
override yplot2d_wf_displ_amount: f32 = 0.1;
override yplot2d_wf_blend_displ_map: f32 = 1.0;
override yplot2d_wf_param_a: f32 = 0.0; //! compiled in
override yplot2d_wf_param_b: f32 = 0.0; //! compiled in
override yplot2d_wf_param_c: f32 = 0.0; //! compiled in
override yplot2d_wf_param_d: f32 = 0.0; //! compiled in
override yplot2d_wf_param_e: f32 = 0.0; //! compiled in
override yplot2d_wf_param_f: f32 = 0.0; //! compiled in

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(random(), random());
    let x = within_range(yplot2d_wf_xmin, yplot2d_wf_xmax, q.x);
    let y = curve_value(q.x);
    if yplot2d_wf_direct_color > 0 {
        switch yplot2d_wf_color_mode {
            case 0: { color_from_map(q, yplot2d_wf_blend_colormap > 0); }
            case 2: { color = share_of_range(yplot2d_wf_ymin, yplot2d_wf_ymax, y); }
            default: { color = q.x; }
        }
        color = saturate(color);
    }
    return w * vec3f(x, y, within_range(yplot2d_wf_zmin, yplot2d_wf_zmax, q.y));
}
