// Swaps the insides of two discs, of radii `r1` and `r2`, that lie `d1` to the right and `d2` to the left of the y
// axis.

override trade_r1: f32 = 1.0;
override trade_d1: f32 = 1.0;
override trade_r2: f32 = 1.0;
override trade_d2: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    // Each disc is its centre's x and its radius.
    let right = max(trade_r1, EPSILON) + vec2f(max(trade_d1, 0.0), 0.0);
    let left = vec2f(-1.0, 1.0) * (max(trade_r2, EPSILON) + vec2f(max(trade_d2, 0.0), 0.0));
    let own = select(left, right, p.x > 0.0);
    let other = select(right, left, p.x > 0.0);
    let mirrored = vec2f(own.x - p.x, p.y) / own.y;
    return w * select(p, vec2f(other.x, 0.0) + other.y * mirrored, dot(mirrored, mirrored) <= 1.0);
}
