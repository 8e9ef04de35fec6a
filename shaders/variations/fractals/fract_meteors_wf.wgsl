// A random point around the set of c for which c (z − 1 / z) stays small, raised and coloured by its escape time.
// With `buddhabrot_mode` it draws the orbits that escape.
//! uses: escape_time

override fract_meteors_wf_max_iter: i32 = 100;
override fract_meteors_wf_xmin: f32 = -1.7;
override fract_meteors_wf_xmax: f32 = 1.7;
override fract_meteors_wf_ymin: f32 = -1.1;
override fract_meteors_wf_ymax: f32 = 1.1;
override fract_meteors_wf_buddhabrot_mode: i32 = 0;
override fract_meteors_wf_direct_color: i32 = 1;
override fract_meteors_wf_scalez: f32 = 1.0;
override fract_meteors_wf_clip_iter_min: f32 = 3.0; //! rounded
override fract_meteors_wf_clip_iter_max: f32 = -5.0; //! rounded
override fract_meteors_wf_max_clip_iter: i32 = 3;
override fract_meteors_wf_buddhabrot_min_iter: f32 = 7.0; //! rounded
override fract_meteors_wf_scale: f32 = 5.7;
override fract_meteors_wf_offsetx: f32 = 0.0;
override fract_meteors_wf_offsety: f32 = 0.0;
override fract_meteors_wf_offsetz: f32 = 0.0;
override fract_meteors_wf_z_fill: f32 = 0.0;
override fract_meteors_wf_z_logscale: i32 = 0;
override fract_meteors_wf_color_only: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let formula = Formula(METEORS, vec2f(0.0), 2);
    let search = Search(
        vec2f(fract_meteors_wf_xmin, fract_meteors_wf_ymin),
        vec2f(fract_meteors_wf_xmax, fract_meteors_wf_ymax),
        fract_meteors_wf_max_iter,
        fract_meteors_wf_max_clip_iter,
        vec2f(fract_meteors_wf_clip_iter_min, fract_meteors_wf_clip_iter_max),
        fract_meteors_wf_color_only > 0,
        fract_meteors_wf_buddhabrot_mode > 0,
        fract_meteors_wf_buddhabrot_min_iter,
    );
    let relief = Relief(
        vec3f(fract_meteors_wf_offsetx, fract_meteors_wf_offsety, fract_meteors_wf_offsetz),
        fract_meteors_wf_scalez,
        fract_meteors_wf_z_logscale > 0,
        fract_meteors_wf_z_fill,
        fract_meteors_wf_direct_color != 0,
    );
    return w * fract_meteors_wf_scale * escape_relief(p.xy, formula, search, relief);
}
