// Flips y under a damped wave.

override oscilloscope_separation: f32 = 1.0; //! also: oscope_separation
override oscilloscope_frequency: f32 = 3.141592653589793; //! also: oscope_frequency
override oscilloscope_amplitude: f32 = 1.0; //! also: oscope_amplitude
override oscilloscope_damping: f32 = 0.0; //! also: oscope_damping

fn variation(p: vec2f, w: f32) -> vec2f {
    let wave = exp(-oscilloscope_damping * abs(p.x)) * cos(TAU * oscilloscope_frequency * p.x);
    return w * vec2f(p.x, negate_if(p.y, abs(p.y) <= oscilloscope_amplitude * wave + oscilloscope_separation));
}
