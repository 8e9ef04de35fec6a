// Stars of coloured bands, made by folding, stretching and turning the plane.
//! uses: pattern

fn hoshi(at: vec2f, time: f32, steps: i32, scale: f32, shift: f32) -> vec3f {
    let folds = clamp(steps, 1, 60);
    let start = 0.182 * at;
    let slowness = 0.6 + 10.0 / time + 0.01 * sin(time);
    var q = abs(4.0 * fract(0.25 * start) - 2.0);
    for (var i = 0; i < folds; i++) {
        let turn = 3.14159 / (slowness + 0.4999 * sin(0.0005 * time + 0.5000001 * f32(folds - i)));
        q = turned((abs(q + 0.5) - 0.5) * clamp(scale, 1.0, 5.0) - clamp(shift, 0.0, 5.0), turn);
    }
    let band = start.y * start.y + diamond_angle(q) + 0.02 * time;
    let seam = 100.0 * smoothstep(-0.1, 0.8, 225.0 * fract(1.6 * band));
    return pure_hue((floor(4.0 * band) / 8.0 + 0.607 + seam) / 3.0) * smoothstep(-3.0, 3.0, length(q));
}
