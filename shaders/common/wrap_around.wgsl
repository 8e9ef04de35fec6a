// Wraps a coordinate into the range ±`reach`, after moving it by `shift`.
fn wrap_around(x: f32, reach: f32, shift: f32) -> f32 {
    let rest = (x + reach + shift) % (2.0 * reach);
    return rest - negate_if(reach, rest < 0.0);
}
