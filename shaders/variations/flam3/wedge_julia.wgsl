// Opens wedges in julian.
//! uses: windings whole_branches
//! revision: 2 in Fractorium

override wedge_julia_angle: f32 = 0.0;
override wedge_julia_count: f32 = 1.0;
override wedge_julia_power: f32 = 1.0;
override wedge_julia_dist: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    var a = angle(p) / wedge_julia_power;
    if FRACTORIUM {
        a += random_whole_branch(wedge_julia_power) * (TAU / wedge_julia_power);
    } else {
        a += random_branch(abs(wedge_julia_power), wedge_julia_power);
    }
    let r = pow(dot(p, p), 0.5 * wedge_julia_dist / wedge_julia_power);
    return w * r * cis(open_wedges(a, wedge_julia_count, wedge_julia_angle));
}
