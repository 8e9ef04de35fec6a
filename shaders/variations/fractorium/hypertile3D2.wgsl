// Steps across the first side of a hyperbolic tiling by polygons of p sides, q to a corner, and takes z along. Then
// turns to a random side.
//! uses: ball hypertile

override hypertile3D2_p: f32 = 3.0; //! rounded
override hypertile3D2_q: f32 = 7.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let sides = max(round(hypertile3D2_p), 3.0);
    let stride = hypertile_stride(sides, max(round(hypertile3D2_q), 3.0));
    let moved = ball_shift(p, dot(p, p), vec3f(stride, 0.0, 0.0));
    return w * vec3f(cmul(moved.xy, cis(random_branch(sides, sides))), moved.z);
}
