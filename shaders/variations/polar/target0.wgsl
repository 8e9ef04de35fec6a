// Cuts the plane into rings that widen outwards, and turns them by the angles `even` and `odd` in alternation.
//! uses: alternate_bands

override target0_even: f32 = 0.0;
override target0_odd: f32 = 0.0;
override target0_size: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * turn_alternate_bands(p, log(length(p)), target0_size, target0_even, target0_odd);
}
