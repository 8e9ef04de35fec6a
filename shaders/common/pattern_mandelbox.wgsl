// The flat Mandelbox, coloured by an estimate of the distance to it.

fn flat_mandelbox(at: vec2f, time: f32) -> vec3f {
    let scale = -5.0 * cos(0.1 * time);
    var z = at;
    var stretch = 1.0;
    for (var i = 0; i < 20; i++) {
        z = 2.0 * clamp(z, vec2f(-1.0), vec2f(1.0)) - z;
        let factor = scale * select(max(1.0, inverseSqrt(dot(z, z))), 4.0, dot(z, z) < 0.25);
        z = factor * z + at;
        stretch = abs(factor) * stretch + 1.0;
    }
    let phase = 5.0 * pow(length(z) / stretch, 0.1);
    return 0.5 + 0.5 * vec3f(cos(phase), sin(10.0 * phase + 1.0), cos(3.0 * phase + 1.0));
}
