// Draws the curve whose radius is a formula of the angle t, as a ribbon along z.
//! uses: picture plot
//! image: colormap_filename
//! text: formula
//! text: displ_map_filename
//! text: preset_id_reference
//! table: polar_curve

override polarplot2d_wf_preset_id: f32 = -1.0;
override polarplot2d_wf_tmin: f32 = -3.141592653589793; //! compiled in
override polarplot2d_wf_tmax: f32 = 3.141592653589793; //! compiled in
override polarplot2d_wf_rmin: f32 = 0.0;
override polarplot2d_wf_rmax: f32 = 2.0;
override polarplot2d_wf_zmin: f32 = -2.0;
override polarplot2d_wf_zmax: f32 = 2.0;
override polarplot2d_wf_direct_color: i32 = 1;
override polarplot2d_wf_color_mode: i32 = 1;
override polarplot2d_wf_blend_colormap: i32 = 1;
override polarplot2d_wf_displ_amount: f32 = 0.1;
override polarplot2d_wf_blend_displ_map: f32 = 1.0;
override polarplot2d_wf_param_a: f32 = 0.0; //! compiled in
override polarplot2d_wf_param_b: f32 = 0.0; //! compiled in
override polarplot2d_wf_param_c: f32 = 0.0; //! compiled in
override polarplot2d_wf_param_d: f32 = 0.0; //! compiled in
override polarplot2d_wf_param_e: f32 = 0.0; //! compiled in
override polarplot2d_wf_param_f: f32 = 0.0; //! compiled in

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(random(), random());
    let t = within_range(polarplot2d_wf_tmin, polarplot2d_wf_tmax, q.x);
    let r = curve_value(q.x);
    if polarplot2d_wf_direct_color > 0 {
        switch polarplot2d_wf_color_mode {
            case 0: { color_from_map(q, polarplot2d_wf_blend_colormap > 0); }
            case 2: { color = share_of_range(polarplot2d_wf_rmin, polarplot2d_wf_rmax, r); }
            default: { color = q.x; }
        }
        color = saturate(color);
    }
    return w * vec3f(r * cis(t), within_range(polarplot2d_wf_zmin, polarplot2d_wf_zmax, q.y));
}
