// Throws points out along rays, by the cotangent of their radius. It discards the earlier variations of the sum.
//! carries z
//! uses: discard_sum
//! also: rays_rk1

fn variation(p: vec2f, w: f32) -> vec2f {
    let reach = 1.0 / tan(length(p)) + 4.0 / (PI * PI) * w;
    return discarding_sum(true, p, w * reach * dot(p, p) / p);
}
