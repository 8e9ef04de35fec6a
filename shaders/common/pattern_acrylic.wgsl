// Stirred paint.
//! uses: pattern

// `stirring` is the frequency and the slowness of the waves in x, and then in y. Each channel is stirred further.
fn acrylic(at: vec2f, time: f32, steps: i32, stirring: vec4f, bands: vec2f, rates: vec3f) -> vec3f {
    let waves = clamp(stirring, vec4f(1.0), vec4f(100.0));
    let start = modulo(time, TAU);
    var q = at;
    var values = vec3f(0.0);
    for (var channel = 0; channel < 3; channel++) {
        let lag = f32(channel);
        let phase = start + vec2f(cos(time / waves.y + lag), sin(time / waves.w + lag));
        for (var i = 1; i < clamp(steps, 3, 100); i++) {
            let n = f32(i);
            q.x += 0.1 / (n + lag) * sin(n * waves.x * q.y + phase.x);
            q.y += 0.1 / (n + lag) * cos(n * waves.z * q.x + phase.y);
        }
        values[channel] = dot(sin(clamp(bands, vec2f(1.0), vec2f(100.0)) * q * q), vec2f(1.0));
    }
    return color_waves(values, rates);
}
