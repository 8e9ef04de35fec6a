// Cuts each half of the plane into `num` sectors, and turns neighbours against each other by `a` of their width.
//! uses: collide parameter_limits

override collideoscope_a: f32 = 0.2;
override collideoscope_num: f32 = 1.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = select(collideoscope_num, max(nearest_whole(collideoscope_num), 1.0), JWILDFIRE);
    let share = select(collideoscope_a, clamp(collideoscope_a, 0.0, 1.0), JWILDFIRE);
    return w * length(p) * cis(negate_if(collide(abs(angle(p)), count, share), p.y < 0.0));
}
