// Craig Kaplan's moiré of rings, on a square of `N` by `N` dots. A dot shows or not by how its squared distance from
// the centre rounds to 17 bits. The whole part of `time` multiplies the distances.
//! uses: discard_sum integer_noise
//! ignores fields

override kaplan_seed: f32 = 1000.0;
override kaplan_N: f32 = 800.0;
override kaplan_time: f32 = 10.0;
override kaplan_invert: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let count = trunc(clamp(kaplan_N, 50.0, 1500.0));
    let dot_at = floor(count * vec2f(random(), random()));
    let doubled = 2.0 * dot_at - count;
    let square = dot(doubled, doubled);
    let zoom = abs(floor(kaplan_time));
    let spare_bits = i32(floor(log2(max(square * zoom * zoom, 1.0)))) - 16;
    let low_word = u32(square) * u32(zoom) * u32(zoom);
    let dropped = select(0u, low_word << u32(32 - clamp(spare_bits, 1, 32)), spare_bits > 0);
    // Where nothing or just a half is dropped, JWildfire's rounding errors decide. A hash gives a like speckle.
    let speckle = integer_noise(i32(dot_at.x + 1500.0 * dot_at.y)) < 0.3;
    let rounds_down = select(dropped < 0x80000000u, speckle, (dropped << 1u) == 0u);
    hidden = rounds_down == (kaplan_invert <= 0) && zoom > 0.0;
    return discarding_sum(true, p, w * (select(dot_at, vec2f(0.0), hidden) / count - 0.5));
}
