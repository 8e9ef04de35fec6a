// Squeezes each square about the origin into a random one of `power` parts of its own outline.
//! uses: parameter_limits square_path

override squish_power: f32 = 2.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    let parts = max(whole_in_jwildfire(squish_power), 2.0);
    let place = (place_on_square(p) - 1.0 + 8.0 * floor(parts * random())) / parts + 1.0;
    // Fractorium mirrors the last eighth of the outline.
    let last_eighth = vec2f(1.0, negate_if(place - 9.0, FRACTORIUM));
    return w * half_side(p) * select(point_on_square(place), last_eighth, place > 8.0);
}
