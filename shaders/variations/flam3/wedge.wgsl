// Opens wedges in the plane, and a hole at its centre.
//! carries z

override wedge_angle: f32 = 0.0;
override wedge_hole: f32 = 0.0;
override wedge_count: f32 = 1.0; //! rounded
override wedge_swirl: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let r = length(p);
    return w * (r + wedge_hole) * cis(open_wedges(angle(p) + wedge_swirl * r, wedge_count, wedge_angle));
}
