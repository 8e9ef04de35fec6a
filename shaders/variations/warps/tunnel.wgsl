// Bows the plane like the wall of a tunnel. It is added to the earlier variations' sum, which the weight scales too.
//! uses: discard_sum
//! ignores fields

override tunnel_Sx: f32 = 200.0;
override tunnel_Sy: f32 = 50.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // The sag of a circle of radius 5, in a form that keeps its digits near the axis.
    let sag = p.y * p.y / (5.0 + sqrt(25.0 - p.y * p.y));
    let shift = -0.01 * p * vec2f(tunnel_Sx * sag, tunnel_Sy * (1.0 - 0.1 * sag));
    return discarding_sum(true, p, w * (select(sum.xy, p, PRE || POST) + shift));
}
