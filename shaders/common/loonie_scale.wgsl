// The factor by which the loonie family scales a point whose size squared is `square`. It turns the inside of a
// figure of size w inside out.
fn loonie_scale(square: f32, w: f32) -> f32 {
    return w * select(1.0, sqrt(w * w / (square + TINY) - 1.0), square < w * w);
}
