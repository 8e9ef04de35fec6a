// hypertile3D2 with its constants set free: `b` and `c` change the tile's angles, `d` to `f` the length of the step,
// `g` its pull, `h` the size of the whole, and `i` to `k` its stretch along each axis.
//! uses: hypertile_free windings
//! ignores fields

override hypertile3D2b_p: f32 = 3.0;
override hypertile3D2b_q: f32 = 7.0;
override hypertile3D2b_b: f32 = 2.0;
override hypertile3D2b_c: f32 = 2.0;
override hypertile3D2b_d: f32 = 1.0;
override hypertile3D2b_e: f32 = 1.0;
override hypertile3D2b_f: f32 = 1.0;
override hypertile3D2b_g: f32 = 2.0;
override hypertile3D2b_h: f32 = 1.0;
override hypertile3D2b_i: f32 = 1.0;
override hypertile3D2b_j: f32 = 1.0;
override hypertile3D2b_k: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let angles = free_tile_angles(hypertile3D2b_p, hypertile3D2b_q, vec2f(hypertile3D2b_b, hypertile3D2b_c));
    let stride = free_tile_stride(angles, hypertile3D2b_d, hypertile3D2b_e, hypertile3D2b_f);
    let square = stride * stride;
    let stretch = vec3f(hypertile3D2b_i + square, hypertile3D2b_j - square, hypertile3D2b_k - square);
    let divisor = hypertile3D2b_h + hypertile3D2b_g * stride * p.x + square * dot(p, p);
    let moved = (stretch * p + vec3f(stride * (1.0 + dot(p, p)), 0.0, 0.0)) * (w / divisor);
    let side = select(random_windings(TAU / angles.x), 0.0, angles.x == 0.0);
    return vec3f(cmul(moved.xy, cis(-side * angles.x)), moved.z);
}
