// Swirls points along the ellipses with foci (±1, 0): by `in` near the line between the foci, and by `out` far from it.
//! uses: elliptic_coordinates

override eSwirl_in: f32 = 1.2;
override eSwirl_out: f32 = 0.2;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = to_elliptic(p);
    // The floor is f32's resolution of the first coordinate.
    return w * ccosh(place + vec2f(0.0, eSwirl_out * place.x + eSwirl_in / max(place.x, 1e-7)));
}
