// A random point around the Julia set of seed · (z − 1 / z), raised and coloured by its escape time.
// With `buddhabrot_mode` it draws the orbits that escape.
//! uses: escape_time

override fract_pearls_wf_max_iter: i32 = 100;
override fract_pearls_wf_xmin: f32 = -2.0;
override fract_pearls_wf_xmax: f32 = 2.0;
override fract_pearls_wf_ymin: f32 = -2.0;
override fract_pearls_wf_ymax: f32 = 2.0;
override fract_pearls_wf_buddhabrot_mode: i32 = 0;
override fract_pearls_wf_xseed: f32 = 0.0;
override fract_pearls_wf_yseed: f32 = -0.31;
override fract_pearls_wf_direct_color: i32 = 1;
override fract_pearls_wf_scalez: f32 = 1.0;
override fract_pearls_wf_clip_iter_min: f32 = 1.0; //! rounded
override fract_pearls_wf_clip_iter_max: f32 = -5.0; //! rounded
override fract_pearls_wf_max_clip_iter: i32 = 3;
override fract_pearls_wf_buddhabrot_min_iter: f32 = 7.0; //! rounded
override fract_pearls_wf_scale: f32 = 2.45;
override fract_pearls_wf_offsetx: f32 = 0.0;
override fract_pearls_wf_offsety: f32 = 0.0;
override fract_pearls_wf_offsetz: f32 = 0.0;
override fract_pearls_wf_z_fill: f32 = 0.0;
override fract_pearls_wf_z_logscale: i32 = 0;
override fract_pearls_wf_color_only: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let formula = Formula(PEARLS, vec2f(fract_pearls_wf_xseed, fract_pearls_wf_yseed), 2);
    let search = Search(
        vec2f(fract_pearls_wf_xmin, fract_pearls_wf_ymin),
        vec2f(fract_pearls_wf_xmax, fract_pearls_wf_ymax),
        fract_pearls_wf_max_iter,
        fract_pearls_wf_max_clip_iter,
        vec2f(fract_pearls_wf_clip_iter_min, fract_pearls_wf_clip_iter_max),
        fract_pearls_wf_color_only > 0,
        fract_pearls_wf_buddhabrot_mode > 0,
        fract_pearls_wf_buddhabrot_min_iter,
    );
    let relief = Relief(
        vec3f(fract_pearls_wf_offsetx, fract_pearls_wf_offsety, fract_pearls_wf_offsetz),
        fract_pearls_wf_scalez,
        fract_pearls_wf_z_logscale > 0,
        fract_pearls_wf_z_fill,
        fract_pearls_wf_direct_color != 0,
    );
    return w * fract_pearls_wf_scale * escape_relief(p.xy, formula, search, relief);
}
