// Squeezes the plane into a square whose size `effect` sets, and throws rays out of it.

override funnel_effect: f32 = 8.0; //! rounded

fn variation(p: vec2f, w: f32) -> vec2f {
    // Fractorium takes both secants from y.
    return w * tanh(p) * (1.0 / cos(select(p, p.yy, FRACTORIUM)) + PI * funnel_effect);
}
