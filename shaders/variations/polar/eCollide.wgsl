// Collideoscope along the ellipses with foci (±1, 0): `num` sectors of each half slide against each other by `a`.
//! uses: collide elliptic_coordinates parameter_limits

override eCollide_num: f32 = 1.0; //! rounded
override eCollide_a: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = to_elliptic(p);
    let around = collide(abs(place.y), max(nearest_whole(eCollide_num), 1.0), within_range(eCollide_a, 0.0, 1.0));
    return w * ccosh(vec2f(place.x, negate_if(around, p.y <= 0.0)));
}
