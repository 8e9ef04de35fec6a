// hypertile3D with its constants set free: `b` and `c` change the tile's angles, `d` to `f` the length of the step, `g`
// and `h` its pull along x and y, and `i` to `k` its stretch along each axis.
//! uses: hypertile_free
//! ignores fields

override hypertile3Db_p: f32 = 3.0;
override hypertile3Db_q: f32 = 7.0;
override hypertile3Db_n: f32 = 0.0;
override hypertile3Db_b: f32 = 2.0;
override hypertile3Db_c: f32 = 2.0;
override hypertile3Db_d: f32 = 1.0;
override hypertile3Db_e: f32 = 1.0;
override hypertile3Db_f: f32 = 1.0;
override hypertile3Db_g: f32 = 2.0;
override hypertile3Db_h: f32 = 2.0;
override hypertile3Db_i: f32 = 1.0;
override hypertile3Db_j: f32 = 1.0;
override hypertile3Db_k: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let angles = free_tile_angles(hypertile3Db_p, hypertile3Db_q, vec2f(hypertile3Db_b, hypertile3Db_c));
    let stride = free_tile_stride(angles, hypertile3Db_d, hypertile3Db_e, hypertile3Db_f);
    let next = stride * cis(-max(floor(hypertile3Db_n + 0.5), 0.0) * angles.x);
    let skew = cmul(next, next).x;
    let stretch = vec3f(hypertile3Db_i + skew, hypertile3Db_j - skew, hypertile3Db_k - stride * stride);
    let pull = vec2f(hypertile3Db_g, hypertile3Db_h) * next * p.xy;
    let moved = stretch * p + vec3f(next * (1.0 + dot(p, p) + pull.yx), 0.0);
    return moved * (w / (1.0 + stride * stride * dot(p, p) + pull.x + pull.y));
}
