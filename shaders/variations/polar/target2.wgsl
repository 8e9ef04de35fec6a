// Cuts the plane into logarithmic spiral arms, and turns them by the angles `even` and `odd` in alternation.
//! uses: alternate_bands

override target2_even: f32 = 0.0;
override target2_odd: f32 = 0.0;
override target2_size: f32 = 1.0;
override target2_thightness: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let place = target2_thightness * log(length(p) + TINY) + angle(p) / PI + 1.0;
    return w * turn_alternate_bands(p, place, max(target2_size, EPSILON), target2_even, target2_odd);
}
