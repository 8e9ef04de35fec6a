// Throws points out along rays, which break up near the origin. It discards the earlier variations of the sum.
//! carries z
//! uses: discard_sum
//! also: rays_rk2

fn variation(p: vec2f, w: f32) -> vec2f {
    let square = dot(p, p);
    return discarding_sum(true, p, 0.1 * w * square / cos(square * tan(1.0 / square)) / p);
}
