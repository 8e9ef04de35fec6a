// Two rows of tiles that cross at the origin. The weight has no effect.
//! uses: tile_rows
//! ignores fields

override intersection_xwidth: f32 = 5.0;
override intersection_xtilesize: f32 = 0.5;
override intersection_xmod1: f32 = 0.3;
override intersection_xmod2: f32 = 1.0;
override intersection_xheight: f32 = 0.5;
override intersection_yheight: f32 = 5.0;
override intersection_ytilesize: f32 = 0.5;
override intersection_ymod1: f32 = 0.3;
override intersection_ymod2: f32 = 1.0;
override intersection_ywidth: f32 = 0.5;

fn variation(p: vec2f, w: f32) -> vec2f {
    let level_scale = vec2f(intersection_xtilesize, intersection_xheight);
    let upright_scale = vec2f(intersection_ytilesize, intersection_ywidth);
    if random() < 0.5 {
        return row_copy(p, intersection_xwidth, level_scale, intersection_xmod1, intersection_xmod2);
    }
    return row_copy(p.yx, intersection_yheight, upright_scale, intersection_ymod1, intersection_ymod2).yx;
}
