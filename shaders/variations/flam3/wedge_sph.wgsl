// Opens wedges in the plane inverted in the unit circle.

override wedge_sph_angle: f32 = 0.0;
override wedge_sph_hole: f32 = 0.0;
override wedge_sph_count: f32 = 1.0;
override wedge_sph_swirl: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = 1.0 / (length(p) + EPSILON);
    let a = angle(p) + wedge_sph_swirl * r;
    return w * (r + wedge_sph_hole) * cis(open_wedges(a, wedge_sph_count, wedge_sph_angle));
}
