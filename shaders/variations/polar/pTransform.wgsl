// Turns the plane, and divides and shifts the radius or, with `use_log`, its logarithm. `split` parts left and right.
//! ignores fields

override pTransform_rotate: f32 = 0.3;
override pTransform_power: f32 = 2.0;
override pTransform_move: f32 = 0.4;
override pTransform_split: f32 = 0.0;
override pTransform_use_log: i32 = 1;

fn variation(p: vec2f, w: f32) -> vec2f {
    let power = max(round(pTransform_power), 1.0);
    let shift = pTransform_move + negate_if(pTransform_split, p.x < 0.0);
    let radius = select(length(p) / power + shift, pow(length(p), 1.0 / power) * exp(shift), pTransform_use_log > 0);
    return w * radius * cis(angle(p) + pTransform_rotate);
}
