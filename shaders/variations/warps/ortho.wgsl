// Rolls points along arcs that meet the unit circle at right angles: by `in` inside the circle, and by `out` outside
// it.
//! uses: parameter_limits

override ortho_in: f32 = 0.0;
override ortho_out: f32 = 0.0;

// Moves a point of the unit disc along its arc, by `shift` halves of the arc's length.
fn roll(p: vec2f, shift: f32) -> vec2f {
    let centre = (dot(p, p) + 1.0) / (2.0 * abs(p.x) + EPSILON);
    let spoke = vec2f(centre - abs(p.x), p.y);
    let radius = length(spoke);
    let half_arc = atan2(1.0, radius);
    let a = (angle(spoke) + half_arc * (shift + 1.0)) % (2.0 * half_arc) - half_arc;
    // centre - radius cos a, in a form that keeps its digits on a nearly straight arc.
    let x = 1.0 / (centre + radius) + 2.0 * radius * sin(0.5 * a) * sin(0.5 * a);
    return vec2f(negate_if(x, p.x < 0.0), radius * sin(a));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let inside = dot(p, p) < 1.0;
    let shift = select(wrapped_in_fractorium(ortho_out, -PI, PI), wrapped_in_fractorium(ortho_in, -PI, PI), inside);
    let rolled = roll(select(p / dot(p, p), p, inside), shift);
    return w * select(rolled / dot(rolled, rolled), rolled, inside);
}
