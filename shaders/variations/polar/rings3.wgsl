// Rings2 whose rings are moved in or out by `n`.
//! ignores fields

override rings3_val: f32 = 0.01;
override rings3_n: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let half = rings3_val * rings3_val + 1e-8;
    let r = length(p);
    // JWildfire counts half rings in 32 bits.
    let ring = floor(0.5 * min(r / half + 1.0, 2147483648.0));
    let inner_edge = 2.0 * half * ring;
    let radius = r * (2.0 - half) - inner_edge - rings3_n * (inner_edge * (1.0 - half) - 1.0);
    return w * radius * p / (r + TINY);
}
