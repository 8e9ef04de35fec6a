// Shrinks the plane towards the focus (1, 0), along and across the ellipses with foci (±1, 0). `angle` moves the cut.
//! uses: elliptic_coordinates parameter_limits

override eScale_scale: f32 = 1.0;
override eScale_angle: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let cut = wrapped_in_fractorium(eScale_angle, 0.0, TAU);
    let place = to_elliptic(p);
    let from_cut = vec2f(place.x, (place.y + PI + cut) % TAU - PI);
    return w * ccosh(clamped_in_fractorium(eScale_scale, 0.0, 1.0) * from_cut - vec2f(0.0, cut));
}
