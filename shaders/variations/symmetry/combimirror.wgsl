// Mirrors at random through a point and along each axis. Each mirror has its own chance, offset and shift of colour.
//! uses: rework color_shift
//! ignores fields

override combimirror_vmirror: f32 = 1.0;
override combimirror_vmove: f32 = 0.05;
override combimirror_hmirror: f32 = 0.5;
override combimirror_hmove: f32 = 0.35;
override combimirror_zmirror: f32 = 0.0;
override combimirror_zmove: f32 = 0.0;
override combimirror_pmirror: f32 = 0.0;
override combimirror_pmovex: f32 = 0.05;
override combimirror_pmovey: f32 = 0.0;
override combimirror_vcolorshift: f32 = 0.0;
override combimirror_hcolorshift: f32 = 0.0;
override combimirror_zcolorshift: f32 = 0.0;
override combimirror_pcolorshift: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    var q = w * p;
    if 2.0 * random() > combimirror_pmirror {
        q = vec3f(vec2f(combimirror_pmovex, combimirror_pmovey) - q.xy, q.z);
        shift_color(combimirror_pcolorshift);
    }
    let chances = vec3f(combimirror_vmirror, combimirror_hmirror, combimirror_zmirror);
    let moves = vec3f(combimirror_vmove, combimirror_hmove, combimirror_zmove);
    let shifts = vec3f(combimirror_vcolorshift, combimirror_hcolorshift, combimirror_zcolorshift);
    for (var axis = 0; axis < 3; axis++) {
        if 2.0 * random() < chances[axis] {
            q[axis] = moves[axis] - q[axis];
            shift_color(shifts[axis]);
        }
    }
    return overwrite(p, q);
}
