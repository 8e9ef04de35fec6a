// Joukowski's map z + P1² / z, which turns circles into aerofoils, or its inverse. `P2` moves the circles sideways.
//! ignores fields

override joukowski_P1: f32 = 2.5;
override joukowski_P2: f32 = 0.0;
override joukowski_inverse: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let offset = vec2f(-joukowski_P2, 0.2);
    let square = joukowski_P1 * joukowski_P1;
    if joukowski_inverse <= 0 {
        return w * (p + offset + square * crecip(p + offset));
    }
    // Of the two solutions, the one farther from the origin.
    let middle = 0.5 * p - offset;
    let root = csqrt(0.25 * cmul(p, p) - vec2f(square, 0.0));
    return w * (middle + select(-root, root, dot(middle, root) > 0.0));
}
