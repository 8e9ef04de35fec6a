// Steadies a flame that would drift: at the start, and then `p` times in a thousand steps, the point jumps to one of
// `n` fixed places. With `dc` each place has a colour. The weight has no effect.
//! uses: java_random
//! ignores fields

override pre_stabilize_n: i32 = 4;
override pre_stabilize_seed: i32 = 12345;
override pre_stabilize_p: f32 = 0.1;
override pre_stabilize_dc: i32 = 0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let jumps = remembered.x == 0.0 || random() < pre_stabilize_p / 1000.0;
    remembered.x = 1.0;
    if !jumps {
        return p;
    }
    let count = f32(max(pre_stabilize_n, 1));
    let place = floor(count * random());
    if pre_stabilize_dc > 0 {
        // ½, then ¼ and ¾, then the odd eighths, and so on.
        color = (place + 1.5) / exp2(floor(log2(place + 1.5))) - 1.0;
    }
    var state = java_skipped(java_seeded(pre_stabilize_seed), 4u * u32(place), 3 + i32(log2(count)));
    let x = java_double(&state);
    let y = java_double(&state);
    return vec3f(2.0 * vec2f(x, y) - 1.0, 0.0);
}
