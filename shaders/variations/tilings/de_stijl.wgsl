// Linear, and colours the plane in squares with lines between them. Each region of size `chaos` has a grid of its own.
//! uses: wang_hash marsaglia_random
//! ignores fields

override de_stijl_max_size: f32 = 0.5;
override de_stijl_min_size: f32 = 0.1;
override de_stijl_chaos: f32 = 5.0;
override de_stijl_line_thickness: f32 = 0.02;
override de_stijl_seed: i32 = 12345;

fn variation(p: vec2f, w: f32) -> vec2f {
    let region = vec2i(floor(p / de_stijl_chaos));
    let draw = wang_hash(de_stijl_seed + ((31337 * region.x) ^ (8191 * region.y)));
    let side = max(mix(de_stijl_min_size, de_stijl_max_size, draw), 1e-6);
    let square = floor(p / side + 0.5);
    let on_line = any(abs(p - side * square) < vec2f(0.025 * de_stijl_line_thickness));
    var state = marsaglia_seeded((de_stijl_seed + 73856093 * i32(square.x)) ^ (19349663 * i32(square.y)));
    color = select(marsaglia_next(&state), 0.0, on_line);
    return w * p;
}
