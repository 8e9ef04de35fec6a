// Takes each coordinate between -1 and 1 up the slippery staircase of Minkowski's question-mark function.
//! uses: question_mark
//! ignores fields

override minkQM_a: f32 = 1.0;
override minkQM_b: f32 = 1.0;
override minkQM_c: f32 = 1.0;
override minkQM_dd: f32 = 1.0;
override minkQM_e: f32 = 0.5;
override minkQM_f: i32 = 20;

fn climb(x: f32) -> f32 {
    let depth = clamp(minkQM_f, 1, 50);
    let height = question_mark(abs(x), vec2f(0.0, minkQM_a), vec2f(minkQM_b, minkQM_c), minkQM_e, depth);
    return select(x, negate_if(minkQM_dd * height, x < 0.0), x != 0.0 && abs(x) < 1.0);
}

fn variation(p: vec2f, w: f32) -> vec2f {
    return w * vec2f(climb(p.x), climb(p.y));
}
