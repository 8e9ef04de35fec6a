// Collideoscope about the poles (±1, 0): the lenses between `num` arcs from pole to pole slide against each other by
// `a`.
//! uses: bipolar_coordinates collide parameter_limits

override bCollide_num: f32 = 1.0; //! rounded
override bCollide_a: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = max(whole_in_jwildfire(bCollide_num), select(EPSILON, 1.0, JWILDFIRE));
    let share = within_range(bCollide_a, select(-1.0, 0.0, JWILDFIRE), 1.0);
    let place = to_bipolar(p);
    return w * from_bipolar(vec2f(place.x, collide(place.y, count, share)));
}
