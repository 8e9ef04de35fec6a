// Sinusoidal, with each coordinate scaled by its square and by `w` times how far the point is inside the unit circle.
//! uses: discard_sum

override sintrange_w: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return discarding_sum(JWILDFIRE, p, w * sin(p) * (p * p + sintrange_w * (1.0 - dot(p, p))));
}
