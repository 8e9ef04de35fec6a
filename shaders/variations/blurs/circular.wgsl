// Blurs along circles about the origin.
//! uses: circular_blur
//! ignores fields

override circular_angle: f32 = 90.0;
override circular_seed: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * circular_blur(p, circular_angle, vec2f(12.9898, 78.233), circular_seed);
}
