// Rolls the inside of an ellipse with foci (±1, 0) across its long axis by `distance`. `radius` sets the ellipse's
// size.
//! uses: elliptic_coordinates parameter_limits

override eMod_radius: f32 = 1.0;
override eMod_distance: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = to_elliptic(p);
    let edge = negate_if(eMod_radius, place.y <= 0.0);
    let rolled = (place.x + edge * (1.0 + within_range(eMod_distance, 0.0, 2.0))) % (2.0 * eMod_radius) - edge;
    return w * ccosh(vec2f(select(place.x, rolled, place.x < eMod_radius), place.y));
}
