// Copies of the point and of the sum so far, at the corners of a cube whose side is the weight. `xpand` sets their size
// and `style` warps them.
//! uses: cube_corners rework

override cubic3D_xpand: f32 = 0.25;
override cubic3D_style: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    // Past ±1 the style grows at a quarter of the rate.
    let style = mix(clamp(cubic3D_style, -1.0, 1.0), cubic3D_style, 0.25);
    let level = mix(vec2f(1.0), cube_warp(p), style);
    let warp = vec3f(level, mix(1.0, 0.5 * (level.x + level.y) * max(style, 1.0), style));
    let fade = select(1.0, 2.0 * w, abs(w) <= 0.5);
    let base = so_far(p);
    let pull = copy_size(cubic3D_xpand) * (base + p) - base;
    let result = base + fade * warp * pull + 0.5 * w * random_cube_corner();
    // Fractorium adds the result to the sum that it was made from.
    return select(overwrite(p, result), result, FRACTORIUM);
}
