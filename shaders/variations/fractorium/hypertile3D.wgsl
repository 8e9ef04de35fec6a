// Steps across side n of a hyperbolic tiling by polygons of p sides, q to a corner, and takes z along.
//! uses: ball hypertile

override hypertile3D_p: f32 = 3.0; //! rounded
override hypertile3D_q: f32 = 7.0; //! rounded
override hypertile3D_n: f32 = 0.0; //! rounded

fn variation(p: vec3f, w: f32) -> vec3f {
    let sides = max(round(hypertile3D_p), 3.0);
    let stride = hypertile_stride(sides, max(round(hypertile3D_q), 3.0));
    let next = stride * cis(-round(hypertile3D_n) * TAU / sides);
    // Fractorium does not square z.
    let square = dot(p.xy, p.xy) + select(p.z * p.z, p.z, FRACTORIUM);
    return w * ball_shift(p, square, vec3f(next, 0.0));
}
