// Sends each point, by its direction, to the outline of an oak leaf. A share of them fills the leaf.
//! ignores fields

override oak_leaf_filled: f32 = 0.25;

// The outline is a fit by hand, and its numbers are those of JWildfire.
fn variation(p: vec2f, w: f32) -> vec2f {
    let t = -0.5 * (bearing(p) + PI);
    let notch = pow(sin(10.0 * t), 2.0);
    let width = sin(2.0 * t);
    let blade = vec2f(0.25 * width * (1.0 - 0.5 * notch), sin(t) * (1.0 - 0.2 * notch * (0.5 + width * width)));
    let narrowing = 1.0 - pow(cos(t) * cos(3.0 * t), 8.0);
    let stalk = 0.01 * pow(cos(t), 9.0) * pow(cos(5.0 * t), 10.0);
    return 2.0 * w * select(1.0, random(), random() < oak_leaf_filled) * vec2f(stalk + narrowing * blade.x, blade.y);
}
