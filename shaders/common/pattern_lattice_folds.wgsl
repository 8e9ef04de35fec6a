// A kaleidoscope of folded and turned stripes.
//! uses: pattern

fn folded_stripes(at: vec2f, time: f32, rounds: i32, strength: f32, rates: vec3f) -> vec3f {
    let turn = cis(time).yx;
    var z = cmul(abs(cmul(8.0 * abs(at), vec2f(1.0))) - 11.5, turn);
    var values = vec3f(0.0);
    for (var i = 1; i <= clamp(rounds, 1, 50); i++) {
        if dot(z, z) > 1e7 {
            break;
        }
        z = cmul(abs(cmul(z, vec2f(1.0))) - select(11.5, 9.5, (i & 1) == 1), turn);
        if min(abs(z.x), abs(z.y)) < 0.51 {
            values = exp(-abs(vec3f(z * (z.x * z.y), min(z.x, z.y))));
            break;
        }
        let ratios = vec3f(z, z.x + z.y) / f32(i);
        values += strength * exp(-abs(1.0 / ratios - ratios));
    }
    return color_waves(values, rates);
}
