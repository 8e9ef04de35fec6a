// Shrinks each Voronoi cell by `K` towards its seed. Every square of side `Step` has up to `Num` seeds.
//! uses: integer_noise

override Voron_K: f32 = 0.99;
override Voron_Step: f32 = 0.25;
override Voron_Num: i32 = 1;
override Voron_XSeed: i32 = 3;
override Voron_YSeed: i32 = 7;

fn variation(p: vec2f, w: f32) -> vec2f {
    let most = clamp(Voron_Num, 1, 25);
    let home = vec2i(floor(p / Voron_Step));
    // Where no seed is within 20, the origin serves.
    var seed = vec2f(0.0);
    var nearest = 400.0;
    for (var i = 0; i < 9; i++) {
        let square = home + vec2i(i / 3 - 1, i % 3 - 1);
        let extra = f32(most) * integer_noise(19 * square.x + 257 * square.y + Voron_XSeed);
        let keys = square.x * vec2i(64, 21) + square.y * vec2i(15, 33) + vec2i(Voron_XSeed, Voron_YSeed);
        for (var n = 0; n < most; n++) {
            let candidate = Voron_Step * (vec2f(square) + vec2f(integer_noise(keys.x + n), integer_noise(keys.y + n)));
            let gap = dot(p - candidate, p - candidate);
            if gap < nearest && (n == 0 || f32(n) <= extra) {
                nearest = gap;
                seed = candidate;
            }
        }
    }
    return w * mix(seed, p, Voron_K);
}
