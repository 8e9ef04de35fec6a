// Turns points along the ellipses with foci (±1, 0).
//! uses: elliptic_coordinates

override eRotate_rotate: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * ccosh(to_elliptic(p) + vec2f(0.0, eRotate_rotate));
}
