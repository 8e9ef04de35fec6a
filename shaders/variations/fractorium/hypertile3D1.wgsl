// Steps across a random side of a hyperbolic tiling by polygons of p sides, q to a corner, and takes z along.
//! uses: ball

override hypertile3D1_p: f32 = 3.0;
override hypertile3D1_q: f32 = 7.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let sides = TAU / side_angle(hypertile3D1_p);
    let next = tile_distance(hypertile3D1_p, hypertile3D1_q) * cis(random_branch(sides, sides));
    return w * ball_shift(p, dot(p, p), vec3f(next, 0.0));
}
