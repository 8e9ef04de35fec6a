// Draws the surface whose x, y and z are formulas of u and v, or wraps the plane onto it.
//! uses: picture plot
//! image: colormap_filename
//! text: xformula
//! text: yformula
//! text: zformula
//! text: displ_map_filename
//! text: preset_id_reference
//! table: parametric_surface
//! differs if parplot2d_wf_solid is 0: points that come from far outside the unit square are placed roughly

override parplot2d_wf_preset_id: f32 = -1.0;
override parplot2d_wf_umin: f32 = -3.141592653589793; //! compiled in
override parplot2d_wf_umax: f32 = 3.141592653589793; //! compiled in
override parplot2d_wf_vmin: f32 = -3.141592653589793; //! compiled in
override parplot2d_wf_vmax: f32 = 3.141592653589793; //! compiled in
override parplot2d_wf_direct_color: i32 = 1;
override parplot2d_wf_color_mode: i32 = 3;
override parplot2d_wf_blend_colormap: i32 = 1;
override parplot2d_wf_displ_amount: f32 = 0.1;
override parplot2d_wf_blend_displ_map: f32 = 1.0;
override parplot2d_wf_solid: i32 = 1;
override parplot2d_wf_param_a: f32 = 0.0; //! compiled in
override parplot2d_wf_param_b: f32 = 0.0; //! compiled in
override parplot2d_wf_param_c: f32 = 0.0; //! compiled in
override parplot2d_wf_param_d: f32 = 0.0; //! compiled in
override parplot2d_wf_param_e: f32 = 0.0; //! compiled in
override parplot2d_wf_param_f: f32 = 0.0; //! compiled in

fn variation(p: vec3f, w: f32) -> vec3f {
    var q = p.xy;
    // For the whole plane, the grid's cells grow with their distance from the origin.
    var on_grid = 0.5 + 0.5 * q / (2.0 + abs(q));
    if parplot2d_wf_solid != 0 {
        q = vec2f(random(), random());
        on_grid = q;
    }
    if parplot2d_wf_direct_color > 0 {
        switch parplot2d_wf_color_mode {
            case 0: { color_from_map(q, parplot2d_wf_blend_colormap > 0); }
            case 1: { color = q.x; }
            case 2: { color = q.y; }
            default: { color = q.x * q.y; }
        }
        color = saturate(color);
    }
    return w * vec3f(surface_value(0, on_grid), surface_value(1, on_grid), surface_value(2, on_grid));
}
