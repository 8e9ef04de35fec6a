// Four Sierpinski carpets, laid askew, each of which swaps two colours.
//! uses: pattern

fn carpets(at: vec2f, moment: f32, levels: i32, direction: i32, rates: vec3f) -> vec3f {
    let time = clamp(moment, 0.0, 1000.0);
    let scale = exp2(fract(select(-time, time / 10.0, direction >= 1)));
    var swapped = false;
    for (var carpet = 0; carpet < 4; carpet++) {
        var q = scale * (fract(abs(at)) + 0.1 * f32(carpet));
        var solid = true;
        for (var i = 0; i < clamp(levels, 1, 20); i++) {
            solid = solid && any(floor(3.0 * q) != vec2f(1.0));
            q = fract(3.0 * q);
        }
        swapped = swapped != solid;
    }
    let values = vec3f(cos(time), tan(time), sin(time));
    return select(color_waves(values, rates), color_waves(1.0 - values, rates), swapped);
}
