// Turns each cell of a grid in space into a cube with six coloured faces. The size of the weight does not matter.
//! uses: lattice_noise axis_turns
//! ignores fields

override grid3d_wf_size: f32 = 0.1;
override grid3d_wf_size_spread: f32 = 0.0;
override grid3d_wf_spacing: f32 = 0.75;
override grid3d_wf_alpha: f32 = 0.0;
override grid3d_wf_alpha_spread: f32 = 0.0;
override grid3d_wf_beta: f32 = 0.0;
override grid3d_wf_beta_spread: f32 = 0.0;
override grid3d_wf_gamma: f32 = 0.0;
override grid3d_wf_gamma_spread: f32 = 0.0;
override grid3d_wf_c1: f32 = 0.1;
override grid3d_wf_c2: f32 = 0.2;
override grid3d_wf_c3: f32 = 0.3;
override grid3d_wf_c4: f32 = 0.4;
override grid3d_wf_c5: f32 = 0.5;
override grid3d_wf_c6: f32 = 0.6;

fn variation(p: vec3f, w: f32) -> vec3f {
    let cell = trunc(p / grid3d_wf_size);
    // JWildfire deals a number to each cube when a point first comes there, so its pattern changes from run to run.
    let oddness = 0.5 + 0.5 * lattice_value(123, vec3i(cell));
    let side = grid3d_wf_spacing * (grid3d_wf_size + 0.1 * max(grid3d_wf_size_spread, 0.0) * oddness);
    let spreads = max(vec3f(grid3d_wf_alpha_spread, grid3d_wf_beta_spread, grid3d_wf_gamma_spread), vec3f(0.0));
    let angles = vec3f(grid3d_wf_alpha, grid3d_wf_beta, grid3d_wf_gamma) + spreads * oddness;

    let face = i32(6.0 * random());
    let shades = array(grid3d_wf_c1, grid3d_wf_c2, grid3d_wf_c3, grid3d_wf_c4, grid3d_wf_c5, grid3d_wf_c6);
    color = clamp(shades[face], 0.0, 1.0);
    let on_face = vec3f(f32(face & 1), random(), random()) - 0.5;
    let on_cube = select(select(on_face.yzx, on_face.zxy, face < 4), on_face, face < 2);
    return grid3d_wf_size * cell + turned_about_axes(side * on_cube, angles);
}
