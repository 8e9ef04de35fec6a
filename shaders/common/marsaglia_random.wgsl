// The sequence of Marsaglia's multiply-with-carry generator as JWildfire runs it, on signed words. It defines the
// pattern of a seed in some variations. Draw with `var state = marsaglia_seeded(7); marsaglia_next(&state)`.

// Only the seed's lower 16 bits count.
fn marsaglia_seeded(seed: i32) -> vec2i {
    return vec2i(seed << 16u, (seed << 16u) >> 16u);
}

// A number from 0 to 1.
fn marsaglia_next(state: ptr<function, vec2i>) -> f32 {
    *state = vec2i(18000, 36969) * (*state & vec2i(0xffff)) + (*state >> vec2u(16u));
    return abs(f32(((*state).y << 16u) + (*state).x)) / 2147483648.0;
}
