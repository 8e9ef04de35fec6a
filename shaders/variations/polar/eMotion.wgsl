// Carries points by `move` through the gap between the foci (±1, 0), and then by `rotate` along their ellipses.
//! uses: elliptic_coordinates

override eMotion_move: f32 = 0.0;
override eMotion_rotate: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = to_elliptic(p);
    let moved = vec2f(place.x - negate_if(eMotion_move, place.y < 0.0), place.y);
    return w * ccosh(select(moved, -moved, moved.x <= 0.0) + vec2f(0.0, eMotion_rotate));
}
