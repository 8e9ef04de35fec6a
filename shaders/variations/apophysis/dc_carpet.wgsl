// Moves the point to a random one of four corners, applies the xform's affine again, and colours the two diagonals
// apart. `iterations` has no effect.

override dc_carpet_origin: f32 = 0.0;
override dc_carpet_iterations: f32 = 5.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let corner = vec2f(negate_if(1.0, random() < 0.5), negate_if(1.0, random() < 0.5));
    let lean = 0.2 * dc_carpet_origin;
    color = fract(abs(0.5 * color + select(0.0, lean * (0.5 * color + 1.0) - 1.0, corner.x != corner.y)));
    // Each program takes the affine's six numbers in an order of its own, and Apophysis folds the point first.
    if APOPHYSIS {
        let spot = select(fract(p) + corner, vec2f(-1.0), p < vec2f(0.0));
        return w * (spot * mat2x2f(coef_a, coef_b, coef_c, coef_d) + vec2f(coef_e, coef_f));
    }
    if FRACTORIUM {
        return w * (mat2x2f(coef_a, coef_e, coef_c, coef_b) * (p + corner) + vec2f(coef_d, coef_f));
    }
    return w * (mat2x2f(coef_a, coef_b, coef_c, coef_d) * (p + corner) + vec2f(coef_e, coef_f));
}
