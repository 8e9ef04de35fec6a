// Blends each coordinate with cosine waves of itself, one of which starts again `repeat` times across the unit square.

override coswrap_repeat: f32 = 1.0;
override coswrap_amount_x: f32 = 0.0;
override coswrap_amount_y: f32 = 0.0;
override coswrap_phase_x: f32 = 0.0;
override coswrap_phase_y: f32 = 0.0;

fn raised_cosine(phase: vec2f) -> vec2f {
    return 0.5 - 0.5 * cos(phase);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let repeat = max(abs(floor(coswrap_repeat + 0.5)), 1.0);
    let phase = PI * vec2f(coswrap_phase_x, coswrap_phase_y);
    let share = raised_cosine(vec2f(coswrap_amount_x, coswrap_amount_y) + phase);
    let place = 0.5 * p + 0.5;
    let waved = mix(place, raised_cosine(4.0 * place + phase), share);
    let repeated = raised_cosine(4.0 * (repeat * place % 1.0) + phase);
    return 2.0 * w * mix(waved, repeated, share) - 1.0;
}
