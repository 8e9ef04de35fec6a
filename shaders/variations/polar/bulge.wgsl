// Raises the distance from the origin to the power `N`.
//! ignores fields

override bulge_N: f32 = 2.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * pow(dot(p, p), 0.5 * (bulge_N - 1.0)) * p;
}
