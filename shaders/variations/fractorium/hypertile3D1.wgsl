// Steps across a random side of a hyperbolic tiling by polygons of p sides, q to a corner, and takes z along.
//! uses: ball hypertile

override hypertile3D1_p: f32 = 3.0; //! rounded
override hypertile3D1_q: f32 = 7.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let sides = max(round(hypertile3D1_p), 3.0);
    let stride = hypertile_stride(sides, max(round(hypertile3D1_q), 3.0));
    let next = stride * cis(random_branch(sides, sides));
    return w * ball_shift(p, dot(p, p), vec3f(next, 0.0));
}
