// Draws the surface on which a formula of x, y and z is 0.
//! uses: picture plot
//! image: colormap_filename
//! text: formula
//! text: preset_id_reference
//! table: implicit_surface

override isosfplot3d_wf_preset_id: f32 = -1.0;
override isosfplot3d_wf_xmin: f32 = -3.141592653589793; //! compiled in
override isosfplot3d_wf_xmax: f32 = 3.141592653589793; //! compiled in
override isosfplot3d_wf_ymin: f32 = -3.141592653589793; //! compiled in
override isosfplot3d_wf_ymax: f32 = 3.141592653589793; //! compiled in
override isosfplot3d_wf_zmin: f32 = -3.141592653589793; //! compiled in
override isosfplot3d_wf_zmax: f32 = 3.141592653589793; //! compiled in
override isosfplot3d_wf_thickness: f32 = 0.05; //! compiled in
override isosfplot3d_wf_max_iter: i32 = 160;
override isosfplot3d_wf_direct_color: i32 = 1;
override isosfplot3d_wf_color_mode: i32 = 9;
override isosfplot3d_wf_blend_colormap: i32 = 1;
override isosfplot3d_wf_param_a: f32 = 0.0; //! compiled in
override isosfplot3d_wf_param_b: f32 = 0.0; //! compiled in
override isosfplot3d_wf_param_c: f32 = 0.0; //! compiled in
override isosfplot3d_wf_param_d: f32 = 0.0; //! compiled in
override isosfplot3d_wf_param_e: f32 = 0.0; //! compiled in
override isosfplot3d_wf_param_f: f32 = 0.0; //! compiled in

fn variation(p: vec3f, w: f32) -> vec3f {
    // The host has found a stock of points. Each is spread along the surface to fill the gaps between them.
    let count = table_number(0);
    let first = 2 + 6 * i32(min(count * random(), count - 1.0));
    let found = vec3f(table_number(first), table_number(first + 1), table_number(first + 2));
    let normal = vec3f(table_number(first + 3), table_number(first + 4), table_number(first + 5));
    let spread = min(3.0 * inverseSqrt(count + 1.0), 0.01) * vec3f(random_bell(), random_bell(), random_bell());
    let q = 1.0 - abs(1.0 - abs(found + spread - normal * dot(normal, spread)));
    hidden = random() >= table_number(1);
    if isosfplot3d_wf_direct_color > 0 && !hidden {
        switch isosfplot3d_wf_color_mode {
            case 0: { color_from_map(q.yz, isosfplot3d_wf_blend_colormap > 0); }
            case 1: { color_from_map(q.zx, isosfplot3d_wf_blend_colormap > 0); }
            case 2: { color_from_map(q.xy, isosfplot3d_wf_blend_colormap > 0); }
            case 3: { color = q.x; }
            case 4: { color = q.y; }
            case 5: { color = q.z; }
            case 6: { color = q.x * q.y; }
            case 7: { color = q.y * q.z; }
            case 8: { color = q.z * q.x; }
            default: { color = q.x * q.y * q.z; }
        }
        color = saturate(color);
    }
    let x = within_range(isosfplot3d_wf_xmin, isosfplot3d_wf_xmax, q.x);
    let y = within_range(isosfplot3d_wf_ymin, isosfplot3d_wf_ymax, q.y);
    let z = within_range(isosfplot3d_wf_zmin, isosfplot3d_wf_zmax, q.z);
    return select(w * vec3f(x, y, z), vec3f(0.0), hidden);
}
