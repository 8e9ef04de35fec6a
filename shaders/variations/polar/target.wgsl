// Cuts the plane into rings that widen outwards, and turns them in turn by `even` and by `odd`. The weight has no
// effect.

override target_even: f32 = 0.0;
override target_odd: f32 = 0.0;
override target_size: f32 = 1.0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let size = select(target_size, max(target_size, EPSILON), FRACTORIUM);
    let level = 0.5 * log(dot(p, p));
    let place = select(level, 0.5 * size - level, level < 0.0) % size;
    return cmul(p, select(cis(target_odd), cis(target_even), place < 0.5 * size));
}
