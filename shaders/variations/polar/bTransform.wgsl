// A random root about the poles (±1, 0). `rotate` turns points around the poles, `move` carries them from one to the
// other, and `split` parts the two halves.
//! uses: bipolar_coordinates parameter_limits

override bTransform_rotate: f32 = 0.0;
override bTransform_power: f32 = 1.0; //! rounded
override bTransform_move: f32 = 0.0;
override bTransform_split: f32 = 0.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let power = max(whole_in_jwildfire(bTransform_power), 1.0);
    let root = (to_bipolar(p) + vec2f(0.0, bTransform_rotate)) / power;
    let shift = vec2f(bTransform_move + negate_if(bTransform_split, p.x < 0.0), random_branch(power, power));
    return w * from_bipolar(root + shift);
}
