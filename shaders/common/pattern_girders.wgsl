// The view along a ray through an endless frame of glowing girders.
//! uses: pattern

fn girders(at: vec2f, moment: f32) -> vec3f {
    let time = clamp(moment, 1.0, 1000.0);
    let ray = tumbled(normalize(vec3f(at, 1.0)), 0.021 * time, 0.021 * time);
    var place = vec3f(0.0, 0.1 * time, 0.0);
    var glow = vec3f(0.0);
    for (var i = 0; i < 30; i++) {
        let folded = abs(2.0 * fract(0.4 * place) - 1.0);
        let squares = folded * folded;
        let gaps = 1.25 * sqrt(squares + squares.yzx) - 0.05;
        place += ray * min(min(gaps.x, gaps.y), gaps.z);
        glow += 1e-4 * f32(30 - i) / (gaps + 0.1);
    }
    return vec3f(dot(glow / (1.0 + glow), vec3f(1.0)));
}
