// A random point of a heart. The points of the square around it that miss the heart land on its outline.
//! adds

override blur_heart_p: f32 = 0.5;
override blur_heart_a: f32 = -0.6;
override blur_heart_b: f32 = 0.7;

fn variation(p: vec2f, w: f32) -> vec2f {
    let x = 2.0 * random() - 1.0;
    let y = 2.0 * random() - 1.0;
    let cleft = blur_heart_a * (pow(abs(x), blur_heart_p) - 1.0);
    let lobe = negate_if(blur_heart_b * sqrt(1.0 - x * x), y < 0.0);
    let outline = (cleft + lobe) / (abs(blur_heart_a) + abs(blur_heart_b) + TINY);
    return w * vec2f(x, select(min(y, outline), max(y, outline), y < 0.0));
}
