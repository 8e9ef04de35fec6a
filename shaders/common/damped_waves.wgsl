// The chosen wave, cosine or sine, and then the other.
fn wave_pair(phase: f32, use_cos: i32) -> vec2f {
    return select(cis(phase).yx, cis(phase), use_cos == 1);
}

// Moves p by a ripple. The damping is a logarithm, and acts once on the point and twice on the ripple.
fn damped_ripple(p: vec2f, ripple: vec2f, damping: vec2f) -> vec2f {
    return exp(damping) * (p + exp(damping) * ripple);
}
