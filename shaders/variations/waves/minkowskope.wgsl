// Oscilloscope with a wave made of Minkowski's question-mark function: what lies under the wave is turned half round.
//! uses: question_mark
//! ignores fields

override minkowskope_separation: f32 = 0.5; //! also: mskope_separation
override minkowskope_frequencyx: f32 = -2.0; //! also: mskope_frequencyx
override minkowskope_frequencyy: f32 = 2.0; //! also: mskope_frequencyy
override minkowskope_amplitude: f32 = 0.5; //! also: mskope_amplitude
override minkowskope_perturbation: f32 = 1.0; //! also: mskope_perturbation
override minkowskope_damping: f32 = 0.0; //! also: mskope_damping

// A wave with the period 4. Without a positive `frequencyx`, only its departure from a zigzag is left.
fn wave(x: f32) -> f32 {
    let zigzag = 1.0 - abs(abs(x) % 2.0 - 1.0);
    let stairs = question_mark(zigzag, vec2f(0.0, 1.0), vec2f(1.0), 0.5, 20);
    let height = stairs - select(zigzag, 0.0, minkowskope_frequencyx > 0.0);
    return negate_if(height, (abs(x) % 4.0 < 2.0) == (x > 0.0));
}

fn variation(p: vec2f, w: f32) -> vec2f {
    let phases = 0.5 * vec2f(minkowskope_frequencyx, minkowskope_frequencyy) * p;
    let height = wave(phases.x + minkowskope_perturbation * wave(phases.y) - 1.0);
    let edge = minkowskope_separation + minkowskope_amplitude * exp(-minkowskope_damping * abs(p.x)) * height;
    return w * select(p, -p, abs(p.y) <= edge);
}
