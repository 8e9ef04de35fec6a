// Turns the band under a wave by half a turn. A second wave, along y, shakes the first one's phase.
//! uses: parameter_limits

override oscilloscope2_separation: f32 = 1.0; //! also: osco2_separation
override oscilloscope2_frequencyx: f32 = 3.141592653589793; //! also: osco2_frequencyx
override oscilloscope2_frequencyy: f32 = 3.141592653589793; //! also: osco2_frequencyy
override oscilloscope2_amplitude: f32 = 1.0; //! also: osco2_amplitude
override oscilloscope2_perturbation: f32 = 1.0; //! also: osco2_perturbation
override oscilloscope2_damping: f32 = 0.0; //! also: osco2_damping

fn variation(p: vec2f, w: f32) -> vec2f {
    let shake = oscilloscope2_perturbation * sin(TAU * oscilloscope2_frequencyy * p.y);
    let wave = exp(-oscilloscope2_damping * abs(p.x)) * cos(TAU * oscilloscope2_frequencyx * p.x + shake);
    let edge = clamped_in_fractorium(oscilloscope2_separation, 0.0, 1e30) + oscilloscope2_amplitude * wave;
    return w * select(p, -p, abs(p.y) <= edge);
}
