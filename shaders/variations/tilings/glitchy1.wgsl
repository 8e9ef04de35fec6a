// Mirrors every few slabs along each axis, and scales the point differently in each cell of a triangular grid.
//! uses: wang_hash
//! ignores fields

override glitchy1_scale_x: f32 = 1.0;
override glitchy1_shift_x: f32 = 0.0;
override glitchy1_n_x: f32 = 2.0;
override glitchy1_scale_y: f32 = 1.0;
override glitchy1_shift_y: f32 = 0.0;
override glitchy1_n_y: f32 = 2.0;
override glitchy1_scale_z: f32 = 0.0;
override glitchy1_shift_z: f32 = 0.0;
override glitchy1_n_z: f32 = 2.0;
override glitchy1_width: f32 = 1.0;
override glitchy1_seed: i32 = 42;
override glitchy1_angle: f32 = 30.0;
override glitchy1_u: f32 = 1.0;
override glitchy1_v: f32 = 1.0;
override glitchy1_w: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let rate = vec3f(glitchy1_scale_x, glitchy1_scale_y, glitchy1_scale_z);
    let shift = vec3f(glitchy1_shift_x, glitchy1_shift_y, glitchy1_shift_z);
    let period = clamp(round(vec3f(glitchy1_n_x, glitchy1_n_y, glitchy1_n_z)), vec3f(1.0), vec3f(100.0));
    let slab = floor((p - shift) * rate);
    let counted = select(slab, slab + 1.0, slab >= vec3f(0.0));
    let flips = (counted == period * round(counted / period)) & (rate != vec3f(0.0));

    let across = glitchy1_u * p.x;
    let slant = cis(radians(glitchy1_angle)) * vec2f(across, p.y);
    let place = vec3f(across, glitchy1_v * (slant.x + slant.y), glitchy1_w * (slant.x - slant.y));
    var bands = vec3i(floor(glitchy1_width * place));
    for (var i = 0; i < 3; i++) {
        bands[i] = i32(f32(bands[i]) + 2.0 - 4.0 * wang_hash(bands[i] * glitchy1_seed + 1));
    }
    let salt = bands.z * glitchy1_seed;
    let scale = wang_hash(bands.x + bands.y - salt) + wang_hash(bands.x + bands.y + salt / 2);
    return w * scale * select(p, 2.0 * shift - p, flips);
}
