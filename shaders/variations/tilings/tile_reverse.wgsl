// Two copies, `space` to either side, in the place of the earlier variations' sum. A `reversal` of 1 mirrors them.
//! uses: discard_sum
//! ignores fields

override tile_reverse_space: f32 = 1.0;
override tile_reverse_reversal: f32 = 1.0;
override tile_reverse_vertical: i32 = 0;

fn variation(p: vec2f, w: f32) -> vec2f {
    let q = w * select(p, p.yx, tile_reverse_vertical == 1);
    let shift = negate_if(tile_reverse_space, random() < 0.5);
    let moved = vec2f(negate_if(q.x, tile_reverse_reversal == 1.0) + shift, q.y);
    return discarding_sum(true, p, select(moved, moved.yx, tile_reverse_vertical == 1));
}
