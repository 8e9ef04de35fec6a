// Copies of the point plus the sum so far, at the corners of a cube. `xpand` sets their size, and `style` 2 warps them.
//! uses: cube_corners rework

override cubicLattice_3D_xpand: f32 = 0.2;
override cubicLattice_3D_style: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let warped = select(abs(cubicLattice_3D_style) >= 2.0, cubicLattice_3D_style >= 1.5, FRACTORIUM);
    let level = select(vec2f(1.0), cube_warp(p), warped);
    let warp = vec3f(level, 0.5 * (level.x + level.y));
    let result = copy_size(cubicLattice_3D_xpand) * warp * (so_far(p) + p) + w * random_cube_corner();
    // Fractorium adds the result to the sum that it was made from.
    return select(overwrite(p, result), result, FRACTORIUM);
}
