// A random point on the surface of a box with half-sides `x`, `y` and `z`. `c1` to `c6` colour its faces.
//! adds

override dc_cube_c1: f32 = 0.0;
override dc_cube_c2: f32 = 0.0;
override dc_cube_c3: f32 = 0.0;
override dc_cube_c4: f32 = 0.0;
override dc_cube_c5: f32 = 0.0;
override dc_cube_c6: f32 = 0.0;
override dc_cube_x: f32 = 1.0;
override dc_cube_y: f32 = 1.0;
override dc_cube_z: f32 = 1.0;

fn variation(p: vec3f, w: f32) -> vec3f {
    let axis = floor(3.0 * random());
    let low = random() < 0.5;
    let face = vec3f(negate_if(1.0, low), 2.0 * vec2f(random(), random()) - 1.0);
    let colors = select(vec3f(dc_cube_c2, dc_cube_c4, dc_cube_c6), vec3f(dc_cube_c1, dc_cube_c3, dc_cube_c5), low);
    color = clamp(select(select(colors.z, colors.y, axis == 1.0), colors.x, axis == 0.0), 0.0, 1.0);
    let spot = select(select(face.yzx, face.zxy, axis == 1.0), face, axis == 0.0);
    return w * vec3f(dc_cube_x, dc_cube_y, dc_cube_z) * spot;
}
