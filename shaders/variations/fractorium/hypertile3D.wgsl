// Steps across side n of a hyperbolic tiling by polygons of p sides, q to a corner, and takes z along.
//! uses: ball

override hypertile3D_p: f32 = 3.0;
override hypertile3D_q: f32 = 7.0;
override hypertile3D_n: f32 = 0.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let next = tile_distance(hypertile3D_p, hypertile3D_q) * cis(-round(hypertile3D_n) * side_angle(hypertile3D_p));
    // Fractorium does not square z.
    let square = dot(p.xy, p.xy) + select(p.z * p.z, p.z, FRACTORIUM);
    return w * ball_shift(p, square, vec3f(next, 0.0));
}
