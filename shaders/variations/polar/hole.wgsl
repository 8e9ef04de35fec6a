// Opens a hole whose edge is a spiral, shaped by `a`. With `inside`, the plane is inverted into the unit disc instead.
//! ignores fields

override hole_a: f32 = 1.0;
override hole_inside: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let spiral = pow(max(angle(p) / PI + 1.0, 0.0), hole_a);
    // Fractorium goes by the radius and not by its square, and does not weight the spiral.
    let size = select(dot(p, p), length(p), FRACTORIUM);
    let opened = select(w * sqrt(size + spiral), w * size + spiral, FRACTORIUM);
    return select(opened, w * spiral / (size + spiral), hole_inside > 0) * cis(angle(p));
}
