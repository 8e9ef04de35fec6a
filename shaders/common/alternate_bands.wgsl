// Turns p by one of two angles, which alternate as `place` grows. A pair of bands is `period` wide.
fn turn_alternate_bands(p: vec2f, place: f32, period: f32, even: f32, odd: f32) -> vec2f {
    let is_even = period > 0.0 && fract(place / period) < 0.5;
    return cmul(p, select(cis(odd), cis(even), is_even));
}
