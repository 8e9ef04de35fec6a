// Rolls the band between two circles around the poles (±1, 0) along by `distance`. `radius` is the band's half width.
//! uses: bipolar_coordinates parameter_limits

override bMod_radius: f32 = 1.0;
override bMod_distance: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = to_bipolar(p);
    let shift = bMod_radius * (1.0 + within_range(bMod_distance, 0.0, 2.0));
    let rolled = (place.x + shift) % (2.0 * bMod_radius) - bMod_radius;
    return w * from_bipolar(vec2f(select(place.x, rolled, abs(place.x) < bMod_radius), place.y));
}
