// Blurs along circles about the origin, in stripes whose closeness `xx` and `yy` set.
//! uses: circular_blur
//! ignores fields

override circular2_angle: f32 = 90.0;
override circular2_seed: f32 = 0.0;
override circular2_xx: f32 = 12.9898;
override circular2_yy: f32 = 78.233;

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * circular_blur(p, circular2_angle, vec2f(circular2_xx, circular2_yy), circular2_seed);
}
