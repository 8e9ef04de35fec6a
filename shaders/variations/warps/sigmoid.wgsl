// Squeezes the plane into a square by an S-shaped curve, the steeper the farther `shiftx` and `shifty` are from ±1.
//! ignores fields

override sigmoid_shiftx: f32 = 1.0;
override sigmoid_shifty: f32 = 1.0;

fn squeeze(x: f32, shift: f32) -> f32 {
    let inverted = abs(shift) < 1.0 && shift != 0.0;
    let steepness = select(shift, 1.0 / shift, inverted);
    return negate_if(1.0 + tanh(clamp(2.5 * steepness * x, -20.0, 20.0)), inverted && shift < 0.0) - 1.0;
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return abs(w) * vec2f(squeeze(p.x, sigmoid_shiftx), squeeze(p.y, sigmoid_shifty));
}
