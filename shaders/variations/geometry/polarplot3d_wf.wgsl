// Draws the surface whose radius is a formula of the angle t and of u, which is a second angle or the height.
//! uses: picture plot
//! image: colormap_filename
//! text: formula
//! text: displ_map_filename
//! table: polar_surface

override polarplot3d_wf_preset_id: f32 = -1.0;
override polarplot3d_wf_tmin: f32 = -3.141592653589793; //! compiled in
override polarplot3d_wf_tmax: f32 = 3.141592653589793; //! compiled in
override polarplot3d_wf_umin: f32 = 0.0; //! compiled in
override polarplot3d_wf_umax: f32 = 3.141592653589793; //! compiled in
override polarplot3d_wf_rmin: f32 = -2.0;
override polarplot3d_wf_rmax: f32 = 2.0;
override polarplot3d_wf_cylindrical: i32 = 0;
override polarplot3d_wf_direct_color: i32 = 1;
override polarplot3d_wf_color_mode: i32 = 2;
override polarplot3d_wf_blend_colormap: i32 = 1;
override polarplot3d_wf_displ_amount: f32 = 0.1;
override polarplot3d_wf_blend_displ_map: f32 = 1.0;
override polarplot3d_wf_param_a: f32 = 0.0; //! compiled in
override polarplot3d_wf_param_b: f32 = 0.0; //! compiled in
override polarplot3d_wf_param_c: f32 = 0.0; //! compiled in
override polarplot3d_wf_param_d: f32 = 0.0; //! compiled in
override polarplot3d_wf_param_e: f32 = 0.0; //! compiled in
override polarplot3d_wf_param_f: f32 = 0.0; //! compiled in

fn variation(p: vec3f, w: f32) -> vec3f {
    let q = vec2f(random(), random());
    let t = within_range(polarplot3d_wf_tmin, polarplot3d_wf_tmax, q.x);
    let u = within_range(polarplot3d_wf_umin, polarplot3d_wf_umax, q.y);
    let r = surface_value(0, q);
    if polarplot3d_wf_direct_color > 0 {
        switch polarplot3d_wf_color_mode {
            case 0: { color_from_map(q, polarplot3d_wf_blend_colormap > 0); }
            case 1: { color = q.x; }
            case 2: { color = q.y; }
            case 3: { color = share_of_range(polarplot3d_wf_rmin, polarplot3d_wf_rmax, r); }
            case 4: { color = q.x * q.y; }
            default: {}
        }
        color = saturate(color);
    }
    return w * select(vec3f(r * cis(t), u), r * vec3f(sin(u) * cis(t), cos(u)), polarplot3d_wf_cylindrical == 0);
}
