// Plays the ordinary chaos game, and keeps the xforms and points for steering. kernels/cuda/fill_pool.cu is its twin.

@group(0) @binding(2) var<storage, read_write> pool: array<u32>;

@compute @workgroup_size(DEVELOP_THREADS)
fn fill_pool(@builtin(global_invocation_id) id: vec3u) {
    let first = draws_of(~id.x, k.pool_key);
    point.z = unit(drawn_word(first, 0));
    start_anywhere(first);
    var row = 0u;
    for (var pooled = id.x; pooled < (MAX_DEPTH + POOL_STEPS) * k.walkers; pooled += k.walkers) {
        let draws = draws_of(pooled, k.pool_key);
        let draw = drawn_word(draws, 0);
        let column = draw & k.column_mask;
        let chosen = aliased(number_at(k.choices_at + k.moment * k.choices_length + row * k.row_length + column), column, draw);
        take_step(step_of(chosen, draws), draws);
        pool[pooled] = chosen;
        row = chosen + 1;
        if pooled >= MAX_DEPTH * k.walkers {
            var copy = channels;
            let values = bitcast<vec4u>(vec4f(point, weight));
            for (var index = 0u; index < CHANNELS; index++) {
                pool[pooled_point(pooled) + index] = select(copy[index], values[index % 4], index < 4);
            }
        }
    }
}
