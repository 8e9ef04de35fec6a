// Throws points out along rays that swing with the squared radius. It discards the earlier variations of the sum.
//! carries z
//! uses: discard_sum
//! also: rays_rk3

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    let flutter = inverseSqrt(cos(sin(square * square) * sin(1.0 / (square * square))));
    return discarding_sum(true, p, 0.1 * w * flutter * square * vec2f(cos(square), tan(square)) / p);
}
