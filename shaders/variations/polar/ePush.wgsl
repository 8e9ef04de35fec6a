// Spreads the ellipses with foci (±1, 0) by `dist`, pushes them out by `push`, and turns points along them by `rotate`.
//! uses: elliptic_coordinates

override ePush_push: f32 = 0.0;
override ePush_dist: f32 = 1.0;
override ePush_rotate: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * ccosh(to_elliptic(p) * vec2f(ePush_dist, 1.0) + vec2f(ePush_push, ePush_rotate));
}
